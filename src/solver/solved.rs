//! A puzzle with what the solver has found out about it.

use super::{Effort, Outlook, SolutionCount, Solver, Way};
use crate::puzzle::{Cell, Puzzle};

#[derive(Clone, Debug)]
pub(crate) struct Solved {
    pub puzzle: Puzzle,
    pub outlook: Outlook,
    /// Of presses in any order, if the board can be cleared at all.
    pub solution_count: SolutionCount,
}

impl Solved {
    pub fn new(puzzle: &Puzzle, effort: Effort) -> Self {
        Self::by(&Solver::new(puzzle.rules()), puzzle, Outlook::Unknown, effort)
    }

    /// `known` is what an earlier search of this puzzle found. The result is never worse.
    pub fn by(solver: &Solver, puzzle: &Puzzle, known: Outlook, effort: Effort) -> Self {
        let outlook = match known {
            Outlook::Shortest(_) | Outlook::Impossible(_) => known,
            Outlook::BestKnown(way) => match solver.outlook(puzzle.board(), 0, effort) {
                // A proof names the same way, whatever was found before it.
                proven @ Outlook::Shortest(_) => proven,
                fresh => fresh.preferring(way),
            },
            Outlook::Unknown => solver.outlook(puzzle.board(), 0, effort),
        };
        Self { puzzle: puzzle.clone(), outlook, solution_count: solver.solution_count() }
    }

    pub fn is_settled(&self) -> bool {
        self.outlook.is_settled()
    }

    pub fn way(&self) -> Option<&Way> {
        self.outlook.way()
    }

    pub fn length(&self) -> Option<usize> {
        self.way().map(Way::len)
    }

    pub fn is_impossible(&self) -> bool {
        matches!(self.outlook, Outlook::Impossible(_))
    }

    /// Where any one color will do, the one that the way ends on.
    pub fn color_reached(&self) -> Option<u8> {
        let rules = self.puzzle.rules();
        if !rules.description().wants_all_same() {
            return None;
        }
        Some(rules.after(self.puzzle.board(), self.way()?.presses()).value(Cell::new(0)))
    }
}
