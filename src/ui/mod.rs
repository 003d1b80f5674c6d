//! The window: the only part of the game that knows egui.

mod app;
mod art;
mod input;
mod keys;
mod motion;
mod scene;
mod screens;
mod speech;
mod text;
mod theme;
mod widgets;

use std::path::PathBuf;

use app::App;
use art::Gallery;

use crate::game::Challenge;

/// Runs until the player closes the window.
pub(crate) fn open_window(folder: PathBuf, challenge: Option<Challenge>) -> eframe::Result {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("starsout")
        .with_inner_size(theme::USUAL_WINDOW)
        .with_min_inner_size(theme::SMALLEST_WINDOW);
    let options =
        eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    eframe::run_native(
        "Stars Out",
        options,
        Box::new(|creation| {
            let ctx = &creation.egui_ctx;
            Ok(Box::new(App::new(ctx, folder, challenge, Gallery::open(ctx))))
        }),
    )
}

#[cfg(test)]
mod tests;
