//! Puts the app in a page of a browser.

use std::sync::Arc;

use egui::{Context, RawInput, Ui};

use super::App;
use super::dawn::Dawn;
use super::tasks::serve_tasks;
use crate::game::Challenge;
use crate::platform::web::{Web, is_worker, run_page};
use crate::sky::Constellation;
use crate::ui::style::{self, NIGHT, Translations};
use crate::ui::widgets::{Button, Text, scrolling};

/// The page and its workers load the same program, and each takes its own part. Returns at once.
pub(crate) fn open_page() {
    if is_worker() {
        serve_tasks();
    } else {
        run_page(preparation(), |ctx| {
            Dawn::new(ctx, ready_fonts, |ctx| App::new(ctx, Arc::new(Web), None))
        });
    }
}

/// What the first frame would otherwise do all at once. A browser compiles each function when it is first called, so even
/// work whose result is thrown away makes that frame shorter.
fn preparation() -> impl Iterator<Item = ()> {
    let levels = Challenge::built_in().map(drop);
    let stars = std::iter::once_with(|| {
        Constellation::all();
    });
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
    levels.chain(stars).chain(texts).chain(rehearsals.into_iter().map(rehearse))
}

fn ready_fonts(ui: &Ui) {
    for font in [style::regular(15.0), style::medium(15.0), style::semibold(13.0)] {
        drop(ui.painter().layout_no_wrap(('0'..='z').collect(), font, NIGHT));
    }
}
