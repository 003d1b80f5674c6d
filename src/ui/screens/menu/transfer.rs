//! Where the player's progress is kept, and how it goes to another machine.

use std::path::PathBuf;

use egui::Ui;

use crate::store::ReadError;
use crate::store::transfer::TransferError;
use crate::ui::screens::{Home, Request, Scene};
use crate::ui::style::{CORAL, problems, tr};
use crate::ui::widgets::{Button, Text, focus};

/// How the last export or import has ended.
pub enum TransferNote {
    Exported,
    /// A kept copy, as a file.
    Saved,
    SavedUnasked(PathBuf),
    NoPlaceChosen,
    NotExported(ReadError),
    Imported(Gains),
    NoFileChosen,
    Unreadable(ReadError),
    Refused(TransferError),
    Crashed,
}

pub struct Gains {
    /// New, or better than before.
    pub medals: usize,
    pub packs: usize,
    /// They could not be read, or could not be stored.
    pub packs_left_out: usize,
}

pub fn show(ui: &mut Ui, scene: &Scene, note: &mut Option<TransferNote>) {
    Text::heading(tr!(scene, "progress"), 17.0).show(ui);
    match scene.home {
        Home::Folder(folder) => {
            Text::quiet(tr!(scene, "progress-in-folder", folder = folder.display().to_string()))
                .show(ui)
        }
        Home::Page(_) => Text::quiet(tr!(scene, "progress-in-browser")).show(ui),
    };
    ui.horizontal_wrapped(|ui| {
        let mut buttons = vec![
            (tr!(scene, "progress-export"), Request::ExportProgress),
            (tr!(scene, "progress-import"), Request::ImportProgress),
        ];
        if let Home::Folder(_) = scene.home {
            buttons.push((tr!(scene, "open-folder"), Request::ShowDataFolder));
        }
        for (label, request) in buttons {
            if ui.add(Button::new(label)).clicked() {
                *note = None;
                scene.ask(request);
            }
        }
    });
    if let Some(note) = note {
        message(scene, note).announce(ui);
        focus::follow_growth(ui);
    }
}

fn message(scene: &Scene, note: &TransferNote) -> Text {
    let problem = |text: String| Text::body(text).color(CORAL);
    let unchanged = |reason: String| problem(tr!(scene, "progress-unchanged", reason = reason));
    match note {
        TransferNote::Exported => Text::body(tr!(scene, "progress-exported")),
        TransferNote::Saved => Text::body(tr!(scene, "exported")),
        TransferNote::SavedUnasked(file) => {
            Text::body(tr!(scene, "saved-unasked", file = file.display().to_string()))
        }
        TransferNote::NoPlaceChosen => Text::body(tr!(scene, "progress-no-place")),
        TransferNote::NotExported(error) => problem(tr!(
            scene,
            "progress-not-exported",
            reason = problems::file(scene.texts, error)
        )),
        TransferNote::Imported(Gains { medals, packs, packs_left_out: 0 }) => {
            Text::body(tr!(scene, "progress-imported", medals = medals, packs = packs))
        }
        TransferNote::Imported(Gains { medals, packs, packs_left_out }) => problem(tr!(
            scene,
            "progress-partly-imported",
            medals = medals,
            packs = packs,
            left = packs_left_out
        )),
        TransferNote::NoFileChosen => Text::body(tr!(scene, "progress-no-file")),
        TransferNote::Unreadable(error) => unchanged(problems::file(scene.texts, error)),
        TransferNote::Refused(TransferError::NotOurs) => unchanged(tr!(scene, "progress-not-ours")),
        TransferNote::Refused(TransferError::Damaged) => unchanged(tr!(scene, "progress-damaged")),
        TransferNote::Refused(TransferError::Newer) => unchanged(tr!(scene, "progress-newer")),
        TransferNote::Crashed => problem(tr!(scene, "job-crashed")),
    }
}
