//! A way in for the benchmarks. Nothing here is part of the public API.

use std::path::Path;

use egui::{Context, Event, Key, RawInput, Rect};

use crate::audio::Speaker;
use crate::game::Challenge;
use crate::ui::{App, Gallery, Surroundings};

/// The whole app with no window, and a clock that ticks sixty times a second.
pub struct Headless {
    ctx: Context,
    app: App,
    frames: u32,
}

impl Headless {
    pub fn on_level(folder: &Path, id: &str) -> Self {
        let ctx = Context::default();
        let (gallery, speaker) = (Gallery::closed(), Speaker::unplugged().0);
        let surroundings = Surroundings {
            folder: folder.to_owned(),
            languages: Vec::new(),
            gallery,
            speaker,
            today: Default::default,
            patience: std::time::Duration::MAX,
        };
        Self { app: App::new(&ctx, surroundings, Challenge::find(id)), ctx, frames: 0 }
    }

    /// Takes the key, lays the frame out and cuts it into triangles. Returns the number of meshes.
    pub fn frame(&mut self, key: Option<Key>) -> usize {
        self.frames += 1;
        let event = |key, pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Default::default(),
        };
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1200.0, 780.0))),
            time: Some(f64::from(self.frames) / 60.0),
            events: key.into_iter().flat_map(|key| [event(key, true), event(key, false)]).collect(),
            ..Default::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.pass(ui));
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }
}
