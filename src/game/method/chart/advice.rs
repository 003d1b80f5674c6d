//! The hints that a chart gives, and the steps that a guided night gives for nothing.

use super::{ChartMethod, ChartMove};
use crate::deduction::Deduction;
use crate::game::advice::{rings, shaded};
use crate::game::method::plain;
use crate::game::{Advice, Aid, Argument, Attempt, Highlight, Move, Offer, Shade, Words, say};
use crate::level::Topic;

pub fn hints(chart: &ChartMethod, attempt: &Attempt) -> Vec<Advice> {
    if chart.is_left {
        let presses = attempt.way().map_or(0, |way| way.len());
        let free = Advice::saying(say!("idea-other-solution", presses = presses));
        return plain::pointers(attempt, free, None);
    }
    if !chart.mistakes(attempt).is_empty() {
        // Otherwise ruling a cell out and asking would test it at no risk.
        let cost = if chart.is_own { Aid::Trial } else { Aid::Unaided };
        return vec![Advice { cost, ..earlier_step_is_wrong() }, mistakes(chart, attempt)];
    }
    all_but_first_at(Aid::Assisted, of_next_step(chart, attempt))
}

pub fn all_but_first_at(cost: Aid, mut hints: Vec<Advice>) -> Vec<Advice> {
    for (place, hint) in hints.iter_mut().enumerate() {
        hint.cost = if place == 0 { Aid::Unaided } else { cost };
    }
    hints
}

/// The caller says what they cost.
pub fn of_next_step(chart: &ChartMethod, attempt: &Attempt) -> Vec<Advice> {
    let Some(step) = chart.position.next_deduction() else {
        return vec![Advice::of(Words::KindOfStep(None)), guess(chart, attempt)];
    };
    let mut hints = Vec::from(three_tellings(step));
    // What the lesson gives for nothing, the first hint does too.
    let given = hints.iter().position(|hint| Some(hint) == chart.guidance.as_ref());
    hints.drain(..given.unwrap_or(0));

    hints
}

/// The kind of step, its facts, and its conclusion.
fn three_tellings(step: Deduction) -> [Advice; 3] {
    let highlight =
        |times| Highlight { ring: times, shade: Some(Shade::Help), ..Highlight::default() };
    let whole = Advice {
        cells: step.settled.iter().map(|&(cell, times)| (cell, highlight(times))).collect(),
        cursor: step.settled.first().map(|&(cell, _)| cell),
        offer: Some(Offer::OnNextHint(Move::Chart(ChartMove::Deduce))),
        ..Advice::of(Words::WholeStep(step.clone()))
    };
    [Advice::of(Words::KindOfStep(Some(step.clone()))), Advice::of(Words::FactsOfStep(step)), whole]
}

fn earlier_step_is_wrong() -> Advice {
    Advice::of(Words::Warning(say!("hint-earlier-step", undo = Argument::KeyOf("undo"))))
}

pub fn mistakes(chart: &ChartMethod, attempt: &Attempt) -> Advice {
    let cells = chart.mistakes(attempt);
    let kind = match (cells & chart.ruled_out).len() {
        0 => "press",
        all if all == cells.len() && attempt.rules().colors() == 2 => "cross",
        _ => "both",
    };
    Advice {
        cells: shaded(cells.iter(), Shade::Wasted),
        cursor: cells.iter().next(),
        offer: Some(Offer::OnNextHint(Move::Chart(ChartMove::TakeBackMistakes))),
        ..Advice::saying(say!("hint-mistakes", kind = kind, count = cells.len())).assisting()
    }
}

/// Nothing follows from an unfair chart, so this is a press of its solution.
fn guess(chart: &ChartMethod, attempt: &Attempt) -> Advice {
    let cell = chart.rest(attempt).moves().next().unwrap_or_default();
    Advice {
        cells: rings(&attempt.rules().presses([cell])),
        cursor: Some(cell),
        offer: Some(Offer::OnNextHint(Move::Press(cell))),
        ..Advice::saying(say!("hint-guess", place = Argument::Place(cell))).assisting()
    }
}

/// `None` on a night that is not guided, and once something is plainly wrong, which the board shows.
pub fn guidance(chart: &ChartMethod, attempt: &Attempt) -> Option<Advice> {
    let topic = attempt.kit().topic?;
    // A constellation teaches by an example, and leaves the step itself to the player.
    if matches!(topic, Topic::Technique(_) | Topic::Clue(_)) {
        return None;
    }
    if chart.is_left || chart.position.broken_fact().is_some() {
        return None;
    }
    if !chart.mistakes(attempt).is_empty() {
        return Some(earlier_step_is_wrong());
    }
    let step = chart.position.next_deduction()?;
    let is_new = attempt.history().current().is_empty() || step.facts.len() > 1;
    let uses_a_clue = !step.facts[0].is_light();
    let [kind, facts, whole] = three_tellings(step);
    Some(match topic {
        Topic::EveryStep | Topic::StepsWithClues if is_new => whole,
        Topic::EveryStep => facts,
        Topic::StepsWithClues if uses_a_clue => facts,
        _ if is_new => facts,
        _ => kind,
    })
}
