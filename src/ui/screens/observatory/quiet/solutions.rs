//! The four solutions of a 5×5 board.

use egui::Ui;

use super::Patterns;
use crate::ui::screens::Scene;
use crate::ui::screens::observatory::Activity;
use crate::ui::screens::observatory::sandbox::Sandbox;
use crate::ui::style::{QUIET, tr};
use crate::ui::widgets::board::{Marks, Preview};
use crate::ui::widgets::{Button, Text};

pub struct Solutions {
    /// It is only ever pressed, so it always has all four.
    sandbox: Sandbox,
    solutions: Patterns,
}

impl Default for Solutions {
    fn default() -> Self {
        let sandbox = Sandbox::square(5).scrambled();
        Self { solutions: Patterns::new(sandbox.solutions()), sandbox }
    }
}

impl Activity for Solutions {
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        let shown = self.solutions.chosen();
        if let Some(cell) =
            self.sandbox.show(ui, scene, Preview::Press, &|cell| Marks::of(shown, cell))
        {
            self.sandbox.press(cell);
            self.solutions.all = self.sandbox.solutions();
        }
        if ui.add(Button::new(tr!(scene, "another-sky"))).clicked() {
            self.sandbox.scramble();
            self.solutions.all = self.sandbox.solutions();
        }
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        Text::body(tr!(scene, "quiet-solutions-text")).show(ui);
        self.solutions.show(ui, self.sandbox.side(), |solution| {
            (tr!(scene, "presses", count = solution.count()), QUIET)
        });
    }
}
