//! The equations of a matrix level. The player picks a row, and then the row to add it to.

use egui::{CursorIcon, Id, Role, Ui, WidgetInfo};

use crate::game::{Action, Attempt, HintStep, Move, Step};
use crate::lab::reduction::{Operation, Reduction};
use crate::puzzle::Direction;
use crate::ui::formula;
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::text::{Words, tr};
use crate::ui::theme::{GOLD, MINT, PENCIL, TEXT};
use crate::ui::widgets::matrix::{Accents, Matrix};
use crate::ui::widgets::{Button, Look, Text, controls, focus, panel};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Add,
    Swap,
}

#[derive(Default)]
pub struct Equations {
    pub cursor: usize,
    pub picked: Option<usize>,
    /// The last thing that the player did was to press a star too early.
    pub is_reminding: bool,
    tool: Tool,
}

fn row_id(row: usize) -> Id {
    Id::unique(("equation", row))
}

impl Equations {
    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, attempt: &Attempt, reduction: &Reduction) {
        let (words, height) = (scene.words, ui.clip_rect().height());
        if attempt.is_locked() {
            focus::rest_on(ui, row_id(self.cursor));
        }
        panel(ui, |ui| {
            let (narration, is_cramped) =
                (self.narration(words, attempt, reduction), height < 400.0);
            if !is_cramped {
                ui.scope(|ui| {
                    // Room for three lines, so that the rows stay put under the pointer.
                    ui.set_min_height(64.0);
                    Text::body(&narration).announce(ui);
                });
            }
            if let Some(row) = self.rows(ui, scene, attempt, reduction, height - 190.0) {
                match (self.picked.take(), self.tool) {
                    (None, _) => self.picked = Some(row),
                    (Some(from), Tool::Add) => {
                        scene.act(Action::Play(Move::Operate(Operation::Add { from, to: row })))
                    }
                    (Some(first), Tool::Swap) => {
                        scene.act(Action::Play(Move::Operate(Operation::Swap(first, row))))
                    }
                }
                self.cursor = row;
                focus::move_to(ui, row_id(row));
            }
            if is_cramped {
                Text::body(narration).announce(ui);
            }
            ui.horizontal_wrapped(|ui| {
                let tools =
                    [(Tool::Add, tr!(words, "rows-add")), (Tool::Swap, tr!(words, "rows-swap"))];
                self.tool = controls::choice(ui, &tr!(words, "row-operation"), &self.tool, tools)
                    .unwrap_or(self.tool);
                for cell in reduction.free() {
                    let is_pressed =
                        reduction.solution().is_some_and(|solution| solution.contains(cell));
                    let label =
                        format!("{} = {}", formula::unknown(cell.index()), u8::from(is_pressed));
                    let name = tr!(words, "free-unknown", unknown = label.as_str());
                    if Button::new(label)
                        .name(name)
                        .look(Look::Toggle(is_pressed))
                        .ink(PENCIL)
                        .slim()
                        .clicked(ui)
                    {
                        scene.act(Action::Play(Move::Operate(Operation::Choose(cell))));
                    }
                }
            });
        });
    }

    /// Returns the row that was activated.
    fn rows(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        attempt: &Attempt,
        reduction: &Reduction,
        height: f32,
    ) -> Option<usize> {
        let (size, mut activated) = (reduction.rows.len(), None);
        match scene.command.filter(|_| focus::is_on(ui, row_id(self.cursor))) {
            Some(Command::Go(direction @ (Direction::Up | Direction::Down))) => {
                self.cursor =
                    self.cursor.saturating_add_signed(direction.step().y as isize).min(size - 1);
                focus::move_to(ui, row_id(self.cursor));
            }
            Some(Command::Press) => activated = Some(self.cursor),
            _ => {}
        }
        let hinted = match attempt.hint() {
            Some(&HintStep::Equation(from)) => vec![from],
            Some(&HintStep::Addition { from, to, .. }) => vec![from, to],
            _ => vec![],
        };
        let accents = Accents {
            rows: hinted
                .into_iter()
                .map(|row| (row, MINT))
                .chain(self.picked.map(|row| (row, GOLD)))
                .collect(),
            columns: reduction.free().into_iter().map(|cell| (cell.index(), PENCIL)).collect(),
            augmented: true,
            ink: Some(&|row, column| {
                if reduction.pivot(row) == Some(column) { GOLD } else { TEXT }
            }),
            ..Accents::default()
        };
        let (row_label, column_label) =
            (&|row| format!("R{}", row + 1), &|column| formula::augmented_label(column, size));
        Matrix { rows: &reduction.rows, row_label, column_label, accents }.show_rows(
            ui,
            height,
            |ui, row, band| {
                let response = ui.interact(band, row_id(row), focus::roving(row == self.cursor));
                response.widget_info(|| {
                    WidgetInfo::selected(
                        Role::Button,
                        true,
                        self.picked == Some(row),
                        format!("{}: {}", row_label(row), formula::equation(&reduction.rows[row])),
                    )
                });
                if response.hovered() {
                    ui.painter().rect_filled(band, 8, TEXT.gamma_multiply(0.07));
                }
                focus::show(ui, &response, 8.0);
                activated = activated.or(response
                    .on_hover_cursor(CursorIcon::PointingHand)
                    .clicked()
                    .then_some(row));
            },
        );
        activated
    }

    fn narration(&self, words: &Words, attempt: &Attempt, reduction: &Reduction) -> String {
        match (self.picked, reduction.solution(), attempt.history().current().last()) {
            (None, None, _) if self.is_reminding => tr!(words, "rows-locked"),
            (Some(row), ..) if self.tool == Tool::Add => tr!(words, "rows-add-to", row = (row + 1)),
            (Some(row), ..) => tr!(words, "rows-swap-with", row = (row + 1)),
            (_, Some(solution), _) if reduction.free().is_empty() => {
                tr!(words, "rows-reduced", count = solution.count())
            }
            (_, Some(solution), _) => tr!(words, "rows-free", count = solution.count()),
            (.., Some(&Step::Operate(Operation::Add { to, .. }))) => {
                let (equation, left) =
                    (formula::equation(&reduction.rows[to]), reduction.unfinished().count());
                tr!(words, "rows-added", row = (to + 1), equation = equation, count = left)
            }
            _ => tr!(words, "rows-pick"),
        }
    }
}
