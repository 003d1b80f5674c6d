//! The copies that the game has kept, and the ways to make room when the storage is full.

use egui::{Id, Ui};

use crate::game::Progress;
use crate::store::kept::{Cause, Contents, KeptCopy};
use crate::ui::screens::common::confirm;
use crate::ui::screens::{ProgressRequest, Request, Scene};
use crate::ui::style::{CORAL, shortened, tr};
use crate::ui::widgets::{Button, Text, section};

pub fn show(ui: &mut Ui, scene: &Scene) {
    if scene.kept.is_empty() {
        return;
    }
    Text::heading(tr!(scene, "kept-copies"), 17.0).show(ui);
    Text::quiet(tr!(scene, "kept-how")).show(ui);
    for copy in scene.kept {
        ui.separator();
        section(ui, &copy.file.to_string_lossy(), |ui| row(ui, scene, copy));
    }
}

fn row(ui: &mut Ui, scene: &Scene, copy: &KeptCopy) {
    let (title, holds_something) = match &copy.contents {
        Contents::Save(progress) => {
            let medals = progress.medals_above(&Progress::default());
            let title = match copy.cause {
                Cause::Reset => tr!(scene, "kept-reset", medals = medals),
                _ => tr!(scene, "kept-damaged", medals = medals),
            };
            (title, !progress.records.is_empty())
        }
        Contents::Pack(pack) if copy.cause == Cause::Deleted => {
            (tr!(scene, "kept-deleted", name = shortened(&pack.name)), true)
        }
        Contents::Pack(pack) => (tr!(scene, "kept-original", name = shortened(&pack.name)), true),
    };
    Text::body(&title).show(ui);
    let ask = |request| scene.ask(Request::Progress(request));
    let button = |label: String| Button::new(&label).name(format!("{label}: {title}"));
    ui.horizontal_wrapped(|ui| {
        if ui.add(button(tr!(scene, "kept-bring-back")).enabled(holds_something)).clicked() {
            ask(ProgressRequest::BringBack(copy.clone()));
        }
        if ui.add(button(tr!(scene, "export-save"))).clicked() {
            ask(ProgressRequest::SaveCopy(copy.clone()));
        }
    });
    if confirm::delete(ui, scene, tr!(scene, "kept-delete"), Id::unique(&copy.file), true) {
        ask(ProgressRequest::DeleteCopy(copy.clone()));
    }
}

/// Nothing is dropped until the storage is full, and then only if the player says so.
pub fn make_room(ui: &mut Ui, scene: &Scene) {
    let attempts = scene.game.progress().other_attempts();
    Text::body(tr!(scene, "make-room-how", attempts = attempts)).color(CORAL).announce(ui);
    let label = tr!(scene, "drop-attempts");
    if attempts > 0 && confirm::delete(ui, scene, label, Id::unique("attempts"), true) {
        scene.ask(Request::Progress(ProgressRequest::DropAttempts));
    }
}
