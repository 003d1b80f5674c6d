//! Solves the games in which order matters, by a search through whole boards.
//!
//! The presses of any route sum to an ordinary solution, so the nearest of those bounds what is left.
//! `docs/solver.md` has the count modulo 4 that sharpens this bound.

mod bound;
mod search;

use super::{Effort, Solver};
use crate::puzzle::{Board, Cell, Only, Presses};
use bound::Bound;
use search::{Ending, Search};

/// Presses in order, or why there are none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Route {
    Shortest(Vec<Cell>),
    BestKnown(Vec<Cell>),
    Blocked(Obstacle),
    /// The search ran out of time or room, with no route and no proof that there is none.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Obstacle {
    /// Modulo 4, the presses on dark cells less those on lit cells can only be one of `possible`.
    Count { possible: Vec<u8>, needed: u8 },
    /// No allowed presses lead to the goal.
    NoWay,
}

impl Route {
    pub fn moves(&self) -> Option<&[Cell]> {
        match self {
            Self::Shortest(moves) | Self::BestKnown(moves) => Some(moves),
            Self::Blocked(_) | Self::Unknown => None,
        }
    }

    /// Whether no search could change it.
    pub fn is_settled(&self) -> bool {
        matches!(self, Self::Shortest(_) | Self::Blocked(_))
    }
}

/// A board, or a set of presses: a bit for each cell.
type Bits = u32;

fn bits(cells: impl IntoIterator<Item = usize>) -> Bits {
    cells.into_iter().fold(0, |bits, cell| bits | 1 << cell)
}

/// Where a search begins, and the rules that it goes by.
struct Start {
    only: Only,
    /// What each press flips.
    flips: Vec<Bits>,
    board: Bits,
    moves_made: usize,
}

impl Start {
    /// The last press leaves its own cell dark, so it can be on a lit one only if it flips it.
    fn has_last_press(&self) -> bool {
        self.only == Only::Alternate || (0..self.flips.len()).any(|cell| self.flips(cell, cell))
    }

    fn flips(&self, press: usize, cell: usize) -> bool {
        self.flips[press] >> cell & 1 == 1
    }
}

impl Solver {
    /// The way on from a board that `moves_made` moves have led to, and that `ordinary` clears in any order.
    pub fn route(
        &self,
        only: Only,
        board: &Board,
        moves_made: usize,
        ordinary: &Presses,
        effort: Effort,
    ) -> Route {
        let flips =
            self.rules.cells().map(|cell| bits(self.rules.column(cell).support())).collect();
        let start = Start { only, flips, board: bits(board.0.support()), moves_made };
        if start.board == 0 {
            return Route::Shortest(Vec::new());
        }
        if !start.has_last_press() {
            return Route::Blocked(Obstacle::NoWay);
        }
        let quiet: Vec<Bits> =
            self.quiet().iter().map(|generator| bits(generator.vector.support())).collect();
        let bound = match Bound::new(&start, bits(ordinary.vector.support()), &quiet) {
            Ok(bound) => bound,
            Err(obstacle) => return Route::Blocked(obstacle),
        };
        let search = Search { start: &start, bound: &bound, effort };
        let first = match search.any() {
            Ending::Found(moves) => moves,
            Ending::Exhausted => return Route::Blocked(Obstacle::NoWay),
            Ending::CutShort => return Route::Unknown,
        };
        match search.shorter_than(first.len()) {
            Ending::Found(moves) => Route::Shortest(moves),
            Ending::Exhausted => Route::Shortest(first),
            Ending::CutShort => Route::BestKnown(first),
        }
    }
}

#[cfg(test)]
mod tests;
