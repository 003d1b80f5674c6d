//! The player's own packs: saving the draft into one, and playing, arranging and exporting them.

use std::path::PathBuf;

use egui::{Id, Ui};

use super::export::ExportPanel;
use super::level_list::LevelList;
use super::naming;
use crate::game::Challenge;
use crate::level::{Level, PackLevel};
use crate::puzzle::Puzzle;
use crate::store::{PackChange, PackEdit, PlayerPack, PlayerPacks};
use crate::ui::screens::common::confirm;
use crate::ui::screens::{Command, Request, Scene, WorkshopRequest};
use crate::ui::style::{CORAL, STARLIGHT, problems, shortened, tr};
use crate::ui::widgets::{Button, Column, Text, controls, field, panel, section, two_columns};

#[derive(Clone, Copy)]
pub struct PacksState<'a> {
    pub packs: &'a PlayerPacks,
    /// They are being read or written, so the places of their levels may be about to change.
    pub is_busy: bool,
}

/// The draft, as this page needs it.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    pub puzzle: &'a Puzzle,
    pub is_impossible: bool,
}

/// The last deletion or replacement.
struct Undoable {
    /// What was done, in words.
    description: String,
    /// What takes it back.
    change: PackChange,
}

#[derive(Default)]
pub struct PacksPage {
    /// The file of the chosen pack, which the rest is about.
    file: Option<PathBuf>,
    levels: LevelList,
    undoable: Option<Undoable>,
    export: ExportPanel,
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
    pub fn turn_to(&mut self, pack: &PlayerPack) {
        if self.file.as_ref() != Some(&pack.file.path) {
            *self = Self {
                file: Some(pack.file.path.clone()),
                undoable: self.undoable.take(),
                ..Self::default()
            };
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &Scene, state: PacksState, draft: Draft) {
        section(ui, "troubles", |ui| troubles(ui, scene, state.packs));
        section(ui, "undo", |ui| self.offer_undo(ui, scene, !state.is_busy));
        let all = &state.packs.packs;
        let chosen =
            all.iter().find(|pack| self.file.as_ref() == Some(&pack.file.path)).or(all.first());
        if let Some(chosen) = chosen {
            self.turn_to(chosen);
        }

        two_columns(ui, 0.5, |ui, column| match (column, chosen) {
            (Column::Left, None) => panel(ui, |ui| no_packs(ui, scene, state, draft)),
            (Column::Left, Some(chosen)) => {
                panel(ui, |ui| self.pack(ui, scene, state, chosen, draft))
            }
            (Column::Right, Some(chosen)) if !chosen.pack.levels.is_empty() => {
                panel(ui, |ui| self.level(ui, scene, chosen, draft, !state.is_busy));
            }
            (Column::Right, _) => {}
        });
    }

    fn offer_undo(&mut self, ui: &mut Ui, scene: &Scene, is_ready: bool) {
        let Some(undoable) = &self.undoable else { return };
        let row = ui.horizontal_wrapped(|ui| {
            let is_wanted =
                scene.invoked(ui, scene.button(Command::Undo).enabled(is_ready), Command::Undo);
            Text::body(&undoable.description).announce(ui);
            is_wanted
        });
        if row.inner
            && is_ready
            && let Some(undoable) = self.undoable.take()
        {
            change(scene, undoable.change);
        }
    }

    fn pack(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        state: PacksState,
        chosen: &PlayerPack,
        draft: Draft,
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
        let can_save = check_draft(ui, scene, draft) && !state.is_busy;
        section(ui, "saving", |ui| {
            ui.horizontal_wrapped(|ui| {
                let is_there = pack.levels.iter().any(|level| level.puzzle == *draft.puzzle);
                let label =
                    if is_there { tr!(scene, "saved-here") } else { tr!(scene, "save-here") };
                if ui.add(Button::primary(label).enabled(can_save && !is_there)).clicked() {
                    save_draft(scene, state, Some(chosen), draft);
                    self.levels.choose(pack.levels.len());
                }
                if ui
                    .add(Button::new(tr!(scene, "save-to-new-pack")).tall().enabled(can_save))
                    .clicked()
                {
                    save_draft(scene, state, None, draft);
                }
            })
        });
        section(ui, "export", |ui| self.export.of_pack(ui, scene, pack));
        let pack_id = Id::unique(&chosen.file.path);
        if confirm::delete(ui, scene, tr!(scene, "delete-pack"), pack_id, !state.is_busy) {
            change(scene, PackChange::Delete(chosen.file.path.clone()));
            let description = tr!(scene, "deleted", name = shortened(&pack.name));
            self.undoable = Some(Undoable { description, change: PackChange::Undelete });
        }

        if *wanted != chosen.file.path
            && let Some(other) = state.packs.packs.iter().find(|other| other.file.path == *wanted)
        {
            scene.ask(Request::DismissNote);
            self.turn_to(other);
        }
    }

    fn level(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        chosen: &PlayerPack,
        draft: Draft,
        is_ready: bool,
    ) {
        let index = self.levels.show(ui, scene, &chosen.pack);
        let Some(level) = PackLevel::own(&chosen.pack, index) else { return };
        let Level { name, puzzle, .. } = level.definition();
        let field =
            field::name(ui, "level", &tr!(scene, "level-name-field"), name, &mut self.level_name);
        if field.changed() && !self.level_name.trim().is_empty() {
            edit(scene, chosen, PackEdit::RenameLevel(index, self.level_name.clone()));
        }

        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new(tr!(scene, "play"))).clicked() {
                scene.ask(Request::Play(Challenge::Packed(level.clone())));
            }
            if ui.add(Button::new(tr!(scene, "edit-level"))).clicked() {
                super::open_in_editor(scene, puzzle.clone());
            }
            let is_new =
                puzzle != draft.puzzle && !draft.puzzle.rules().is_cleared(draft.puzzle.board());
            if ui
                .add(Button::new(tr!(scene, "replace-level")).enabled(is_ready && is_new))
                .clicked()
            {
                edit(scene, chosen, PackEdit::ReplacePuzzle(index, draft.puzzle.clone()));
                let change = PackChange::Edit(
                    chosen.file.path.clone(),
                    PackEdit::ReplacePuzzle(index, puzzle.clone()),
                );
                self.undoable = Some(Undoable {
                    description: tr!(scene, "replaced", name = shortened(name)),
                    change,
                });
            }
            let earlier = Button::new("←").name(tr!(scene, "move-earlier"));
            let later = Button::new("→").name(tr!(scene, "move-later"));
            for (button, other) in [(earlier, index.wrapping_sub(1)), (later, index + 1)] {
                if ui.add(button.enabled(is_ready && other < chosen.pack.levels.len())).clicked() {
                    edit(scene, chosen, PackEdit::SwapLevels(index, other));
                    self.levels.choose(other);
                    // It names a level by its place, which may now be another's.
                    self.undoable = None;
                }
            }
        });
        let level_id = Id::unique((&chosen.file.path, index));
        if confirm::delete(ui, scene, tr!(scene, "delete-level"), level_id, is_ready) {
            edit(scene, chosen, PackEdit::DeleteLevel(index));
            let change = PackChange::Edit(
                chosen.file.path.clone(),
                PackEdit::Insert(index, level.definition().clone()),
            );
            self.undoable = Some(Undoable {
                description: tr!(scene, "deleted", name = shortened(name)),
                change,
            });
        }
    }
}

