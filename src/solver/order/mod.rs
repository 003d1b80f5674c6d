//! Solves the games in which order matters, by a search through whole boards.
//!
//! The presses of any order sum to an ordinary solution, so the nearest of those bounds what is left.
//! `docs/solver.md` has the count modulo 4 that sharpens this bound.

mod bound;
mod search;

use super::{Effort, Obstacle, Outlook, Solver, Way};
use crate::puzzle::{Board, Cell, Order, Presses, Turn};
use bound::Bound;
use search::{Ending, Search};

/// A board, or a set of presses: a bit for each cell.
type Bits = u32;

fn bits(cells: impl IntoIterator<Item = usize>) -> Bits {
    cells.into_iter().fold(0, |bits, cell| bits | 1 << cell)
}

/// Where a search begins, and the rules that it goes by.
struct Start {
    only: Order,
    /// What each press flips.
    flips: Vec<Bits>,
    board: Bits,
    moves_made: usize,
}

impl Start {
    /// The last press leaves its own cell dark, so it can be on a lit one only if it flips it.
    fn has_last_press(&self) -> bool {
        self.only == Order::Alternate || (0..self.flips.len()).any(|cell| self.flips(cell, cell))
    }

    fn flips(&self, press: usize, cell: usize) -> bool {
        self.flips[press] >> cell & 1 == 1
    }
}

impl Solver {
    /// The way on from a board that `moves_made` moves have led to, and that `ordinary` clears in any order.
    pub(super) fn find_order(
        &self,
        only: Order,
        board: &Board,
        moves_made: usize,
        ordinary: &Presses,
        effort: Effort,
    ) -> Outlook {
        let way = |moves: Vec<Cell>| {
            Way::of_turns(&self.rules, moves.into_iter().map(Turn::forward).collect())
        };
        let flips =
            self.rules.cells().map(|cell| bits(self.rules.column(cell).support())).collect();
        let start = Start { only, flips, board: bits(board.0.support()), moves_made };
        if start.board == 0 {
            return Outlook::Shortest(way(Vec::new()));
        }
        if !start.has_last_press() {
            return Outlook::Impossible(Obstacle::NoOrder);
        }
        let quiet: Vec<Bits> =
            self.quiet().iter().map(|generator| bits(generator.vector.support())).collect();
        let bound = match Bound::new(&start, bits(ordinary.vector.support()), &quiet) {
            Ok(bound) => bound,
            Err(obstacle) => return Outlook::Impossible(obstacle),
        };
        let search = Search { start: &start, bound: &bound, effort };
        let first = match search.any() {
            Ending::Found(moves) => moves,
            Ending::Exhausted => return Outlook::Impossible(Obstacle::NoOrder),
            Ending::CutShort => return Outlook::Unknown,
        };
        match search.shorter_than(first.len()) {
            Ending::Found(moves) => Outlook::Shortest(way(moves)),
            Ending::Exhausted => Outlook::Shortest(way(first)),
            Ending::CutShort => Outlook::BestKnown(way(first)),
        }
    }
}

#[cfg(test)]
mod tests;
