//! Keeps an answer to the draft, working in the background.
//!
//! A quick solve comes first. If that proves no minimum, a long search follows, which can be stopped.
//! One job runs at a time, and the rules are factored again only when they change.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use crate::puzzle::Puzzle;
use crate::solver::{Answer, Effort, Solver, Watch};
use crate::ui::job::{Crashed, Job};
use crate::ui::scene::Scene;

const QUICK: Effort = Effort::Work(1 << 21);
const LONGEST_SEARCH: Duration = Duration::from_secs(60);

pub struct Solved {
    pub puzzle: Puzzle,
    pub solver: Arc<Solver>,
    pub answer: Answer,
    was_searched: bool,
}

#[derive(Default)]
pub struct Solving {
    solved: Option<Solved>,
    job: Option<Job<Solved>>,
    /// While the job is a long search.
    search: Option<Arc<Watch>>,
    /// The draft on which the solver crashed. It is not tried again.
    crashed_on: Option<Puzzle>,
}

impl Solving {
    /// `None` while the answer is for an earlier draft.
    pub fn solved(&self, draft: &Puzzle) -> Option<&Solved> {
        self.solved.as_ref().filter(|solved| solved.puzzle == *draft)
    }

    pub fn has_crashed_on(&self, draft: &Puzzle) -> bool {
        self.crashed_on.as_ref() == Some(draft)
    }

    pub fn progress(&self) -> Option<f32> {
        self.search.as_ref().map(|watch| watch.progress())
    }

    pub fn stop(&self) {
        self.search.iter().for_each(|watch| watch.stop());
    }

    /// Drops a search, which then begins again when the draft is next followed.
    pub fn suspend(&mut self) {
        if let Some(watch) = self.search.take() {
            watch.stop();
            self.job = None;
        }
    }

    pub fn follow(&mut self, ctx: &Context, scene: &Scene, draft: &Puzzle) {
        if self.solved(draft).is_none() {
            self.stop();
        }
        loop {
            if let Some(job) = &mut self.job {
                let Some(outcome) = job.poll() else { return };
                self.job = None;
                self.search = None;
                match outcome {
                    Ok(solved) => self.solved = Some(solved),
                    Err(Crashed) => self.crashed_on = Some(draft.clone()),
                }
            }
            if self.has_crashed_on(draft) {
                return;
            }
            let is_current = self.solved(draft).is_some();
            if self.solved(draft).is_some_and(|solved| {
                solved.was_searched || !matches!(solved.answer, Answer::BestKnown(_))
            }) {
                return;
            }
            self.search = is_current.then(|| Arc::new(Watch::with_limit(LONGEST_SEARCH)));
            let known = self
                .solved
                .as_ref()
                .map(|solved| solved.solver.clone())
                .filter(|solver| solver.rules() == draft.rules());
            let (puzzle, watch) = (draft.clone(), self.search.clone());
            self.job = Some(Job::start(
                ctx,
                if is_current { Duration::ZERO } else { scene.patience },
                move || {
                    let solver = known.unwrap_or_else(|| Arc::new(Solver::new(puzzle.rules())));
                    let answer = solver
                        .solve(puzzle.board(), watch.as_deref().map_or(QUICK, Effort::Watched));
                    Solved { puzzle, solver, answer, was_searched: watch.is_some() }
                },
            ));
        }
    }
}

impl Drop for Solving {
    fn drop(&mut self) {
        self.stop();
    }
}
