//! Makes a move: its method turns it into changes, and they are made here.

use super::{Aid, Attempt, Step};
use crate::game::moves::Change;
use crate::game::{Badge, Event, Gesture, Move, Refusal, Sentence};
use crate::solver::{Effort, Outlook};

/// Spent again after each move, so it must fit in about a frame.
pub(super) const EFFORT: Effort = Effort::Work(1 << 22);

impl Attempt {
    /// The move that a gesture stands for, or why it cannot be made.
    pub fn interpret(&self, gesture: Gesture) -> Result<Move, Sentence> {
        self.workings().interpret(self, gesture)
    }

    pub fn allows(&self, next_move: Move) -> bool {
        // There is always a hint, and finding it takes too long to be done in every frame.
        next_move == Move::Hint || self.workings().changes(self, next_move).is_some()
    }

    pub(in crate::game) fn apply(&mut self, next_move: Move) -> Result<Vec<Event>, Refusal> {
        let changes = self.workings().changes(self, next_move).ok_or(Refusal::NotNow)?;
        let events: Vec<Event> =
            changes.into_iter().filter_map(|change| self.make(change)).collect();
        self.follow_history();
        Ok(merged(events))
    }

    /// Goes on with the telescope as the last puzzle left it.
    pub(in crate::game) fn with_telescope(mut self, is_open: bool) -> Self {
        // A chart that the player was working on is opened again.
        let was_in_use = self.has_telescope() && !self.history.ruled_out().is_empty();
        self.is_telescope_open = is_open || was_in_use;
        self.follow_history();
        self
    }

    fn make(&mut self, change: Change) -> Option<Event> {
        let event = match change {
            Change::Take(step) => {
                let event = Event::of(&step);
                self.history.take(step);
                event
            }
            Change::Strike { presses, ruled_out } => {
                self.history.strike(&presses, &ruled_out);
                Event::Undone(presses)
            }
            Change::Undo => Event::Undone(self.history.undo()?.pressed()),
            Change::UndoEarlier(later) => {
                Event::Undone(self.history.undo_earlier(later)?.pressed())
            }
            Change::ExtendCrosses(cell) => {
                self.history.extend_crosses(cell);
                Event::RuledOut(vec![cell])
            }
            Change::Redo => Event::of(self.history.redo()?),
            Change::Restart => {
                self.history.restart();
                Event::Restarted
            }
            other => return self.make_beside_history(other),
        };
        self.hint = None;
        if event == Event::Restarted {
            self.shows_solution = false;
        }
        Some(event)
    }

    fn make_beside_history(&mut self, change: Change) -> Option<Event> {
        match change {
            Change::Mark(cell) => {
                self.marks.add(cell);
                return Some(Event::Marked(cell));
            }
            Change::SetMarks(marks) => {
                self.marks = marks;
                return Some(Event::Pencilled);
            }
            Change::ShowHint(hint) => {
                self.history.aid = self.history.aid.max(hint.advice.cost);
                self.hint = Some(hint);
                return Some(Event::Hinted);
            }
            Change::Tell(event) => return Some(event),
            Change::CloseHint => self.hint = None,
            Change::Use(aid) => self.history.aid = self.history.aid.max(aid),
            Change::Prefer(way) => {
                self.outlook =
                    std::mem::replace(&mut self.outlook, Outlook::Unknown).preferring(way)
            }
            Change::ShowSolution(is_shown) => self.shows_solution = is_shown,
            Change::OpenTelescope(is_open) => self.is_telescope_open = is_open,
            Change::Take(_)
            | Change::Strike { .. }
            | Change::Undo
            | Change::UndoEarlier(_)
            | Change::ExtendCrosses(_)
            | Change::Redo
            | Change::Restart => {}
        }
        None
    }

    /// Works out the board, and all that depends on it.
    pub(super) fn follow_history(&mut self) {
        let puzzle = self.challenge.puzzle();
        let pressed = puzzle.rules().sum_of(self.history.turns());
        if pressed != self.pressed {
            let news = pressed.clone().minus(&self.pressed);
            self.board = puzzle.rules().after(puzzle.board(), &pressed);
            self.pressed = pressed;
            let solver = &self.analysis.solver;
            self.outlook =
                solver.outlook_after(&self.outlook, &news, &self.board, self.moves(), EFFORT);
        }
        // An open telescope would forfeit the naked eye mark before the player had chosen to.
        if self.badge() == Some(Badge::NakedEye) && self.history.aid == Aid::Unaided {
            self.is_telescope_open = false;
        }
        let mut method = std::mem::take(&mut self.method);
        let preferred = method.workings_mut().follow(self);
        self.method = method;
        if let Some(way) = preferred {
            self.make(Change::Prefer(way));
        }
    }
}

/// Several undos in one move are one event, and so make one sound.
fn merged(mut events: Vec<Event>) -> Vec<Event> {
    events.dedup_by(|later, earlier| match (earlier, later) {
        (Event::Undone(all), Event::Undone(more)) => {
            all.append(more);
            true
        }
        (earlier, later) => earlier == later,
    });
    events
}

impl Event {
    fn of(step: &Step) -> Self {
        match step {
            Step::Presses(_) | Step::Turns(_) => Self::Pressed(step.pressed()),
            Step::RuleOut(cells) => Self::RuledOut(cells.clone()),
            Step::Note(one, other) => Self::Noted(*one, *other),
            Step::Slip(cell, _) => Self::Slipped(*cell),
            Step::PaidHint => Self::Hinted,
            Step::Restart(_) => Self::Restarted,
            Step::Operate(operation) => Self::Operated(*operation),
        }
    }
}
