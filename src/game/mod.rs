//! The game as a pure state machine: no window, clock, file or randomness.
//!
//! [`Game::apply`] is the only way to play it, and a refusal changes nothing. The progress always
//! holds the current attempt, so saving it at any moment loses no move.

mod analysis;
mod attempt;
mod bounds;
mod challenge;
mod charting;
mod course;
mod guide;
mod history;
mod idea;
mod lesson;
mod medal;
mod merging;
mod moves;
mod night_lesson;
mod progress;
mod sweeping;
mod tools;
mod topic;

pub(crate) use analysis::Analysis;
pub(crate) use attempt::Attempt;
pub(crate) use challenge::{Challenge, daily_of};
pub(crate) use charting::{ChartHint, ChartState};
pub(crate) use course::OrderReview;
pub(crate) use guide::{Guide, HintStep};
pub(crate) use history::{Aid, History, Step};
pub(crate) use idea::Idea;
pub(crate) use lesson::Lesson;
pub(crate) use medal::Medal;
pub(crate) use moves::Move;
pub(crate) use progress::{Bookmark, Progress, Record, Unfinished};
pub(crate) use sweeping::SweepState;
pub(crate) use tools::{Lens, TableHelp};
pub(crate) use topic::{Reading, Topic};

use chrono::NaiveDate;

use crate::lab::reduction::Operation;
use crate::level::{Planet, VoyageLevel};
use crate::puzzle::{Cell, ChartError};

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
    /// Starts a fresh attempt, or resumes the unfinished one at its puzzle.
    Begin(Box<Attempt>),
    Play(Move),
    ToggleTelescope,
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
    Operated(Operation),
    Hinted,
    /// The top row has been marked, with no moves to take back first.
    Surveyed,
    Cleared(Outcome),
    Left,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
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
    phase: Phase,
    progress: Progress,
    /// It stays open from one level to the next.
    is_telescope_open: bool,
    pub access: Access,
    /// The local date, which the owner keeps current.
    pub today: NaiveDate,
    /// In milliseconds since 1970. The owner keeps it current too.
    pub now: u64,
}

