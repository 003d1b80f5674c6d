//! Lit only and Toggle, where the order of the presses is the puzzle.

use super::{Workings, plain};
use crate::game::advice::numbered_rings;
use crate::game::attempt::Course;
use crate::game::moves::Change;
use crate::game::{
    Advice, Attempt, Highlights, Move, Remedy, Review, ReviewPart, Sentence, Shade, Step, Words,
    say,
};
use crate::puzzle::Cell;
use crate::solver::{Outlook, Way};

#[derive(Clone, Debug)]
pub(crate) struct OrderMethod;

impl Workings for OrderMethod {
    fn changes(&self, attempt: &Attempt, next_move: Move) -> Option<Vec<Change>> {
        let unordered = attempt.analysis().way.presses();
        match next_move {
            Move::MarkUnordered if attempt.marks() != unordered => {
                Some(vec![Change::SetMarks(unordered.clone())])
            }
            _ => plain::changes(attempt, next_move),
        }
    }

    fn solution(&self, _: &Attempt, way: &Way) -> Highlights {
        numbered_rings(&way.moves())
    }

    fn hints(&self, attempt: &Attempt) -> Vec<Advice> {
        let idea = match attempt.outlook() {
            Outlook::Shortest(way) | Outlook::BestKnown(way) => {
                let pairs = (way.len() - way.presses().count()) / 2;
                say!("idea-order", presses = way.len(), pairs = pairs)
            }
            Outlook::Impossible(_) => say!("dead-end"),
            Outlook::Unknown => say!("idea-search-gave-up"),
        };
        let mut free = attempt.warning_of_lost_gold().unwrap_or_default();
        free.words.push(Words::Plain(idea));
        let reason = attempt.way().map(|way| say!("reason-first-of", count = way.len()));
        plain::pointers(attempt, free, reason)
    }

    /// A cell that was pressed only to change its neighbors calls for a second press.
    fn is_mark_pending(&self, attempt: &Attempt, cell: Cell) -> bool {
        let (pressed, marked) = (attempt.pressed().times(cell), attempt.marks().times(cell));
        if attempt.marks_clear() { pressed != marked } else { pressed < marked }
    }

    /// The player's order, beside a shortest one that begins as it does.
    fn review(&self, attempt: &Attempt) -> Review {
        let Course { steps, rest } = attempt.course();
        let on_course = attempt.history().current()[..steps].iter().flat_map(Step::pressed);
        let mut shortest: Vec<Cell> = on_course.collect();
        let parting = shortest.len();
        shortest.extend(rest.iter().map(|turn| turn.press));
        let part = |name: Sentence, sentence: Sentence, moves: &[Cell], shade: Shade| {
            // The turns of a long wander would cover the board.
            let mut cells = numbered_rings(&moves[..moves.len().min(2 * shortest.len())]);
            if let Some(&cell) = moves.get(parting) {
                cells.entry(cell).or_default().shade = Some(shade);
            }
            let advice = Advice::saying(sentence).showing(cells);
            ReviewPart { name, figure: moves.len().to_string(), advice }
        };
        let moves: Vec<Cell> = attempt.history().moves().collect();
        let turn = parting + 1;
        let parts = vec![
            part(
                say!("review-your-order"),
                say!("review-order-yours", turn = turn),
                &moves,
                Shade::Wasted,
            ),
            part(
                say!("review-shortest"),
                say!("review-order-shortest", turn = turn),
                &shortest,
                Shade::Help,
            ),
        ];
        Review { sum: None, parts, next_time: Remedy::Order.sentence() }
    }
}
