//! One try at one puzzle.
//!
//! The board is always the start with the history's moves on it. The plan is always a solution of
//! that board, and as short as any that the solver knows.

use std::sync::Arc;

use super::analysis::{Analysis, EFFORT};
use super::{Aid, Challenge, Event, HintStep, History, Medal, Refusal, Step, Unfinished};
use crate::lab::reduction::{Operation, Reduction};
use crate::level::{Planet, Twist};
use crate::puzzle::{Board, Cell, Presses, Rectangle, Rules};
use crate::solver::{Reading, Review, Solver, Sweep, SweepTable, next_sweep};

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
    /// Adds one of the quiet patterns to the marks.
    LayQuiet(usize),
    /// Climbs the ladder of hints.
    Hint,
    /// Notes that the telescope is open.
    Look,
    Operate(Operation),
}

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    challenge: Challenge,
    analysis: Arc<Analysis>,
    history: History,
    marks: Presses,
    pressed: Presses,
    board: Board,
    plan: Presses,
    shows_solution: bool,
    hint: Option<HintStep>,
    /// Only a matrix level has one.
    reduction: Option<Reduction>,
}

impl Attempt {
    pub fn new(challenge: Challenge) -> Result<Self, Refusal> {
        let (rules, board) = (challenge.puzzle().rules(), challenge.puzzle().board().clone());
        let analysis = Analysis::new(challenge.puzzle())?;
        Ok(Self {
            plan: analysis.solution.clone(),
            analysis: Arc::new(analysis),
            hint: None,
            reduction: (challenge.twist() == Some(Twist::Matrix))
                .then(|| Reduction::new(challenge.puzzle())),
            history: History::default(),
            marks: rules.no_presses(),
            pressed: rules.no_presses(),
            board,
            shows_solution: false,
            challenge,
        })
    }

    /// A fresh attempt at the same puzzle, which needs no new analysis.
    pub(super) fn again(&self) -> Self {
        let (history, marks) = (History::default(), self.rules().no_presses());
        let mut fresh = Self { history, marks, shows_solution: false, hint: None, ..self.clone() };
        fresh.follow_history();
        fresh.plan = self.analysis.solution.clone();
        fresh
    }

    /// `None` if `saved` cannot be an unfinished attempt at this puzzle.
    pub(super) fn resumed(&self, saved: &Unfinished) -> Option<Self> {
        let Unfinished { history, marks } = saved;
        let steps = history.done.iter().chain(&history.undone);
        if !steps.flat_map(Step::cells).chain(marks).all(|&cell| self.rules().has(cell)) {
            return None;
        }
        let marks = self.rules().presses(marks.iter().copied());
        let mut resumed = Self { history: history.clone(), marks, ..self.clone() };
        resumed.follow_history();
        (!resumed.is_cleared()).then_some(resumed)
    }

