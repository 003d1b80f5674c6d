//! What the player can do within an attempt.

use super::{Aid, Attempt, ChartHint, Event, HintStep, Refusal, Step};
use crate::deduction::Source;
use crate::lab::reduction::Operation;
use crate::puzzle::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Press(Cell),
    /// Presses under the topmost lit row.
    Sweep,
    Undo,
    Redo,
    Restart,
    ToggleSolution,
    /// Adds or removes a pencil mark.
    Mark(Cell),
    ClearMarks,
    /// Replaces the marks with the solution that the sweep table gives.
    MarkSweep,
    /// Where order matters, replaces the marks with what a shortest route sums to. The order is the puzzle.
    MarkUnordered,
    /// Adds one of the quiet patterns to the marks.
    LayQuiet(usize),
    /// Adds a recipe to the marks.
    LayRecipe(usize),
    /// Adds the presses of a row of the sweep table to the marks.
    LayRow(usize),
    /// Restarts, and marks the top row that a trial sweep and the table would give.
    Survey,
    /// Undoes as far as it takes for gold to be in reach.
    UndoToGold,
    CloseHint,
    /// Crosses out a cell of the chart, or lifts its cross.
    RuleOut(Cell),
    /// Rules out the open cells of a number or a line that is spent.
    RuleOutRest(Source),
    /// Climbs the ladder of hints. On a chart, one more after the last does what that said.
    Hint,
    Operate(Operation),
}

impl Attempt {
    pub fn allows(&self, next_move: Move) -> bool {
        match next_move {
            Move::Press(cell) => {
                self.check_press(cell).is_ok()
                    && !self.is_locked()
                    && self.chart().is_none_or(|chart| chart.allows_press(cell))
            }
            Move::RuleOut(cell) => {
                self.rules().has(cell) && self.chart().is_some_and(|chart| chart.allows_cross(cell))
            }
            Move::RuleOutRest(source) => {
                self.chart().is_some_and(|chart| !chart.spare_cells(source).is_empty())
            }
            Move::Mark(cell) => self.rules().is_pressable(cell),
            Move::MarkUnordered => {
                self.rules().only().is_some() && self.marks != self.analysis().solution
            }
            Move::Operate(operation) => self.reduction().is_some_and(|rows| rows.allows(operation)),
            Move::Sweep => self.sweep().is_some_and(|sweep| !sweep.next_row().is_empty()),
            Move::Undo => !self.history.done.is_empty(),
            Move::Redo => !self.history.undone.is_empty(),
            Move::Restart => {
                // A wrong press that was undone must not show, and no restart forgets it anyway.
                let has_had_help = matches!(self.history.aid, Aid::Instruments | Aid::Assisted);
                !self.history.current().is_empty() || has_had_help
            }
            Move::ToggleSolution => self.guide.knows_a_way(),
            Move::Hint => true,
            Move::MarkSweep | Move::Survey => self.sweep().is_some(),
            Move::LayRecipe(index) => index < self.analysis().recipes.len(),
            Move::LayRow(index) => self.sweep().is_some_and(|sweep| index < sweep.table.rows.len()),
            Move::UndoToGold => self.steps_astray() > 0,
            Move::CloseHint => self.guide.hint.is_some(),
            Move::LayQuiet(index) => index < self.analysis().quiet_patterns.len(),
            Move::ClearMarks => self.marks.count() > 0,
        }
    }

    pub(super) fn apply(&mut self, next_move: Move) -> Result<Option<Event>, Refusal> {
        if !self.allows(next_move) {
            return Err(Refusal::NotNow);
        }
        if matches!(
            next_move,
            Move::Sweep
                | Move::MarkSweep
                | Move::LayQuiet(_)
                | Move::LayRecipe(_)
                | Move::LayRow(_)
        ) {
            self.use_instruments();
        }
        let aid_before = self.history.aid;
        let event = self.make(next_move);
        // What a guess or a hint has shown is still known after a restart.
        if self.is_charted() {
            self.history.aid = self.history.aid.max(aid_before.min(Aid::Trial));
        }
        if event == Some(Event::Restarted) {
            self.guide.shows_solution = false;
        }
        if matches!(
            event,
            Some(
                Event::Pressed(_)
                    | Event::Undone(_)
                    | Event::Restarted
                    | Event::Operated(_)
                    | Event::RuledOut(_)
            )
        ) {
            self.guide.hint = None;
            self.follow_history();
        }
        Ok(event)
    }

    /// Only the naked eye mark cares, so other levels need not remember it.
    pub(super) fn use_instruments(&mut self) {
        if self.offers_naked_eye() {
            self.history.aid = self.history.aid.max(Aid::Instruments);
        }
    }

