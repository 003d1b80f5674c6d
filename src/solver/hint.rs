//! One press of a shortest solution, with a reason that is true of the board.

use super::Sweep;
use crate::puzzle::{Board, Cell, Presses, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The rows above need no more presses, so only this one can put out the star over it.
    OnlyWayUp,
    /// A plain sweep would leave this many lit in the bottom row.
    SweepLeaves(usize),
    /// A plain sweep would clear the board, but in this many more presses.
    SweepIsLonger(usize),
    /// Sweeping does not apply. The press is one of this many.
    PartOf(usize),
    /// Order matters, and the press is the first of this many.
    FirstOf(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    /// The shortest solution that the press belongs to.
    pub solution: Presses,
}

impl Hint {
    /// `shortest` must be a shortest solution of `board`. A cleared board has no hint.
    pub fn new(rules: &Rules, board: &Board, shortest: &Presses) -> Option<Self> {
        let plain = rules.sweepable().map(|rectangle| Sweep::plain(rectangle, board));
        // Any solution with no press in the top row is the plain sweep. So in the two cases that
        // set it aside, the first press of `shortest` is in the top row.
        let (reason, solution) = match plain {
            None => (Reason::PartOf(shortest.count()), shortest.clone()),
            Some(plain) if !plain.clears() => {
                (Reason::SweepLeaves(plain.left.lit_count()), shortest.clone())
            }
            Some(plain) if plain.presses.count() > shortest.count() => {
                (Reason::SweepIsLonger(plain.presses.count() - shortest.count()), shortest.clone())
            }
            Some(plain) => (Reason::OnlyWayUp, plain.presses),
        };
        let cell = solution.moves().next()?;
        Some(Self { cell, reason, solution })
    }
}
