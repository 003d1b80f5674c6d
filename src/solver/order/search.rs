//! A best-first search through boards: greedy for a first order, and A* for the shortest.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::{Bits, Bound, Start};
use crate::puzzle::Cell;
use crate::solver::Effort;

/// This many take under 200 MiB.
const MAX_POSITIONS: usize = 3_000_000;
/// The work of trying every press on one board.
const WORK_PER_BOARD: u64 = 512;
/// Whatever the effort, the search for a first order may try so many boards.
const LEAST_BOARDS: u64 = 40_000;

pub(super) enum Ending {
    Found(Vec<Cell>),
    Exhausted,
    CutShort,
}

/// A board, with the top bit set while the next press must be on a dark cell.
type Position = u32;

/// The shortest known way to a position.
#[derive(Clone, Copy)]
struct Arrival {
    depth: u16,
    last_press: u8,
}

/// The greatest is tried first. Of equally promising ones, that is the nearest to its end.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    cost: Reverse<u16>,
    depth: u16,
    board: Bits,
    pressed: Bits,
}

pub(super) struct Search<'a> {
    pub start: &'a Start,
    pub bound: &'a Bound,
    pub effort: Effort<'a>,
}

impl Search<'_> {
    pub fn any(&self) -> Ending {
        /// How much more the moves that are left count than those made.
        const GREED: u32 = 3;
        self.run(GREED, u16::MAX.into(), LEAST_BOARDS)
    }

    /// What it finds is a shortest order.
    pub fn shorter_than(&self, length: usize) -> Ending {
        self.run(1, length as u32, 0)
    }

    /// Follows only orders that could be shorter than `limit`.
    fn run(&self, greed: u32, limit: u32, least_boards: u64) -> Ending {
        if self.bound.least_length(0, 0) >= limit {
            return Ending::Exhausted;
        }
        let board = self.start.board;
        let mut arrivals =
            HashMap::from([(self.position(board, 0), Arrival { depth: 0, last_press: 0 })]);
        let mut leads = BinaryHeap::from([Lead { cost: Reverse(0), depth: 0, board, pressed: 0 }]);
        let mut tried = 0;
        while let Some(lead) = leads.pop() {
            if lead.board == 0 {
                return Ending::Found(self.way_to(&lead, &arrivals));
            }
            if arrivals[&self.position(lead.board, lead.depth)].depth < lead.depth {
                continue;
            }
            tried += 1;
            if arrivals.len().max(leads.len()) > MAX_POSITIONS
                || (tried > least_boards && self.is_over(tried))
            {
                return Ending::CutShort;
            }
            let depth = lead.depth + 1;
            for cell in self.allowed(&lead) {
                let pressed = lead.pressed ^ 1 << cell;
                let length = self.bound.least_length(pressed, depth.into());
                let board = lead.board ^ self.start.flips[cell];
                let position = self.position(board, depth);
                if length >= limit
                    || arrivals.get(&position).is_some_and(|known| known.depth <= depth)
                {
                    continue;
                }
                arrivals.insert(position, Arrival { depth, last_press: cell as u8 });
                let cost = u32::from(depth) + greed * (length - u32::from(depth));
                leads.push(Lead {
                    cost: Reverse(cost.try_into().unwrap_or(u16::MAX)),
                    depth,
                    board,
                    pressed,
                });
            }
        }
        Ending::Exhausted
    }

    fn is_over(&self, tried: u64) -> bool {
        match self.effort {
            Effort::Work(budget) => tried > budget / WORK_PER_BOARD,
            Effort::Watched(watch) => watch.is_over(),
        }
    }

    fn wants_lit(&self, depth: u16) -> bool {
        self.start.only.wants_lit(self.start.moves_made + usize::from(depth))
    }

    fn position(&self, board: Bits, depth: u16) -> Position {
        board | u32::from(!self.wants_lit(depth)) << 31
    }

    fn allowed(&self, lead: &Lead) -> impl Iterator<Item = usize> + use<> {
        let cells = if self.wants_lit(lead.depth) { lead.board } else { !lead.board };
        (0..self.start.flips.len()).filter(move |cell| cells >> cell & 1 == 1)
    }

    fn way_to(&self, end: &Lead, arrivals: &HashMap<Position, Arrival>) -> Vec<Cell> {
        let mut moves = Vec::new();
        let mut board = end.board;
        let mut arrival = arrivals[&self.position(board, end.depth)];
        while arrival.depth > 0 {
            let cell = usize::from(arrival.last_press);
            moves.push(Cell::new(cell));
            board ^= self.start.flips[cell];
            arrival = arrivals[&self.position(board, arrival.depth - 1)];
        }
        moves.reverse();
        moves
    }
}
