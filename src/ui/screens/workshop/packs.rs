//! The player's own packs: saving the draft into one, and playing, arranging and exporting them.

use egui::{Id, Sense, Ui};

use crate::game::Challenge;
use crate::level::{Entry, Level, Pack};
use crate::platform::Desktop;
use crate::puzzle::Puzzle;
use crate::store::{PackEdit, ShelfChange, ShelfError, write_pack};
use crate::ui::job::Job;
use crate::ui::problems;
use crate::ui::scene::{Request, Scene};
use crate::ui::screens::level_tile::{self, LevelTile};
use crate::ui::screens::{sharing, variant_form};
use crate::ui::text::tr;
use crate::ui::theme::CORAL;
use crate::ui::widgets::{Button, Look, Text, controls, field, focus, panel, two_columns};

const PER_PAGE: usize = 12;

#[derive(Default)]
pub struct PacksPage {
    pack: usize,
    level: usize,
    /// The name of the delete button that has been clicked once.
    doomed: Option<String>,
    /// The inner `None` means that no file was chosen.
    export: Option<Job<Option<Result<(), ShelfError>>>>,
    export_note: Option<String>,
}

impl PacksPage {
    pub fn turn_to(&mut self, pack: usize) {
        if pack != self.pack {
            *self = Self { pack, ..Self::default() };
        }
    }

