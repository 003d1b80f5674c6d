//! The one way to open a puzzle: it is analyzed in the background, and then the game begins it.

use chrono::NaiveDate;
use egui::Context;

use super::App;
use super::tasks::{Analyze, Subject};
use crate::game::{Action, Analysis, Challenge, Endless, daily_of};
use crate::level::Face;
use crate::puzzle::Puzzle;
use crate::ui::screens::common::portable::PuzzleAsCode;
use crate::ui::screens::notice::Notice;
use crate::ui::screens::{Errand, Route};
use crate::ui::style::motion::Moment;
use crate::ui::style::tr;

/// A notice of a shorter wait would only flicker.
const UNNOTICED_SECONDS: f32 = 0.3;

impl App {
    pub(super) fn open(&mut self, ctx: &Context, challenge: Challenge) {
        let puzzle = challenge.puzzle();
        if let Some(attempt) = self.game.attempt()
            && attempt.puzzle() == puzzle
        {
            return self.begin(ctx, challenge, attempt.analysis().clone());
        }
        // The Workshop may have searched for a minute, which is not to be done again.
        let subject = match self.draft_solver.findings_for(puzzle) {
            Some(findings) => Subject::Solved(findings.solved.clone()),
            None => Subject::Puzzle(PuzzleAsCode(puzzle.clone())),
        };
        self.analyze(ctx, subject, |_, _| challenge);
    }

    pub(super) fn open_free_sky(&mut self, ctx: &Context) {
        let choice = self.preferences.settings.free_play;
        let subject = Subject::Free { choice, seed: self.platform.fresh_seed() };
        self.analyze(ctx, subject, |_, puzzle| Challenge::Endless(Endless::FreePlay, puzzle));
    }

    pub(super) fn open_one_more(&mut self, ctx: &Context) {
        let progress = self.game.progress();
        if let Some(last) = progress.recorded(Endless::OneMore.id())
            && progress.has_unfinished(&last)
        {
            return self.open(ctx, last);
        }
        let seed = self.platform.fresh_seed();
        let subject = Subject::Night { plan: self.game.plan_one_more(seed), seed };
        self.analyze(ctx, subject, |_, puzzle| Challenge::Endless(Endless::OneMore, puzzle));
    }

    pub(super) fn open_daily(&mut self, ctx: &Context, face: Face, date: NaiveDate) {
        if !self.game.has_risen(face, date) {
            return self.fail_to_open(ctx, tr!(self, "daily-not-yet"));
        }
        if face == Face::Night
            && let Some(night) = self.game.progress().recorded_night(date)
        {
            return self.open(ctx, night);
        }
        self.analyze(ctx, Subject::Daily(face, date), move |_, puzzle| {
            Challenge::Daily(face, date, puzzle)
        });
    }

    /// By its id or its share code.
    pub(super) fn open_named(&mut self, ctx: &Context, target: &str) {
        if let Some(challenge) = self.game.progress().recorded(target) {
            return self.open(ctx, challenge);
        }
        // Finding a daily puzzle is making it, which takes longer than a frame.
        if let Some((face, date)) = daily_of(target) {
            return self.open_daily(ctx, face, date);
        }
        match Challenge::find(target) {
            Some(Challenge::Guest(puzzle)) => {
                self.packs.reload();
                self.analyze(ctx, Subject::Puzzle(PuzzleAsCode(puzzle)), |app, puzzle| {
                    app.own_level(&puzzle).unwrap_or(Challenge::Guest(puzzle))
                });
            }
            Some(challenge) => self.open(ctx, challenge),
            None => self.refuse_link(ctx, target),
        }
    }

    /// A route knows the player's own levels only by their boards, so the packs supply the rest.
    pub(super) fn recognize_own_level(&mut self, ctx: &Context) {
        if let Some(attempt) = self.game.attempt()
            && let Challenge::Guest(puzzle) = attempt.challenge().clone()
            && self.game.outcome().is_none()
            && self.is_on_puzzle()
            && let Some(level) = self.own_level(&puzzle)
        {
            self.open(ctx, level);
        }
    }

    fn own_level(&mut self, puzzle: &Puzzle) -> Option<Challenge> {
        let packs = self.packs.state().packs;
        let (place, level) = packs.find(puzzle)?;
        self.views.workshop.packs.turn_to(&packs.packs[place]);
        Some(Challenge::Packed(level))
    }

    fn analyze(
        &mut self,
        ctx: &Context,
        subject: Subject,
        challenge_of: impl FnOnce(&mut Self, Puzzle) -> Challenge + 'static,
    ) {
        self.opening_since = Moment::now(ctx);
        let job = self.background.compute(Analyze { subject, language: self.language() });
        self.jobs.start(Errand::OpenPuzzle, job, |app, ctx, result| match result {
            Ok(analysis) => {
                let challenge = challenge_of(app, analysis.solved.puzzle.clone());
                app.begin(ctx, challenge, analysis);
            }
            Err(problem) => app.fail_to_open(ctx, problem),
        });
    }

    fn begin(&mut self, ctx: &Context, challenge: Challenge, analysis: Analysis) {
        let route = Route::of(&challenge);
        self.views.deep_space.turn_to(&challenge);
        self.act(ctx, Action::Begin(challenge, Box::new(analysis)));
        self.go(ctx, route);
    }

    /// The player stays where they are, unless that is the place that would not open.
    pub(super) fn fail_to_open(&mut self, ctx: &Context, problem: String) {
        if self.is_stranded() || matches!(self.trail.current(), Route::Chapter(_)) {
            self.retreat(ctx);
        }
        self.notice = Some(Notice::Problem(problem));
    }

    /// Whether the route is that of a puzzle which has not opened.
    pub(super) fn is_stranded(&self) -> bool {
        matches!(self.trail.current(), Route::Puzzle(_)) && !self.is_on_puzzle()
    }

    pub(super) fn is_slow_to_open(&self, ctx: &Context) -> bool {
        if !self.jobs.is_under_way(Errand::OpenPuzzle) {
            return false;
        }
        let is_slow = self.opening_since.seconds_ago(ctx) >= UNNOTICED_SECONDS;
        if !is_slow {
            ctx.request_repaint();
        }
        is_slow
    }
}
