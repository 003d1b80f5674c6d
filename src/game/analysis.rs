//! What is worked out once for a puzzle, and shared by every attempt at it.

use std::sync::Arc;

use super::{MAX_PLAYABLE_CELLS, Refusal};
use crate::deduction::{Charted, USUAL_GRADE};
use crate::puzzle::{Presses, Puzzle};
use crate::solver::{Solved, SweepTable, USUAL_EFFORT};

/// More recipes would not fit in the telescope.
const MAX_RECIPES: usize = 9;
/// With more colors on more cells, a chart of the usual grade would hold up the start.
const MAX_QUICK_COLORED_CELLS: usize = 64;

#[derive(Debug)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Analysis {
    pub solved: Solved,
    /// As short as the solver could find. Where order matters, what the presses of its route sum to.
    pub solution: Presses,
    /// The moves that earn gold.
    pub minimum: usize,
    /// The puzzle's own, or one with no clouds for a variant that the sweep cannot solve.
    pub chart: Option<Arc<Charted>>,
    pub table: Option<SweepTable>,
    /// A few, with which the solution that the table gives can be made shortest.
    pub quiet_patterns: Vec<Presses>,
    /// For each cell, the presses that change it alone. Only a small board has them.
    pub recipes: Vec<Presses>,
}

impl Analysis {
    /// May take longer than a frame.
    pub fn new(puzzle: &Puzzle, earlier: Option<&Solved>) -> Result<Self, Refusal> {
        let rules = puzzle.rules();
        if rules.cell_count() > MAX_PLAYABLE_CELLS {
            return Err(Refusal::TooLarge);
        }
        if rules.is_cleared(puzzle.board()) {
            return Err(Refusal::AlreadyCleared);
        }
        let solved = Solved::new(puzzle, earlier, USUAL_EFFORT);
        let has_recipes = rules.sweepable().is_some() && rules.cell_count() <= MAX_RECIPES;
        let recipes = has_recipes.then(|| solved.solver.recipes());
        let refusal = if solved.is_impossible() { Refusal::Impossible } else { Refusal::Undecided };
        let moves = solved.moves().ok_or(refusal)?;
        let shortest = &rules.presses(moves.iter().copied());
        let mut chart = Charted::own(&solved)?;
        if chart.is_none() && rules.sweepable().is_none() {
            let is_slow = rules.colors() > 2 && rules.cell_count() > MAX_QUICK_COLORED_CELLS;
            chart = Charted::clear(&solved, if is_slow { 1 } else { USUAL_GRADE });
        }
        let table = solved.solver.sweep_table().filter(|_| puzzle.chart().is_none());
        let swept =
            table.as_ref().and_then(|table| table.solution(rules.rectangle()?, puzzle.board()));
        Ok(Self {
            solution: chart.as_ref().map_or(shortest, |chart| &chart.solution).clone(),
            minimum: chart.as_ref().map_or(moves.len(), |chart| chart.solution.count()),
            chart: chart.map(Arc::new),
            table,
            quiet_patterns: swept
                .map(|swept| solved.solver.basic_patterns(&swept, shortest))
                .unwrap_or_default(),
            recipes: recipes.flatten().unwrap_or_default(),
            solved,
        })
    }
}
