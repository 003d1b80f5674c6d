//! Keeps an answer to the Workshop's draft, working in the background.
//!
//! A quick solve comes first. If that proves no minimum, a long search follows, which can be stopped.

use std::time::Duration;

use egui::Context;

use super::App;
use super::jobs::Jobs;
use super::tasks::{SearchDraft, SolveDraft};
use crate::puzzle::Puzzle;
use crate::solver::Watch;
use crate::ui::screens::common::portable::PuzzleAsCode;
use crate::ui::screens::workshop::{DraftAnswer, Findings};
use crate::ui::screens::{Errand, Route};

const LONGEST_SEARCH: Duration = Duration::from_secs(60);
/// A player who is painting has changed the draft again by then.
const PAUSE_BEFORE_SEARCH: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct DraftSolver {
    /// Of the draft, or of an earlier one.
    findings: Option<Findings>,
    was_searched: bool,
}

impl DraftSolver {
    pub fn findings_for(&self, puzzle: &Puzzle) -> Option<&Findings> {
        self.findings.as_ref().filter(|findings| findings.solved.puzzle == *puzzle)
    }

    pub fn answer(&self, draft: &Puzzle, jobs: &Jobs) -> DraftAnswer<'_> {
        let progress = jobs.watch(Errand::SearchDraft).map(Watch::progress);
        DraftAnswer { findings: self.findings_for(draft), progress }
    }
}

impl App {
    /// The draft is solved only while the Workshop is shown.
    pub(super) fn follow_draft(&mut self, ctx: &Context) {
        if !matches!(self.trail.current(), Route::Workshop(_) | Route::Solve(_)) {
            return self.jobs.cancel(Errand::SearchDraft);
        }
        // Trying again would only crash again.
        let has_crashed =
            self.jobs.note.as_ref().is_some_and(|note| {
                matches!(note.errand, Errand::SolveDraft | Errand::SearchDraft)
            });
        if has_crashed {
            return;
        }
        if self.draft_solver.findings_for(self.workbench().draft()).is_none() {
            self.jobs.cancel(Errand::SearchDraft);
            self.solve_draft();
            self.finish_jobs(ctx);
        }
        self.search_draft();
    }

    fn solve_draft(&mut self) {
        // A quick solve cannot be stopped, so a second would only pile up beside it.
        if self.jobs.is_under_way(Errand::SolveDraft) {
            return;
        }
        let puzzle = PuzzleAsCode(self.workbench().draft().clone());
        let job = self.background.compute(SolveDraft { puzzle, language: self.language() });
        self.jobs.start(Errand::SolveDraft, job, |app, _, findings| {
            app.draft_solver = DraftSolver { findings: Some(findings), was_searched: false };
        });
    }

    fn search_draft(&mut self) {
        let Some(Findings { solved, .. }) =
            self.draft_solver.findings_for(self.workbench().draft())
        else {
            return;
        };
        if solved.is_settled()
            || self.draft_solver.was_searched
            || self.jobs.is_under_way(Errand::SearchDraft)
        {
            return;
        }
        let task = SearchDraft { quick: solved.clone(), language: self.language() };
        let watch = Watch::with_limit(LONGEST_SEARCH);
        let job = self.background.compute_after(PAUSE_BEFORE_SEARCH, task, watch);
        self.jobs.start(Errand::SearchDraft, job, |app, _, findings| {
            app.draft_solver = DraftSolver { findings: Some(findings), was_searched: true };
        });
    }
}
