//! What is worked out once for a puzzle, before any attempt at it. It may take longer than a frame.

use std::sync::Arc;

use super::{MAX_PLAYABLE_CELLS, Refusal};
use crate::deduction::{Charted, USUAL_GRADE};
use crate::puzzle::{Presses, Puzzle};
use crate::solver::{Outlook, Solved, Solver, USUAL_EFFORT, Way};

/// With more colors on more cells, a chart of the usual grade would hold up the start.
const MAX_QUICK_COLORED_CELLS: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub solved: Solved,
    pub solver: Arc<Solver>,
    /// The way that earns gold. Of several, it is the chart's.
    pub way: Way,
    /// The puzzle's own, or one with no clouds for a variant that the sweep cannot solve.
    pub chart: Option<Arc<Charted>>,
    /// A few, with which the solution that the sweep table gives can be made shortest.
    pub quiet_patterns: Vec<Presses>,
}

impl Analysis {
    pub fn new(puzzle: &Puzzle) -> Result<Self, Refusal> {
        Self::knowing(puzzle, Outlook::Unknown)
    }

    /// `known` is what an earlier search of the puzzle has found.
    pub fn knowing(puzzle: &Puzzle, known: Outlook) -> Result<Self, Refusal> {
        let rules = puzzle.rules();
        if rules.cell_count() > MAX_PLAYABLE_CELLS {
            return Err(Refusal::TooLarge);
        }
        if rules.is_cleared(puzzle.board()) {
            return Err(Refusal::AlreadyCleared);
        }
        let solver = Arc::new(Solver::new(rules));
        let solved = Solved::by(&solver, puzzle, known, USUAL_EFFORT);
        let mut chart = Charted::own(&solved)?;
        let mut quiet_patterns = Vec::new();
        match (&chart, rules.sweepable(), solved.way()) {
            (None, None, _) => {
                let is_slow = rules.colors() > 2 && rules.cell_count() > MAX_QUICK_COLORED_CELLS;
                chart = Charted::clear(&solved, if is_slow { 1 } else { USUAL_GRADE });
            }
            (None, Some(rectangle), Some(way)) => {
                let swept = solver
                    .sweep_table()
                    .and_then(|table| table.solution(rectangle, puzzle.board()));
                quiet_patterns
                    .extend(swept.iter().flat_map(|it| solver.basic_patterns(it, way.presses())));
            }
            _ => {}
        }
        Self::assembled(solver, solved, chart, quiet_patterns)
    }

    pub fn assembled(
        solver: Arc<Solver>,
        solved: Solved,
        chart: Option<Charted>,
        quiet_patterns: Vec<Presses>,
    ) -> Result<Self, Refusal> {
        let way = match (&chart, &solved.outlook) {
            (Some(chart), _) => Way::in_any_order(chart.solution.clone()),
            (None, Outlook::Shortest(way) | Outlook::BestKnown(way)) => way.clone(),
            (None, Outlook::Impossible(_)) => return Err(Refusal::Impossible),
            (None, Outlook::Unknown) => return Err(Refusal::Undecided),
        };
        Ok(Self { solved, solver, way, chart: chart.map(Arc::new), quiet_patterns })
    }
}
