//! One small position on its board: as an example, or as a drill.

use egui::{Id, Rect, Ui};

use crate::deduction::{Deduction, Drill};
use crate::puzzle::Cell;
use crate::ui::screens::common::argument;
use crate::ui::screens::{Command, Scene};
use crate::ui::style::ChartWords;
use crate::ui::widgets::board::{BoardKey, BoardView, ChartView, Marks, Shade};

/// How much of the step is shown.
#[derive(Clone, Copy)]
pub struct Showing {
    facts: usize,
    has_conclusion: bool,
}

impl Showing {
    const NOTHING: Self = Self { facts: 0, has_conclusion: false };
    pub const ALL: Self = Self { facts: usize::MAX, has_conclusion: true };

    /// As an example plays from 0 to 1: each fact in turn, and then what follows.
    pub fn at(progress: f32) -> Self {
        Self { facts: (3.0 * progress).ceil() as usize, has_conclusion: progress >= 1.0 }
    }
}

pub struct Exercise {
    drill: Drill,

    cursor: Cell,
    /// The cell that the player has pressed or ruled out, and whether that follows.
    answer: Option<(Cell, bool)>,
}

impl Exercise {
    pub fn new(drill: Drill) -> Self {
        let cursor = drill.position.open().iter().next().unwrap_or_default();
        Self { drill, cursor, answer: None }
    }

    /// In cells, with the room for a row's badge.
    pub fn size(&self) -> egui::Vec2 {
        let (width, height) = self.drill.puzzle.rules().shape().size();
        let badge = if self.drill.chart.clues.is_empty() { 0.0 } else { 0.7 };
        egui::vec2(width as f32 + badge, height as f32)
    }

    pub fn verdict(&self) -> Option<bool> {
        self.answer.map(|(_, is_right)| is_right)
    }

    pub fn explain(&self, ui: &mut Ui, scene: &Scene) {
        let puzzle = &self.drill.puzzle;
        let words = ChartWords {
            texts: scene.texts,
            rules: puzzle.rules(),
            board: puzzle.board(),
            chart: &self.drill.chart,
        };
        argument::show(ui, words, &self.drill.step, argument::Telling::Example);
    }

    pub fn paint(&self, ui: &Ui, room: Rect, showing: Showing) {
        self.with_board(showing, |board| board.paint(ui, room));
    }

    /// Takes the first press or cross of an open cell as the answer. Says whether the player has acted.
    pub fn play(&mut self, ui: &Ui, scene: &Scene, room: Rect, is_ruling_out: bool) -> bool {
        let key = if scene.command == Some(Command::RuleOut) {
            Some(BoardKey::Mark)
        } else {
            scene.board_key()
        };
        let showing = if self.answer.is_some() { Showing::ALL } else { Showing::NOTHING };
        let mut cursor = self.cursor;
        let response =
            self.with_board(showing, |board| board.show(ui, scene.texts, room, &mut cursor, key));
        self.cursor = cursor;
        let Some(cell) = response.activated.or(response.marked) else { return false };
        if self.answer.is_none() && self.drill.position.open().contains(cell) {
            let is_press = response.marked.is_none() && !is_ruling_out;
            self.answer = Some((cell, self.drill.proves(cell, is_press)));
            ui.request_repaint();
        }
        self.answer.is_some()
    }

    fn with_board<R>(&self, showing: Showing, visit: impl FnOnce(BoardView) -> R) -> R {
        let Drill { puzzle, chart, position, step } = &self.drill;
        let argued = Deduction {
            facts: step.facts.iter().take(showing.facts).copied().collect(),
            ..step.clone()
        };
        let marks = &|cell| match step.settled.iter().find(|&&(settled, _)| settled == cell) {
            Some(&(_, ring)) if showing.has_conclusion => {
                Marks { ring, shade: Some(Shade::Help), ..Marks::default() }
            }
            _ if self.answer == Some((cell, false)) => {
                Marks { shade: Some(Shade::Wasted), ..Marks::default() }
            }
            _ => Marks::default(),
        };
        let pressed = puzzle.rules().no_presses();
        let chart =
            Some(ChartView { argued: Some(&argued), ..ChartView::new(chart, position, &pressed) });
        visit(BoardView {
            marks,
            chart,
            ..BoardView::new(Id::unique(("drill", puzzle.board())), puzzle.rules(), puzzle.board())
        })
    }
}
