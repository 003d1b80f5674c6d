//! Puts the app in a window of the desktop.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, ViewportBuilder};

use super::dawn::Dawn;
use super::{App, preferences};
use crate::game::Challenge;
use crate::platform::{Desktop, Platform, Storage, WindowError, run_window, show_message};
use crate::store;
use crate::ui::style::{Translations, tr};
use crate::ui::{art, style};

/// Runs until the player closes the window.
pub(crate) fn open_window(folder: &Path, challenge: Option<Challenge>) -> Result<(), WindowError> {
    let platform = Arc::new(Desktop::new(folder));
    // The map needs every level, and they can be read while the graphics start.
    platform.spawn(Duration::ZERO, Box::new(|| Challenge::built_in().for_each(drop)));
    let settings = store::peek_settings(&*platform);
    let viewport = ViewportBuilder::default()
        .with_app_id("starsout")
        .with_icon(art::icon::render())
        .with_inner_size(preferences::window_size(&settings))
        .with_maximized(settings.maximized)
        .with_min_inner_size(style::SMALLEST_WINDOW);
    let apps_platform = platform.clone();
    let make_app = move |ctx: &Context| {
        ctx.request_discard("A desktop is quick enough to draw the app in the frame that makes it");
        App::new(ctx, apps_platform, challenge)
    };
    let result = run_window(viewport, |ctx| Dawn::new(ctx, |_| {}, make_app));
    // After a double click, nobody sees what the program prints.
    let is_from_desktop = std::env::args_os().len() == 1 && !io::stderr().is_terminal();
    if let (Err(error), true) = (&result, is_from_desktop) {
        let texts = Translations::new(settings.language.iter().chain(&platform.languages()));
        show_message(&match error {
            WindowError::NotOpened => tr!(texts, "window-not-opened"),
            WindowError::Crashed => tr!(texts, "window-crashed"),
        });
    }
    result
}
