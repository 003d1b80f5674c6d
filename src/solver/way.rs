//! The moves that clear a board, or why there are none.

use super::{Answer, Effort, Solver, Witness};
use crate::puzzle::{Board, Cell, Presses, Rules};

/// The moves that clear a board from here. Where order is free, any order will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    /// What the moves add up to.
    presses: Presses,
    /// Only where order matters. It may press a cell twice, which `presses` does not show.
    order: Option<Vec<Cell>>,
}

/// What a search has found out about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    Shortest(Way),
    BestKnown(Way),
    Impossible(Obstacle),
    /// The search ran out of time or room, with no way and no proof that there is none.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// No presses clear the board, in any order.
    Witness(Witness),
    /// Modulo 4, the presses on dark cells less those on lit cells can only be one of `possible`.
    Count { possible: Vec<u8>, needed: u8 },
    /// Some presses would clear the board, but in no order that is allowed.
    NoOrder,
}

impl Way {
    pub fn in_any_order(presses: Presses) -> Self {
        Self { presses, order: None }
    }

    /// The order is kept only if the rules care about it.
    pub fn of_moves(rules: &Rules, moves: Vec<Cell>) -> Self {
        let presses = rules.presses(moves.iter().copied());
        match rules.order() {
            Some(_) => Self { presses, order: Some(moves) },
            None => Self::in_any_order(presses),
        }
    }

    pub fn len(&self) -> usize {
        self.order.as_ref().map_or_else(|| self.presses.count(), Vec::len)
    }

    pub fn moves(&self) -> Vec<Cell> {
        self.order.clone().unwrap_or_else(|| self.presses.moves().collect())
    }

    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    pub fn order(&self) -> Option<&[Cell]> {
        self.order.as_deref()
    }

    /// What is left of it after these presses. `None` if they are not what its order calls for.
    fn after(&self, pressed: &Presses) -> Option<Self> {
        let order = match self.order.as_deref() {
            None => None,
            Some([first, rest @ ..]) if pressed.moves().eq([*first]) => Some(rest.to_vec()),
            Some(_) => return None,
        };
        Some(Self { presses: self.presses.clone().minus(pressed), order })
    }
}

impl Outlook {
    pub fn way(&self) -> Option<&Way> {
        match self {
            Self::Shortest(way) | Self::BestKnown(way) => Some(way),
            Self::Impossible(_) | Self::Unknown => None,
        }
    }

    /// Whether no search could change it.
    pub fn is_settled(&self) -> bool {
        matches!(self, Self::Shortest(_) | Self::Impossible(_))
    }

    /// Takes `other` in place of its own way, unless that is shorter.
    pub fn preferring(self, other: Way) -> Self {
        match self {
            Self::Shortest(way) if other.len() <= way.len() => Self::Shortest(other),
            Self::BestKnown(way) if other.len() <= way.len() => Self::BestKnown(other),
            Self::Unknown => Self::BestKnown(other),
            own => own,
        }
    }
}

impl Solver {
    /// For a board that `moves_made` moves have led to.
    pub fn outlook(&self, board: &Board, moves_made: usize, effort: Effort) -> Outlook {
        match (self.solve(board, effort), self.rules.order()) {
            (Answer::Impossible(witness), _) => Outlook::Impossible(Obstacle::Witness(witness)),
            (Answer::Shortest(presses) | Answer::BestKnown(presses), Some(only)) => {
                self.find_order(only, board, moves_made, &presses, effort)
            }
            (Answer::Shortest(presses), None) => Outlook::Shortest(Way::in_any_order(presses)),
            (Answer::BestKnown(presses), None) => Outlook::BestKnown(Way::in_any_order(presses)),
        }
    }

    /// The same, where `pressed` has just led to `board`. The rest of the old way wins a tie, so that it
    /// stays put while a player follows it.
    pub fn outlook_after(
        &self,
        before: &Outlook,
        pressed: &Presses,
        board: &Board,
        moves_made: usize,
        effort: Effort,
    ) -> Outlook {
        let length_before = before.way().map_or(0, Way::len);
        let rest = before.way().and_then(|way| way.after(pressed));
        match (before, rest) {
            // The rest of a shortest way is a shortest way.
            (Outlook::Shortest(_), Some(rest)) if rest.len() + pressed.count() == length_before => {
                Outlook::Shortest(rest)
            }
            (_, Some(rest)) => self.outlook(board, moves_made, effort).preferring(rest),
            (_, None) => self.outlook(board, moves_made, effort),
        }
    }
}
