//! The player's own packs: saving the draft into one, and playing, arranging and exporting them.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use super::level_list::LevelList;
use crate::game::Challenge;
use crate::level::{Level, Pack, PackLevel};
use crate::puzzle::Puzzle;
use crate::store::{PackChange, PackEdit, PackFileError, PlayerPack, PlayerPacks};
use crate::ui::screens::{Request, Scene, WorkshopRequest};
use crate::ui::style::{CORAL, problems, shortened, tr};
use crate::ui::widgets::{Button, Column, Text, controls, field, panel, section, two_columns};

#[derive(Clone, Copy)]
pub struct PacksState<'a> {
    pub packs: &'a PlayerPacks,
    /// They are being read or written, so the places of their levels may be about to change.
    pub is_busy: bool,
}

/// How exporting or copying the chosen pack has ended.
pub enum PackNote {
    Exported,
    NotExported,
    Copied,
    Failed(PackFileError),
    Crashed,
}

/// What the player has asked to delete, and has yet to confirm.
#[derive(Clone, Copy, PartialEq)]
enum Deletion {
    Pack,
    Level(usize),
}

#[derive(Default)]
pub struct PacksPage {
    /// The file of the chosen pack, which the rest is about.
    file: Option<PathBuf>,
    levels: LevelList,
    unconfirmed: Option<Deletion>,
    pub note: Option<PackNote>,
    pack_name: String,
    level_name: String,
}

fn change(scene: &Scene, change: PackChange) {
    scene.ask(Request::Workshop(WorkshopRequest::ChangePacks(change)));
}

fn edit(scene: &Scene, chosen: &PlayerPack, edit: PackEdit) {
    change(scene, PackChange::Edit(chosen.file.path.clone(), edit));
}

impl PacksPage {
    pub(super) fn turn_to(&mut self, pack: &PlayerPack) {
        if self.file.as_ref() != Some(&pack.file.path) {
            *self = Self { file: Some(pack.file.path.clone()), ..Self::default() };
        }
    }

    /// Returns a level that the player wants in the editor.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        state: PacksState,
        draft: &Puzzle,
    ) -> Option<Puzzle> {
        section(ui, "troubles", |ui| troubles(ui, scene, state.packs));
        let all = &state.packs.packs;
        let chosen =
            all.iter().find(|pack| self.file.as_ref() == Some(&pack.file.path)).or(all.first());
        if let Some(chosen) = chosen {
            self.turn_to(chosen);
        }
        let mut to_edit = None;
        two_columns(ui, 0.5, |ui, column| match (column, chosen) {
            (Column::Left, None) => panel(ui, |ui| no_packs(ui, scene, state, draft)),
            (Column::Left, Some(chosen)) => {
                panel(ui, |ui| self.pack(ui, scene, state, chosen, draft))
            }
            (Column::Right, Some(chosen)) if !chosen.pack.levels.is_empty() => {
                to_edit = panel(ui, |ui| self.level(ui, scene, chosen, !state.is_busy));
            }
            (Column::Right, _) => {}
        });
        to_edit
    }

    /// Asks first. Cancel takes the button's own place, so a double click deletes nothing.
    fn delete_button(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        label: String,
        deletion: Deletion,
        is_ready: bool,
    ) -> bool {
        let is_asking = self.unconfirmed == Some(deletion);
        let first = if is_asking { tr!(scene, "cancel") } else { label };
        let row = ui.horizontal_wrapped(|ui| {
            let toggle = ui.add(Button::new(first).min_width(160.0));
            let sure = Button::new(tr!(scene, "delete-sure")).ink(CORAL).enabled(is_ready);
            let is_confirmed = is_asking && ui.add(sure).clicked();
            if toggle.clicked() || is_confirmed {
                self.unconfirmed = (!is_asking).then_some(deletion);
                toggle.request_focus();
            }
            is_confirmed
        });
        row.inner
    }

    fn pack(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        state: PacksState,
        chosen: &PlayerPack,
        draft: &Puzzle,
    ) {
        let pack = &chosen.pack;
        let names =
            state.packs.packs.iter().map(|other| (&other.file.path, shortened(&other.pack.name)));
        let mut wanted = &chosen.file.path;
        controls::captioned_choice(ui, &tr!(scene, "packs"), &mut wanted, names);
        // Each letter is saved as it is typed, so there is no way of leaving that loses the name.
        let name =
            field::name(ui, "pack", &tr!(scene, "pack-name"), &pack.name, &mut self.pack_name);
        if name.changed() && !self.pack_name.trim().is_empty() {
            edit(scene, chosen, PackEdit::Rename(self.pack_name.clone()));
        }
        let can_save = is_playable(ui, scene, draft) && !state.is_busy;
        section(ui, "saving", |ui| {
            ui.horizontal_wrapped(|ui| {
                let is_there = pack.levels.iter().any(|level| level.puzzle == *draft);
                let label =
                    if is_there { tr!(scene, "saved-here") } else { tr!(scene, "save-here") };
                if ui.add(Button::primary(label).enabled(can_save && !is_there)).clicked() {
                    let name = tr!(scene, "new-level-name", number = (pack.levels.len() + 1));
                    edit(scene, chosen, PackEdit::Append(name, draft.clone()));
                    self.levels.choose(pack.levels.len());
                }
                if ui
                    .add(Button::new(tr!(scene, "save-to-new-pack")).tall().enabled(can_save))
                    .clicked()
                {
                    change(scene, new_pack(scene, state.packs, draft));
                }
            })
        });
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new(tr!(scene, "export-pack"))).clicked() {
                scene.ask(Request::Workshop(WorkshopRequest::Export(pack.clone())));
            }
            if ui.add(Button::new(tr!(scene, "copy-pack"))).clicked() {
                scene.ask(Request::Workshop(WorkshopRequest::CopyPack(pack.clone())));
            }
        });
        if self.delete_button(ui, scene, tr!(scene, "delete-pack"), Deletion::Pack, !state.is_busy)
        {
            change(scene, PackChange::Delete(chosen.file.path.clone()));
        }
        if let Some(note) = &self.note {
            Text::quiet(note.text(scene, chosen)).announce(ui);
        }
        if let Some(other) = state.packs.packs.iter().find(|other| other.file.path == *wanted) {
            self.turn_to(other);
        }
    }

    fn level(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        chosen: &PlayerPack,
        is_ready: bool,
    ) -> Option<Puzzle> {
        let index = self.levels.show(ui, scene, &chosen.pack);
        let level = PackLevel::own(&chosen.pack, index)?;
        let Level { name, puzzle, .. } = level.definition();
        let field =
            field::name(ui, "level", &tr!(scene, "level-name-field"), name, &mut self.level_name);
        if field.changed() && !self.level_name.trim().is_empty() {
            edit(scene, chosen, PackEdit::RenameLevel(index, self.level_name.clone()));
        }
        let mut to_edit = None;
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new(tr!(scene, "play"))).clicked() {
                scene.ask(Request::Play(Challenge::Packed(level.clone())));
            }
            if ui.add(Button::new(tr!(scene, "edit-level"))).clicked() {
                to_edit = Some(puzzle.clone());
            }
            let earlier = Button::new("←").name(tr!(scene, "move-earlier"));
            let later = Button::new("→").name(tr!(scene, "move-later"));
            for (button, other) in [(earlier, index.wrapping_sub(1)), (later, index + 1)] {
                if ui.add(button.enabled(is_ready && other < chosen.pack.levels.len())).clicked() {
                    edit(scene, chosen, PackEdit::SwapLevels(index, other));
                    self.levels.choose(other);
                }
            }
        });
        if self.delete_button(
            ui,
            scene,
            tr!(scene, "delete-level"),
            Deletion::Level(index),
            is_ready,
        ) {
            edit(scene, chosen, PackEdit::DeleteLevel(index));
        }
        to_edit
    }
}

