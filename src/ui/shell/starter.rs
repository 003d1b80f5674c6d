//! The one way to start a puzzle: it is analyzed in the background, and comes back as an attempt.

use std::time::Duration;

use chrono::NaiveDate;
use egui::Context;

use super::tasks::Analyze;
use crate::game::{Analysis, Attempt, Challenge, Refusal};
use crate::level::{Face, FreePlay};
use crate::platform::{Background, Crashed, Job, Platform};
use crate::puzzle::Puzzle;
use crate::solver::Solved;
use crate::ui::screens::notice::Notice;
use crate::ui::style::motion::Moment;

/// A notice of a shorter wait would only flicker.
const UNNOTICED_WAIT: Duration = Duration::from_millis(300);

/// A challenge, whose puzzle may still have to be made.
pub enum Start {
    Given(Challenge),
    Free(FreePlay),
    Daily(Face, NaiveDate),
}

impl Start {
    /// Whatever is `known` of the puzzle or its rules is not worked out again.
    fn task(&self, known: &[&Solved], platform: &dyn Platform) -> Analyze {
        match self {
            Self::Given(challenge) => {
                let puzzle = challenge.puzzle();
                let same_rules =
                    known.iter().filter(|solved| solved.puzzle.rules() == puzzle.rules());
                let earlier = same_rules.max_by_key(|solved| {
                    (solved.puzzle.board() == puzzle.board(), solved.is_settled())
                });
                Analyze::Given(puzzle.clone(), earlier.map(|&solved| solved.clone().into()))
            }
            Self::Free(choice) => Analyze::Free { choice: *choice, seed: platform.fresh_seed() },
            Self::Daily(face, date) => Analyze::Daily(*face, *date),
        }
    }

    fn challenge(self, made: &Puzzle) -> Challenge {
        match self {
            Self::Given(challenge) => challenge,
            Self::Free(_) => Challenge::Free(made.clone()),
            Self::Daily(face, date) => Challenge::Daily(face, date, made.clone()),
        }
    }
}

pub struct Starter {
    background: Background,
    job: Option<Job<Result<Analysis, Refusal>>>,
    /// What that job is for.
    start: Option<Start>,
    started: Moment,
}

impl Starter {
    pub fn new(background: Background, first: Option<Challenge>) -> Self {
        let start = first.map(Start::Given);
        let task = start.as_ref().map(|start| start.task(&[], &*background.platform));
        let job = task.map(|task| background.compute(task));
        // With no screen yet to stay on, any wait is a long one.
        Self { background, job, start, started: Moment::default() }
    }

    pub fn start(&mut self, ctx: &Context, start: Start, known: &[&Solved]) {
        self.started = Moment::now(ctx);
        let task = start.task(known, &*self.background.platform);
        self.job = Some(self.background.compute(task));
        self.start = Some(start);
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_taking_long(&self, ctx: &Context) -> bool {
        self.is_busy() && self.started.seconds_ago(ctx) >= UNNOTICED_WAIT.as_secs_f32()
    }

    pub fn take_result(&mut self, ctx: &Context) -> Option<Result<Attempt, Notice>> {
        let result = Job::take_result(&mut self.job);
        if self.is_busy() && !self.is_taking_long(ctx) {
            ctx.request_repaint();
        }
        match result? {
            Ok(Ok(analysis)) => {
                let challenge = self.start.take()?.challenge(&analysis.solved.puzzle);
                Some(Ok(Attempt::with_analysis(challenge, analysis)))
            }
            Ok(Err(refusal)) => Some(Err(Notice::Refused(refusal))),
            Err(Crashed) => Some(Err(Notice::Crashed)),
        }
    }
}
