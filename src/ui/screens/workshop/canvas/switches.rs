//! The tool for switches: adding, recording, naming and removing them.

use egui::{Rect, Ui};

use super::painting::view;
use super::recording::Recording;
use super::{Canvas, press_name};
use crate::editor::{Edit, Editor};
use crate::puzzle::{Cell, MAX_NAME_CHARS, MAX_SWITCHES, Rules};
use crate::ui::screens::Scene;
use crate::ui::screens::workshop::DraftAnswer;
use crate::ui::style::{MINT, STARLIGHT, tr};
use crate::ui::widgets::board::{BoardView, Marks, Shade};
use crate::ui::widgets::{Button, Text, controls, field, section};

impl Canvas {
    /// `marks` are those of the answer.
    pub(super) fn switches(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        room: Rect,
        editor: &mut Editor,
        answer: &DraftAnswer,
        marks: &dyn Fn(Cell) -> Marks,
    ) {
        let draft = editor.draft().clone();
        let rules = draft.rules();
        let chosen = Some(self.press).filter(|&press| rules.switch(press).is_some());
        let marks = &|cell| {
            let answer = marks(cell);
            let shade = (chosen == Some(cell)).then_some(Shade::Help).or(answer.shade);
            let label = answer.label.or_else(|| lamp_number(rules, cell));
            Marks { shade, label, ..answer }
        };
        match self
            .board(ui, scene, room, BoardView { marks, ..view(rules, draft.board()) })
            .activated
        {
            Some(switch) if rules.switch(switch).is_some() => self.press = switch,
            Some(cell) => {
                editor.apply(Edit::Paint(cell, (draft.board().value(cell) + 1) % rules.colors()))
            }
            None => {}
        }
        section(ui, "enough", |ui| say_whether_enough(ui, scene, rules, answer));
        section(ui, "switch buttons", |ui| {
            ui.horizontal_wrapped(|ui| self.switch_buttons(ui, scene, editor, chosen))
        });
        if let Some(chosen) = chosen {
            self.name_field(ui, scene, editor, chosen);
        }
        let mut are_pressable = rules.cells().any(|cell| rules.is_pressable(cell));
        if !rules.switches().is_empty()
            && controls::checkbox(ui, &tr!(scene, "stars-pressable"), &mut are_pressable).changed()
        {
            editor.apply(Edit::PressableCells(are_pressable));
        }
    }

    fn switch_buttons(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        editor: &mut Editor,
        chosen: Option<Cell>,
    ) {
        let rules = editor.draft().rules().clone();
        let blank = rules
            .cells_and_switches()
            .find(|&cell| rules.switch(cell).is_some_and(|switch| switch.effect.is_empty()));
        let record = |press| tr!(scene, "record-press", press = press_name(scene, &rules, press));
        let next = Button::new(blank.map_or_else(|| tr!(scene, "add-switch"), record)).ink(MINT);
        let mut to_record = None;
        if ui.add(next.enabled(blank.is_some() || rules.switches().len() < MAX_SWITCHES)).clicked()
        {
            if blank.is_none() {
                editor.apply(Edit::AddSwitch);
            }
            to_record = blank.or(Some(Cell::new(rules.cell_and_switch_count())));
        }
        if let Some(chosen) = chosen {
            if blank != Some(chosen) && ui.add(Button::new(record(chosen))).clicked() {
                to_record = Some(chosen);
            }
            if ui.add(Button::new(tr!(scene, "remove-switch"))).clicked() {
                editor.apply(Edit::RemoveSwitch(chosen));
            }
        }
        if let Some(press) = to_record {
            self.press = press;
            self.recording = Some(Recording::begin(ui, editor.draft(), press));
        }
    }

    /// Only a switch has one.
    pub(super) fn name_field(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        editor: &mut Editor,
        press: Cell,
    ) {
        let Some(switch) = editor.draft().rules().switch(press) else { return };
        let field =
            field::name(ui, "switch", &tr!(scene, "switch-name"), &switch.name, &mut self.name);
        let typed = self.name.trim();
        if field.gained_focus() {
            editor.begin_step();
        }
        if field.changed() {
            editor.amend(Edit::RenameSwitch(press, typed.into()));
        }
        let is_taken =
            editor.draft().rules().switch(press).is_some_and(|switch| switch.name == typed);
        if !is_taken && !typed.is_empty() {
            Text::body(tr!(scene, "switch-name-refused", limit = MAX_NAME_CHARS))
                .color(STARLIGHT)
                .announce(ui);
        }
    }
}

/// People count a row of lamps from the left. A grid is matched by eye.
pub(super) fn lamp_number(rules: &Rules, cell: Cell) -> Option<String> {
    let is_one_row = rules.shape().row_length(0) == rules.cells().count();
    (is_one_row && rules.switch(cell).is_none()).then(|| (cell.index() + 1).to_string())
}

fn say_whether_enough(ui: &mut Ui, scene: &Scene, rules: &Rules, answer: &DraftAnswer) {
    let count = rules.switches().iter().filter(|switch| !switch.effect.is_empty()).count();
    let (DraftAnswer::Known { solved, .. }, 1..) = (answer, count) else { return };
    match solved.length() {
        Some(_) => {
            Text::body(tr!(scene, "switches-enough", count = count)).color(MINT).announce(ui)
        }
        None => Text::body(tr!(scene, "switches-not-enough", count = count))
            .color(STARLIGHT)
            .announce(ui),
    }
}
