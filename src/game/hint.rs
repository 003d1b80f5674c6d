//! The ladder of hints. Its first step is free, and the others make the attempt assisted.

use super::Attempt;
use crate::level::Planet;
use crate::puzzle::{Cell, Presses};
use crate::solver::{Hint, Reason};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HintStep {
    Idea,
    Row(Hint),
    Star(Hint),
    /// The row of a matrix level to add to another.
    Equation(usize),
    Addition {
        from: usize,
        to: usize,
        unknown: Cell,
    },
}

impl HintStep {
    /// The next step up, or the same one at the top. `plan` solves the attempt's board.
    pub(super) fn above(self, attempt: &Attempt, plan: &Presses) -> Option<Self> {
        let advice = attempt
            .reduction()
            .filter(|_| attempt.is_locked())
            .and_then(|reduction| reduction.advice());
        Some(match (self, advice) {
            (Self::Idea, Some((from, ..))) => Self::Equation(from),
            (Self::Equation(_), Some((from, to, unknown))) => Self::Addition { from, to, unknown },
            (Self::Idea, None) if attempt.reduction().is_some() => Self::Row(Hint {
                cell: plan.cells().next()?,
                reason: Reason::PartOf(plan.count()),
                solution: plan.clone(),
            }),
            (Self::Idea, None) => Self::Row(Hint::new(attempt.rules(), attempt.board(), plan)?),
            (Self::Row(hint), _) => Self::Star(hint),
            (top, _) => top,
        })
    }
}

/// The way to think about a board. It names no row and no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    /// On 2×2 a press flips all but the opposite corner.
    Corners,
    Crosses,
    Recipes,
    Sweep,
    TopRowFirst,
    ReadTable,
    QuietPatterns,
    /// True of every variant: look for the shape that one press makes.
    Footprints,
    Reduce,
    ReadMatrix,
}

impl Idea {
    pub fn for_attempt(attempt: &Attempt) -> Self {
        let stop = attempt.challenge().stop();
        // A player who has strayed no longer sees the few clean crosses that the level began with.
        let is_legible = attempt.offers_naked_eye() && attempt.remaining() <= attempt.minimum();
        let plain = attempt.plain_sweep().filter(|plain| plain.clears());
        match (stop.map(|stop| stop.planet()), plain) {
            _ if attempt.is_locked() => Self::Reduce,
            _ if attempt.reduction().is_some() => Self::ReadMatrix,
            _ if attempt.sweep_table().is_none() => Self::Footprints,
            (Some(Planet::Mercury), _) => Self::Corners,
            _ if is_legible => Self::Crosses,
            (Some(Planet::Venus), _) => Self::Recipes,
            (_, Some(plain)) if plain.presses.count() <= attempt.remaining() => Self::Sweep,
            (_, Some(_)) => Self::QuietPatterns,
            _ if attempt.reading().is_some() => Self::ReadTable,
            _ => Self::TopRowFirst,
        }
    }
}
