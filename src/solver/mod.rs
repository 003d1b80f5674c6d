//! Finds the fewest presses that clear a board, or shows that none do.
//!
//! A press adds a fixed vector to the board, so clearing it is solving `A x = goal − board` modulo
//! the number of colors. Presses that change nothing are *quiet patterns*, and any two solutions
//! differ by one. The minimum is therefore proven by finding one solution, and then the quiet pattern
//! that shortens it most.

mod both_ways;
#[cfg(any(test, feature = "internals"))]
pub(crate) mod breadth_first;
mod catalog;
mod count;
mod dense;
mod matrix;
mod order;
mod rectangle;
mod scramble;
mod solved;
mod sparse;
mod stops;
mod sweep;
mod sweep_table;
mod wander;
mod waste;
mod way;

use std::borrow::Cow;
use std::sync::OnceLock;

pub(crate) use count::SolutionCount;
pub(crate) use matrix::Matrix;
pub(crate) use scramble::{Scramble, ScrambleError, Symmetry, scramble_with};
pub(crate) use solved::Solved;
pub(crate) use stops::MAX_POSITIONS;
pub(crate) use sweep::{Sweep, next_sweep};
pub(crate) use sweep_table::{SweepTable, TableKind, TableMatch, TableRow};
pub(crate) use waste::Waste;
pub(crate) use way::{Obstacle, Outlook, Way};

use crate::algebra::{Classes, Generator, Search, Vector, lightest};
pub(crate) use crate::algebra::{Effort, Watch};
use crate::puzzle::{Board, Cell, Presses, Puzzle, Rules};
use dense::Dense;
use rectangle::Sweeper;

/// A fraction of a second, and enough to prove every classic square up to 78×78.
pub(crate) const USUAL_EFFORT: Effort = Effort::Work(1 << 27);

/// Up to this many solutions, a search needs no better start than any of them.
const QUICKLY_COMPARED: u64 = 1 << 32;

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
/// sum differs from the goal's. Where any one color will do, the weights themselves sum to 0, so that
/// holds for every color.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness(pub(crate) Vector);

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
    factoring: Factoring,
    /// Made on first use, because a solve that wants any solution needs none.
    quiet: OnceLock<Vec<Generator>>,
}

#[derive(Debug)]
enum Factoring {
    Sweep(Sweeper),
    Dense(Dense),
}

impl Solver {
    pub fn new(rules: &Rules) -> Self {
        let factoring = rules.rectangle().map_or_else(
            || Factoring::Dense(Dense::new(rules)),
            |rectangle| Factoring::Sweep(Sweeper::new(rectangle)),
        );
        Self { rules: rules.clone(), factoring, quiet: OnceLock::new() }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// `board` must have been made under this solver's rules. It takes presses to go forward, in any
    /// order and past any stop: [`Self::outlook`] heeds all the rules.
    pub fn solve(&self, board: &Board, effort: Effort) -> Answer {
        let description = self.rules.description();
        let change = if description.colors == 2 && description.has_dark_goal() {
            Cow::Borrowed(&board.0)
        } else {
            Cow::Owned(self.rules.steps_to_clear(board))
        };
        if description.wants_all_same() && self.rules.is_cleared(board) {
            return Answer::Shortest(self.rules.no_presses());
        }
        let mut start = match self.any_solution(&change) {
            Ok(any) if self.generator_count() == 0 || change.is_zero() => {
                return Answer::Shortest(self.rules.as_presses(any));
            }
            Ok(any) if matches!(effort, Effort::Work(0)) => {
                return Answer::BestKnown(self.rules.as_presses(any));
            }
            Ok(any) => any,
            Err(witness) => return Answer::Impossible(witness),
        };
        if self.solution_count().value().is_none_or(|count| count > QUICKLY_COMPARED)
            && let Some(sparse) = self.sparse_solution(&change)
        {
            if sparse.weight() <= sparse::least_presses(&self.rules, &change) {
                return Answer::Shortest(self.rules.as_presses(sparse));
            }
            start = std::cmp::min_by_key(start, sparse, Vector::weight);
        }
        let classes = match &self.factoring {
            Factoring::Sweep(sweeper) => Some(|cell| sweeper.parity_class(cell)),
            Factoring::Dense(_) => None,
        };
        let classes = classes.as_ref().map(|classes| classes as Classes);
        match lightest(start, self.quiet(), classes, effort) {
            (best, Search::Complete) if self.quiet().len() == self.generator_count() => {
                Answer::Shortest(self.rules.as_presses(best))
            }
            (best, _) => Answer::BestKnown(self.rules.as_presses(best)),
        }
    }

    fn any_solution(&self, change: &Vector) -> Result<Vector, Witness> {
        match &self.factoring {
            Factoring::Sweep(sweeper) => sweeper.any_solution(change),
            Factoring::Dense(dense) => dense.any_solution(change),
        }
    }

    /// What can be read off the board, with any solution of what that leaves.
    fn sparse_solution(&self, change: &Vector) -> Option<Vector> {
        let sparse::Peeled { mut presses, rest } = sparse::peel(&self.rules, change)?;
        presses.add(&self.any_solution(&rest).ok()?);
        Some(presses)
    }

    /// How many solutions each board that can be cleared has.
    pub fn solution_count(&self) -> SolutionCount {
        match &self.factoring {
            Factoring::Sweep(sweeper) => {
                SolutionCount::product(std::iter::repeat_n(2, sweeper.nullity()))
            }
            Factoring::Dense(dense) => {
                SolutionCount::product(dense.kernel().iter().map(|generator| generator.order))
            }
        }
    }

    /// The dimension of the quiet patterns, which only a prime number of colors gives them.
    pub fn nullity(&self) -> Option<usize> {
        matches!(self.rules.colors(), 2 | 3 | 5 | 7).then(|| self.generator_count())
    }

    /// The table for finishing a sweep, which only the classic game has.
    pub fn sweep_table(&self) -> Option<SweepTable> {
        match &self.factoring {
            Factoring::Sweep(sweeper) => {
                self.rules.sweepable().map(|_| SweepTable::new(&sweeper.top_to_bottom()))
            }
            Factoring::Dense(_) => None,
        }
    }

    fn generator_count(&self) -> usize {
        match &self.factoring {
            Factoring::Sweep(sweeper) => sweeper.nullity(),
            Factoring::Dense(dense) => dense.kernel().len(),
        }
    }

    /// Generators of the quiet patterns: all of them, unless they would not fit in memory.
    fn quiet(&self) -> &[Generator] {
        /// The quiet patterns of a huge rectangle are kept up to this many cells in all: 128 MiB.
        const QUIET_CELLS: usize = 1 << 30;

        match &self.factoring {
            Factoring::Sweep(sweeper) => self
                .quiet
                .get_or_init(|| sweeper.quiet_patterns(QUIET_CELLS / self.rules.cell_count())),
            Factoring::Dense(dense) => dense.kernel(),
        }
    }
}

#[cfg(test)]
mod tests;