    /// `None` while there is nothing to remember.
    pub(super) fn unfinished(&self) -> Option<Unfinished> {
        let saved =
            Unfinished { history: self.history.clone(), marks: self.marks.cells().collect() };
        (saved != Unfinished::default()).then_some(saved)
    }

    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    pub fn rules(&self) -> &Rules {
        self.challenge.puzzle().rules()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn marks(&self) -> &Presses {
        &self.marks
    }

    /// The moves so far, less those that cancelled.
    pub fn pressed(&self) -> &Presses {
        &self.pressed
    }

    pub fn moves(&self) -> usize {
        self.history.moves().count()
    }

    /// The moves that earn gold.
    pub fn minimum(&self) -> usize {
        self.analysis.solution.count()
    }

    /// The fewest moves that clear the board as it is now.
    pub fn remaining(&self) -> usize {
        self.plan.count()
    }

    pub fn planet(&self) -> Option<Planet> {
        Some(self.challenge.stop()?.planet())
    }

    pub fn solver(&self) -> &Solver {
        &self.analysis.solver
    }

    pub fn quiet_patterns(&self) -> &[Presses] {
        &self.analysis.quiet_patterns
    }

    /// Whether the pencil marks, pressed from the start, clear the board.
    pub fn marks_clear(&self) -> bool {
        self.challenge.puzzle().is_cleared_by(&self.marks)
    }

    pub fn hint(&self) -> Option<&HintStep> {
        self.hint.as_ref()
    }

    pub fn reduction(&self) -> Option<&Reduction> {
        self.reduction.as_ref()
    }

    /// Whether the equations of a matrix level must be reduced before any press.
    pub fn is_locked(&self) -> bool {
        self.moves() == 0
            && self.reduction().is_some_and(|reduction| reduction.solution().is_none())
    }

    pub fn plain_sweep(&self) -> Option<Sweep> {
        Some(Sweep::plain(self.sweepable()?, &self.board))
    }

    /// For an attempt that has cleared its board.
    pub fn review(&self) -> Review {
        Review::new(self.rules(), self.history.moves(), &self.analysis.solution)
    }

    pub fn offers_naked_eye(&self) -> bool {
        self.challenge.stop().is_some_and(|stop| stop.level().by_eye)
    }

    /// Whether clearing the board with the moves so far earns the naked eye mark.
    pub fn is_naked_eye(&self) -> bool {
        self.offers_naked_eye() && self.history.aid == Aid::Unaided && self.medal() == Medal::Gold
    }

    pub fn is_minimum_proven(&self) -> bool {
        self.analysis.is_proven
    }

    /// A matrix level is solved by its equations alone.
    fn sweepable(&self) -> Option<Rectangle> {
        self.rules().sweepable().filter(|_| self.reduction.is_none())
    }

    pub fn sweep_table(&self) -> Option<&SweepTable> {
        self.sweepable().and(self.analysis.table.as_ref())
    }

    /// What the sweep table says about the board, once only its bottom row is lit.
    pub fn reading(&self) -> Option<Reading> {
        self.sweep_table()?.read(self.rules().rectangle()?, &self.board)
    }

    /// What the table said to press in the top row, less what has been pressed there since.
    pub fn top_row_to_press(&self) -> Option<Presses> {
        let (table, rectangle) = (self.sweep_table()?, self.sweepable()?);
        let moves: Vec<Cell> = self.history.moves().collect();
        let mut since = self.rules().no_presses();
        let mut latest = moves.into_iter().rev().take_while(|cell| cell.index() < rectangle.width);
        loop {
            if let Some(reading) = table.read(rectangle, &self.rules().after(&self.board, &since)) {
                return Some(reading.sum.press.plus(&Presses(rectangle.row(&since.0, 0))))
                    .filter(|left| left.count() > 0);
            }
            since.add(latest.next()?);
        }
    }

    /// The presses that the solution overlay shows, while it is on.
    pub fn overlay(&self) -> Option<&Presses> {
        self.shows_solution.then_some(&self.plan)
    }

    pub fn is_assisted(&self) -> bool {
        self.history.aid == Aid::Assisted
    }

    pub fn is_cleared(&self) -> bool {
        self.rules().is_cleared(&self.board)
    }

    /// What clearing the board with the moves so far earns.
    pub fn medal(&self) -> Medal {
        if self.is_assisted() {
            Medal::Bronze
        } else {
            Medal::for_moves(self.moves(), self.minimum())
        }
    }

    /// The cells that sweeping one row would press.
    pub fn sweep(&self) -> Vec<Cell> {
        self.sweepable().map(|rectangle| next_sweep(rectangle, &self.board)).unwrap_or_default()
    }

    pub fn allows(&self, next_move: Move) -> bool {
        match next_move {
            Move::Press(cell) => self.rules().has(cell) && !self.is_locked(),
            Move::Mark(cell) => self.rules().has(cell),
            Move::Operate(operation) => {
                self.reduction().is_some_and(|reduction| reduction.allows(operation))
            }
            Move::Sweep => !self.sweep().is_empty(),
            Move::Undo => !self.history.done.is_empty(),
            Move::Redo => !self.history.undone.is_empty(),
            Move::Restart => !self.history.current().is_empty() || self.history.aid != Aid::Unaided,
            Move::ToggleSolution | Move::Hint => true,
            Move::Look => self.offers_naked_eye() && self.history.aid == Aid::Unaided,
            Move::MarkSweep => self.sweep_table().is_some(),
            Move::LayQuiet(index) => index < self.quiet_patterns().len(),
            Move::ClearMarks => self.marks.count() > 0,
        }
    }

    pub(super) fn apply(&mut self, next_move: Move) -> Result<Option<Event>, Refusal> {
        if !self.allows(next_move) {
            return Err(Refusal::NotNow);
        }
        let event = match next_move {
            Move::Press(cell) => Some(self.press(vec![cell])),
            Move::Sweep => {
                self.use_instruments();
                Some(self.press(self.sweep()))
            }
            Move::Look => {
                self.use_instruments();
                None
            }
            Move::Hint => Some(self.climb_hints()),
            Move::Operate(operation) => {
                self.history.take(Step::Operate(operation));
                Some(Event::Operated(operation))
            }
            Move::MarkSweep => {
                let (start, table) = (
                    self.challenge.puzzle().board(),
                    self.sweep_table().zip(self.rules().rectangle()),
                );
                self.marks = table
                    .and_then(|(table, rectangle)| table.solution(rectangle, start))
                    .ok_or(Refusal::NotNow)?;
                self.use_instruments();
                None
            }
            Move::LayQuiet(index) => {
                self.marks.0.add(&self.analysis.quiet_patterns[index].0);
                self.use_instruments();
                None
            }
            Move::Undo => self.history.undo().map(|step| Event::Undone(step.cells().to_vec())),
            Move::Redo => self.history.redo().map(|step| match step {
                Step::Presses(cells) => Event::Pressed(cells.clone()),
                Step::Restart(_) => Event::Restarted,
                Step::Operate(operation) => Event::Operated(*operation),
            }),
            Move::Restart => {
                self.history.restart();
                Some(Event::Restarted)
            }
            Move::ToggleSolution => {
                self.shows_solution = !self.shows_solution;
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
        };
        self.shows_solution &= event != Some(Event::Restarted);
        if matches!(
            event,
            Some(Event::Pressed(_) | Event::Undone(_) | Event::Restarted | Event::Operated(_))
        ) {
            self.hint = None;
        }
        self.follow_history();
        Ok(event)
    }

    /// Only the naked eye mark cares, so other levels need not remember it.
    fn use_instruments(&mut self) {
        if self.allows(Move::Look) {
            self.history.aid = Aid::Instruments;
        }
    }

    fn climb_hints(&mut self) -> Event {
        let step =
            self.hint.take().map_or(Some(HintStep::Idea), |step| step.above(self, &self.plan));
        if let Some(HintStep::Row(hint)) = &step {
            // The overlay must not show another solution than the one being hinted.
            self.plan = hint.solution.clone();
        }
        if step != Some(HintStep::Idea) {
            self.history.aid = Aid::Assisted;
        }
        self.hint = step;
        Event::Hinted
    }

    fn press(&mut self, cells: Vec<Cell>) -> Event {
        self.history.take(Step::Presses(cells.clone()));
        Event::Pressed(cells)
    }

    fn follow_history(&mut self) {
        if let Some(reduction) = &mut self.reduction {
            *reduction = Reduction::new(self.challenge.puzzle());
            for step in self.history.current() {
                // A save that was edited by hand may hold operations that are not allowed.
                if let &Step::Operate(operation) = step
                    && reduction.allows(operation)
                {
                    reduction.apply(operation);
                }
            }
        }
        let pressed = self.rules().presses(self.history.moves());
        if pressed == self.pressed {
            return;
        }
        self.board = self.rules().after(self.challenge.puzzle().board(), &pressed);
        // The old plan wins ties, so that the overlay stays put while the player follows it.
        let kept = self.plan.clone().plus(&self.pressed).minus(&pressed);
        let answer = self.analysis.solver.solve(&self.board, EFFORT);
        self.plan =
            answer.presses().filter(|fresh| fresh.count() < kept.count()).cloned().unwrap_or(kept);
        self.pressed = pressed;
    }
}
