//! The tool for switches: adding, recording, naming and removing them.

use egui::{Rect, Ui};

use super::painting::view;
use super::{Canvas, lamp_number, press_name};
use crate::editor::{Action, Edit};
use crate::puzzle::{Cell, MAX_NAME_CHARS, MAX_SWITCHES, Rules};
use crate::ui::screens::Scene;
use crate::ui::screens::workshop::DraftAnswer;
use crate::ui::style::{MINT, STARLIGHT, tr};
use crate::ui::widgets::board::{BoardView, Marks, Shade};
use crate::ui::widgets::{Button, Text, controls, field, focus, section};

impl Canvas {
    /// `marks` are those of the answer.
    pub(super) fn switches(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        room: Rect,
        answer: &DraftAnswer,
        marks: &dyn Fn(Cell) -> Marks,
    ) {
        let draft = scene.workbench.draft();
        let rules = draft.rules();
        let chosen = Some(scene.workbench.press()).filter(|&press| rules.switch(press).is_some());
        let marks = &|cell| {
            let answer = marks(cell);
            let shade = if chosen == Some(cell) { Some(Shade::Help) } else { answer.shade };
            let label = answer.label.or_else(|| lamp_number(rules, cell));
            Marks { shade, label, ..answer }
        };
        match self
            .board(ui, scene, room, BoardView { marks, ..view(rules, draft.board()) })
            .activated
        {
            Some(switch) if rules.switch(switch).is_some() => {
                scene.work(Action::ChoosePress(switch))
            }
            Some(cell) => {
                scene.edit(Edit::Paint(cell, (draft.board().value(cell) + 1) % rules.colors()))
            }
            None => {}
        }
        section(ui, "enough", |ui| say_whether_enough(ui, scene, rules, answer));
        section(ui, "switch buttons", |ui| {
            ui.horizontal_wrapped(|ui| self.switch_buttons(ui, scene, chosen))
        });
        if let Some(chosen) = chosen {
            self.name_field(ui, scene, chosen);
        }
        let mut are_pressable = rules.cells().any(|cell| rules.is_pressable(cell));
        if !rules.switches().is_empty()
            && controls::checkbox(ui, &tr!(scene, "stars-pressable"), &mut are_pressable).changed()
        {
            scene.edit(Edit::PressableCells(are_pressable));
        }
    }

    fn switch_buttons(&mut self, ui: &mut Ui, scene: &Scene, chosen: Option<Cell>) {
        let rules = scene.workbench.draft().rules();
        let blank = rules.cells_and_switches().find(|&cell| {
            rules.switch(cell).is_some_and(|switch| scene.workbench.is_unrecorded(switch))
        });
        let record = |press| tr!(scene, "record-press", press = press_name(scene, rules, press));
        let next = Button::new(blank.map_or_else(|| tr!(scene, "add-switch"), record)).ink(MINT);
        let mut to_record = None;
        if ui.add(next.enabled(blank.is_some() || rules.switches().len() < MAX_SWITCHES)).clicked()
        {
            to_record = Some(blank.map_or(Action::RecordNewSwitch, Action::BeginRecording));
        }
        if let Some(chosen) = chosen {
            if blank != Some(chosen) && ui.add(Button::new(record(chosen))).clicked() {
                to_record = Some(Action::BeginRecording(chosen));
            }
            if ui.add(Button::new(tr!(scene, "remove-switch"))).clicked() {
                scene.edit(Edit::RemoveSwitch(chosen));
            }
        }
        if let Some(action) = to_record {
            focus::release(ui);
            scene.work(action);
        }
    }

    /// Only a switch has one.
    pub(super) fn name_field(&mut self, ui: &mut Ui, scene: &Scene, press: Cell) {
        let Some(switch) = scene.workbench.draft().rules().switch(press) else { return };
        let field =
            field::name(ui, "switch", &tr!(scene, "switch-name"), &switch.name, &mut self.name);
        let typed = self.name.trim();
        if field.gained_focus() {
            scene.work(Action::BeginStep);
        }
        if field.changed() {
            scene.work(Action::Amend(Edit::RenameSwitch(press, typed.into())));
        }
        let is_taken = scene
            .workbench
            .draft()
            .rules()
            .switch(press)
            .is_some_and(|switch| switch.name == typed);
        if !is_taken && !typed.is_empty() {
            Text::body(tr!(scene, "switch-name-refused", limit = MAX_NAME_CHARS))
                .color(STARLIGHT)
                .announce(ui);
        }
    }
}

fn say_whether_enough(ui: &mut Ui, scene: &Scene, rules: &Rules, answer: &DraftAnswer) {
    let count = rules.switches().iter().filter(|switch| !switch.effect.is_empty()).count();
    let (Some(solved), 1..) = (answer.solved(), count) else { return };
    match solved.length() {
        Some(_) => {
            Text::body(tr!(scene, "switches-enough", count = count)).color(MINT).announce(ui)
        }
        None => Text::body(tr!(scene, "switches-not-enough", count = count))
            .color(STARLIGHT)
            .announce(ui),
    }
}
