//! The moves that clear a board, or why there are none.

use super::{Answer, Effort, Solver, Witness};
use crate::puzzle::{Board, Cell, Presses, Rules, Run, Turn, Turning};

/// The moves that clear a board from here. Where order is free, any order will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    /// What the moves add up to.
    presses: Presses,
    /// Only where `presses` does not tell them: where order matters, or presses go backward.
    turns: Option<Vec<Turn>>,
    ordering: Ordering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ordering {
    Free,
    /// As in Lit only.
    Fixed,
    /// Between stops, a later run may not even be possible yet.
    RunByRun,
}

impl Ordering {
    fn under(rules: &Rules) -> Self {
        if rules.turning().stops {
            Self::RunByRun
        } else if rules.order().is_some() {
            Self::Fixed
        } else {
            Self::Free
        }
    }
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
    /// Some presses would clear the board if its dials went round, but the stops forbid it.
    Stops,
}

impl Way {
    pub fn in_any_order(presses: Presses) -> Self {
        Self { presses, turns: None, ordering: Ordering::Free }
    }

    /// The order is kept only if the rules care about it.
    pub fn of_turns(rules: &Rules, turns: Vec<Turn>) -> Self {
        let presses = rules.sum_of(turns.iter().copied());
        if rules.order().is_none() && rules.turning().is_usual() {
            return Self::in_any_order(presses);
        }
        Self { presses, turns: Some(turns), ordering: Ordering::under(rules) }
    }

    pub fn len(&self) -> usize {
        self.turns.as_ref().map_or_else(|| self.presses.count(), Vec::len)
    }

    pub fn is_ordered(&self) -> bool {
        self.ordering != Ordering::Free
    }

    /// How many of its next runs can be drawn on the board together.
    pub fn runs_in_view(&self) -> usize {
        if self.ordering == Ordering::RunByRun { 1 } else { usize::MAX }
    }

    pub fn turns(&self) -> Vec<Turn> {
        self.turns.clone().unwrap_or_else(|| self.presses.moves().map(Turn::forward).collect())
    }

    pub fn runs(&self) -> Vec<Run> {
        Run::all_in(&self.turns())
    }

    /// The cell of each move, whichever way it goes.
    pub fn moves(&self) -> Vec<Cell> {
        self.turns().into_iter().map(|turn| turn.press).collect()
    }

    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    /// What is left of it after these presses, and how many moves they were. `None` if they are not what its
    /// order calls for.
    fn after(&self, rules: &Rules, pressed: &Presses) -> Option<(Self, usize)> {
        let presses = self.presses.clone().minus(pressed);
        match self.turns.as_deref() {
            None => Some((Self::in_any_order(presses), pressed.count())),
            Some([first, rest @ ..]) if rules.sum_of([*first]) == *pressed => {
                Some((Self { presses, turns: Some(rest.to_vec()), ordering: self.ordering }, 1))
            }
            Some(_) => None,
        }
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
        match self.rules.turning() {
            Turning { stops: true, .. } => return self.find_way_between_stops(board, effort),
            Turning { both_ways: true, .. } => return self.find_way_both_ways(board, effort),
            _ => {}
        }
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
        let rest = before.way().and_then(|way| way.after(&self.rules, pressed));
        match (before, rest) {
            // The rest of a shortest way is a shortest way.
            (Outlook::Shortest(_), Some((rest, moves))) if rest.len() + moves == length_before => {
                Outlook::Shortest(rest)
            }
            (_, Some((rest, _))) => self.outlook(board, moves_made, effort).preferring(rest),
            (_, None) => self.outlook(board, moves_made, effort),
        }
    }
}
