//! Opens the window, or says in one sentence why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::Desktop;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(
        "cannot open a window: the game needs a desktop session and a graphics driver with OpenGL (on Debian: libgl1, libgl1-mesa-dri, libxkbcommon-x11-0, libxcursor1 and libxi6)."
    )]
    NotOpened,
    #[error(
        "the game has stopped on a fault of its own: start it again, and it opens where it was."
    )]
    Crashed,
}

/// In a box of the system's own, which needs no OpenGL. Returns once the player has closed it.
pub(crate) fn show_message(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Stars Out").set_description(message).show();
}

/// Runs until the player closes the window.
pub(crate) fn run_window<A: eframe::App + 'static>(
    viewport: egui::ViewportBuilder,
    create_app: impl FnOnce(&egui::Context) -> A,
) -> Result<(), WindowError> {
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
        // Not before winit has told Windows how the program scales, which only the first to ask can.
        Desktop::watch_for_termination();
        Ok(Box::new(create_app(&creation.egui_ctx)) as Box<dyn eframe::App>)
    };
    let run = || eframe::run_native("Stars Out", options, Box::new(create));
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(Ok(())) => Ok(()),
        Err(_) if is_up.load(Relaxed) => Err(WindowError::Crashed),
        Ok(Err(_)) | Err(_) => Err(WindowError::NotOpened),
    }
}
