//! Chapter 2: elimination, a row operation at a time, on any board that the player lights.

use egui::Ui;

use super::Activity;
use super::sandbox::{Sandbox, rings};
use crate::algebra::RowOperation;
use crate::lab::gauss::{Conclusion, Gauss, Step};
use crate::puzzle::{Board, Presses};
use crate::ui::screens::Scene;
use crate::ui::style::{CORAL, GOLD, MINT, PENCIL, QUIET, TEXT, Translations, formula, tr};
use crate::ui::widgets::board::Preview;
use crate::ui::widgets::matrix::{Accents, Matrix};
use crate::ui::widgets::{Button, Look, Text, focus, panel};

pub struct GaussChapter {
    sandbox: Sandbox,
    gauss: Gauss,
    /// The steps taken. One more than there are shows the conclusion.
    taken: usize,
    playing: Option<Playing>,
}

/// The answer, while it is being played.
struct Playing {
    start: Board,
    left: Presses,
}

impl Default for GaussChapter {
    fn default() -> Self {
        Self::on(Sandbox::square(2).lit([0, 3]))
    }
}

impl Activity for GaussChapter {
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        let answer = self.answer();
        let marks = |cell| rings(answer.as_ref(), cell).numbered(cell);
        let preview = if self.playing.is_some() { Preview::Press } else { Preview::Cell };
        if let Some(cell) = self.sandbox.show(ui, scene, preview, &marks) {
            if let Some(playing) = &mut self.playing {
                self.sandbox.press(cell);
                playing.left.add(cell);
            } else {
                self.sandbox.toggle(cell);
                self.gauss = Gauss::new(self.sandbox.rules(), self.sandbox.board());
                self.taken = 0;
            }
        }
        if let Some(side) = self.sandbox.choose_side(ui, scene, 2..=5) {
            *self = Self::on(Sandbox::square(side).scrambled());
        }
        panel(ui, |ui| {
            Text::caption(&tr!(scene, "gauss-equations")).show(ui);
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, row) in self.gauss.rows_after(0).iter().enumerate() {
                let color = if index == self.sandbox.pointed.index() { TEXT } else { QUIET };
                let equation = format!("R{}   {}", index + 1, formula::equation(row));
                Text::body(equation).size(16.0).color(color).show(ui);
            }
        });
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        let before = self.taken;
        ui.horizontal_wrapped(|ui| self.buttons(ui, scene));
        if let Some(playing) = self.playing.take_if(|_| self.taken != before) {
            self.sandbox.set(playing.start);
        }
        ui.scope(|ui| {
            // Room for two lines, so that the matrix stays put from step to step.
            ui.set_min_height(46.0);
            Text::body(self.narration(scene.texts)).size(16.0).announce(ui);
        });
        panel(ui, |ui| self.matrix(ui));
    }
}

impl GaussChapter {
    fn on(sandbox: Sandbox) -> Self {
        let gauss = Gauss::new(sandbox.rules(), sandbox.board());
        Self { sandbox, gauss, taken: 0, playing: None }
    }

    fn last(&self) -> usize {
        self.gauss.steps.len() + 1
    }

    fn step(&self) -> Option<Step> {
        self.gauss.steps.get(self.taken.checked_sub(1)?).copied()
    }

    fn conclusion(&self) -> Option<&Conclusion> {
        if self.taken == self.last() { Some(&self.gauss.conclusion) } else { None }
    }

    fn answer(&self) -> Option<Presses> {
        match (&self.playing, self.conclusion()?) {
            (Some(playing), _) => Some(playing.left.clone()),
            (None, Conclusion::Presses { presses, .. }) => Some(presses.clone()),
            (None, Conclusion::Contradiction { .. }) => None,
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &Scene) {
        let last = self.last();
        let taken = self.taken;
        // One button for both, so that Enter can go on from the last step to playing.
        let to_play = self.answer().filter(|answer| self.playing.is_none() && answer.count() > 0);
        let label =
            if to_play.is_some() { tr!(scene, "gauss-play") } else { tr!(scene, "gauss-next") };
        let onward = Button::new(label).look(Look::Primary).min_width(150.0);
        if ui.add(onward.enabled(taken < last || to_play.is_some())).clicked() {
            if let Some(left) = to_play {
                self.playing = Some(Playing { start: self.sandbox.board().clone(), left });
                focus::release(ui);
            } else {
                self.taken += 1;
            }
        }
        let jumps = [
            (tr!(scene, "gauss-back"), taken.saturating_sub(1)),
            (tr!(scene, "gauss-end"), last),
            (tr!(scene, "start-again"), 0),
        ];
        for (label, target) in jumps {
            if ui.add(Button::new(label).enabled(target != taken)).clicked() {
                self.taken = target;
            }
        }
    }

    fn narration(&self, texts: &Translations) -> String {
        if let Some(step) = self.step() {
            let steps = self.gauss.steps.len();
            return tr!(
                texts,
                "gauss-step",
                step = self.taken,
                steps = steps,
                what = explain(texts, step)
            );
        }
        if self.playing.is_some() {
            return if self.sandbox.is_dark() {
                tr!(texts, "gauss-played")
            } else {
                tr!(texts, "gauss-playing")
            };
        }
        match self.conclusion() {
            None => tr!(texts, "gauss-start"),
            Some(Conclusion::Contradiction { row }) => {
                tr!(texts, "gauss-contradiction", row = (row + 1))
            }
            Some(Conclusion::Presses { presses, .. }) if presses.count() == 0 => {
                tr!(texts, "gauss-dark")
            }
            Some(&Conclusion::Presses { ref presses, free }) => {
                let stars = texts.ordinals(presses.vector.support());
                tr!(
                    texts,
                    "gauss-answer",
                    stars = stars,
                    free = free,
                    solutions = (1_usize << free)
                )
            }
        }
    }

    fn matrix(&self, ui: &mut Ui) {
        let cells = self.sandbox.rules().cell_count();
        let mut accents = Accents { augmented: true, ..Accents::default() };
        match (self.step(), self.conclusion()) {
            (Some(Step { column, operation }), _) => match operation {
                Some(RowOperation::Swap(from, to) | RowOperation::Add { from, to, .. }) => {
                    accents.rows = vec![(from, GOLD), (to, MINT)];
                    accents.pivot = Some((from, column));
                }
                _ => accents.columns.push((column, PENCIL)),
            },
            (None, Some(&Conclusion::Contradiction { row })) => accents.rows.push((row, CORAL)),
            (None, Some(_)) => accents.columns.push((cells, MINT)),
            (None, None) => accents.rows.push((self.sandbox.pointed.index(), GOLD)),
        }
        let matrix = Matrix {
            rows: &self.gauss.rows_after(self.taken),
            row_label: &|row| format!("R{}", row + 1),
            column_label: &|column| formula::augmented_label(column, cells),
            accents,
            max_height: 410.0,
        };
        matrix.show(ui);
    }
}

fn explain(texts: &Translations, step: Step) -> String {
    let unknown = formula::unknown(step.column);
    match step.operation {
        Some(RowOperation::Swap(to, from)) => {
            tr!(texts, "gauss-swap", to = (to + 1), from = (from + 1), unknown = unknown)
        }
        Some(RowOperation::Add { from, to, .. }) => {
            tr!(texts, "gauss-add", to = (to + 1), from = (from + 1), unknown = unknown)
        }
        // With two colors no row is ever scaled or appended.
        _ => tr!(texts, "gauss-free", unknown = unknown),
    }
}
