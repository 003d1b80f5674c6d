//! Puts the app in a page of a browser.

use std::sync::Arc;

use egui::{Context, RawInput, Ui};

use super::App;
use super::tasks::serve_tasks;
use crate::game::Challenge;
use crate::platform::web::{Web, is_worker, run_page};
use crate::ui::style::{self, NIGHT, Translations};
use crate::ui::widgets::{Button, Text, scrolling};

/// The page and its workers load the same program, and each takes its own part. Returns at once.
pub(crate) fn open_page() {
    if is_worker() {
        serve_tasks();
    } else {
        run_page(preparation(), |ctx| {
            style::install(ctx);
            Opening { has_drawn: false, app: None }
        });
    }
}

/// What the first frame would otherwise do all at once. A browser compiles each function when it is first called, so even
/// work whose result is thrown away makes that frame shorter.
fn preparation() -> impl Iterator<Item = ()> {
    let levels = Challenge::built_in().map(drop);
    let texts = std::iter::once_with(|| drop(Translations::new([])));
    let scratch = Context::default();
    let rehearsals: [fn(&mut Ui); 4] = [
        |ui| style::install(ui),
        |ui| drop(Text::body(" ").show(ui)),
        |ui| drop(Text::body("Stars Out").show(ui)),
        |ui| scrolling(ui, "rehearsal", |ui| drop(ui.add(Button::new("Stars Out")))),
    ];
    let rehearse = move |content| {
        let mut output = scratch.run_ui(RawInput::default(), content);
        output.textures_delta.clear();
        scratch.tessellate(output.shapes, output.pixels_per_point);
    };
    levels.chain(texts).chain(rehearsals.into_iter().map(rehearse))
}

/// The app, which opens over three frames: one for eframe to ready itself, one to make the app, and one to draw it.
struct Opening {
    has_drawn: bool,
    app: Option<App>,
}

impl eframe::App for Opening {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if let Some(app) = &mut self.app {
            return app.pass(ui);
        }
        ui.painter().rect_filled(ui.content_rect(), 0, NIGHT);
        if self.has_drawn {
            self.app = Some(App::new(ui, Arc::new(Web), None));
        }
        self.has_drawn = true;
        ui.request_repaint();
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        App::limit_textures(input);
    }
}
