//! How far an attempt has kept to a shortest way.

use super::Attempt;
use crate::puzzle::{Board, Cell};
use crate::solver::Effort;

/// Enough to prove the minimum on every planet, and in nearly every game where order matters.
const EFFORT: Effort = Effort::Work(1 << 22);

#[derive(Clone, Debug)]
pub(super) struct Course {
    /// How many steps from the start leave gold in reach.
    steps: usize,
    /// The moves from there to gold.
    rest: Vec<Cell>,
}

/// Why a clear took more than the minimum, where order matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OrderReview {
    pub moves: Vec<Cell>,
    /// How many of them, from the first, could still have ended in gold.
    pub on_course: usize,
    /// It begins with those.
    pub shortest: Vec<Cell>,
}

impl Attempt {
    /// How many steps must be undone for gold to be in reach again. Only the day side tells, and the
    /// games where order matters.
    pub fn steps_astray(&self) -> usize {
        let is_told =
            self.rules().only().is_some() || (self.planet().is_some() && self.sweep().is_some());
        let is_on_course = self.moves() + self.guide().remaining() <= self.minimum()
            && !self.guide().is_at_dead_end();
        if is_on_course || self.is_assisted() || !is_told || !self.guide().is_sure() {
            return 0;
        }
        self.history().current().len() - self.course().steps
    }

    /// For an attempt that has cleared its board. `None` unless order matters.
    pub fn order_review(&self) -> Option<OrderReview> {
        self.rules().only()?;
        let Course { steps, rest } = self.course();
        let kept: Vec<Cell> = self.history().current()[..*steps]
            .iter()
            .flat_map(|step| step.cells())
            .copied()
            .collect();
        Some(OrderReview {
            moves: self.history().moves().collect(),
            on_course: kept.len(),
            shortest: [&kept[..], rest].concat(),
        })
    }

    fn course(&self) -> &Course {
        self.course.get_or_init(|| {
            let mut course =
                Course { steps: 0, rest: self.analysis().solved.moves().unwrap_or_default() };
            let mut board = self.challenge().puzzle().board().clone();
            let mut moves_made = 0;
            for (step, count) in self.history().current().iter().zip(1..) {
                board =
                    self.rules().after(&board, &self.rules().presses(step.cells().iter().copied()));
                moves_made += step.cells().len();
                match self.way_on(&board, moves_made) {
                    Some(rest) if moves_made + rest.len() <= self.minimum() => {
                        course = Course { steps: count, rest }
                    }
                    _ => break,
                }
            }
            course
        })
    }

    fn way_on(&self, board: &Board, moves_made: usize) -> Option<Vec<Cell>> {
        let solver = &self.analysis().solved.solver;
        let answer = solver.solve(board, EFFORT);
        let ordinary = answer.presses()?;
        match self.rules().only() {
            Some(only) => {
                Some(solver.route(only, board, moves_made, ordinary, EFFORT).moves()?.to_vec())
            }
            None => Some(ordinary.moves().collect()),
        }
    }
}
