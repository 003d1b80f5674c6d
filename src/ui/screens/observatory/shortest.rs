//! Chapter 7: every solution of a board, by length.

use egui::Ui;

use super::Activity;
use super::sandbox::{Beside, Sandbox, ring};
use crate::puzzle::Presses;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{GOLD, TEXT};
use crate::ui::widgets::board::Preview;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::controls::Slider;
use crate::ui::widgets::{Button, Text, panel};

pub struct Shortest {
    sandbox: Sandbox,
    /// Shortest first. The board is only ever pressed, so there is always one.
    solutions: Vec<Presses>,
    shown: usize,
}

impl Default for Shortest {
    fn default() -> Self {
        let mut chapter =
            Self { sandbox: Sandbox::square(9).scrambled(), solutions: Vec::new(), shown: 0 };
        chapter.list_solutions();
        chapter
    }
}

impl Shortest {
    /// Starts at the longest, to leave the player the walk down.
    fn list_solutions(&mut self) {
        let one = self.sandbox.shortest().unwrap_or_else(|| self.sandbox.rules().no_presses());
        self.solutions = self.sandbox.solver.solutions_like(&one);
        self.shown = self.solutions.len() - 1;
    }
}

impl Activity for Shortest {
    fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        let beside = Beside::left(ui, |ui| {
            let (before, shown) = (self.sandbox.board.clone(), &self.solutions[self.shown]);
            if let Some(cell) =
                self.sandbox.show(ui, scene, Preview::Press, &|cell| ring(shown.contains(cell)))
            {
                self.sandbox.press(cell);
            }
            if let Some(side) = self.sandbox.choose_side(ui, scene, [4, 5, 9]) {
                self.sandbox = Sandbox::square(side).scrambled();
            }
            if Button::new(tr!(words, "another-sky")).clicked(ui) {
                self.sandbox.scramble();
            }
            if self.sandbox.board != before {
                self.list_solutions();
            }
        });
        beside.right(ui, |ui| {
            let total = self.solutions.len();
            Text::body(tr!(words, "shortest-text", total = total)).show(ui);
            panel(ui, |ui| {
                let (length, name) =
                    (self.solutions[self.shown].count(), tr!(words, "shortest-chart"));
                let is_shortest = length == self.solutions[0].count();
                let verdict = tr!(
                    words,
                    "shortest-shown",
                    count = length,
                    extra = (length - self.solutions[0].count())
                );
                Text::body(verdict)
                    .size(17.0)
                    .color(if is_shortest { GOLD } else { TEXT })
                    .announce(ui);
                let bars: Vec<_> = self
                    .solutions
                    .chunk_by(|a, b| a.count() == b.count())
                    .map(|same| (same[0].count(), same.len()))
                    .collect();
                let picked = Chart { name: name.clone(), bars: &bars, picked: length }.show(ui);
                Text::quiet(name).show(ui);
                let by_chart = picked.and_then(|length| {
                    self.solutions.iter().position(|solution| solution.count() == length)
                });
                let slider = Slider {
                    name: &tr!(words, "shortest-slider"),
                    value: self.shown + 1,
                    range: 1..=total,
                    step: 1,
                    unit: "",
                };
                self.shown =
                    slider.show(ui).map(|number| number - 1).or(by_chart).unwrap_or(self.shown);
            });
            Text::quiet(tr!(words, "shortest-hard")).show(ui);
        });
    }
}
