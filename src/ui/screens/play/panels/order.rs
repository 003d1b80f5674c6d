//! Lit only and Toggle in play: whose turn it is, or that there is no way on.

use egui::Ui;

use super::Panel;
use crate::game::{Attempt, Move};
use crate::puzzle::Cell;
use crate::solver::Outlook;
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{CORAL, GOLD, tr};
use crate::ui::widgets::board::Marks;
use crate::ui::widgets::{Button, Text, section};

pub struct OrderPanel<'a> {
    pub attempt: &'a Attempt,
}

impl Panel for OrderPanel<'_> {
    fn notes(&mut self, ui: &mut Ui, scene: &Scene) {
        let attempt = self.attempt;
        if matches!(attempt.outlook(), Outlook::Impossible(_)) {
            Text::body(tr!(scene, "dead-end")).color(CORAL).announce(ui);
            let undo = Button::new(tr!(scene, "undo-dead-end")).key(scene.key(Command::Undo));
            if ui.add(undo).clicked() {
                scene.make(Move::Undo(1));
            }
        } else if attempt.rules().order().is_some_and(|only| only.wants_lit(attempt.moves())) {
            Text::body(tr!(scene, "press-lit-next")).color(GOLD).announce(ui);
        } else {
            Text::body(tr!(scene, "press-dark-next")).color(GOLD).announce(ui);
        }
        let pencil = Button::new(tr!(scene, "mark-unordered"));
        if attempt.allows(Move::MarkUnordered)
            && section(ui, "unordered", |ui| ui.add(pencil).clicked())
        {
            scene.make(Move::MarkUnordered);
        }
    }

    fn mark(&self, marks: &mut [Marks], _: Option<Cell>) {
        for (marks, cell) in marks.iter_mut().zip(self.attempt.rules().cells()) {
            marks.is_allowed = Some(self.attempt.check_press(cell).is_ok());
        }
    }
}
