//! The first two levels of each night walk the player through their steps: the first closely, and
//! the second only where it is hard.

use super::{Attempt, ChartHint};
use crate::level::{Face, Planet};

const TAUGHT_LEVELS: usize = 2;

/// `None` too once something is plainly wrong, which the screen says by itself.
pub(super) fn for_attempt(attempt: &Attempt) -> Option<ChartHint> {
    let level = attempt.challenge().voyage_level()?;
    let chart = attempt.chart()?;
    let position = &chart.position;
    if level.face() != Face::Night
        || level.number() > TAUGHT_LEVELS
        || position.broken_fact().is_some()
        || attempt.has_left_chart()
    {
        return None;
    }
    if !chart.mistakes().is_empty() {
        return Some(ChartHint::Astray);
    }
    let step = position.next_deduction()?;
    let is_first_level = level.number() == 1;
    let is_new = attempt.history().current().is_empty() || step.facts.len() > 1;
    let is_routine = step.facts[0].is_light() && level.planet() > Planet::Venus;
    Some(if is_new && is_first_level {
        ChartHint::Conclusion(step)
    } else if is_new || (is_first_level && !is_routine) {
        ChartHint::Facts(step)
    } else {
        ChartHint::Kind(Some(step))
    })
}
