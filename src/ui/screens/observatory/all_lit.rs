//! Chapter 8: Sutner's theorem, that an all-lit board can always be cleared.

use egui::Ui;

use super::Activity;
use super::sandbox::{Beside, Sandbox, ring};
use crate::lab::exhibits::Exhibit;
use crate::ui::scene::Scene;
use crate::ui::text::{Words, tr};
use crate::ui::theme::{CORAL, GOLD, MINT, QUIET, TEXT};
use crate::ui::widgets::board::Preview;
use crate::ui::widgets::{Button, Look, Text, panel};

pub struct AllLit {
    sandbox: Sandbox,
    minimum: usize,
    moves: usize,
    shows_solution: bool,
    lines_shown: usize,
    cases: [(Exhibit, bool); Exhibit::FOR_SUTNER.len()],
}

fn all_lit() -> Sandbox {
    Sandbox::square(5).lit(0..25)
}

impl Default for AllLit {
    fn default() -> Self {
        let sandbox = all_lit();
        Self {
            minimum: sandbox.shortest().map_or(0, |presses| presses.count()),
            sandbox,
            moves: 0,
            shows_solution: false,
            lines_shown: 1,
            cases: Exhibit::FOR_SUTNER.map(|exhibit| (exhibit, exhibit.clears_all_lit())),
        }
    }
}

impl Activity for AllLit {
    fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let beside = Beside::left(ui, |ui| self.challenge(ui, scene));
        beside.right(ui, |ui| {
            panel(ui, |ui| self.proof(ui, scene.words));
            panel(ui, |ui| self.cases(ui, scene.words));
        });
    }
}

impl AllLit {
    fn challenge(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        let solution = self.sandbox.shortest().filter(|_| self.shows_solution);
        let marks = |cell| ring(solution.as_ref().is_some_and(|solution| solution.contains(cell)));
        if let Some(cell) =
            self.sandbox.show(ui, scene, Preview::Press, &marks).filter(|_| !self.sandbox.is_dark())
        {
            self.sandbox.press(cell);
            self.moves += 1;
        }
        let (moves, minimum) = (self.moves, self.minimum);
        match self.sandbox.is_dark() {
            true if moves == minimum => {
                Text::body(tr!(words, "result-gold", moves = moves)).color(GOLD)
            }
            true => Text::body(tr!(words, "result-above", moves = moves, minimum = minimum)),
            false => Text::body(tr!(words, "all-lit-challenge", moves = moves, minimum = minimum)),
        }
        .announce(ui);
        ui.horizontal_wrapped(|ui| {
            if Button::new(tr!(words, "start-again")).clicked(ui) {
                (self.sandbox, self.moves, self.shows_solution) = (all_lit(), 0, false);
            }
            self.shows_solution ^= Button::new(tr!(words, "command", command = "solution"))
                .look(Look::Toggle(self.shows_solution))
                .clicked(ui);
        });
    }

    fn proof(&mut self, ui: &mut Ui, words: &Words) {
        let lines = [
            ("1·q = 0", tr!(words, "proof-goal")),
            ("Aq = 0   →   q·Aq = 0", tr!(words, "proof-quiet")),
            ("q·Aq = Σ Aᵢᵢqᵢ + Σ (Aᵢⱼ + Aⱼᵢ)qᵢqⱼ", tr!(words, "proof-expand")),
            ("Aᵢⱼ + Aⱼᵢ = 0", tr!(words, "proof-pairs")),
            ("0 = q·Aq = Σ qᵢ = 1·q", tr!(words, "proof-done")),
        ];
        let has_more = self.lines_shown < lines.len();
        if Button::new(tr!(words, "proof-next")).look(Look::Primary).enabled(has_more).clicked(ui) {
            self.lines_shown += 1;
        }
        for (index, (formula, meaning)) in lines.into_iter().enumerate().take(self.lines_shown) {
            let is_latest = index + 1 == self.lines_shown;
            Text::body(formula).size(18.0).color(if is_latest { GOLD } else { TEXT }).show(ui);
            ui.add_space(-6.0);
            Text::body(meaning).color(if is_latest { TEXT } else { QUIET }).announce(ui);
        }
    }

    fn cases(&self, ui: &mut Ui, words: &Words) {
        Text::body(tr!(words, "all-lit-conditions")).show(ui);
        ui.spacing_mut().item_spacing.y = 2.0;
        for &(exhibit, clears) in &self.cases {
            let key = match exhibit {
                Exhibit::Torus => "torus",
                Exhibit::Hex => "hex",
                Exhibit::Cube => "cube",
                Exhibit::Diagonal => "diagonal",
                Exhibit::Knight => "knight",
                Exhibit::Hollow => "hollow",
                Exhibit::ThreeColors => "colors",
                Exhibit::OneWay => "one-way",
                Exhibit::Classic(_) | Exhibit::Merlin => "classic",
            };
            let (sign, color) = if clears { ('✓', MINT) } else { ('✗', CORAL) };
            Text::body(format!("{sign}  {}", tr!(words, "all-lit-case", case = key)))
                .color(color)
                .show(ui);
        }
    }
}