    /// Returns a level that the player wants in the editor.
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, draft: &Puzzle) -> Option<Puzzle> {
        let (words, shelf) = (scene.words, scene.shelf);
        for (file, error) in &shelf.broken {
            let file = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Text::body(tr!(
                words,
                "pack-broken",
                file = file,
                problem = problems::shelf(words, error)
            ))
            .color(CORAL)
            .show(ui);
        }
        if let Some(error) = &shelf.failure {
            Text::body(tr!(words, "pack-unsaved", problem = problems::shelf(words, error)))
                .color(CORAL)
                .announce(ui);
        }
        self.pack = self.pack.min(shelf.packs.len().saturating_sub(1));
        let entries: Vec<Entry> = shelf
            .packs
            .get(self.pack)
            .into_iter()
            .flat_map(|shelved| Entry::all_of(shelved.pack.clone(), None))
            .collect();
        self.level = self.level.min(entries.len().saturating_sub(1));
        // A question about deleting is for what was chosen when it was asked.
        if focus::changed(ui, "chosen level", (self.pack, self.level)) {
            self.doomed = None;
        }
        let (page, mut to_edit) = (std::cell::RefCell::new(self), None);
        two_columns(
            ui,
            |ui| panel(ui, |ui| page.borrow_mut().packs(ui, scene, draft)).inner,
            |ui| {
                if !entries.is_empty() {
                    to_edit = panel(ui, |ui| page.borrow_mut().levels(ui, scene, &entries)).inner;
                }
            },
        );
        to_edit
    }

    fn edit(&self, scene: &Scene, edit: PackEdit) {
        scene.ask(Request::Shelf(ShelfChange::Edit(self.pack, edit)));
    }

    /// Asks first. Cancel takes the button's own place, so a double click deletes nothing.
    fn delete_button(&mut self, ui: &mut Ui, scene: &Scene, label: String) -> bool {
        let (id, is_asking) = (Id::unique(&label), self.doomed.as_ref() == Some(&label));
        let width = Button::new(&label).slim().width(ui);
        let first = if is_asking { tr!(scene.words, "cancel") } else { label.clone() };
        let is_toggled = Button::new(first).id(id).slim().min_width(width).clicked(ui);
        let is_confirmed =
            is_asking && Button::new(tr!(scene.words, "delete-sure")).ink(CORAL).slim().clicked(ui);
        if is_toggled || is_confirmed {
            self.doomed = (!is_asking).then_some(label);
            focus::move_to(ui, id);
        }
        is_confirmed
    }

    fn packs(&mut self, ui: &mut Ui, scene: &Scene, draft: &Puzzle) {
        let (words, packs) = (scene.words, &scene.shelf.packs);
        let level_name = |number: usize| tr!(words, "new-level-name", number = number);
        let new_pack = || {
            let levels = vec![Level {
                id: "level-1".into(),
                name: level_name(1),
                by_eye: false,
                puzzle: draft.clone(),
            }];
            Request::Shelf(ShelfChange::Add(Pack {
                id: String::new(),
                name: tr!(words, "new-pack-name", number = (packs.len() + 1)),
                levels,
            }))
        };
        let is_playable = !draft.rules().is_cleared(draft.board());
        if !is_playable {
            Text::quiet(tr!(words, "draft-is-cleared")).show(ui);
        }
        let save = |label| Button::new(label).look(Look::Primary).id(Id::unique("save draft"));
        let Some(shelved) = packs.get(self.pack) else {
            Text::body(tr!(words, "own-packs-none")).show(ui);
            if save(tr!(words, "save-to-new-pack")).enabled(is_playable).clicked(ui) {
                scene.ask(new_pack());
            }
            return;
        };
        let (pack, mut chosen) = (&shelved.pack, self.pack);
        variant_form::options(
            ui,
            &tr!(words, "packs"),
            &mut chosen,
            packs.iter().map(|shelved| shelved.pack.name.clone()).enumerate(),
        );
        if let Some(name) = field::rename(ui, &tr!(words, "pack-name"), &pack.name) {
            self.edit(scene, PackEdit::Rename(name));
        }
        ui.horizontal_wrapped(|ui| {
            let is_there = pack.levels.iter().any(|level| level.puzzle == *draft);
            if save(if is_there { tr!(words, "saved-here") } else { tr!(words, "save-here") })
                .enabled(is_playable && !is_there)
                .clicked(ui)
            {
                self.edit(
                    scene,
                    PackEdit::Append(level_name(pack.levels.len() + 1), draft.clone()),
                );
                self.level = pack.levels.len();
            }
            if Button::new(tr!(words, "save-to-new-pack")).enabled(is_playable).clicked(ui) {
                scene.ask(new_pack());
            }
        });
        ui.horizontal_wrapped(|ui| {
            if Button::new(tr!(words, "export-pack"))
                .enabled(self.export.is_none())
                .slim()
                .clicked(ui)
            {
                let (pack, save) = (pack.clone(), scene.dialogs.save);
                self.export = Some(Job::start(ui, scene.patience, move || {
                    save().map(|file| write_pack(&Desktop, &file, &pack))
                }));
            }
            sharing::copy_button(
                ui,
                scene,
                tr!(words, "copy-pack"),
                Id::unique(std::sync::Arc::as_ptr(pack)),
                || pack.to_ron().unwrap_or_default(),
            );
            if self.delete_button(ui, scene, tr!(words, "delete-pack")) {
                scene.ask(Request::Shelf(ShelfChange::Delete(self.pack)));
            }
        });
        if let Some(result) = self.export.as_mut().and_then(Job::poll) {
            self.export = None;
            self.export_note = Some(match result {
                Err(_) => tr!(words, "job-crashed"),
                Ok(Some(Ok(()))) => tr!(words, "exported"),
                Ok(Some(Err(error))) => problems::shelf(words, &error),
                Ok(None) => tr!(words, "not-exported", file = shelved.file.display().to_string()),
            });
        }
        self.export_note.iter().for_each(|note| Text::quiet(note).announce(ui));
        self.turn_to(chosen);
    }

    fn levels(&mut self, ui: &mut Ui, scene: &Scene, entries: &[Entry]) -> Option<Puzzle> {
        let (words, level, mut to_edit) = (scene.words, self.level, None);
        let (entry, mut page) = (entries.get(level)?, level / PER_PAGE);
        let shown = entries.chunks(PER_PAGE).nth(page)?;
        for (other, rect) in shown.iter().zip(level_tile::grid(
            ui,
            shown.len(),
            if ui.available_width() < 440.0 { 4 } else { 6 },
        )) {
            let (challenge, number) = (&Challenge::Packed(other.clone()), other.number());
            if (LevelTile { challenge, number, is_next: number == level + 1 }).show(
                ui,
                scene,
                rect,
                Id::unique(("own level", number)),
                Sense::click(),
            ) {
                if number == level + 1 {
                    scene.ask(Request::Open(challenge.clone()));
                }
                self.level = number - 1;
            }
        }
        if entries.len() > PER_PAGE {
            controls::pager(ui, words, &mut page, entries.len().div_ceil(PER_PAGE));
            if page != level / PER_PAGE {
                self.level = page * PER_PAGE;
            }
        }
        if let Some(name) = field::rename(ui, &tr!(words, "level-name-field"), &entry.level().name)
        {
            self.edit(scene, PackEdit::RenameLevel(level, name));
        }
        ui.horizontal_wrapped(|ui| {
            if Button::new(tr!(words, "play")).slim().clicked(ui) {
                scene.ask(Request::Open(Challenge::Packed(entry.clone())));
            }
            to_edit = Button::new(tr!(words, "edit-level"))
                .slim()
                .clicked(ui)
                .then(|| entry.level().puzzle.clone());
            for (arrow, name, other) in [
                ("←", tr!(words, "move-earlier"), level.wrapping_sub(1)),
                ("→", tr!(words, "move-later"), level + 1),
            ] {
                if Button::new(arrow)
                    .id(Id::unique(&name))
                    .name(name)
                    .enabled(other < entries.len())
                    .slim()
                    .clicked(ui)
                {
                    self.edit(scene, PackEdit::SwapLevels(level, other));
                    self.level = other;
                }
            }
            if self.delete_button(ui, scene, tr!(words, "delete-level")) {
                self.edit(scene, PackEdit::DeleteLevel(level));
            }
        });
        to_edit
    }
}
