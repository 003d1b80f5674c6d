//! The game with no tools. Every other method builds on its moves and its advice.

mod advice;

pub(super) use advice::{
    general_idea, packs_like, pointers, pointers_to, review, twist_of, variant_lesson,
};

use super::{ChartMove, Workings};
use crate::game::moves::Change;
use crate::game::{
    Advice, Aid, Argument, Attempt, Gesture, Hint, Move, Offer, Remedy, Review, Sentence, Step, say,
};
use crate::puzzle::Forbidden;

#[derive(Clone, Debug)]
pub(crate) struct PlainMethod;

impl Workings for PlainMethod {
    fn hints(&self, attempt: &Attempt) -> Vec<Advice> {
        pointers(attempt, Advice::saying(general_idea(attempt)), None)
    }

    fn review(&self, attempt: &Attempt) -> Review {
        review(attempt, |_| Remedy::Undo)
    }
}

pub(super) fn interpret(attempt: &Attempt, gesture: Gesture) -> Result<Move, Sentence> {
    match gesture {
        Gesture::Primary(cell) => {
            attempt.check_press(cell).map(|()| Move::Press(cell)).map_err(refusal)
        }
        Gesture::Secondary(cell) => Ok(Move::Mark(cell)),
        // Only a chart knows these moves, so elsewhere they are refused without a word.
        Gesture::Clue(source) => Ok(Move::Chart(ChartMove::Follow(source))),
        Gesture::Drag { cell, is_first } => {
            Ok(Move::Chart(ChartMove::RuleOutRun { cell, is_first }))
        }
        Gesture::Pair(one, other) => Ok(Move::Chart(ChartMove::Note(one, other))),
    }
}

pub(super) fn refusal(reason: Forbidden) -> Sentence {
    match reason {
        Forbidden::Lamp => say!("lamp-refuses"),
        Forbidden::Dark => say!("dark-refuses"),
        Forbidden::Lit => say!("lit-refuses"),
        Forbidden::Backward => say!("backward-refuses"),
        Forbidden::Stop(cell) => say!("stop-refuses", place = Argument::Place(cell)),
    }
}

/// `None` for a move that cannot be made now, and for any move of another method.
pub(super) fn changes(attempt: &Attempt, next_move: Move) -> Option<Vec<Change>> {
    let history = attempt.history();
    let rules = attempt.rules();
    // A restart forgets such help, so it is worth making even with no moves on the board.
    let has_had_help = matches!(history.aid, Aid::Instruments | Aid::Assisted);
    Some(match next_move {
        Move::Press(cell) if attempt.check_press(cell).is_ok() => {
            vec![Change::Take(Step::Presses(vec![cell]))]
        }
        Move::Mark(cell) if rules.is_pressable(cell) => vec![Change::Mark(cell)],
        Move::ClearMarks if attempt.marks().count() > 0 => {
            vec![Change::SetMarks(rules.no_presses())]
        }
        Move::Undo(steps) if (1..=history.done.len()).contains(&steps) => vec![Change::Undo; steps],
        Move::Redo if !history.undone.is_empty() => vec![Change::Redo],
        Move::Restart if !history.current().is_empty() || has_had_help => vec![Change::Restart],
        Move::Hint => return next_hint(attempt),
        Move::CloseHint if attempt.hint().is_some() => vec![Change::CloseHint],
        Move::ToggleSolution if attempt.way().is_some() => {
            vec![Change::ShowSolution(!attempt.shows_solution()), Change::Use(Aid::Assisted)]
        }
        Move::ToggleTelescope if attempt.has_telescope() => {
            vec![Change::OpenTelescope(!attempt.is_telescope_open())]
        }
        _ => return None,
    })
}

/// After the last hint comes the move that it offers, or else the same hint again.
fn next_hint(attempt: &Attempt) -> Option<Vec<Change>> {
    let workings = attempt.method().workings();
    let place = match attempt.hint() {
        None => 0,
        Some(shown) if !shown.is_last => shown.place + 1,
        Some(shown) => {
            return match shown.advice.offer {
                Some(Offer::OnNextHint(next_move)) => workings.changes(attempt, next_move),
                _ => Some(vec![Change::ShowHint(shown.clone())]),
            };
        }
    };
    let hints = workings.hints(attempt);
    let is_last = place + 1 == hints.len();
    let advice = hints.into_iter().nth(place)?;
    Some(vec![Change::ShowHint(Hint { advice, place, is_last })])
}
