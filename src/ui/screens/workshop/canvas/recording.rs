//! Finds out what a press does: the player tries it on the real puzzle, and paints what that shows.

use egui::Ui;

use super::painting::view;
use super::{Canvas, lamp_number, press_name, room};
use crate::editor::{Action, Pulled, Recording};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{MINT, tr};
use crate::ui::widgets::board::{BoardView, Marks, Shade};
use crate::ui::widgets::{Button, Text, focus};

impl Canvas {
    pub(super) fn record(&mut self, ui: &mut Ui, scene: &Scene, recording: &Recording) {
        let Recording { before, after, .. } = recording;
        let rules = scene.workbench.draft().rules();
        let press = scene.workbench.press();
        let name = press_name(scene, rules, press);
        Text::body(tr!(scene, "record-how", press = name)).color(MINT).announce(ui);
        let room = room(ui, rules, true, false);
        let marks = &|cell| Marks {
            shade: if cell == press || after.value(cell) != before.value(cell) {
                Some(Shade::Help)
            } else {
                None
            },
            ring: (cell == press && rules.switch(press).is_none()).into(),
            label: lamp_number(rules, cell),
            ..Marks::default()
        };
        let board = BoardView { marks, shows_goal: false, ..view(rules, after) };
        for painted in self.paint(ui, scene, room, board) {
            scene.work(Action::PaintRecording(painted.cell, painted.value));
        }
        ui.horizontal_wrapped(|ui| {
            let ways = [
                (Pulled::AndLeft, tr!(scene, "record-done")),
                (Pulled::AndPutBack, tr!(scene, "record-put-back")),
            ];
            // They look alike, since only the player knows which is true.
            for (pulled, label) in ways {
                if ui.add(Button::new(label).tall().ink(MINT).enabled(after != before)).clicked() {
                    scene.work(Action::FinishRecording(pulled));
                    focus::release(ui);
                }
            }
            if ui
                .add(Button::new(tr!(scene, "record-nothing")).tall().enabled(after == before))
                .clicked()
            {
                scene.work(Action::FinishRecording(Pulled::AndLeft));
                focus::release(ui);
            }
            if scene.invoked(ui, Button::new(tr!(scene, "cancel")).tall(), Command::Undo) {
                scene.work(Action::CancelRecording);
                focus::release(ui);
            }
        });
        Text::quiet(tr!(scene, "record-endings")).show(ui);
        self.name_field(ui, scene, press);
    }
}
