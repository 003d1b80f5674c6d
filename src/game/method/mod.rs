//! How a puzzle is worked. A method is chosen once for an attempt, and its folder has its state, its
//! moves, its advice and its review. Nothing else in the game asks which method an attempt has.

mod chart;
mod matrix;
mod order;
mod plain;
mod sweep;
mod turning;

pub(crate) use chart::{ChartMethod, ChartMove, FogMethod, Note};
pub(crate) use matrix::MatrixMethod;
use order::OrderMethod;
use plain::PlainMethod;
pub(crate) use sweep::{SweepMethod, SweepMove, TableHelp};
use turning::TurningMethod;

use super::moves::Change;
use super::{
    Advice, Analysis, Attempt, Badge, Gesture, Highlights, Kit, Lesson, Move, Review, Score,
    Sentence,
};
use crate::level::Tool;
use crate::puzzle::Cell;
use crate::solver::Way;

#[derive(Clone, Debug)]
pub(crate) enum Method {
    Plain(PlainMethod),
    Sweep(SweepMethod),
    Chart(Box<ChartMethod>),
    Fog(Box<FogMethod>),
    Order(OrderMethod),
    Turning(TurningMethod),
    Matrix(MatrixMethod),
}

impl Default for Method {
    fn default() -> Self {
        Self::Plain(PlainMethod)
    }
}

impl Method {
    /// The first that fits.
    pub(super) fn choose(analysis: &Analysis, kit: &Kit) -> Self {
        let puzzle = &analysis.solved.puzzle;
        if kit.tools.contains(&Tool::Equations) {
            Self::Matrix(MatrixMethod::new(puzzle))
        } else if puzzle.rules().order().is_some() {
            Self::Order(OrderMethod)
        } else if !puzzle.rules().turning().is_usual() {
            Self::Turning(TurningMethod)
        } else if let Some(chart) = ChartMethod::new(analysis) {
            if puzzle.has_fog() {
                Self::Fog(Box::new(FogMethod::new(chart)))
            } else {
                Self::Chart(Box::new(chart))
            }
        } else if let Some(sweep) = SweepMethod::new(analysis) {
            Self::Sweep(sweep)
        } else {
            Self::Plain(PlainMethod)
        }
    }

    pub(super) fn workings(&self) -> &dyn Workings {
        match self {
            Self::Plain(method) => method,
            Self::Sweep(method) => method,
            Self::Chart(method) => method.as_ref(),
            Self::Fog(method) => method.as_ref(),
            Self::Order(method) => method,
            Self::Turning(method) => method,
            Self::Matrix(method) => method,
        }
    }

    pub(super) fn workings_mut(&mut self) -> &mut dyn Workings {
        match self {
            Self::Plain(method) => method,
            Self::Sweep(method) => method,
            Self::Chart(method) => method.as_mut(),
            Self::Fog(method) => method.as_mut(),
            Self::Order(method) => method,
            Self::Turning(method) => method,
            Self::Matrix(method) => method,
        }
    }
}

/// What each method fills in. Whatever it leaves out is as in the plain game.
pub(super) trait Workings {
    /// Brings the method's own state in step with the attempt, after every move. The attempt's method
    /// is out on loan meanwhile, so ask `self` for what it knows. It may name a way for help to follow.
    fn follow(&mut self, _: &Attempt) -> Option<Way> {
        None
    }

    fn tools(&self, _: &Attempt) -> Vec<Tool> {
        Vec::new()
    }

    fn score(&self) -> Score {
        Score::Moves
    }

    /// Whether the player cannot see this light.
    fn hides(&self, _: Cell) -> bool {
        false
    }

    fn badge(&self, _: &Attempt) -> Option<Badge> {
        None
    }

    /// The move that a gesture stands for, or why it cannot be made.
    fn interpret(&self, attempt: &Attempt, gesture: Gesture) -> Result<Move, Sentence> {
        plain::interpret(attempt, gesture)
    }

    /// What a move does. `None` if it cannot be made now.
    fn changes(&self, attempt: &Attempt, next_move: Move) -> Option<Vec<Change>> {
        plain::changes(attempt, next_move)
    }

    /// Each tells more than the one before it. The first is free.
    fn hints(&self, attempt: &Attempt) -> Vec<Advice>;

    fn lesson(&self, attempt: &Attempt) -> Option<Lesson> {
        plain::variant_lesson(attempt)
    }

    /// How the solution overlay shows a way.
    fn solution(&self, _: &Attempt, way: &Way) -> Highlights {
        super::advice::rings(way.presses())
    }

    /// What is shown on the board unasked.
    fn highlights(&self, _: &Attempt) -> Highlights {
        Highlights::new()
    }

    fn is_mark_pending(&self, attempt: &Attempt, cell: Cell) -> bool {
        attempt.pressed().times(cell) < attempt.marks().times(cell)
    }

    fn review(&self, attempt: &Attempt) -> Review;
}
