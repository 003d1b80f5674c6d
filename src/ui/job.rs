//! Work that may take longer than a frame, on a thread of its own.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::Context;

/// The work ended in a panic, which the player is to be told of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crashed;

pub struct Job<T> {
    result: Receiver<Result<T, Crashed>>,
    /// What is left of the time that the window may be held up for.
    patience: Duration,
}

impl<T: Send + 'static> Job<T> {
    /// Most jobs end within `patience`. Waiting that long saves showing that they are under way.
    pub fn start(
        ctx: &Context,
        patience: Duration,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Self {
        let ((sender, result), ctx) = (mpsc::channel(), ctx.clone());
        std::thread::spawn(move || {
            let outcome = panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Crashed);
            // Nobody is listening once the job has been dropped.
            if sender.send(outcome).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { result, patience }
    }

    /// The result, once.
    pub fn poll(&mut self) -> Option<Result<T, Crashed>> {
        self.result.recv_timeout(std::mem::take(&mut self.patience)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_ends() {
        let mut job = Job::<()>::start(&Context::default(), Duration::MAX, || panic!("on purpose"));
        assert_eq!(job.poll(), Some(Err(Crashed)));
    }
}
