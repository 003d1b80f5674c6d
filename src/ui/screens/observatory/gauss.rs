//! Chapter 2: elimination, a row operation at a time, on any board that the player lights.

use egui::{Id, Ui};

use super::sandbox::{Beside, Sandbox, numbered};
use super::{Activity, formula};
use crate::algebra::RowOperation;
use crate::lab::gauss::{Conclusion, Gauss, Step};
use crate::puzzle::{Board, Presses};
use crate::ui::scene::Scene;
use crate::ui::text::{Words, tr};
use crate::ui::theme::{CORAL, GOLD, MINT, PENCIL, QUIET, TEXT};
use crate::ui::widgets::board::{Marks, Preview};
use crate::ui::widgets::matrix::{Accents, Matrix};
use crate::ui::widgets::{Button, Look, Text, focus, panel};

pub struct GaussChapter {
    sandbox: Sandbox,
    gauss: Gauss,
    /// The steps taken. One more than there are shows the conclusion.
    taken: usize,
    /// While the answer is being played: the board that it answers, and the presses still to make.
    playing: Option<(Board, Presses)>,
}

impl Default for GaussChapter {
    fn default() -> Self {
        Self::on(Sandbox::square(2).lit([0, 3]))
    }
}

impl Activity for GaussChapter {
    fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let beside = Beside::left(ui, |ui| self.board(ui, scene));
        beside.right(ui, |ui| {
            self.buttons(ui, scene);
            ui.scope(|ui| {
                // Room for two lines, so that the matrix stays put from step to step.
                ui.set_min_height(46.0);
                Text::body(self.narration(scene.words)).size(16.0).announce(ui);
            });
            panel(ui, |ui| self.matrix(ui));
        });
    }
}

impl GaussChapter {
    fn on(sandbox: Sandbox) -> Self {
        Self {
            gauss: Gauss::new(sandbox.rules(), &sandbox.board),
            sandbox,
            taken: 0,
            playing: None,
        }
    }

    fn last(&self) -> usize {
        self.gauss.steps.len() + 1
    }

    fn step(&self) -> Option<Step> {
        self.gauss.steps.get(self.taken.checked_sub(1)?).copied()
    }

    fn conclusion(&self) -> Option<&Conclusion> {
        (self.taken == self.last()).then_some(&self.gauss.conclusion)
    }

    fn answer(&self) -> Option<Presses> {
        match (&self.playing, self.conclusion()?) {
            (Some((_, left)), _) => Some(left.clone()),
            (None, Conclusion::Presses { presses, .. }) => Some(presses.clone()),
            (None, Conclusion::Contradiction { .. }) => None,
        }
    }

