//! The test that tells whether a board can be cleared: an even count in each quiet pattern.

use egui::Ui;

use super::{Patterns, SIDES};
use crate::ui::screens::Scene;
use crate::ui::screens::observatory::Activity;
use crate::ui::screens::observatory::sandbox::Sandbox;
use crate::ui::style::{CORAL, MINT, tr};
use crate::ui::widgets::board::{Marks, Preview, Shade};
use crate::ui::widgets::{Text, panel};

pub struct Parity {
    sandbox: Sandbox,
    patterns: Patterns,
}

impl Default for Parity {
    fn default() -> Self {
        Self::on(5)
    }
}

impl Parity {
    fn on(side: usize) -> Self {
        let sandbox = Sandbox::square(side).lit([0]);
        Self { patterns: Patterns::new(sandbox.solver.quiet_basis()), sandbox }
    }
}

impl Activity for Parity {
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        let shown = self.patterns.chosen();
        let marks = |cell| Marks {
            shade: if shown.contains(cell) { Some(Shade::Help) } else { None },
            ..Marks::default()
        };
        if let Some(cell) = self.sandbox.show(ui, scene, Preview::Cell, &marks) {
            self.sandbox.toggle(cell);
        }
        if let Some(side) = self.sandbox.choose_side(ui, scene, SIDES) {
            *self = Self::on(side);
        }
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        Text::body(tr!(scene, "quiet-test-text")).show(ui);
        let verdict = match self.sandbox.shortest() {
            Some(_) => Text::body(tr!(scene, "quiet-test-even")).color(MINT),
            None => Text::body(tr!(scene, "quiet-test-odd")).color(CORAL),
        };
        verdict.announce(ui);
        self.patterns.show(ui, self.sandbox.side(), |pattern| {
            let count = pattern.cells().filter(|&cell| self.sandbox.board().is_lit(cell)).count();
            if count.is_multiple_of(2) {
                (tr!(scene, "even", count = count), MINT)
            } else {
                (tr!(scene, "odd", count = count), CORAL)
            }
        });
        panel(ui, |ui| {
            Text::body("b·q = (Ax)·q = x·(Aq) = x·0 = 0").size(20.0).show(ui);
            Text::quiet(tr!(scene, "quiet-test-why")).show(ui);
        });
    }
}
