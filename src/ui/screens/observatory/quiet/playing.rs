//! Pressing a quiet pattern, to see that nothing changes.

use egui::Ui;

use super::{Patterns, SIDES};
use crate::puzzle::Presses;
use crate::ui::screens::Scene;
use crate::ui::screens::observatory::Activity;
use crate::ui::screens::observatory::sandbox::Sandbox;
use crate::ui::style::{GOLD, QUIET, tr};
use crate::ui::widgets::board::{Marks, Preview};
use crate::ui::widgets::{Button, Text};

pub struct Playing {
    sandbox: Sandbox,
    patterns: Patterns,
    /// Since the pattern was chosen.
    pressed: Presses,
}

impl Default for Playing {
    fn default() -> Self {
        Self::on(4)
    }
}

impl Playing {
    fn on(side: usize) -> Self {
        let sandbox = Sandbox::square(side);
        let patterns = Patterns::new(sandbox.solver.quiet_basis());
        Self { pressed: sandbox.rules().no_presses(), sandbox, patterns }
    }

    fn to_press(&self) -> Presses {
        self.patterns.chosen().clone().minus(&self.pressed)
    }
}

impl Activity for Playing {
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        let to_press = self.to_press();
        let mut cell =
            self.sandbox.show(ui, scene, Preview::Press, &|cell| Marks::of(&to_press, cell));
        if ui
            .add(Button::new(tr!(scene, "quiet-press-next")).enabled(to_press.count() > 0))
            .clicked()
        {
            cell = to_press.cells().next();
        }
        if let Some(cell) = cell {
            self.sandbox.press(cell);
            self.pressed.add(cell);
        }
        if let Some(side) = self.sandbox.choose_side(ui, scene, SIDES) {
            *self = Self::on(side);
        }
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        let side = self.sandbox.side();
        Text::body(tr!(scene, "quiet-play-text", side = side, count = self.patterns.all.len()))
            .show(ui);
        let state = match self.to_press().count() {
            0 => {
                Text::body(tr!(scene, "quiet-play-done", count = self.pressed.count())).color(GOLD)
            }
            count => Text::quiet(tr!(scene, "quiet-play-left", count = count)),
        };
        state.announce(ui);
        let caption = |pattern: &Presses| (tr!(scene, "presses", count = pattern.count()), QUIET);
        if self.patterns.show(ui, side, caption).changed() {
            self.sandbox.set(self.sandbox.rules().cleared_board());
            self.pressed = self.sandbox.rules().no_presses();
        }
    }
}
