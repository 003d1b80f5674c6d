//! Work that may take longer than a frame, and the result that the window picks up later.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::Platform;

/// The work ended in a panic, which the player is to be told of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crashed;

/// Starts jobs, and wakes the window as each ends.
#[derive(Clone)]
pub(crate) struct Background {
    pub platform: Arc<dyn Platform>,
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

impl Background {
    /// For work that is usually quick: the first look at its result waits a moment for it.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Platform) -> T + Send + 'static,
    ) -> Job<T> {
        Job { wait: self.platform.frame_wait(), ..self.start_after(Duration::ZERO, work) }
    }

    /// No frame ever waits for it.
    pub fn start_after<T: Send + 'static>(
        &self,
        delay: Duration,
        work: impl FnOnce(&dyn Platform) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, result) = mpsc::channel();
        let Self { platform, wake } = self.clone();
        let run = move || {
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&*platform)));
            // Nobody is listening once the job has been dropped.
            if sender.send(outcome.map_err(|_| Crashed)).is_ok() {
                wake();
            }
        };
        self.platform.spawn(delay, Box::new(run));
        Job { result, wait: Duration::ZERO }
    }
}

pub(crate) struct Job<T> {
    result: Receiver<Result<T, Crashed>>,
    wait: Duration,
}

impl<T> Job<T> {
    /// If the job in `slot` has ended, empties the slot and returns the result.
    pub fn take_result(slot: &mut Option<Self>) -> Option<Result<T, Crashed>> {
        let job = slot.as_mut()?;
        let result = match std::mem::take(&mut job.wait) {
            Duration::ZERO => job.result.try_recv().ok()?,
            wait => job.result.recv_timeout(wait).ok()?,
        };
        *slot = None;
        Some(result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Still;

    #[test]
    fn a_job_that_panics_ends() {
        let background = Background { platform: Still::new(), wake: Arc::new(|| {}) };
        let mut slot: Option<Job<()>> = Some(background.start(|_| panic!("on purpose")));
        assert_eq!(Job::take_result(&mut slot), Some(Err(Crashed)));
        assert!(slot.is_none());
    }
}