impl Game {
    pub fn new(progress: Progress) -> Self {
        Self {
            phase: Phase::Map,
            progress,
            is_telescope_open: false,
            access: Access::Earned,
            today: NaiveDate::default(),
            now: 0,
        }
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Takes the progress as another window or an import has left it. If that has a newer attempt at
    /// the puzzle on screen, play goes on from there.
    pub fn adopt(&mut self, progress: Progress) {
        self.progress = progress;
        if let Phase::Playing(attempt) = &mut self.phase
            && let Some(newer) = self.progress.resume(attempt)
        {
            *attempt = newer;
        }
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

    /// Where Continue leads: the next uncleared level from the last one played, on its face if that has
    /// any, and after that the next without gold.
    pub fn continuation(&self) -> Option<VoyageLevel> {
        let last = self.progress.last_voyage_level().unwrap_or(VoyageLevel::FIRST);
        let same_face = last.face().levels();
        let onward = same_face.clone().filter(|&level| level >= last);
        let levels = onward.chain(same_face).chain(last.face().other().levels());
        self.first_below(levels.clone(), Medal::Bronze)
            .or_else(|| self.first_below(levels, Medal::Gold))
    }

    /// The first uncleared level of the same planet's other face, where that leads onward too.
    pub fn other_way(&self, level: VoyageLevel) -> Option<VoyageLevel> {
        let face = level.face().other();
        let is_a_way = level.planet().ways_onward().contains(&face);
        self.first_below(level.planet().levels(face), Medal::Bronze).filter(|_| is_a_way)
    }

    fn first_below(
        &self,
        mut levels: impl Iterator<Item = VoyageLevel>,
        medal: Medal,
    ) -> Option<VoyageLevel> {
        levels
            .find(|&level| self.progress.medal(level) < Some(medal) && self.is_open(level.planet()))
    }

    /// What follows the puzzle on screen, if anything does.
    pub fn following(&self) -> Option<Challenge> {
        match self.attempt()?.challenge() {
            Challenge::Packed(level) => level.following().map(Challenge::Packed),
            Challenge::Level(level) => {
                let next = level.following()?;
                let is_in_reach = next.planet() == level.planet() || self.is_open(next.planet());
                is_in_reach.then_some(next).or_else(|| self.continuation()).map(Challenge::Level)
            }
            Challenge::Daily(..) | Challenge::Free(_) | Challenge::Guest(_) => None,
        }
    }

    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = match action {
            Action::Begin(fresh) => self.begin(*fresh),
            Action::Play(next_move) => self.play(next_move)?,
            Action::ToggleTelescope => self.toggle_telescope()?,
            Action::Leave => self.leave()?,
        };
        self.follow_telescope();
        if let Phase::Playing(attempt) = &self.phase {
            // An open telescope would forfeit the naked eye mark before the player had chosen to.
            if attempt.offers_naked_eye() && attempt.history().aid == Aid::Unaided {
                self.is_telescope_open = false;
            }
            self.progress.keep(attempt, self.now);
        }
        Ok(events)
    }

    fn begin(&mut self, fresh: Attempt) -> Vec<Event> {
        let attempt = self.progress.resume(&fresh).unwrap_or(fresh);
        // A chart that the player was working on is opened again.
        self.is_telescope_open |=
            attempt.chart().is_none() && !attempt.history().ruled_out().is_empty();
        self.phase = Phase::Playing(attempt);
        vec![Event::Started]
    }

    fn follow_telescope(&mut self) {
        if let Phase::Playing(attempt) = &mut self.phase {
            attempt.show_chart(self.is_telescope_open);
        }
    }

    fn toggle_telescope(&mut self) -> Result<Vec<Event>, Refusal> {
        let has_telescope = !self.lenses().is_empty();
        let (Phase::Playing(attempt), true) = (&mut self.phase, has_telescope) else {
            return Err(Refusal::NotNow);
        };
        attempt.use_instruments();
        self.is_telescope_open = !self.is_telescope_open;
        Ok(Vec::new())
    }

    fn play(&mut self, next_move: Move) -> Result<Vec<Event>, Refusal> {
        // A hint that argues from the chart needs it in view, and its locks would hinder any other.
        if next_move == Move::Hint
            && self.lenses() == [Lens::Chart]
            && let Phase::Playing(attempt) = &self.phase
        {
            self.is_telescope_open = !attempt.has_left_chart();
            self.follow_telescope();
        }
        let is_taught = match next_move {
            Move::Sweep => self.can_sweep(),
            Move::Survey => self.can_survey(),
            _ => true,
        };
        let (Phase::Playing(attempt), true) = (&mut self.phase, is_taught) else {
            return Err(Refusal::NotNow);
        };
        let mut events = Vec::from_iter(attempt.apply(next_move)?);
        if attempt.is_cleared() {
            let attempt = attempt.clone();
            let next_planet = attempt.planet().and_then(Planet::next);
            let locked = next_planet.filter(|&planet| !self.is_open(planet));
            self.progress.award(&attempt, self.today, self.now);
            let opened = locked.filter(|&planet| self.is_open(planet));
            let outcome = Outcome { medal: attempt.medal(), opened };
            events.push(Event::Cleared(outcome));
            self.phase = Phase::Cleared(attempt, outcome);
        }
        Ok(events)
    }

    fn leave(&mut self) -> Result<Vec<Event>, Refusal> {
        match &self.phase {
            Phase::Map => return Err(Refusal::NotNow),
            // However the last level's result is left, the ending follows.
            Phase::Cleared(attempt, _)
                if attempt
                    .challenge()
                    .voyage_level()
                    .is_some_and(|level| level.following().is_none()) =>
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
mod help_tests;
#[cfg(test)]
mod tests;
