//! Finds out what a press does: the player tries it on the real puzzle, and paints what that shows.

use egui::Ui;

use super::painting::view;
use super::switches::lamp_number;
use super::{Canvas, press_name, room};
use crate::editor::{Edit, Editor, Pulled};
use crate::puzzle::{Board, Cell, Puzzle};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{MINT, tr};
use crate::ui::widgets::board::{BoardView, Marks, Shade};
use crate::ui::widgets::{Button, Text, focus};

pub(super) struct Recording {
    press: Cell,
    /// The draft's board when it began, which is what the player saw before the press.
    before: Board,
    after: Board,
}

impl Recording {
    pub fn begin(ui: &Ui, draft: &Puzzle, press: Cell) -> Self {
        focus::release(ui);
        Self { press, before: draft.board().clone(), after: draft.board().clone() }
    }

    pub fn fits(&self, draft: &Puzzle) -> bool {
        self.before == *draft.board() && draft.rules().has(self.press)
    }
}

impl Canvas {
    pub(super) fn record(&mut self, ui: &mut Ui, scene: &Scene, editor: &mut Editor) {
        let Some(mut recording) = self.recording.take() else { return };
        let rules = editor.draft().rules().clone();
        let press = recording.press;
        let name = press_name(scene, &rules, press);
        Text::body(tr!(scene, "record-how", press = name)).color(MINT).announce(ui);
        let room = room(ui, &rules, true, false);
        let painted = recording.after.clone();
        let marks = &|cell| Marks {
            shade: (cell == press || painted.value(cell) != recording.before.value(cell))
                .then_some(Shade::Help),
            ring: (cell == press && rules.switch(press).is_none()).into(),
            label: lamp_number(&rules, cell),
            ..Marks::default()
        };
        for dab in self.paint(
            ui,
            scene,
            room,
            BoardView { marks, shows_goal: false, ..view(&rules, &painted) },
        ) {
            recording.after.0.set(dab.cell.index(), dab.value);
        }
        let mut is_over = false;
        ui.horizontal_wrapped(|ui| {
            let ways = [
                (Pulled::AndLeft, tr!(scene, "record-done")),
                (Pulled::AndPutBack, tr!(scene, "record-put-back")),
            ];
            // They look alike, since only the player knows which is true.
            for (pulled, label) in ways {
                let button = Button::new(label).tall().ink(MINT);
                if ui.add(button.enabled(recording.after != recording.before)).clicked() {
                    editor.apply(Edit::Record(press, recording.after.clone(), pulled));
                    is_over = true;
                }
            }
            is_over |= scene.invoked(ui, Button::new(tr!(scene, "cancel")).tall(), Command::Undo);
        });
        Text::quiet(tr!(scene, "record-endings")).show(ui);
        self.name_field(ui, scene, editor, press);
        if is_over {
            focus::release(ui);
        } else {
            self.recording = Some(recording);
        }
    }
}