    fn make(&mut self, next_move: Move) -> Option<Event> {
        match next_move {
            Move::Press(cell) => {
                if self.is_charted() && self.chart()?.is_wrong_press(cell) {
                    self.history.aid = self.history.aid.max(Aid::Trial);
                }
                Some(self.take(Step::Presses(vec![cell])))
            }
            Move::RuleOut(cell) => Some(self.take(Step::RuleOut(vec![cell]))),
            Move::RuleOutRest(source) => {
                Some(self.take(Step::RuleOut(self.chart()?.spare_cells(source).iter().collect())))
            }
            Move::Sweep => Some(self.take(Step::Presses(self.sweep()?.next_row()))),
            Move::Operate(operation) => Some(self.take(Step::Operate(operation))),
            Move::Undo => Some(Event::Undone(self.history.undo()?.cells().to_vec())),
            Move::Redo => Some(Event::of(self.history.redo()?)),
            Move::Restart => {
                self.history.restart();
                Some(Event::Restarted)
            }
            Move::Hint => self.hint(),
            Move::ToggleSolution => {
                self.guide.shows_solution = !self.guide.shows_solution;
                self.history.aid = Aid::Assisted;
                None
            }
            Move::Mark(cell) => {
                self.marks.add(cell);
                Some(Event::Marked(cell))
            }
            Move::ClearMarks => {
                self.marks = self.rules().no_presses();
                None
            }
            Move::MarkUnordered => {
                self.marks = self.analysis().solution.clone();
                None
            }
            Move::MarkSweep => {
                let sweep = self.sweep()?;
                self.marks =
                    sweep.table.solution(sweep.rectangle, self.challenge().puzzle().board())?;
                None
            }
            Move::LayRecipe(index) => {
                self.marks = self.marks.clone().plus(&self.analysis().recipes[index]);
                None
            }
            Move::LayRow(index) => {
                let row = self.rules().presses(self.sweep()?.table.rows[index].press.cells());
                self.marks = row.plus(&self.marks);
                None
            }
            Move::Survey => self.survey(),
            Move::UndoToGold => {
                let steps = self.steps_astray();
                let undone = (0..steps).filter_map(|_| Some(self.history.undo()?.cells().to_vec()));
                Some(Event::Undone(undone.flatten().collect()))
            }
            Move::CloseHint => {
                self.guide.hint = None;
                None
            }
            Move::LayQuiet(index) => {
                self.marks = self.marks.clone().plus(&self.analysis().quiet_patterns[index]);
                None
            }
        }
    }

    fn survey(&mut self) -> Option<Event> {
        let sweep = self.sweep()?;
        let solution = sweep.table.solution(sweep.rectangle, self.challenge().puzzle().board())?;
        self.marks = self
            .rules()
            .presses(solution.cells().filter(|cell| cell.index() < sweep.rectangle.width));
        let event = if self.history.current().is_empty() {
            Event::Surveyed
        } else {
            self.history.restart();
            Event::Restarted
        };
        self.use_instruments();
        Some(event)
    }

    fn hint(&mut self) -> Option<Event> {
        let climbed = self.guide.climbed(self);
        let last = std::mem::replace(&mut self.guide, climbed).hint;
        let aid = match &self.guide.hint {
            // Otherwise a cross and a hint would test any cell at no risk.
            Some(HintStep::Chart(ChartHint::Astray)) if self.is_charted() => Aid::Trial,
            Some(HintStep::Idea) => Aid::Unaided,
            _ if last.is_none() => Aid::Unaided,
            _ => Aid::Assisted,
        };
        self.history.aid = self.history.aid.max(aid);
        match (&self.guide.hint, last) {
            (None, Some(HintStep::Chart(last))) => self.do_as_hinted(&last),
            _ => Some(Event::Hinted),
        }
    }

    fn do_as_hinted(&mut self, hint: &ChartHint) -> Option<Event> {
        let chart = self.chart()?;
        let [crosses, presses] = match hint {
            ChartHint::Conclusion(deduction) => chart.steps_for(deduction),
            ChartHint::Guess(cell) => [Vec::new(), vec![*cell]],
            ChartHint::Mistakes(cells) => {
                let presses = chart.wrong_presses();
                self.history.strike(&presses, &cells.iter().collect::<Vec<_>>());
                return Some(Event::Undone(presses));
            }
            ChartHint::Kind(_) | ChartHint::Astray | ChartHint::Facts(_) => return None,
        };
        let mut event = None;
        if !crosses.is_empty() {
            event = Some(self.take(Step::RuleOut(crosses)));
        }
        if !presses.is_empty() {
            event = Some(self.take(Step::Presses(presses)));
        }
        event
    }

    fn take(&mut self, step: Step) -> Event {
        let event = Event::of(&step);
        self.history.take(step);
        event
    }
}

impl Event {
    fn of(step: &Step) -> Self {
        match step {
            Step::Presses(cells) => Self::Pressed(cells.clone()),
            Step::RuleOut(cells) => Self::RuledOut(cells.clone()),
            Step::Restart(_) => Self::Restarted,
            Step::Operate(operation) => Self::Operated(*operation),
        }
    }
}
