//! The ladder of hints. Its first step is free, and the others make the attempt assisted.

use super::Attempt;
use crate::level::Planet;
use crate::solver::Hint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HintStep {
    Idea,
    Row(Hint),
    Star(Hint),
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
}

impl Idea {
    pub fn for_attempt(attempt: &Attempt) -> Self {
        let stop = attempt.challenge().stop();
        // A player who has strayed no longer sees the few clean crosses that the level began with.
        let is_legible = attempt.offers_naked_eye() && attempt.remaining() <= attempt.minimum();
        let plain = attempt.plain_sweep().filter(|plain| plain.clears());
        match (stop.map(|stop| stop.planet()), plain) {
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
