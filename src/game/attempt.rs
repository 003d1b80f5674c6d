//! One try at one puzzle.
//!
//! The board is always the start with the history's moves on it. The plan is always a solution of
//! that board, and as short as any that the solver knows.

use std::sync::Arc;

use super::{Aid, Challenge, Event, History, MAX_PLAYABLE_CELLS, Medal, Refusal, Step, Unfinished};
use crate::puzzle::{Board, Cell, Presses, Rules};
use crate::solver::{Answer, Reading, Solver, SweepTable, USUAL_EFFORT, next_sweep};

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
}

/// What is worked out once for a puzzle.
#[derive(Debug)]
struct Analysis {
    solver: Solver,
    table: Option<SweepTable>,
    answer: Answer,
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
}

impl Attempt {
    pub fn new(challenge: Challenge) -> Result<Self, Refusal> {
        let (rules, board) = (challenge.puzzle().rules(), challenge.puzzle().board().clone());
        if rules.cell_count() > MAX_PLAYABLE_CELLS {
            return Err(Refusal::TooLarge);
        }
        if rules.rectangle().is_none() || rules.description().goal != 0 {
            return Err(Refusal::NotClassic);
        }
        if rules.is_cleared(&board) {
            return Err(Refusal::AlreadyCleared);
        }
        let solver = Solver::new(rules);
        let answer = solver.solve(&board, USUAL_EFFORT);
        Ok(Self {
            plan: answer.presses().ok_or(Refusal::Impossible)?.clone(),
            analysis: Arc::new(Analysis { table: solver.sweep_table(), solver, answer }),
            history: History::default(),
            marks: rules.no_presses(),
            pressed: rules.no_presses(),
            board,
            shows_solution: false,
            challenge,
        })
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
        self.analysis.answer.presses().map_or(0, Presses::count)
    }

    pub fn is_minimum_proven(&self) -> bool {
        matches!(self.analysis.answer, Answer::Shortest(_))
    }

    pub fn sweep_table(&self) -> Option<&SweepTable> {
        self.analysis.table.as_ref()
    }

    /// What the sweep table says about the board, once only its bottom row is lit.
    pub fn reading(&self) -> Option<Reading> {
        self.sweep_table()?.read(self.rules().rectangle()?, &self.board)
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
        self.rules()
            .rectangle()
            .map(|rectangle| next_sweep(rectangle, &self.board))
            .unwrap_or_default()
    }

    pub fn allows(&self, next_move: Move) -> bool {
        match next_move {
            Move::Press(cell) | Move::Mark(cell) => self.rules().has(cell),
            Move::Sweep => !self.sweep().is_empty(),
            Move::Undo => !self.history.done.is_empty(),
            Move::Redo => !self.history.undone.is_empty(),
            Move::Restart => self.moves() > 0 || self.history.aid != Aid::None,
            Move::ToggleSolution => true,
            Move::ClearMarks => self.marks.count() > 0,
        }
    }

    pub(super) fn apply(&mut self, next_move: Move) -> Result<Option<Event>, Refusal> {
        if !self.allows(next_move) {
            return Err(Refusal::NotNow);
        }
        let event = match next_move {
            Move::Press(cell) => Some(self.press(vec![cell])),
            Move::Sweep => Some(self.press(self.sweep())),
            Move::Undo => self.history.undo().map(|step| Event::Undone(step.cells().to_vec())),
            Move::Redo => self.history.redo().map(|step| match step {
                Step::Presses(cells) => Event::Pressed(cells.clone()),
                Step::Restart(_) => Event::Restarted,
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
        self.follow_history();
        Ok(event)
    }

    fn press(&mut self, cells: Vec<Cell>) -> Event {
        self.history.press(cells.clone());
        Event::Pressed(cells)
    }

    fn follow_history(&mut self) {
        let pressed = self.rules().presses(self.history.moves());
        if pressed == self.pressed {
            return;
        }
        self.board = self.rules().after(self.challenge.puzzle().board(), &pressed);
        // The old plan wins ties, so that the overlay stays put while the player follows it.
        let kept = self.plan.clone().plus(&self.pressed).minus(&pressed);
        let answer = self.analysis.solver.solve(&self.board, USUAL_EFFORT);
        self.plan =
            answer.presses().filter(|fresh| fresh.count() < kept.count()).cloned().unwrap_or(kept);
        self.pressed = pressed;
    }
}
