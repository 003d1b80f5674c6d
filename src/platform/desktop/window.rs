//! Opens the window, or says in one sentence why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::Desktop;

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
pub(crate) fn run_window<A: eframe::App + 'static>(
    viewport: egui::ViewportBuilder,
    create_app: impl FnOnce(&egui::Context) -> A,
) -> Result<(), WindowError> {
    Desktop::watch_for_termination();
    let options =
        eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };

    // Until the window is up, a panic is a library's way of saying that something is missing.
    let is_up = Arc::new(AtomicBool::new(false));
    let is_ours = is_up.clone();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if is_ours.load(Relaxed) {
            usual_hook(info)
        }
    }));
    let create = |creation: &eframe::CreationContext| {
        is_up.store(true, Relaxed);
        Ok(Box::new(create_app(&creation.egui_ctx)) as Box<dyn eframe::App>)
    };
    let run = || eframe::run_native("Stars Out", options, Box::new(create));
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)))) => {
            let message = missing_x11_library().unwrap_or_else(|| error.to_string());
            Err(WindowError::from_message(&message, WindowError::NoDisplay))
        }
        Ok(Err(_)) => Err(WindowError::NoOpenGl),
        Err(_) if is_up.load(Relaxed) => Err(WindowError::Crashed),
        Err(cause) => {
            let owned = cause.downcast_ref::<String>().map(String::as_str);
            let message = owned.or(cause.downcast_ref::<&str>().copied());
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
