//! The equations of a matrix level. The player picks a row, and then the row to add it to.

use egui::{Context, Id, Ui};

use super::{Emphasis, Panel};
use crate::game::method::MatrixMethod;
use crate::game::{Attempt, Event, Move, Step};
use crate::lab::reduction::{Operation, Reduction};
use crate::puzzle::{Cell, Direction};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{GOLD, MINT, PENCIL, TEXT, Translations, formula, tr};
use crate::ui::widgets::board::Marks;
use crate::ui::widgets::matrix::{Accents, Matrix};
use crate::ui::widgets::{Button, Look, PaintedButton, Text, controls, focus, panel, section};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Add,
    Swap,
}

#[derive(Default)]
pub struct Equations {
    cursor: usize,
    picked: Option<usize>,
    tool: Tool,
}

fn row_id(row: usize) -> Id {
    Id::unique(("equation", row))
}

fn row_label(row: usize) -> String {
    format!("R{}", row + 1)
}

pub struct MatrixPanel<'a> {
    pub attempt: &'a Attempt,
    pub method: &'a MatrixMethod,
    pub view: &'a mut Equations,
}

impl Panel for MatrixPanel<'_> {
    fn emphasis(&self) -> Emphasis {
        Emphasis::UnderBoard
    }

    fn follow(&mut self, ctx: &Context, event: &Event) {
        match (event, hinted_rows(self.attempt)) {
            // With the rows reduced, the focus goes on to the board.
            (Event::Operated(Operation::Add { .. }), _) if !self.method.is_locked(self.attempt) => {
                focus::release(ctx)
            }
            (Event::Hinted, &[from, to]) => {
                self.view.picked = Some(from);
                self.view.cursor = to;
                focus::release(ctx);
            }
            _ => {}
        }
    }

    fn rest_focus(&self, ui: &Ui) {
        if self.method.is_locked(self.attempt) {
            focus::rest_on(ui, row_id(self.view.cursor));
        }
    }

    fn under_board(&mut self, ui: &mut Ui, scene: &Scene) {
        self.view.show(ui, scene, self.attempt, &self.method.reduction);
    }

    fn mark(&self, marks: &mut [Marks], _: Option<Cell>) {
        for (marks, number) in marks.iter_mut().zip(1_usize..) {
            marks.label = Some(number.to_string());
        }
    }
}

fn hinted_rows(attempt: &Attempt) -> &[usize] {
    attempt.hint().map_or(&[], |hint| &hint.advice.rows)
}

impl Equations {
    fn show(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, reduction: &Reduction) {
        /// What the panel needs besides its rows.
        const TRIMMINGS: f32 = 180.0;

        let least =
            26.0 + reduction.rows.len() as f32 * (ui.spacing().interact_size.y - 8.0).max(24.0);
        let height = (ui.clip_rect().height() - TRIMMINGS).max(least);
        let narration = self.narration(scene.texts, reduction, attempt.history().current().last());
        section(ui, "matrix", |ui| {
            panel(ui, |ui| {
                if let Some(row) = self.rows(ui, scene, reduction, hinted_rows(attempt), height) {
                    self.pick(scene, row);
                    focus::move_to(ui, row_id(row));
                }
                // Under the rows, which thus stay put under the pointer whatever it says.
                Text::body(narration).announce(ui);
                let tools =
                    [(Tool::Add, tr!(scene, "rows-add")), (Tool::Swap, tr!(scene, "rows-swap"))];
                ui.horizontal_wrapped(|ui| {
                    controls::choice(ui, &tr!(scene, "row-operation"), &mut self.tool, tools);
                    free_unknowns(ui, scene, reduction);
                });
            })
        });
    }

    fn pick(&mut self, scene: &Scene, row: usize) {
        self.cursor = row;
        match (self.picked.take(), self.tool) {
            (None, _) => self.picked = Some(row),
            (Some(from), Tool::Add) => scene.make(Move::Matrix(Operation::Add { from, to: row })),
            (Some(first), Tool::Swap) => scene.make(Move::Matrix(Operation::Swap(first, row))),
        }
    }

    /// Returns the row that was activated.
    fn rows(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        reduction: &Reduction,
        hinted: &[usize],
        max_height: f32,
    ) -> Option<usize> {
        let size = reduction.rows.len();
        let mut activated = None;
        match scene.command_at(ui, row_id(self.cursor)) {
            Some(Command::Go(direction @ (Direction::Up | Direction::Down))) => {
                self.cursor =
                    self.cursor.saturating_add_signed(direction.step().y as isize).min(size - 1);
                focus::move_to(ui, row_id(self.cursor));
            }
            Some(Command::Press) => activated = Some(self.cursor),
            _ => {}
        }
        let pivots: Vec<_> = (0..size).map(|row| reduction.pivot(row)).collect();
        let accents = Accents {
            rows: hinted
                .iter()
                .map(|&row| (row, MINT))
                .chain(self.picked.map(|row| (row, GOLD)))
                .collect(),
            columns: reduction.free().into_iter().map(|cell| (cell.index(), PENCIL)).collect(),
            augmented: true,
            ink: Some(&|row, column| if pivots[row] == Some(column) { GOLD } else { TEXT }),
            ..Accents::default()
        };
        let column_label = &|column| formula::augmented_label(column, size);
        let matrix = Matrix {
            rows: &reduction.rows,
            row_label: &row_label,
            column_label,
            accents,
            max_height,
        };
        matrix.show_rows(ui, |ui, row, band| {
            let name =
                || format!("{}: {}", row_label(row), formula::equation(&reduction.rows[row]));
            let button = PaintedButton::new(row_id(row)).toggle(self.picked == Some(row));
            let response =
                button.tab_stop(row == self.cursor).show(ui, band, name, |painter, hover| {
                    painter.rect_filled(band, 8, TEXT.gamma_multiply(0.07 * hover));
                });
            if response.clicked() {
                activated = Some(row);
            }
        });
        activated
    }

    fn narration(
        &self,
        texts: &Translations,
        reduction: &Reduction,
        last: Option<&Step>,
    ) -> String {
        if let Some(row) = self.picked {
            return match self.tool {
                Tool::Add => tr!(texts, "rows-add-to", row = (row + 1)),
                Tool::Swap => tr!(texts, "rows-swap-with", row = (row + 1)),
            };
        }
        match (reduction.solution(), last) {
            (Some(solution), _) if reduction.free().is_empty() => {
                tr!(texts, "rows-reduced", count = solution.count())
            }
            (Some(solution), _) => tr!(texts, "rows-free", count = solution.count()),
            (None, Some(&Step::Operate(Operation::Add { to, .. }))) => {
                let equation = formula::equation(&reduction.rows[to]);
                let left = reduction.unfinished().count();
                tr!(texts, "rows-added", row = (to + 1), equation = equation, count = left)
            }
            (None, _) => tr!(texts, "rows-pick"),
        }
    }
}

fn free_unknowns(ui: &mut Ui, scene: &Scene, reduction: &Reduction) {
    let Some(solution) = reduction.solution() else { return };
    for cell in reduction.free() {
        let label = format!("{} = {}", formula::unknown(cell.index()), solution.times(cell));
        let name = tr!(scene, "free-unknown", unknown = label.as_str());
        let button = Button::new(label).name(name).look(Look::Toggle(solution.contains(cell)));
        if ui.add(button.ink(PENCIL)).clicked() {
            scene.make(Move::Matrix(Operation::Choose(cell)));
        }
    }
}