    fn board(&mut self, ui: &mut Ui, scene: &Scene) {
        let answer = self.answer();
        let marks = |cell| Marks {
            ring: u8::from(answer.as_ref().is_some_and(|answer| answer.contains(cell))),
            ..numbered(cell)
        };
        let preview = if self.playing.is_some() { Preview::Press } else { Preview::Cell };
        match (self.sandbox.show(ui, scene, preview, &marks), &mut self.playing) {
            (Some(cell), Some((_, left))) => {
                self.sandbox.press(cell);
                left.add(cell);
            }
            (Some(cell), None) => {
                self.sandbox.toggle(cell);
                (self.gauss, self.taken) =
                    (Gauss::new(self.sandbox.rules(), &self.sandbox.board), 0);
            }
            (None, _) => {}
        }
        if let Some(side) = self.sandbox.choose_side(ui, scene, 2..=5) {
            *self = Self::on(Sandbox::square(side).scrambled());
        }
        panel(ui, |ui| {
            Text::caption(&tr!(scene.words, "gauss-equations")).show(ui);
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, row) in self.gauss.rows_after(0).iter().enumerate() {
                let color = if index == self.sandbox.pointed.index() { TEXT } else { QUIET };
                Text::body(format!("R{}   {}", index + 1, formula::equation(row)))
                    .size(16.0)
                    .color(color)
                    .show(ui);
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &Scene) {
        let (words, last, before) = (scene.words, self.last(), self.taken);
        ui.horizontal_wrapped(|ui| {
            // One id for both, so that Enter can go on from the last step to playing.
            let primary = |label| {
                Button::new(label)
                    .look(Look::Primary)
                    .id(Id::unique("gauss onward"))
                    .min_width(150.0)
            };
            if let Some(answer) =
                self.answer().filter(|answer| self.playing.is_none() && answer.count() > 0)
            {
                if primary(tr!(words, "gauss-play")).clicked(ui) {
                    self.playing = Some((self.sandbox.board.clone(), answer));
                    focus::release(ui);
                }
            } else if primary(tr!(words, "gauss-next")).enabled(before < last).clicked(ui) {
                self.taken += 1;
            }
            if Button::new(tr!(words, "gauss-back")).enabled(before > 0).clicked(ui) {
                self.taken -= 1;
            }
            if Button::new(tr!(words, "gauss-end")).enabled(before < last).clicked(ui) {
                self.taken = last;
            }
            if Button::new(tr!(words, "start-again")).enabled(before > 0).clicked(ui) {
                self.taken = 0;
            }
        });
        if let Some((board, _)) = self.playing.take_if(|_| self.taken != before) {
            self.sandbox.board = board;
        }
    }

    fn narration(&self, words: &Words) -> String {
        if let Some(Step { column, operation }) = self.step() {
            let unknown = formula::unknown(column);
            let what = match operation {
                Some(RowOperation::Swap(to, from)) => {
                    tr!(words, "gauss-swap", to = (to + 1), from = (from + 1), unknown = unknown)
                }
                Some(RowOperation::Add { from, to, .. }) => {
                    tr!(words, "gauss-add", to = (to + 1), from = (from + 1), unknown = unknown)
                }
                // With two colors no row is ever scaled or appended.
                _ => tr!(words, "gauss-free", unknown = unknown),
            };
            return tr!(
                words,
                "gauss-step",
                step = self.taken,
                steps = self.gauss.steps.len(),
                what = what
            );
        }
        match self.conclusion() {
            None => tr!(words, "gauss-start"),
            Some(_) if self.playing.is_some() && self.sandbox.is_dark() => {
                tr!(words, "gauss-played")
            }
            Some(_) if self.playing.is_some() => tr!(words, "gauss-playing"),
            Some(&Conclusion::Contradiction { row }) => {
                tr!(words, "gauss-contradiction", row = (row + 1))
            }
            Some(Conclusion::Presses { presses, .. }) if presses.count() == 0 => {
                tr!(words, "gauss-dark")
            }
            Some(&Conclusion::Presses { ref presses, free }) => {
                tr!(
                    words,
                    "gauss-answer",
                    stars = words.ordinals(presses.0.support()),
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
            (
                Some(Step {
                    column,
                    operation:
                        Some(
                            RowOperation::Swap(pivot, other)
                            | RowOperation::Add { from: pivot, to: other, .. },
                        ),
                }),
                _,
            ) => {
                (accents.rows, accents.pivot) =
                    (vec![(pivot, GOLD), (other, MINT)], Some((pivot, column)));
            }
            (Some(Step { column, .. }), _) => accents.columns.push((column, PENCIL)),
            (None, Some(&Conclusion::Contradiction { row })) => accents.rows.push((row, CORAL)),
            (None, Some(_)) => accents.columns.push((cells, MINT)),
            (None, None) => accents.rows.push((self.sandbox.pointed.index(), GOLD)),
        }
        let (rows, column_label) =
            (&self.gauss.rows_after(self.taken), &|column| formula::augmented_label(column, cells));
        Matrix { rows, row_label: &|row| format!("R{}", row + 1), column_label, accents }
            .show(ui, 410.0);
    }
}
