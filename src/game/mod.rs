//! The game as a pure state machine: no window, clock, file or randomness.
//!
//! [`Game::apply`] is the only way to change it, and a refusal changes nothing. The progress always
//! holds the current attempt, so saving it at any moment loses no move.

mod analysis;
mod attempt;
mod bounds;
mod challenge;
mod hint;
mod history;
mod lesson;
mod medal;
mod merging;
mod progress;
mod tools;

pub(crate) use attempt::{Attempt, Move};
pub(crate) use challenge::Challenge;
pub(crate) use hint::{HintStep, Idea};
pub(crate) use history::{Aid, History, Step};
pub(crate) use lesson::Lesson;
pub(crate) use medal::Medal;
pub(crate) use progress::{Bookmark, Progress, Record, Unfinished};
pub(crate) use tools::Lens;

use chrono::NaiveDate;

use crate::lab::reduction::Operation;
use crate::level::{Planet, Stop};
use crate::puzzle::Cell;

/// Larger boards would not be legible in a window.
pub(crate) const MAX_PLAYABLE_CELLS: usize = 1024;

#[derive(Clone, Debug)]
pub(crate) enum Phase {
    Map,
    Playing(Attempt),
    Cleared(Attempt, Outcome),
    Ending,
}

/// What a clear earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub medal: Medal,
    pub opened: Option<Planet>,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Starts or resumes a level of an open planet.
    Start(Stop),
    /// Starts or resumes any puzzle, whatever is locked.
    Visit(Challenge),
    /// The same, for a fresh attempt that was analyzed beforehand.
    Begin(Box<Attempt>),
    Play(Move),
    /// Plays the puzzle just cleared once more.
    Again,
    Next,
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
    Operated(Operation),
    Hinted,
    Cleared(Outcome),
    Left,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("that planet is locked")]
    Locked,
    #[error("this board cannot be cleared")]
    Impossible,
    #[error("this board is already cleared")]
    AlreadyCleared,
    #[error("the window is limited to boards of {MAX_PLAYABLE_CELLS} cells")]
    TooLarge,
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
    phase: Phase,
    progress: Progress,
    pub access: Access,
    /// The local date, which the owner keeps current.
    pub today: NaiveDate,
}

impl Game {
    /// Opens where the player left off.
    pub fn new(progress: Progress) -> Self {
        let fresh = progress.bookmarked().and_then(|challenge| Attempt::new(challenge).ok());
        let phase = fresh.map_or(Phase::Map, |fresh| Phase::Playing(progress.resume(fresh)));
        Self { phase, progress, access: Access::Earned, today: NaiveDate::default() }
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Takes the progress as another window has left it. The attempt on screen goes on.
    pub fn adopt(&mut self, progress: Progress) {
        self.progress = progress;
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.phase {
            Phase::Playing(attempt) | Phase::Cleared(attempt, _) => Some(attempt),
            Phase::Map | Phase::Ending => None,
        }
    }

    pub fn is_open(&self, planet: Planet) -> bool {
        self.access == Access::All || self.progress.clears_to_open(planet) == 0
    }

    /// Where Continue leads: the next uncleared level from the last one played, and after that the
    /// next without gold.
    pub fn continuation(&self) -> Option<Stop> {
        let last = self.progress.last_stop().unwrap_or(Stop::FIRST);
        let onward = Stop::all().filter(|&stop| stop >= last).chain(Stop::all());
        let first_below = |medal| {
            onward.clone().find(|&stop| {
                self.progress.medal(stop) < Some(medal) && self.is_open(stop.planet())
            })
        };
        first_below(Medal::Bronze).or_else(|| first_below(Medal::Gold))
    }

    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = match action {
            Action::Start(stop) if !self.is_open(stop.planet()) => Err(Refusal::Locked),
            Action::Start(stop) => self.start(Challenge::Level(stop)),
            Action::Visit(challenge) => self.start(challenge),
            Action::Begin(fresh) => Ok(self.begin(*fresh)),
            Action::Again => match &self.phase {
                Phase::Cleared(attempt, _) => Ok(self.begin(attempt.again())),
                _ => Err(Refusal::NotNow),
            },
            Action::Play(next_move) => self.play(next_move),
            Action::Next => self.next(),
            Action::Leave => self.leave(),
        }?;
        if let Phase::Playing(attempt) = &self.phase {
            self.progress.keep(attempt);
        }
        Ok(events)
    }

    fn start(&mut self, challenge: Challenge) -> Result<Vec<Event>, Refusal> {
        Ok(self.begin(Attempt::new(challenge)?))
    }

    fn begin(&mut self, fresh: Attempt) -> Vec<Event> {
        self.phase = Phase::Playing(self.progress.resume(fresh));
        vec![Event::Started]
    }

    fn play(&mut self, next_move: Move) -> Result<Vec<Event>, Refusal> {
        let Phase::Playing(attempt) = &mut self.phase else {
            return Err(Refusal::NotNow);
        };
        let mut events = Vec::from_iter(attempt.apply(next_move)?);
        if attempt.is_cleared() {
            let attempt = attempt.clone();
            let next_planet = attempt.planet().and_then(Planet::next);
            let locked = next_planet.filter(|&planet| !self.is_open(planet));
            self.progress.award(&attempt, self.today);
            let outcome = Outcome {
                medal: attempt.medal(),
                opened: locked.filter(|&planet| self.is_open(planet)),
            };
            events.push(Event::Cleared(outcome));
            self.phase = Phase::Cleared(attempt, outcome);
        }
        Ok(events)
    }

    fn next(&mut self) -> Result<Vec<Event>, Refusal> {
        let Phase::Cleared(attempt, _) = &self.phase else {
            return Err(Refusal::NotNow);
        };
        if let Challenge::Packed(entry) = attempt.challenge()
            && let Some(following) = entry.following()
        {
            // A level of the player's own may be one that cannot be played.
            return self.start(Challenge::Packed(following)).or_else(|_| self.leave());
        }
        let Some((stop, following)) =
            attempt.challenge().stop().and_then(|stop| Some((stop, stop.following()?)))
        else {
            return self.leave();
        };
        let reachable = following.planet() == stop.planet() || self.is_open(following.planet());
        match reachable.then_some(following).or_else(|| self.continuation()) {
            Some(next) => self.start(Challenge::Level(next)),
            None => self.leave(),
        }
    }

    fn leave(&mut self) -> Result<Vec<Event>, Refusal> {
        match &self.phase {
            Phase::Map => return Err(Refusal::NotNow),
            // However the last level's result is left, the ending follows.
            Phase::Cleared(attempt, _)
                if attempt.challenge().stop().is_some_and(|stop| stop.following().is_none()) =>
            {
                self.phase = Phase::Ending;
                return Ok(vec![Event::Ended]);
            }
            _ => {}
        }
        if let Some(attempt) = self.attempt() {
            self.progress.bookmark = Bookmark::Left(attempt.challenge().id());
        }
        self.phase = Phase::Map;
        Ok(vec![Event::Left])
    }
}

#[cfg(test)]
mod tests;
