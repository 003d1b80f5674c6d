//! What is worked out once for a puzzle, and shared by every attempt at it.

use super::{MAX_PLAYABLE_CELLS, Refusal};
use crate::puzzle::{Presses, Puzzle};
use crate::solver::{Solved, SweepTable, USUAL_EFFORT};

/// More recipes would not fit in the telescope.
const MAX_RECIPES: usize = 9;

#[derive(Debug)]
pub(crate) struct Analysis {
    pub solved: Solved,
    /// As short as the solver could find.
    pub solution: Presses,
    pub table: Option<SweepTable>,
    pub quiet_patterns: Vec<Presses>,
    /// For each cell, the presses that change it alone. Only a small board has them.
    pub recipes: Vec<Presses>,
}

impl Analysis {
    /// May take longer than a frame.
    pub(super) fn new(puzzle: &Puzzle, earlier: Option<&Solved>) -> Result<Self, Refusal> {
        let rules = puzzle.rules();
        if rules.cell_count() > MAX_PLAYABLE_CELLS {
            return Err(Refusal::TooLarge);
        }
        if rules.is_cleared(puzzle.board()) {
            return Err(Refusal::AlreadyCleared);
        }
        let solved = Solved::new(puzzle, earlier, USUAL_EFFORT);
        let recipes = (rules.cell_count() <= MAX_RECIPES).then(|| solved.solver.recipes());
        Ok(Self {
            solution: solved.answer.presses().ok_or(Refusal::Impossible)?.clone(),
            table: solved.solver.sweep_table(),
            quiet_patterns: solved.solver.quiet_patterns(),
            recipes: recipes.flatten().unwrap_or_default(),
            solved,
        })
    }
}