fn troubles(ui: &mut Ui, scene: &Scene, packs: &PlayerPacks) {
    for (file, error) in &packs.broken {
        let file = shortened(&file.file_name().unwrap_or_default().to_string_lossy());
        let problem = problems::pack_file(scene.texts, error);
        Text::body(tr!(scene, "pack-broken", file = file, problem = problem)).color(CORAL).show(ui);
    }
    if let Some(known) =
        packs.packs.iter().find(|known| packs.rewritten.as_ref() == Some(&known.file.path))
    {
        let text = tr!(scene, "pack-rewritten", name = shortened(&known.pack.name));
        Text::body(text).color(STARLIGHT).announce(ui);
    }
    if let Some(error) = &packs.failure {
        let problem = problems::pack_file(scene.texts, error);
        Text::body(tr!(scene, "pack-unsaved", problem = problem)).color(CORAL).announce(ui);
    }
}

/// Warns of a draft that nobody could play, and says whether there is anything in it to save.
fn check_draft(ui: &mut Ui, scene: &Scene, draft: Draft) -> bool {
    let is_cleared = draft.puzzle.rules().is_cleared(draft.puzzle.board());
    if is_cleared {
        Text::quiet(tr!(scene, "draft-is-cleared")).show(ui);
    } else if draft.is_impossible {
        Text::body(tr!(scene, "draft-is-impossible")).color(STARLIGHT).announce(ui);
    }
    !is_cleared
}

fn no_packs(ui: &mut Ui, scene: &Scene, state: PacksState, draft: Draft) {
    if state.is_busy {
        return Text::quiet(tr!(scene, "reading")).announce(ui);
    }
    Text::body(tr!(scene, "own-packs-none")).show(ui);
    let save =
        Button::primary(tr!(scene, "save-to-new-pack")).enabled(check_draft(ui, scene, draft));
    if ui.add(save).clicked() {
        save_draft(scene, state, None, draft);
    }
}

/// With no pack chosen, in a new one.
fn save_draft(scene: &Scene, state: PacksState, chosen: Option<&PlayerPack>, draft: Draft) {
    let destination = naming::destination(scene.texts, state.packs, chosen, 1);
    change(scene, destination.adding(vec![draft.puzzle.clone()]));
}
