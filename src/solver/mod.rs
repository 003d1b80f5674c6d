//! Finds the fewest presses that clear a board, or shows that none do.
//!
//! A press adds a fixed vector to the board, so clearing it is solving `A x = goal − board` modulo
//! the number of colors. Presses that change nothing are *quiet patterns*, and any two solutions
//! differ by one. The minimum is therefore proven by finding one solution and trying every quiet
//! pattern on it.

mod catalog;
mod count;
mod dense;
mod hint;
mod review;
mod scramble;
mod sweep;
mod sweep_table;

pub(crate) use count::SolutionCount;
pub(crate) use hint::{Hint, Reason};
pub(crate) use review::Review;
pub(crate) use scramble::{Scramble, Symmetry, scramble_with};
pub(crate) use sweep::{Sweep, next_sweep};
pub(crate) use sweep_table::{Reading, SweepTable, TableKind, TableRow};

pub(crate) use crate::algebra::{Effort, Watch};
use crate::algebra::{Generator, Search, Vector, lightest};
use crate::puzzle::{Board, Cell, Presses, Puzzle, Rules};
use dense::Dense;
use sweep::Sweeper;

/// A fraction of a second, and enough to prove every classic board up to 38×38.
pub(crate) const USUAL_EFFORT: Effort = Effort::Work(1 << 25);

/// What the solver found out about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// These presses clear the board, and no fewer do.
    Shortest(Presses),
    /// These presses clear the board, but there were too many solutions to compare them all.
    BestKnown(Presses),
    /// No presses clear the board.
    Impossible(Witness),
}

impl Answer {
    /// The presses that clear the board, unless it is impossible.
    pub fn presses(&self) -> Option<&Presses> {
        match self {
            Self::Shortest(presses) | Self::BestKnown(presses) => Some(presses),
            Self::Impossible(_) => None,
        }
    }
}

/// Proof that a board cannot be cleared: a weight for each cell.
///
/// Modulo the number of colors, no press changes the weighted sum of the cells, yet the board's
/// sum differs from the goal's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness(Vector);

impl Witness {
    /// The weight of each cell in reading order.
    pub fn weights(&self) -> impl Iterator<Item = u8> + '_ {
        self.0.values()
    }

    pub(crate) fn weight(&self, cell: Cell) -> u8 {
        self.0.get(cell.index())
    }
}

/// Solves a puzzle within a fixed budget of work, so the answer is the same on every machine.
pub fn solve(puzzle: &Puzzle) -> Answer {
    Solver::new(puzzle.rules()).solve(puzzle.board(), USUAL_EFFORT)
}

/// One set of rules, factored once for all its boards.
#[derive(Debug)]
pub(crate) struct Solver {
    rules: Rules,
    method: Method,
    /// Generators of the quiet patterns: all of them, unless they would not fit in memory.
    quiet: Vec<Generator>,
}

#[derive(Debug)]
enum Method {
    Sweep(Sweeper),
    Dense(Dense),
}

impl Solver {
    pub fn new(rules: &Rules) -> Self {
        /// The quiet patterns of a huge rectangle are kept up to this many cells in all: 64 MiB.
        const QUIET_CELLS: usize = 1 << 29;

        let (method, quiet) = if let Some(rectangle) = rules.rectangle() {
            let sweeper = Sweeper::new(rectangle);
            let quiet = sweeper.quiet_patterns().take(QUIET_CELLS / rules.cell_count()).collect();
            (Method::Sweep(sweeper), quiet)
        } else {
            let dense = Dense::new(rules);
            let quiet = dense.kernel().to_vec();
            (Method::Dense(dense), quiet)
        };
        Self { rules: rules.clone(), method, quiet }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// `board` must have been made under this solver's rules.
    pub fn solve(&self, board: &Board, effort: Effort) -> Answer {
        let mut change = self.rules.cleared_board().0;
        change.subtract(&board.0);
        let any = match &self.method {
            Method::Sweep(sweeper) => sweeper.any_solution(&change),
            Method::Dense(dense) => dense.any_solution(&change),
        };
        match any.map(|any| lightest(any, &self.quiet, effort)) {
            Ok((best, Search::Complete))
                if best.is_zero() || self.quiet.len() == self.kernel().len() =>
            {
                Answer::Shortest(Presses(best))
            }
            Ok((best, _)) => Answer::BestKnown(Presses(best)),
            Err(witness) => Answer::Impossible(witness),
        }
    }

    /// How many solutions each board that can be cleared has.
    pub fn solution_count(&self) -> SolutionCount {
        SolutionCount::product(self.kernel().iter().map(|generator| generator.order))
    }

    /// The dimension of the quiet patterns, which only a prime number of colors gives them.
    pub fn nullity(&self) -> Option<usize> {
        matches!(self.rules.colors(), 2 | 3 | 5).then(|| self.kernel().len())
    }

    /// The table for finishing a sweep, which only the classic game has.
    pub fn sweep_table(&self) -> Option<SweepTable> {
        match &self.method {
            Method::Sweep(sweeper) => {
                self.rules.sweepable().map(|_| SweepTable::new(sweeper.top_to_bottom()))
            }
            Method::Dense(_) => None,
        }
    }

    fn kernel(&self) -> &[Generator] {
        match &self.method {
            Method::Sweep(sweeper) => sweeper.top_to_bottom().kernel(),
            Method::Dense(dense) => dense.kernel(),
        }
    }
}

#[cfg(test)]
mod tests;
