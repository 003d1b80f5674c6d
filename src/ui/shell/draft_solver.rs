//! Keeps an answer to the Workshop's draft, working in the background.
//!
//! A quick solve comes first. If that proves no minimum, a long search follows, which can be stopped.

use std::sync::Arc;
use std::time::Duration;

use super::tasks::SolveDraft;
use crate::platform::{Background, Crashed, Job};
use crate::puzzle::Puzzle;
use crate::solver::{Solved, Watch};
use crate::ui::screens::workshop::{DraftAnswer, DraftChart};

const LONGEST_SEARCH: Duration = Duration::from_secs(60);
/// A player who is painting has changed the draft again by then.
const PAUSE_BEFORE_SEARCH: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct DraftSolver {
    /// Of the draft, or of an earlier one.
    solved: Option<Arc<Solved>>,
    chart: Option<Arc<DraftChart>>,
    was_searched: bool,
    job: Option<Job<(Solved, DraftChart)>>,
    /// The draft that the job is for.
    working_on: Option<Puzzle>,
    /// While the job is a long search.
    search: Option<Arc<Watch>>,
    /// The draft on which the solver crashed. It is not tried again.
    crashed_on: Option<Puzzle>,
}

impl DraftSolver {
    pub fn solved(&self) -> Option<&Solved> {
        self.solved.as_deref()
    }

    pub fn answer(&self, draft: &Puzzle) -> DraftAnswer {
        if self.crashed_on.as_ref() == Some(draft) {
            return DraftAnswer::Crashed;
        }
        let Some(solved) = self.solved.clone().filter(|solved| solved.puzzle == *draft) else {
            return DraftAnswer::Pending;
        };
        let Some(chart) = self.chart.clone() else { return DraftAnswer::Pending };
        DraftAnswer::Known {
            solved,
            chart,
            progress: self.search.as_ref().map(|watch| watch.progress()),
        }
    }

    /// The search then ends with the best that it has found.
    pub fn stop(&self) {
        if let Some(watch) = &self.search {
            watch.stop();
        }
    }

    /// Drops a search, which then begins again when the draft is next followed.
    pub fn suspend(&mut self) {
        self.stop();
        if self.search.take().is_some() {
            self.job = None;
        }
    }

    pub fn follow(&mut self, background: &Background, draft: &Puzzle) {
        self.take_result();
        if let DraftAnswer::Pending = self.answer(draft) {
            self.suspend();
            self.solve_quickly(background, draft);
            self.take_result();
        }
        if let DraftAnswer::Known { solved, .. } = self.answer(draft)
            && !solved.is_settled()
            && !self.was_searched
            && self.job.is_none()
        {
            self.search(background, solved);
        }
    }

    fn solve_quickly(&mut self, background: &Background, draft: &Puzzle) {
        if self.job.is_none() {
            self.working_on = Some(draft.clone());
            self.job = Some(
                background.compute(SolveDraft::Quickly(draft.clone().into(), self.solved.clone())),
            );
        }
    }

    fn search(&mut self, background: &Background, solved: Arc<Solved>) {
        let watch = Arc::new(Watch::with_limit(LONGEST_SEARCH));
        self.working_on = Some(solved.puzzle.clone());
        self.search = Some(watch.clone());
        self.job =
            Some(background.compute_after(PAUSE_BEFORE_SEARCH, SolveDraft::Search(solved), watch));
    }

    fn take_result(&mut self) {
        let Some(result) = Job::take_result(&mut self.job) else { return };
        self.was_searched = self.search.take().is_some();
        match result {
            Ok((solved, chart)) => {
                self.solved = Some(solved.into());
                self.chart = Some(chart.into());
            }
            Err(Crashed) => self.crashed_on = self.working_on.take(),
        }
    }
}

impl Drop for DraftSolver {
    fn drop(&mut self) {
        self.stop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Challenge;
    use crate::platform::Still;

    #[test]
    fn a_crash_is_blamed_on_the_draft_that_was_being_solved() {
        let platform = Still::new();
        platform.machine().is_slow = true;
        let background = Background { platform: platform.clone(), wake: Arc::new(|| {}) };
        let [first, later] =
            ["mars-1", "mars-2"].map(|id| Challenge::find(id).unwrap().puzzle().clone());
        let mut solver = DraftSolver::default();
        solver.follow(&background, &first);
        platform.crash_waiting_work();
        solver.follow(&background, &later);
        assert!(matches!(solver.answer(&first), DraftAnswer::Crashed));
        assert!(matches!(solver.answer(&later), DraftAnswer::Pending));
    }
}
