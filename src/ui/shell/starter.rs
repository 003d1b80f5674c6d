//! The one way to start a puzzle: it is analyzed in the background, and comes back as an attempt.

use std::time::Duration;

use egui::Context;

use crate::game::{Attempt, Challenge, Refusal};
use crate::platform::{Background, Crashed, Job};
use crate::solver::Solved;
use crate::ui::screens::notice::Notice;
use crate::ui::style::motion::Moment;

/// A notice of a shorter wait would only flicker.
const UNNOTICED_WAIT: Duration = Duration::from_millis(300);

pub struct Starter {
    background: Background,
    job: Option<Job<Result<Attempt, Refusal>>>,
    started: Moment,
}

impl Starter {
    pub fn new(background: Background, first: Option<Challenge>) -> Self {
        let job = first.map(|challenge| background.start(|_| Attempt::new(challenge, None)));
        // With no screen yet to stay on, any wait is a long one.
        Self { background, job, started: Moment::default() }
    }

    /// Whatever is `known` of the puzzle or its rules is not worked out again.
    pub fn start(
        &mut self,
        ctx: &Context,
        known: Vec<Solved>,
        challenge: impl FnOnce() -> Challenge + Send + 'static,
    ) {
        self.started = Moment::now(ctx);
        self.job = Some(self.background.start(move |_| {
            let challenge = challenge();
            let puzzle = challenge.puzzle();
            let same_rules = known.iter().filter(|solved| solved.puzzle.rules() == puzzle.rules());
            let earlier = same_rules.max_by_key(|solved| {
                (solved.puzzle.board() == puzzle.board(), solved.is_settled())
            });
            Attempt::new(challenge, earlier)
        }));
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
            Ok(attempt) => Some(attempt.map_err(Notice::Refused)),
            Err(Crashed) => Some(Err(Notice::Crashed)),
        }
    }
}
