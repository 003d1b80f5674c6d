//! What is worked out once for a puzzle, and shared by every copy of an attempt at it.

use super::{MAX_PLAYABLE_CELLS, Refusal};
use crate::puzzle::{Presses, Puzzle};
use crate::solver::{Answer, Effort, Solver, SweepTable};

/// Spent again after each move, so it must fit in about a frame.
pub(super) const EFFORT: Effort = Effort::Work(1 << 22);

#[derive(Debug)]
pub(super) struct Analysis {
    pub solver: Solver,
    pub table: Option<SweepTable>,
    pub quiet_patterns: Vec<Presses>,
    /// As short as the solver could find.
    pub solution: Presses,
    pub is_proven: bool,
}

impl Analysis {
    pub fn new(puzzle: &Puzzle) -> Result<Self, Refusal> {
        let rules = puzzle.rules();
        if rules.cell_count() > MAX_PLAYABLE_CELLS {
            return Err(Refusal::TooLarge);
        }
        if rules.is_cleared(puzzle.board()) {
            return Err(Refusal::AlreadyCleared);
        }
        let solver = Solver::new(rules);
        let answer = solver.solve(puzzle.board(), EFFORT);
        Ok(Self {
            solution: answer.presses().ok_or(Refusal::Impossible)?.clone(),
            is_proven: matches!(answer, Answer::Shortest(_)),
            table: solver.sweep_table(),
            quiet_patterns: solver.quiet_patterns(),
            solver,
        })
    }
}