impl PackNote {
    fn text(&self, scene: &Scene, chosen: &PlayerPack) -> String {
        match self {
            Self::Exported => tr!(scene, "exported"),
            Self::NotExported => {
                tr!(scene, "not-exported", file = chosen.file.path.display().to_string())
            }
            Self::Copied => tr!(scene, "pack-copied"),
            Self::Failed(error) => problems::pack_file(scene.texts, error),
            Self::Crashed => tr!(scene, "job-crashed"),
        }
    }
}

fn troubles(ui: &mut Ui, scene: &Scene, packs: &PlayerPacks) {
    for (file, error) in &packs.broken {
        let file = shortened(&file.file_name().unwrap_or_default().to_string_lossy());
        let problem = problems::pack_file(scene.texts, error);
        Text::body(tr!(scene, "pack-broken", file = file, problem = problem)).color(CORAL).show(ui);
    }
    if let Some(error) = &packs.failure {
        let problem = problems::pack_file(scene.texts, error);
        Text::body(tr!(scene, "pack-unsaved", problem = problem)).color(CORAL).announce(ui);
    }
}

/// Says so if it is not.
fn is_playable(ui: &mut Ui, scene: &Scene, draft: &Puzzle) -> bool {
    let is_cleared = draft.rules().is_cleared(draft.board());
    if is_cleared {
        Text::quiet(tr!(scene, "draft-is-cleared")).show(ui);
    }
    !is_cleared
}

fn no_packs(ui: &mut Ui, scene: &Scene, state: PacksState, draft: &Puzzle) {
    if state.is_busy {
        return Text::quiet(tr!(scene, "reading")).announce(ui);
    }
    Text::body(tr!(scene, "own-packs-none")).show(ui);
    let save =
        Button::primary(tr!(scene, "save-to-new-pack")).enabled(is_playable(ui, scene, draft));
    if ui.add(save).clicked() {
        change(scene, new_pack(scene, state.packs, draft));
    }
}

fn new_pack(scene: &Scene, packs: &PlayerPacks, draft: &Puzzle) -> PackChange {
    let name = tr!(scene, "new-level-name", number = 1);
    let level = Level { id: "level-1".into(), name, by_eye: false, puzzle: draft.clone() };
    let name = tr!(scene, "new-pack-name", number = (packs.packs.len() + 1));
    PackChange::Add(Arc::new(Pack { id: String::new(), name, levels: vec![level] }))
}
