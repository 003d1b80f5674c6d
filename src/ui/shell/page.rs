//! Puts the app in a page of a browser.

use std::sync::Arc;

use egui::{Context, RawInput, Ui};

use super::App;
use super::tasks::serve_tasks;
use crate::game::Challenge;
use crate::platform::web::{Web, is_worker, run_page};
use crate::ui::style::{self, Translations};
use crate::ui::widgets::{Button, Text};

/// The page and its workers load the same program, and each takes its own part. Returns at once.
pub(crate) fn open_page() {
    if is_worker() {
        serve_tasks();
    } else {
        run_page(preparation(), |ctx| App::new(ctx, Arc::new(Web), None));
    }
}

/// What the first frame would otherwise do all at once. A browser compiles each function when it is first called,
/// so even work whose result is thrown away makes that frame shorter.
fn preparation() -> impl Iterator<Item = ()> {
    let levels = Challenge::built_in().map(drop);
    let rehearsals: [fn(&Context); 5] = [
        |_| drop(Translations::new([])),
        |ctx| {
            style::install(ctx);
            rehearse(ctx, |_| {});
        },
        |ctx| rehearse(ctx, |ui| drop(Text::body("Stars Out").show(ui))),
        |ctx| rehearse(ctx, |ui| drop(ui.add(Button::new("Stars Out")))),
        |ctx| rehearse(ctx, |ui| drop(egui::ScrollArea::vertical().show(ui, |ui| ui.separator()))),
    ];
    let scratch = Context::default();
    levels.chain(rehearsals.into_iter().map(move |rehearsal| rehearsal(&scratch)))
}

fn rehearse(ctx: &Context, content: impl FnMut(&mut Ui)) {
    let mut output = ctx.run_ui(RawInput::default(), content);
    output.textures_delta.clear();
    ctx.tessellate(output.shapes, output.pixels_per_point);
}
