//! The game as a pure state machine: no window, clock, file or randomness.
//!
//! [`Game::apply`] is the only way to play it, and a refusal changes nothing. The progress always
//! holds the current attempt, so saving it at any moment loses no move.

mod advice;
mod analysis;
mod attempt;
mod challenge;
mod kit;
mod medal;
pub(crate) mod method;
mod moves;
mod progress;
mod sentence;
mod voyage;

pub(crate) use advice::{
    Advice, Highlight, Highlights, Hint, Lesson, Offer, Remedy, Review, ReviewPart, Shade, Sign,
    Words,
};
pub(crate) use analysis::Analysis;
pub(crate) use attempt::{Aid, Attempt, History, Step};
pub(crate) use challenge::{Challenge, Endless, daily_of};
use kit::Kit;
pub(crate) use medal::{Badge, Medal, Score};
pub(crate) use moves::{Gesture, Move};
pub(crate) use progress::{Bookmark, Progress, Record, Unfinished};
use sentence::say;
pub(crate) use sentence::{Argument, Sentence};

use chrono::NaiveDate;

use crate::lab::reduction::Operation;
use crate::level::{Planet, Tool};
use crate::notation::code;
use crate::puzzle::{Cell, ChartError};

/// Larger boards would not be legible in a window.
pub(crate) const MAX_PLAYABLE_CELLS: usize = 1024;

/// What a clear earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub medal: Medal,
    pub opened: Option<Planet>,
}

#[derive(Debug)]
pub(crate) enum Action {
    /// Starts a fresh attempt, or resumes the unfinished one at its puzzle.
    Begin(Challenge, Box<Analysis>),
    Play(Move),
    Leave,
}

/// What just happened. Events prompt motion, sound and speech, and carry no state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Started,
    Pressed(Vec<Cell>),
    Undone(Vec<Cell>),
    Restarted,
    Marked(Cell),
    /// Or ruled in again.
    RuledOut(Vec<Cell>),
    Noted(Cell, Cell),
    /// The fog has left these cells.
    Lifted(Vec<Cell>),
    Slipped(Cell),
    Operated(Operation),
    Hinted,
    /// Several pencil marks have changed at once.
    Pencilled,
    Cleared(Outcome),
    Left,
    /// The player has left the result of the last level.
    Ended,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("this board cannot be cleared")]
    Impossible,
    #[error("the search found neither a way to clear this board nor a proof that there is none")]
    Undecided,
    #[error("this board is already cleared")]
    AlreadyCleared,
    #[error("the window is limited to boards of {MAX_PLAYABLE_CELLS} cells")]
    TooLarge,
    #[error(transparent)]
    Chart(#[from] ChartError),
    #[error("that cannot be done now")]
    NotNow,
}

/// Which planets can be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Earned,
    All,
}

#[derive(Debug)]
pub(crate) struct Game {
    attempt: Option<Attempt>,
    /// Once the attempt has cleared its board.
    outcome: Option<Outcome>,
    progress: Progress,
    /// It stays open from one level to the next.
    is_telescope_open: bool,
    makes_easy_crosses: bool,
    pub access: Access,
    /// The local date, which the owner keeps current.
    pub today: NaiveDate,
    /// In milliseconds since 1970. The owner keeps it current too.
    pub now: u64,
}

impl Game {
    pub fn new(progress: Progress) -> Self {
        Self {
            attempt: None,
            outcome: None,
            progress,
            is_telescope_open: false,
            makes_easy_crosses: false,
            access: Access::Earned,
            today: NaiveDate::default(),
            now: 0,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Takes the progress as another window or an import has left it. If that has a newer attempt at
    /// the puzzle on screen, play goes on from there.
    pub fn adopt(&mut self, progress: Progress) {
        self.progress = progress;
        // An endless source has one record. A sky that has lost it to a newer one goes on under its share code.
        if let Some(attempt) = &mut self.attempt
            && let Challenge::Endless(_, puzzle) = attempt.challenge()
            && self.progress.recorded(code::of(puzzle)).is_none()
        {
            attempt.make_guest();
        }
        if let (Some(attempt), None) = (&mut self.attempt, self.outcome)
            && let Some(newer) = self.progress.resume(attempt)
        {
            *attempt = newer;
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// Whether the game makes the crosses of Last cell and Spent for the player, from now on.
    pub fn set_easy_crosses(&mut self, makes_them: bool) {
        self.makes_easy_crosses = makes_them;
        if let Some(attempt) = &mut self.attempt {
            attempt.set_easy_crosses(makes_them);
        }
    }

    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = match action {
            Action::Begin(challenge, analysis) => self.begin(challenge, *analysis),
            Action::Play(next_move) => self.play(next_move)?,
            Action::Leave => self.leave()?,
        };
        if let (Some(attempt), None) = (&self.attempt, self.outcome) {
            if !opens_with_its_chart(attempt) {
                self.is_telescope_open = attempt.is_telescope_open();
            }
            self.progress.keep(attempt, self.now);
        }
        Ok(events)
    }

    fn begin(&mut self, challenge: Challenge, analysis: Analysis) -> Vec<Event> {
        let kit = self.kit_for(&challenge);
        let fresh = Attempt::new(challenge, analysis, kit);
        let attempt = self.progress.resume(&fresh).unwrap_or(fresh);
        let is_open = self.is_telescope_open || opens_with_its_chart(&attempt);
        self.attempt = Some(attempt.with_telescope(is_open));
        self.outcome = None;
        vec![Event::Started]
    }

    fn play(&mut self, next_move: Move) -> Result<Vec<Event>, Refusal> {
        let (Some(attempt), None) = (&mut self.attempt, self.outcome) else {
            return Err(Refusal::NotNow);
        };
        let mut events = attempt.apply(next_move)?;
        if attempt.is_cleared() {
            let cleared = attempt.clone();
            let outcome = self.award(&cleared);
            self.outcome = Some(outcome);
            events.push(Event::Cleared(outcome));
        }
        Ok(events)
    }

    fn award(&mut self, cleared: &Attempt) -> Outcome {
        let locked: Vec<Planet> = Planet::ALL.into_iter().filter(|&it| !self.is_open(it)).collect();
        self.progress.award(cleared, self.today, self.now);
        Outcome {
            medal: cleared.medal(),
            opened: locked.into_iter().find(|&planet| self.is_open(planet)),
        }
    }

    fn leave(&mut self) -> Result<Vec<Event>, Refusal> {
        let event = if self.is_at_the_end() { Event::Ended } else { Event::Left };
        let attempt = self.attempt.take().ok_or(Refusal::NotNow)?;
        self.outcome = None;
        self.progress.bookmark = Bookmark::Left(attempt.challenge().id());
        Ok(vec![event])
    }
}

fn opens_with_its_chart(attempt: &Attempt) -> bool {
    attempt.challenge().opens_its_chart() && attempt.has(Tool::Chart)
}

#[cfg(test)]
mod fog_tests;
#[cfg(test)]
mod help_tests;
#[cfg(test)]
mod lock_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod voyage_tests;
