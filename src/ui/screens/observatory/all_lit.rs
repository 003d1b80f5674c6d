//! Chapter 8: Sutner's theorem, that an all-lit board can always be cleared.

use egui::Ui;

use super::Activity;
use super::sandbox::{Sandbox, rings};
use crate::lab::exhibits::Exhibit;
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{CORAL, GOLD, MINT, QUIET, TEXT, Translations, tr};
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
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        let solution = if self.shows_solution { self.sandbox.shortest().cloned() } else { None };
        if let Some(cell) =
            self.sandbox.show(ui, scene, Preview::Press, &|cell| rings(solution.as_ref(), cell))
            && !self.sandbox.is_dark()
        {
            self.sandbox.press(cell);
            self.moves += 1;
        }
        let Self { moves, minimum, .. } = *self;
        let state = if !self.sandbox.is_dark() {
            Text::body(tr!(scene, "all-lit-challenge", moves = moves, minimum = minimum))
        } else if moves == minimum {
            Text::body(tr!(scene, "result-gold", moves = moves)).color(GOLD)
        } else {
            Text::body(tr!(scene, "result-above", moves = moves, minimum = minimum))
        };
        state.announce(ui);
        ui.horizontal_wrapped(|ui| {
            if ui.add(Button::new(tr!(scene, "start-again"))).clicked() {
                self.sandbox = all_lit();
                self.moves = 0;
                self.shows_solution = false;
            }
            let solution = Button::new(Command::Solution.label(scene.texts));
            if ui.add(solution.look(Look::Toggle(self.shows_solution))).clicked() {
                self.shows_solution = !self.shows_solution;
            }
        });
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        panel(ui, |ui| self.proof(ui, scene.texts));
        panel(ui, |ui| self.cases(ui, scene.texts));
    }
}

impl AllLit {
    fn proof(&mut self, ui: &mut Ui, texts: &Translations) {
        let lines = [
            ("1·q = 0", tr!(texts, "proof-goal")),
            ("Aq = 0   →   q·Aq = 0", tr!(texts, "proof-quiet")),
            ("q·Aq = Σᵢ Aᵢᵢqᵢ + Σ(i < j) (Aᵢⱼ + Aⱼᵢ)qᵢqⱼ", tr!(texts, "proof-expand")),
            ("Aᵢⱼ + Aⱼᵢ = 0", tr!(texts, "proof-pairs")),
            ("0 = q·Aq = Σ qᵢ = 1·q", tr!(texts, "proof-done")),
        ];
        let has_more = self.lines_shown < lines.len();
        if ui
            .add(Button::new(tr!(texts, "proof-next")).look(Look::Primary).enabled(has_more))
            .clicked()
        {
            self.lines_shown += 1;
        }
        for (index, (formula, meaning)) in lines.into_iter().enumerate().take(self.lines_shown) {
            let is_latest = index + 1 == self.lines_shown;
            Text::body(formula)
                .size(18.0)
                .color(if is_latest { GOLD } else { TEXT })
                .show_above(ui);
            Text::body(meaning).color(if is_latest { TEXT } else { QUIET }).announce(ui);
        }
    }

    fn cases(&self, ui: &mut Ui, texts: &Translations) {
        Text::body(tr!(texts, "all-lit-conditions")).show(ui);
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
            Text::body(format!("{sign}  {}", tr!(texts, "all-lit-case", case = key)))
                .color(color)
                .show(ui);
        }
    }
}
