//! A chart under fog. A right press is final and lifts the fog around it. A wrong one is a slip.

use super::{ChartMethod, ChartMove, advice, lesson};
use crate::deduction::CellSet;
use crate::game::advice::shaded;
use crate::game::method::Workings;
use crate::game::moves::Change;
use crate::game::{
    Advice, Aid, Attempt, Badge, Event, Gesture, Highlights, Lesson, Move, Review, Score, Sentence,
    Shade, Step, Words, say,
};
use crate::level::Tool;
use crate::puzzle::Cell;
use crate::solver::Way;

#[derive(Clone, Debug)]
pub(crate) struct FogMethod {
    pub chart: ChartMethod,
    /// With the hints that count as slips.
    slips: usize,
}

impl FogMethod {
    pub(in crate::game) fn new(chart: ChartMethod) -> Self {
        Self { chart, slips: 0 }
    }

    /// If the last step was a slip, the wrong crosses that it showed up.
    pub fn crosses_shown_up<'a>(&self, attempt: &'a Attempt) -> Option<&'a [Cell]> {
        match attempt.history().current().last()? {
            Step::Slip(_, crosses) => Some(crosses),
            _ => None,
        }
    }

    /// If any of the presses is wrong, that is a slip, and none of them is made.
    fn judge(&self, attempt: &Attempt, presses: Vec<Cell>) -> Vec<Change> {
        let ChartMethod { charted, position, .. } = &self.chart;
        if let Some(&wrong) = presses.iter().find(|&&cell| !charted.solution.contains(cell)) {
            let crosses: Vec<Cell> = self.chart.mistakes(attempt).iter().collect();
            let mut changes = Vec::new();
            if !crosses.is_empty() {
                changes.push(Change::Strike { presses: Vec::new(), ruled_out: crosses.clone() });
            }
            changes.push(Change::Take(Step::Slip(wrong, crosses)));
            return changes;
        }
        let around =
            presses.iter().fold(CellSet::default(), |all, &cell| all | position.around(cell));
        let lifted: Vec<Cell> = (around & position.fog()).iter().collect();
        let mut changes = vec![Change::Take(Step::Presses(presses))];
        if !lifted.is_empty() {
            changes.push(Change::Tell(Event::Lifted(lifted)));
        }
        changes
    }

    /// Since the board last changed. To see one of them again costs nothing.
    fn hints_paid_for(attempt: &Attempt) -> usize {
        let steps = attempt.history().current().iter().rev();
        steps.take_while(|step| **step == Step::PaidHint).count()
    }

    fn has_just_slipped(attempt: &Attempt) -> bool {
        let mut steps = attempt.history().current().iter().rev();
        matches!(steps.find(|step| **step != Step::PaidHint), Some(Step::Slip(..)))
    }

    /// The latest cross or note, or a restart that nothing has followed.
    fn undo(attempt: &Attempt) -> Option<Change> {
        let history = attempt.history();
        if history.current().is_empty() && !history.done.is_empty() {
            return Some(Change::Undo);
        }
        let can_be_undone = |step: &Step| matches!(step, Step::RuleOut(_) | Step::Note(..));
        history.current().iter().rev().position(can_be_undone).map(Change::UndoEarlier)
    }
}

impl Workings for FogMethod {
    fn follow(&mut self, attempt: &Attempt) -> Option<Way> {
        let counts = |step: &&Step| matches!(step, Step::Slip(..) | Step::PaidHint);
        self.slips = attempt.history().current().iter().filter(counts).count();
        self.chart.follow(attempt)
    }

    fn tools(&self, attempt: &Attempt) -> Vec<Tool> {
        self.chart.tools(attempt)
    }

    fn score(&self) -> Score {
        Score::Slips(self.slips)
    }

    fn hides(&self, cell: Cell) -> bool {
        self.chart.hides(cell)
    }

    fn badge(&self, _: &Attempt) -> Option<Badge> {
        Some(Badge::Flawless)
    }

    fn interpret(&self, attempt: &Attempt, gesture: Gesture) -> Result<Move, Sentence> {
        self.chart.interpret(attempt, gesture)
    }

    fn changes(&self, attempt: &Attempt, next_move: Move) -> Option<Vec<Change>> {
        let mut changes = Vec::new();
        match next_move {
            Move::Undo(_) => return Some(vec![Self::undo(attempt)?]),
            Move::Press(cell) if attempt.pressed().moves().any(|pressed| pressed == cell) => {
                return None;
            }
            _ => {}
        }
        for change in self.chart.changes(attempt, next_move)? {
            match change {
                // What a hint offers has been judged already, as the move that it is.
                Change::Take(Step::Presses(presses)) if next_move != Move::Hint => {
                    changes.extend(self.judge(attempt, presses));
                }
                Change::ShowHint(hint) if hint.place > Self::hints_paid_for(attempt) => {
                    changes.extend([Change::Take(Step::PaidHint), Change::ShowHint(hint)]);
                }
                // The hint that offers these has been paid for.
                Change::Use(Aid::Assisted)
                    if matches!(
                        next_move,
                        Move::Chart(ChartMove::Deduce | ChartMove::TakeBackMistakes)
                    ) => {}
                other => changes.push(other),
            }
        }
        Some(changes)
    }

    /// The free hint takes the player's crosses on trust, or it would tell whether they are right.
    fn hints(&self, attempt: &Attempt) -> Vec<Advice> {
        let mut hints = advice::of_next_step(&self.chart, attempt);
        if !self.chart.mistakes(attempt).is_empty() {
            hints.truncate(1);
            // A red clue has given that much away already.
            if self.chart.position.broken_fact().is_some() {
                hints[0] = Advice::of(Words::Warning(say!("hint-wrong-cross")));
            }
            hints.push(advice::mistakes(&self.chart, attempt));
        } else if Self::has_just_slipped(attempt) && hints.len() > 2 {
            // The slip has paid for a look at the clues.
            hints.remove(0);
        }
        advice::all_but_first_at(Aid::Trial, hints)
    }

    fn lesson(&self, attempt: &Attempt) -> Option<Lesson> {
        Some(lesson::under_fog(&self.chart, attempt))
    }

    fn highlights(&self, attempt: &Attempt) -> Highlights {
        shaded(self.crosses_shown_up(attempt).unwrap_or_default().iter().copied(), Shade::Wasted)
    }

    fn review(&self, attempt: &Attempt) -> Review {
        self.chart.review(attempt)
    }
}
