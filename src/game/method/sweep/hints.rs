//! The hints by day. The free one says something true of this position, in the terms of its level.

use super::SweepMethod;
use crate::game::method::plain;
use crate::game::{Advice, Attempt, Sentence, Words, say};
use crate::level::{Tool, Topic};
use crate::puzzle::{Cell, Presses};

pub fn hints(method: &SweepMethod, attempt: &Attempt) -> Vec<Advice> {
    let Some(way) = attempt.way() else { return Vec::new() };
    let is_on_voyage = attempt.challenge().voyage_level().is_some();
    let warning = if is_on_voyage { attempt.warning_of_lost_gold() } else { None };
    // A board that was to be read by eye has nothing to read until the player is back on course.
    let has_idea = warning.is_none() || attempt.badge().is_none();
    let mut free = warning.unwrap_or_default();
    if has_idea {
        free.words.push(Words::Plain(idea(method, attempt, way.presses())));
    }

    // Any solution with no press in the top row is the sweep. So where that is set aside, the first
    // press of a shortest way is in the top row.
    let sweep = method.sweep_of(attempt.board());
    let (presses, reason) = match sweep.presses.count().saturating_sub(way.len()) {
        _ if !sweep.clears() => {
            (way.presses(), say!("reason-sweep-leaves", count = sweep.left.lit_count()))
        }
        0 => (&sweep.presses, say!("reason-only-way-up")),
        extra => (way.presses(), say!("reason-sweep-is-longer", count = extra)),
    };
    plain::pointers_to(attempt, free, presses.moves().next().unwrap_or_default(), reason)
}

fn idea(method: &SweepMethod, attempt: &Attempt, shortest: &Presses) -> Sentence {
    let board = attempt.board();
    let fewest = shortest.count();
    match attempt.kit().topic {
        Some(Topic::FirstPress | Topic::OddCross) => say!("idea-odd-crosses", count = fewest),
        // A player who has strayed no longer sees the few clean crosses that the level began with.
        Some(Topic::Crosses | Topic::Edges | Topic::Overlaps) if fewest <= attempt.minimum() => {
            let is_all_lit =
                |&cell: &Cell| attempt.rules().reach(cell).iter().all(|&it| board.is_lit(it));
            say!(
                "idea-crosses",
                whole = shortest.cells().filter(is_all_lit).count(),
                presses = fewest
            )
        }
        _ if attempt.has(Tool::Recipes) => {
            let recipes = board.0.support().filter_map(|place| method.recipes.get(place));
            let presses: usize = recipes.map(Presses::count).sum();
            say!("idea-recipes", lit = board.lit_count(), presses = presses, left = fewest)
        }
        _ => of_sweeping(method, attempt, fewest),
    }
}

fn of_sweeping(method: &SweepMethod, attempt: &Attempt, fewest: usize) -> Sentence {
    let sweep = method.sweep_of(attempt.board());
    if let Some(found) = method.table_match(attempt) {
        say!(
            "idea-read-table",
            lit = attempt.board().lit_count(),
            presses = found.sum.press.count()
        )
    } else if !sweep.clears() {
        say!("idea-top-row-first", count = sweep.left.lit_count())
    } else if sweep.presses.count() > fewest {
        say!("idea-sweep-is-long", moves = sweep.presses.count(), fewest = fewest)
    } else {
        say!("idea-sweep", moves = fewest)
    }
}
