//! The second step: how the player's puzzle stands, and what each press does in it.

use egui::Ui;

use super::entry::Entry;
use super::{frame, options, table};
use crate::editor::{Action, Edit, Kind, Pulled, Recording, Tool};
use crate::puzzle::{Run, Turn};
use crate::ui::screens::{Route, Scene, SolveStep};
use crate::ui::style::{self, MINT, tr};
use crate::ui::widgets::{Button, Column, Look, Text, focus, fold, panel, section, two_columns};

#[derive(Default)]
pub struct Yours {
    board: Entry,
    goal: Entry,
}

impl Yours {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        if let Some(recording) = scene.workbench.recording() {
            return self.record(ui, scene, recording);
        }
        let buttons = vec![Button::primary(tr!(scene, "solve"))];
        let clicked =
            frame::page_with_buttons(ui, scene, tr!(scene, "solve-yours"), buttons, |ui| {
                two_columns(ui, 0.52, |ui, column| match column {
                    Column::Left => self.state(ui, scene),
                    Column::Right if style::is_narrow(ui) => self.rules(ui, scene),
                    Column::Right => panel(ui, |ui| self.rules(ui, scene)),
                });
            });
        if clicked.is_some() {
            scene.go(Route::Solve(SolveStep::Answer));
        }
    }

    fn state(&mut self, ui: &mut Ui, scene: &Scene) {
        let draft = scene.workbench.draft();
        options::counts(ui, scene);
        Text::quiet(tr!(scene, "enter-how", kind = Kind::of(draft.rules()).key())).show(ui);
        if let Some((cell, value)) =
            self.board.show(ui, scene, "yours", draft.rules(), draft.board())
        {
            scene.edit(Edit::Paint(cell, value));
        }
    }

    fn rules(&mut self, ui: &mut Ui, scene: &Scene) {
        let rules = scene.workbench.draft().rules();
        let kind = Kind::of(rules);

        let mut goal = |ui: &mut Ui| {
            section(ui, "goal", |ui| options::goal(ui, scene, options::Patterns::Offered));
            let has_pattern =
                scene.workbench.tool() == Tool::Goal || rules.description().picture().is_some();
            if has_pattern
                && let Some((cell, value)) =
                    self.goal.show(ui, scene, "goal", rules, &rules.cleared_board())
            {
                scene.edit(Edit::PaintGoal(cell, value));
            }
        };
        // The goal comes before the table, which would hide it on a phone. A lock's is nearly always the middle.
        if kind == Kind::Lock {
            Text::quiet(scene.texts.goal(rules.description())).show(ui);
        } else {
            goal(ui);
        }
        section(ui, "presses", |ui| {
            if kind == Kind::Grid { options::reach(ui, scene) } else { table::show(ui, scene) }
        });
        fold(ui, "more choices", tr!(scene, "more-choices"), |ui| {
            if kind == Kind::Lock {
                goal(ui);
            }
            options::rarer(ui, scene);
        });
        if section(ui, "start over", |ui| {
            ui.add(Button::new(tr!(scene, "start-over")).look(Look::Link)).clicked()
        }) {
            scene.work(Action::Open(kind.blank()));
        }
    }

    /// The player tries a press in their game, and shows what has become of the board.
    fn record(&mut self, ui: &mut Ui, scene: &Scene, recording: &Recording) {
        let rules = scene.workbench.draft().rules();
        let forward = Turn::forward(scene.workbench.press());
        let is_at_its_stop = rules.turning().both_ways
            && recording.before.value(forward.press) == rules.colors() - 1;
        let turn =
            if rules.turning().stops && is_at_its_stop { forward.reversed() } else { forward };
        let kind = Kind::of(rules);
        let is_unchanged = recording.after == recording.before;
        // Only a lever may do nothing. A plate moves itself, unless another that it takes along is at a stop.
        let is_jammed = is_unchanged && kind == Kind::Lock;
        let done = if is_unchanged && kind == Kind::Levers {
            Button::primary(tr!(scene, "record-nothing"))
        } else {
            Button::primary(tr!(scene, "record-done")).enabled(!is_unchanged)
        };
        let buttons = vec![Button::new("×").name(tr!(scene, "cancel")), done];
        let clicked = frame::page_with_buttons(ui, scene, tr!(scene, "try-it"), buttons, |ui| {
            Text::heading(scene.texts.step(rules, Run { turn, times: 1 }), 22.0)
                .color(MINT)
                .announce(ui);
            Text::body(tr!(scene, "try-it-how")).show(ui);
            if let Some((cell, value)) =
                self.board.show(ui, scene, "yours", rules, &recording.after)
            {
                scene.work(Action::PaintRecording(cell, value));
            }
            if is_jammed {
                Text::quiet(tr!(scene, "if-it-is-jammed")).show(ui);
            }
        });
        if let Some(place) = clicked {
            scene.work(if place == 0 {
                Action::CancelRecording
            } else {
                Action::FinishRecording(Pulled::AndLeft)
            });
            focus::release(ui);
        }
    }
}
