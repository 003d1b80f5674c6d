//! Hints for a lock: first how far each plate must go in all, and then which to move now, and why.

use std::collections::BTreeMap;

use crate::game::advice::{Highlight, shaded};
use crate::game::{
    Advice, Argument, Attempt, Highlights, Move, Offer, Sentence, Shade, Words, say,
};
use crate::puzzle::{Appearance, Cell, Run, Turn};
use crate::solver::Outlook;

/// For each press of a way, how often it goes forward less how often backward. None is 0.
type Totals = BTreeMap<Cell, isize>;

pub fn step(run: Run) -> Sentence {
    say!("just-this", text = Argument::Step(run))
}

pub fn rings(runs: impl IntoIterator<Item = Run>) -> Highlights {
    let ring = |Run { turn, times }| {
        (
            turn.press,
            Highlight { ring: times as u8, is_backward: turn.is_backward, ..Highlight::default() },
        )
    };
    runs.into_iter().map(ring).collect()
}

pub fn hints(attempt: &Attempt) -> Vec<Advice> {
    let runs = attempt.way().map(|way| way.runs()).unwrap_or_default();
    let mut free = attempt.warning_of_lost_gold().unwrap_or_default();
    free.words.push(Words::Plain(match attempt.outlook() {
        Outlook::Impossible(_) => say!("dead-end"),
        Outlook::Unknown => say!("idea-search-gave-up"),
        Outlook::Shortest(way) | Outlook::BestKnown(way) => say!("idea-totals", moves = way.len()),
    }));
    let Some(&next) = runs.first() else { return vec![free] };

    let totals = totals(&runs);
    let next_step = Advice {
        words: vec![Words::Plain(step(next)), Words::Plain(reason(attempt, &totals, next))],
        cursor: Some(next.turn.press),
        offer: Some(Offer::OnNextHint(Move::Turn(next.turn))),
        ..Advice::default()
    };
    vec![free, in_all(attempt, &totals).assisting(), next_step.showing(rings([next])).assisting()]
}

fn totals(runs: &[Run]) -> Totals {
    let mut totals = Totals::new();
    for run in runs {
        *totals.entry(run.turn.press).or_default() += run.signed_times();
    }
    totals.retain(|_, total| *total != 0);
    totals
}

fn turn_of(press: Cell, total: isize) -> Turn {
    Turn { press, is_backward: total < 0 }
}

/// Labels each press with its total, and says how one of them follows from the board.
fn in_all(attempt: &Attempt, totals: &Totals) -> Advice {
    let rules = attempt.rules();
    let is_lock = rules.description().appearance() == Appearance::Plates;
    let mut advice = Advice::saying(say!("hint-totals"));
    let sole_mover = |cell: Cell| {
        let movers: Vec<Cell> =
            totals.keys().copied().filter(|&press| rules.reach(press).contains(&cell)).collect();
        if let [only] = movers[..] { Some((cell, only)) } else { None }
    };
    if let Some((cell, press)) = rules.cells().find_map(sole_mover) {
        let (place, mover) = (Argument::Place(cell), Argument::Place(press));
        let count = totals[&press].unsigned_abs();
        let sentence = if cell == press {
            say!("reason-moves-itself", place = place, count = count)
        } else {
            say!("reason-sole-mover", place = place, mover = mover, count = count)
        };
        advice.words.push(Words::Plain(sentence));
        advice.cells = shaded([cell], Shade::Help);
    } else {
        advice.words.push(Words::Plain(say!("reason-all-linked")));
    }
    for (&press, &total) in totals {
        let label = match total {
            ..0 if is_lock => format!("← ×{}", -total),
            _ if is_lock => format!("×{total} →"),
            _ => format!("{total:+}").replace('-', "−"),
        };
        advice.cells.entry(press).or_default().label = Some(label);
    }
    advice
}

/// Why this run comes now.
fn reason(attempt: &Attempt, totals: &Totals, run: Run) -> Sentence {
    let rules = attempt.rules();
    let board = attempt.board();
    let after = rules.after_turns(board, run.turns());
    let total = totals.get(&run.turn.press).copied().unwrap_or(0);
    let is_detour = total * isize::from(run.turn.sign()) < run.times as isize;

    // A press that must still be made, which a stop forbids until this run has been made.
    let freed = totals.iter().find_map(|(&press, &total)| {
        let turn = turn_of(press, total);
        let stopped = rules.stopped_cell(board, turn)?;
        rules.stopped_cell(&after, turn).is_none().then_some((press, stopped))
    });
    match freed {
        _ if is_detour => say!("reason-detour"),
        Some((press, stopped)) if press == stopped => {
            say!("reason-makes-own-room", blocked = Argument::Place(press))
        }
        Some((press, stopped)) => {
            say!(
                "reason-makes-room",
                blocked = Argument::Place(press),
                stopped = Argument::Place(stopped)
            )
        }
        None if total.unsigned_abs() == run.times => say!("reason-all-at-once"),
        None => match rules.stopped_cell(&after, run.turn) {
            Some(stopped) => say!(
                "reason-until-stop",
                total = total.unsigned_abs(),
                stopped = Argument::Place(stopped)
            ),
            None => say!("reason-leaves-room", total = total.unsigned_abs()),
        },
    }
}
