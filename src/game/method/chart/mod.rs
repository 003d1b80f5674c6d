//! Deduction from a chart: the puzzle's own, or one that the player may open on a variant.

mod advice;

use std::sync::Arc;

use super::{Workings, plain};
use crate::deduction::{CellSet, Charted, Position, Source};
use crate::game::moves::Change;
use crate::game::{
    Advice, Aid, Analysis, Attempt, Badge, Gesture, Lesson, Move, Review, Sentence, Step, say,
};
use crate::level::Tool;
use crate::puzzle::{Cell, Presses};
use crate::solver::Way;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChartMove {
    /// Or rules it in again.
    RuleOut(Cell),
    /// Rules out the open cells of a number or a line that needs no more presses.
    RuleOutRest(Source),
    /// Does what the next deduction says. Only a hint offers it.
    Deduce,
    /// Only a hint offers it.
    TakeBackMistakes,
}

#[derive(Clone, Debug)]
pub(crate) struct ChartMethod {
    pub charted: Arc<Charted>,
    /// The puzzle carries the chart, as a night does, so it is always shown.
    pub is_own: bool,
    pub is_shown: bool,
    /// It knows only what the player can see.
    pub position: Position,
    pub ruled_out: CellSet,
    /// The presses so far are nearer to another solution than to the chart's, and help follows that.
    pub is_left: bool,
    /// What a guided night says now. It is kept, since finding it takes too long for every frame.
    guidance: Option<Advice>,
}

impl ChartMethod {
    pub(super) fn new(analysis: &Analysis) -> Option<Self> {
        let charted = analysis.chart.clone()?;
        let puzzle = &analysis.solved.puzzle;
        Some(Self {
            is_own: puzzle.chart().is_some(),
            is_shown: false,
            position: charted.position(&puzzle.rules().no_presses(), CellSet::default()),
            ruled_out: CellSet::default(),
            is_left: false,
            guidance: None,
            charted,
        })
    }

    /// Whether every cell that no cloud hides is at its goal.
    pub fn looks_cleared(&self, attempt: &Attempt) -> bool {
        let goal = attempt.rules().cleared_board();
        let mut visible =
            attempt.rules().cells().filter(|&cell| !attempt.puzzle().is_clouded(cell));
        visible.all(|cell| attempt.board().value(cell) == goal.value(cell))
    }

    /// The presses from here to the chart's solution.
    fn rest(&self, attempt: &Attempt) -> Presses {
        self.charted.solution.clone().minus(attempt.pressed())
    }

    /// A lock lets back a press that was made before the chart was shown.
    fn allows_press(&self, attempt: &Attempt, cell: Cell) -> bool {
        let is_locked = self.charted.chart.is_locked(cell) && !attempt.pressed().contains(cell);
        !is_locked && !self.ruled_out.contains(cell)
    }

    /// The open cells of a number or a line that needs no more presses.
    fn spare_cells(&self, source: Source) -> CellSet {
        match (source, self.position.fact(source)) {
            (Source::Number(_) | Source::Line(_), Some(fact)) if fact.need == 0 => fact.open,
            _ => CellSet::default(),
        }
    }

    /// Each press that the solution does not have, as often as it is one too many.
    fn wrong_presses(&self, attempt: &Attempt) -> Vec<Cell> {
        let mut wrong: Vec<Cell> = attempt.pressed().moves().collect();
        for cell in self.charted.solution.moves() {
            if let Some(place) = wrong.iter().position(|&other| other == cell) {
                wrong.remove(place);
            }
        }
        wrong
    }

    /// The cells that were pressed or ruled out against the solution.
    fn mistakes(&self, attempt: &Attempt) -> CellSet {
        let needed: CellSet = self.rest(attempt).moves().collect();
        (needed & self.ruled_out) | self.wrong_presses(attempt).into_iter().collect()
    }

    /// A puzzle's own chart is left only for another shortest solution that its locks allow.
    fn is_left_for(&self, attempt: &Attempt, way: &Way) -> bool {
        let is_shortest = attempt.moves() + way.len() <= attempt.minimum();
        let is_allowed = way.presses().moves().all(|cell| !self.charted.chart.is_locked(cell));
        way.len() < self.rest(attempt).count() && (!self.is_own || (is_shortest && is_allowed))
    }

