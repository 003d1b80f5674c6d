//! Opens the window, or says in one sentence why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::{App, Surroundings, art, preferences, theme};
use crate::game::Challenge;
use crate::platform::Desktop;
use crate::store;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(
        "cannot open a window, because no display answers: start the game from a desktop session."
    )]
    NoDisplay,
    #[error(
        "cannot open a window, because OpenGL does not work here: install or update your graphics driver (on Debian, libgl1 and libgl1-mesa-dri)."
    )]
    NoOpenGl,
    #[error(
        "cannot open a window, because {0} is missing: install the package of your system that has it."
    )]
    MissingLibrary(String),
    #[error(
        "the game has stopped on a fault of its own: start it again, and it opens where it was."
    )]
    Crashed,
}

impl WindowError {
    /// The windowing libraries name a library that they could not load only in their messages.
    fn from_message(message: &str, otherwise: Self) -> Self {
        let mut words = message
            .split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"._-".contains(symbol));
        match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
            Some(library) => Self::MissingLibrary(library.into()),
            None if message.contains("wayland library") => {
                Self::MissingLibrary("libwayland-client.so".into())
            }
            None => otherwise,
        }
    }
}

/// winit gives the same error for a missing library of X11 as for a display that does not answer.
#[cfg(target_os = "linux")]
fn missing_x11_library() -> Option<String> {
    use x11_dl::{xcursor::Xcursor, xinput2::XInput2, xlib::Xlib, xlib_xcb::Xlib_xcb};

    std::env::var_os("DISPLAY").filter(|_| std::env::var_os("WAYLAND_DISPLAY").is_none())?;
    let error = Xlib::open()
        .err()
        .or(Xlib_xcb::open().err())
        .or(Xcursor::open().err())
        .or(XInput2::open().err());
    error.map(|error| error.to_string())
}

#[cfg(not(target_os = "linux"))]
fn missing_x11_library() -> Option<String> {
    None
}

/// Runs until the player closes the window.
pub(crate) fn open_window(
    folder: PathBuf,
    challenge: Option<Challenge>,
) -> Result<(), WindowError> {
    Desktop::watch_for_termination();
    let settings = store::peek_settings(&Desktop, &folder);
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("starsout")
        .with_icon(art::icon::render())
        .with_inner_size(preferences::window_size(&settings))
        .with_maximized(settings.maximized)
        .with_min_inner_size(theme::SMALLEST_WINDOW);
    let options =
        eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };

    // Until the window is up, a panic is a library's way of saying that something is missing.
    let is_up = Arc::new(AtomicBool::new(false));
    let (usual_hook, is_ours) = (panic::take_hook(), is_up.clone());
    panic::set_hook(Box::new(move |info| {
        if is_ours.load(Relaxed) {
            usual_hook(info)
        }
    }));
    let create = |creation: &eframe::CreationContext| {
        is_up.store(true, Relaxed);
        let ctx = &creation.egui_ctx;
        Ok(Box::new(App::new(ctx, Surroundings::real(ctx, folder), challenge))
            as Box<dyn eframe::App>)
    };
    match panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("Stars Out", options, Box::new(create))
    })) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)))) => {
            Err(WindowError::from_message(
                &missing_x11_library().unwrap_or_else(|| error.to_string()),
                WindowError::NoDisplay,
            ))
        }
        Ok(Err(_)) => Err(WindowError::NoOpenGl),
        Err(_) if is_up.load(Relaxed) => Err(WindowError::Crashed),
        Err(cause) => {
            let message = cause
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(cause.downcast_ref::<&str>().copied());
            Err(WindowError::from_message(message.unwrap_or_default(), WindowError::NoOpenGl))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_picked_out_of_the_message() {
        let read = |message| WindowError::from_message(message, WindowError::NoDisplay);
        assert_eq!(
            read("Library libxkbcommon-x11.so could not be loaded."),
            WindowError::MissingLibrary("libxkbcommon-x11.so".into())
        );
        assert_eq!(
            read("opening library failed (libXi.so.6: cannot open shared object file)"),
            WindowError::MissingLibrary("libXi.so.6".into())
        );
        assert_eq!(read("Failed to open connection to X server"), WindowError::NoDisplay);
    }
}
