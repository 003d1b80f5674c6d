//! The window: the only part of the game that knows egui.

mod app;
mod art;
mod formula;
mod input;
mod job;
mod keys;
mod motion;
mod preferences;
mod problems;
mod scene;
mod screens;
mod sounds;
mod speech;
mod text;
mod theme;
mod widgets;

use std::path::PathBuf;

pub(crate) use app::{App, Surroundings};
pub(crate) use art::Gallery;

use crate::audio::Speaker;
use crate::game::Challenge;
use crate::store;

/// Runs until the player closes the window.
pub(crate) fn open_window(folder: PathBuf, challenge: Option<Challenge>) -> eframe::Result {
    let settings = store::peek_settings(&folder);
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("starsout")
        .with_icon(art::icon::render())
        .with_inner_size(preferences::window_size(&settings))
        .with_maximized(settings.maximized)
        .with_min_inner_size(theme::SMALLEST_WINDOW);
    let options =
        eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        let ctx = &creation.egui_ctx;
        let languages = sys_locale::get_locales().collect();
        let surroundings = Surroundings {
            folder,
            languages,
            gallery: Gallery::open(ctx),
            speaker: Speaker::open(),
            today: || chrono::Local::now().date_naive(),
            patience: std::time::Duration::from_millis(30),
        };
        Ok(Box::new(App::new(ctx, surroundings, challenge)) as Box<dyn eframe::App>)
    };
    eframe::run_native("Stars Out", options, Box::new(create))
}

#[cfg(test)]
mod tests;