    fn own_changes(&self, attempt: &Attempt, chart_move: ChartMove) -> Option<Vec<Change>> {
        let rule_out = |cells: Vec<Cell>| Change::Take(Step::RuleOut(cells));
        match chart_move {
            ChartMove::RuleOut(cell) => {
                let undecided = self.ruled_out | self.position.open();
                let is_allowed = attempt.rules().has(cell) && undecided.contains(cell);
                if is_allowed { Some(vec![rule_out(vec![cell])]) } else { None }
            }
            ChartMove::RuleOutRest(source) => {
                let spare = self.spare_cells(source);
                if spare.is_empty() { None } else { Some(vec![rule_out(spare.iter().collect())]) }
            }
            ChartMove::Deduce => {
                let settled = self.position.next_deduction()?.settled;
                let most = attempt.rules().colors() - 1;
                let mut ruled_out = Vec::new();
                let mut presses = Vec::new();
                for (cell, times) in settled {
                    presses.extend(vec![cell; times.into()]);
                    if attempt.pressed().times(cell) + times < most {
                        ruled_out.push(cell);
                    }
                }
                let mut changes = vec![Change::Use(Aid::Assisted)];
                if !ruled_out.is_empty() {
                    changes.push(rule_out(ruled_out));
                }
                if !presses.is_empty() {
                    changes.push(Change::Take(Step::Presses(presses)));
                }
                Some(changes)
            }
            ChartMove::TakeBackMistakes => {
                let presses = self.wrong_presses(attempt);
                let ruled_out = self.mistakes(attempt).iter().collect();
                Some(vec![Change::Use(Aid::Assisted), Change::Strike { presses, ruled_out }])
            }
        }
    }
}

impl Workings for ChartMethod {
    fn follow(&mut self, attempt: &Attempt) -> Option<Way> {
        self.is_shown = self.is_own || attempt.is_telescope_open();
        self.ruled_out = attempt.history().ruled_out().into_iter().collect();
        self.position = self.charted.position(attempt.pressed(), self.ruled_out);
        self.is_left = attempt.way().is_some_and(|way| self.is_left_for(attempt, way));
        self.guidance = advice::guidance(self, attempt);
        if self.is_shown && !self.is_left {
            Some(Way::in_any_order(self.rest(attempt)))
        } else {
            None
        }
    }

    fn tools(&self, _: &Attempt) -> Vec<Tool> {
        match (self.is_own, self.is_shown) {
            (true, _) => vec![Tool::RuleOut],
            (false, true) => vec![Tool::Chart, Tool::RuleOut],
            (false, false) => vec![Tool::Chart],
        }
    }

    /// An unfair chart may fit several solutions, so no press on it can be called wrong.
    fn badge(&self, _: &Attempt) -> Option<Badge> {
        if self.is_own && self.charted.measure.is_some() { Some(Badge::Flawless) } else { None }
    }

    fn interpret(&self, attempt: &Attempt, gesture: Gesture) -> Result<Move, Sentence> {
        let cell = match gesture {
            Gesture::Primary(cell) if self.is_shown => cell,
            Gesture::Secondary(cell) if self.is_shown => {
                return Ok(Move::Chart(ChartMove::RuleOut(cell)));
            }
            _ => return plain::interpret(attempt, gesture),
        };
        // A badge is small, so its whole cell stands for it where a press there could not be meant.
        let spare = self.spare_cells(Source::Number(cell));
        let is_no_press = spare.contains(cell)
            || !self.allows_press(attempt, cell)
            || attempt.check_press(cell).is_err();
        if !spare.is_empty() && is_no_press && !attempt.pressed().contains(cell) {
            return Ok(Move::Chart(ChartMove::RuleOutRest(Source::Number(cell))));
        }
        let press = plain::interpret(attempt, gesture)?;
        let was_just_pressed =
            attempt.history().current().last().is_some_and(|last| last.pressed() == [cell]);
        if self.ruled_out.contains(cell) {
            Ok(Move::Chart(ChartMove::RuleOut(cell)))
        } else if was_just_pressed && attempt.rules().colors() == 2 {
            // The ring looks like a switch, so turning it off at once costs nothing.
            Ok(Move::Undo(1))
        } else if self.allows_press(attempt, cell) {
            Ok(press)
        } else {
            Err(say!("lock-refuses"))
        }
    }

    fn changes(&self, attempt: &Attempt, next_move: Move) -> Option<Vec<Change>> {
        let mut changes = match next_move {
            Move::Chart(chart_move) if self.is_shown => self.own_changes(attempt, chart_move)?,
            Move::Press(cell)
                if self.is_shown
                    && attempt.rules().has(cell)
                    && !self.allows_press(attempt, cell) =>
            {
                return None;
            }
            _ => plain::changes(attempt, next_move)?,
        };
        let solution = &self.charted.solution;
        match next_move {
            Move::Press(cell)
                if self.is_own && attempt.pressed().times(cell) >= solution.times(cell) =>
            {
                changes.push(Change::Use(Aid::Trial));
            }
            // What a guess or a hint has shown is still known after a restart.
            Move::Restart | Move::Redo if self.is_own => {
                changes.push(Change::Use(attempt.history().aid.min(Aid::Trial)));
            }
            // A hint that argues from the chart needs it in view, and its locks would hinder any other.
            Move::Hint if !self.is_own => changes.push(Change::OpenTelescope(!self.is_left)),
            Move::ToggleTelescope => changes.push(Change::CloseHint),
            _ => {}
        }
        Some(changes)
    }

    fn hints(&self, attempt: &Attempt) -> Vec<Advice> {
        advice::hints(self, attempt)
    }

    fn lesson(&self, attempt: &Attempt) -> Option<Lesson> {
        if self.is_own { Some(advice::lesson(self, attempt)) } else { plain::twist(attempt) }
    }

    fn review(&self, attempt: &Attempt) -> Review {
        plain::review(attempt, |_| "chart")
    }
}
