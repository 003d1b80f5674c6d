//! Locks, and other puzzles whose presses go both ways or meet stops.

mod advice;

use super::{Workings, plain};
use crate::game::attempt::Course;
use crate::game::moves::Change;
use crate::game::{
    Advice, Argument, Attempt, Gesture, Highlights, Lesson, Move, Remedy, Review, ReviewPart,
    Sentence, Step, Words, say,
};
use crate::level::DeepSpacePack;
use crate::puzzle::{Appearance, Run, Turn};
use crate::solver::Way;

#[derive(Clone, Debug)]
pub(crate) struct TurningMethod;

impl Workings for TurningMethod {
    /// The gesture that elsewhere marks a cell presses it backward.
    fn interpret(&self, attempt: &Attempt, gesture: Gesture) -> Result<Move, Sentence> {
        let turn = match gesture {
            Gesture::Primary(cell) => Turn::forward(cell),
            Gesture::Secondary(cell) if attempt.rules().turning().both_ways => Turn::backward(cell),
            _ => return plain::interpret(attempt, gesture),
        };
        attempt.check_turn(turn).map_err(plain::refusal)?;
        Ok(Move::Turn(turn))
    }

    fn changes(&self, attempt: &Attempt, next_move: Move) -> Option<Vec<Change>> {
        let turn = match next_move {
            Move::Turn(turn) => turn,
            Move::Press(cell) => Turn::forward(cell),
            _ => return plain::changes(attempt, next_move),
        };
        attempt.check_turn(turn).ok()?;
        Some(vec![Change::Take(Step::Turns(vec![turn]))])
    }

    fn hints(&self, attempt: &Attempt) -> Vec<Advice> {
        advice::hints(attempt)
    }

    fn solution(&self, _: &Attempt, way: &Way) -> Highlights {
        advice::rings(way.runs().into_iter().take(way.runs_in_view()))
    }

    fn lesson(&self, attempt: &Attempt) -> Option<Lesson> {
        let description = attempt.rules().description();
        let mut idea = Vec::new();
        if description.appearance() == Appearance::Plates {
            idea.push(say!("plates-how", input = Argument::Input));
            if attempt.challenge().deep_space_pack() == Some(DeepSpacePack::Locks) {
                idea.push(say!("level-method", id = attempt.challenge().id().as_str()));
            }
            return Some(Lesson::new("locks", say!("twist"), idea));
        }
        if description.turning.both_ways {
            idea.push(say!("both-ways-how", backward = Argument::Command("mark")));
        }
        if description.turning.stops {
            idea.push(say!("stops-how"));
        }
        Some(Lesson::new("turning", say!("twist"), idea))
    }

    /// The move that lost gold, and a shortest way that begins as the player's did.
    fn review(&self, attempt: &Attempt) -> Review {
        let Course { steps, rest } = attempt.course();
        let mut shortest: Vec<Turn> =
            attempt.history().current()[..steps].iter().flat_map(Step::turns).collect();
        let parting = shortest.len();
        shortest.extend(rest);

        let mut yours = Advice::saying(say!("review-lost-gold", turn = (parting + 1)));
        if let Some(turn) = attempt.history().turns().nth(parting) {
            yours.words.push(Words::Plain(advice::step(Run { turn, times: 1 })));
        }
        let words = Run::all_in(&shortest).into_iter().map(|run| Words::Plain(advice::step(run)));
        let best = Advice { words: words.collect(), ..Advice::default() };
        let parts = vec![
            ReviewPart {
                name: say!("review-your-order"),
                figure: attempt.moves().to_string(),
                advice: yours,
            },
            ReviewPart {
                name: say!("review-shortest"),
                figure: shortest.len().to_string(),
                advice: best,
            },
        ];
        Review { sum: None, parts, next_time: Remedy::Counting.sentence() }
    }
}
