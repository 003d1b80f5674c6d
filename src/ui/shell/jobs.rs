//! The one owner of work in the background: it starts, replaces and cancels jobs, and reports their ends.

use std::sync::Arc;

use egui::Context;

use super::App;
use crate::platform::{Crashed, Job};
use crate::solver::Watch;
use crate::ui::screens::{Errand, Note};
use crate::ui::style::tr;

/// What the app does once a job has ended.
type Sequel = Box<dyn FnOnce(&mut App, &Context)>;

struct Running {
    errand: Errand,
    watch: Arc<Watch>,
    take_sequel: Box<dyn FnMut() -> Option<Sequel>>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.watch.stop();
    }
}

#[derive(Default)]
pub struct Jobs {
    running: Vec<Running>,
    /// How the latest errand has ended, if the player is to be told.
    pub note: Option<Note>,
}

impl Jobs {
    /// It takes the place of any job for the same errand. `then` is not called if the job crashes.
    pub fn start<T: 'static>(
        &mut self,
        errand: Errand,
        mut job: Job<T>,
        then: impl FnOnce(&mut App, &Context, T) + 'static,
    ) {
        self.cancel(errand);
        self.note.take_if(|note| note.errand == errand);
        let watch = job.watch.clone();
        let mut then = Some(then);
        let take_sequel = move || -> Option<Sequel> {
            let result = job.take_result()?;
            let then = then.take()?;
            Some(Box::new(move |app, ctx| match result {
                Ok(output) => then(app, ctx, output),
                Err(Crashed) => app.report_crash(ctx, errand),
            }))
        };
        self.running.push(Running { errand, watch, take_sequel: Box::new(take_sequel) });
    }

    /// Nothing more is heard of it.
    pub fn cancel(&mut self, errand: Errand) {
        self.running.retain(|job| job.errand != errand);
    }

    /// Of a job that is under way. Stopping it makes the job end with what it has.
    pub fn watch(&self, errand: Errand) -> Option<&Watch> {
        self.running.iter().find(|job| job.errand == errand).map(|job| &*job.watch)
    }

    pub fn is_under_way(&self, errand: Errand) -> bool {
        self.watch(errand).is_some()
    }

    pub fn under_way(&self) -> Vec<Errand> {
        self.running.iter().map(|job| job.errand).collect()
    }

    fn take_sequel(&mut self) -> Option<Sequel> {
        let mut jobs = self.running.iter_mut().enumerate();
        let (place, sequel) = jobs.find_map(|(place, job)| Some((place, (job.take_sequel)()?)))?;
        self.running.remove(place);
        Some(sequel)
    }
}

impl App {
    pub(super) fn finish_jobs(&mut self, ctx: &Context) {
        while let Some(sequel) = self.jobs.take_sequel() {
            sequel(self, ctx);
        }
    }

    fn report_crash(&mut self, ctx: &Context, errand: Errand) {
        let text = tr!(self, "job-crashed");
        match errand {
            Errand::OpenPuzzle => self.fail_to_open(ctx, text),
            // The sky is merely empty, and a note would push a more useful one aside.
            Errand::PaintPicture => {}
            _ => self.jobs.note = Some(Note::problem(errand, text)),
        }
    }
}
