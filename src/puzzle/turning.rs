//! Presses that go either way, and dials that stop at their ends.

use super::{Board, Cell, Forbidden, Presses, Rules};

/// A search holds a whole board in 64 bits.
pub(crate) const MAX_STOPPED_CELLS: usize = 16;
pub(crate) const MAX_STOPPED_PRESSES: usize = 32;

/// How presses turn the cells. By default they go forward only, and the last color is followed by the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turning {
    /// A press backward is one move too.
    pub both_ways: bool,
    /// A press that would take any cell past its first or last state cannot be made.
    pub stops: bool,
}

/// One move: a press, forward or backward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn {
    pub press: Cell,
    pub is_backward: bool,
}

/// One turn, made several times in a row. It is what a person follows as one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub turn: Turn,
    pub times: usize,
}

impl Turning {
    pub const LOCK: Self = Self { both_ways: true, stops: true };

    pub fn is_usual(self) -> bool {
        self == Self::default()
    }
}

impl Turn {
    pub fn forward(press: Cell) -> Self {
        Self { press, is_backward: false }
    }

    pub fn backward(press: Cell) -> Self {
        Self { press, is_backward: true }
    }

    pub fn reversed(self) -> Self {
        Self { is_backward: !self.is_backward, ..self }
    }

    /// 1 or −1.
    pub fn sign(self) -> i8 {
        if self.is_backward { -1 } else { 1 }
    }
}

impl Run {
    pub fn all_in(turns: &[Turn]) -> Vec<Self> {
        let runs = turns.chunk_by(|one, next| one == next);
        runs.map(|same| Self { turn: same[0], times: same.len() }).collect()
    }

    pub fn turns(self) -> impl Iterator<Item = Turn> {
        std::iter::repeat_n(self.turn, self.times)
    }

    /// Below 0 if it goes backward.
    pub fn signed_times(self) -> isize {
        self.times as isize * isize::from(self.turn.sign())
    }
}

impl Rules {
    pub(crate) fn turning(&self) -> Turning {
        self.description().turning
    }

    /// Every move that these rules have, whether or not a stop is in its way.
    pub(crate) fn turns(&self) -> Vec<Turn> {
        let mut turns: Vec<Turn> = self.pressable().map(Turn::forward).collect();
        if self.turning().both_ways {
            turns.extend(self.pressable().map(Turn::backward));
        }
        turns
    }

    /// Whether the move may be made on this board, after so many moves.
    pub(crate) fn check_turn(
        &self,
        board: &Board,
        moves_made: usize,
        turn: Turn,
    ) -> Result<(), Forbidden> {
        if !self.is_pressable(turn.press) {
            return Err(Forbidden::Lamp);
        }
        if turn.is_backward && !self.turning().both_ways {
            return Err(Forbidden::Backward);
        }
        if let Some(cell) = self.stopped_cell(board, turn) {
            return Err(Forbidden::Stop(cell));
        }
        match (self.order().map(|only| only.wants_lit(moves_made)), board.is_lit(turn.press)) {
            (Some(true), false) => Err(Forbidden::Dark),
            (Some(false), true) => Err(Forbidden::Lit),
            _ => Ok(()),
        }
    }

    /// A cell that the move would take past a stop.
    pub(crate) fn stopped_cell(&self, board: &Board, turn: Turn) -> Option<Cell> {
        if !self.turning().stops {
            return None;
        }
        let states = 0..self.colors() as i8;
        let goes_too_far = |&(cell, steps): &(Cell, i8)| {
            !states.contains(&(board.value(cell) as i8 + turn.sign() * steps))
        };
        self.effect(turn.press).into_iter().find(goes_too_far).map(|(cell, _)| cell)
    }

    /// What the moves add up to. One press backward does the same as all but one of a full circle forward.
    pub(crate) fn sum_of(&self, turns: impl IntoIterator<Item = Turn>) -> Presses {
        let mut presses = self.no_presses();
        for turn in turns {
            let forward = if turn.is_backward { self.colors() - 1 } else { 1 };
            presses.vector.add_at(turn.press.0, forward);
        }
        presses
    }

    /// The board that the moves leave. It does not check that they may be made.
    pub(crate) fn after_turns(
        &self,
        board: &Board,
        turns: impl IntoIterator<Item = Turn>,
    ) -> Board {
        self.after(board, &self.sum_of(turns))
    }
}
