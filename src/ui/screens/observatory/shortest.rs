//! Chapter 7: every solution of a board, by length.

use egui::Ui;

use super::Activity;
use super::sandbox::{Sandbox, rings};
use crate::puzzle::Presses;
use crate::ui::screens::Scene;
use crate::ui::style::{GOLD, TEXT, tr};
use crate::ui::widgets::board::Preview;
use crate::ui::widgets::{Button, Plot, Text, controls, panel};

pub struct Shortest {
    sandbox: Sandbox,
    /// Shortest first. The board is only ever pressed, so there is always one.
    solutions: Vec<Presses>,
    /// Each length, and how many solutions have it.
    lengths: Vec<(usize, usize)>,
    /// Of the solution on the board, from 1.
    number: usize,
}

impl Default for Shortest {
    fn default() -> Self {
        let sandbox = Sandbox::square(9).scrambled();
        let mut chapter = Self { sandbox, solutions: Vec::new(), lengths: Vec::new(), number: 1 };
        chapter.list_solutions();
        chapter
    }
}

impl Shortest {
    /// Starts at the longest, to leave the player the walk down.
    fn list_solutions(&mut self) {
        self.solutions = self.sandbox.solutions();
        let by_length = self.solutions.chunk_by(|one, next| one.count() == next.count());
        self.lengths = by_length.map(|same| (same[0].count(), same.len())).collect();
        self.number = self.solutions.len();
    }

    fn plot(&mut self, ui: &mut Ui, scene: &Scene) {
        let mut length = self.solutions[self.number - 1].count();
        let extra = length - self.solutions[0].count();
        let verdict = tr!(scene, "shortest-shown", count = length, extra = extra);
        Text::body(verdict).size(17.0).color(if extra == 0 { GOLD } else { TEXT }).announce(ui);
        let name = tr!(scene, "shortest-chart");
        if ui.add(Plot { name: &name, bars: &self.lengths, picked: &mut length }).changed() {
            self.number = self.solutions.partition_point(|solution| solution.count() < length) + 1;
        }
        Text::quiet(name).show(ui);
        controls::slider(
            ui,
            &tr!(scene, "shortest-slider"),
            &mut self.number,
            1..=self.solutions.len(),
            1.0,
            "",
        );
    }
}

impl Activity for Shortest {
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        let before = self.sandbox.board().clone();
        let shown = self.solutions.get(self.number - 1);
        if let Some(cell) = self.sandbox.show(ui, scene, Preview::Press, &|cell| rings(shown, cell))
        {
            self.sandbox.press(cell);
        }
        if let Some(side) = self.sandbox.choose_side(ui, scene, [4, 5, 9]) {
            self.sandbox = Sandbox::square(side).scrambled();
        }
        if ui.add(Button::new(tr!(scene, "another-sky"))).clicked() {
            self.sandbox.scramble();
        }
        if *self.sandbox.board() != before {
            self.list_solutions();
        }
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        Text::body(tr!(scene, "shortest-text", total = self.solutions.len())).show(ui);
        panel(ui, |ui| self.plot(ui, scene));
        Text::quiet(tr!(scene, "shortest-hard")).show(ui);
    }
}
