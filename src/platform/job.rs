//! Work that may take longer than a frame, and the result that the window picks up later.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Duration;

use super::{BroughtFile, FileSource, OfferedFile, Platform, Task};
use crate::solver::Watch;

/// The work ended in a panic, which the player is to be told of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crashed;

type Wake = Arc<dyn Fn() + Send + Sync>;

/// Starts jobs, and wakes the window as each ends.
#[derive(Clone)]
pub(crate) struct Background {
    pub platform: Arc<dyn Platform>,
    pub wake: Wake,
}

impl Background {
    /// For work on the player's files, which a browser keeps from its other threads.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Platform) -> T + Send + 'static,
    ) -> Job<T> {
        let (reply, job) = self.job(self.platform.frame_wait());
        let platform = self.platform.clone();
        self.platform.spawn(Duration::ZERO, Box::new(move || reply.send(work(&*platform))));
        job
    }

    /// For a task that is usually quick: the first look at its result waits a moment for it.
    pub fn compute<T: Task>(&self, task: T) -> Job<T::Output> {
        Job {
            wait: self.platform.frame_wait(),
            ..self.compute_after(Duration::ZERO, task, Arc::default())
        }
    }

    /// No frame ever waits for it. `watch` follows the task and stops it.
    pub fn compute_after<T: Task>(
        &self,
        delay: Duration,
        task: T,
        watch: Arc<Watch>,
    ) -> Job<T::Output> {
        let (reply, job) = self.job(Duration::ZERO);
        #[cfg(not(web))]
        let work = move || reply.send(task.run(&watch));
        #[cfg(web)]
        let work = move || super::web::send_to_worker(&task, watch, reply);
        self.platform.spawn(delay, Box::new(work));
        job
    }

    pub fn bring_file(&self, source: FileSource, max_bytes: u64) -> Job<BroughtFile> {
        let (reply, job) = self.job(Duration::ZERO);
        self.platform.bring_file(source, max_bytes, reply);
        job
    }

    pub fn offer_file(&self, name: &'static str, text: String) -> Job<OfferedFile> {
        let (reply, job) = self.job(Duration::ZERO);
        self.platform.offer_file(name, text, reply);
        job
    }

    pub fn copy(&self, ctx: &egui::Context, text: String) -> Job<bool> {
        let (reply, job) = self.job(Duration::ZERO);
        self.platform.copy(ctx, text, reply);
        job
    }

    pub fn ask_for_lasting_storage(&self) -> Job<bool> {
        let (reply, job) = self.job(Duration::ZERO);
        self.platform.ask_for_lasting_storage(reply);
        job
    }

    fn job<T>(&self, wait: Duration) -> (Reply<T>, Job<T>) {
        let (sender, result) = mpsc::channel();
        (Reply { sender, _wake: WakeOnDrop(self.wake.clone()) }, Job { result, wait })
    }
}

/// The far end of a job. Dropped with nothing sent, as in a panic, it tells of a crash.
pub(crate) struct Reply<T> {
    sender: Sender<T>,
    /// Fields are dropped in order, so the window wakes to find the channel closed.
    _wake: WakeOnDrop,
}

impl<T> Reply<T> {
    pub fn send(self, result: T) {
        // Nobody is listening once the job has been dropped.
        let _ = self.sender.send(result);
    }
}

struct WakeOnDrop(Wake);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        (self.0)();
    }
}

pub(crate) struct Job<T> {
    result: Receiver<T>,
    wait: Duration,
}

impl<T> Job<T> {
    /// If the job in `slot` has ended, empties the slot and returns the result.
    pub fn take_result(slot: &mut Option<Self>) -> Option<Result<T, Crashed>> {
        let job = slot.as_mut()?;
        let received = match std::mem::take(&mut job.wait) {
            Duration::ZERO => job.result.try_recv(),
            wait => job.result.recv_timeout(wait).or_else(|_| job.result.try_recv()),
        };
        if matches!(received, Err(TryRecvError::Empty)) {
            return None;
        }
        *slot = None;
        Some(received.map_err(|_| Crashed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Desktop;

    #[test]
    fn a_job_that_panics_ends_and_wakes_the_window() {
        let (wake, woken) = mpsc::channel();
        let platform = Arc::new(Desktop::new("unused".as_ref()));
        let background = Background { platform, wake: Arc::new(move || wake.send(()).unwrap()) };
        let mut slot: Option<Job<()>> = Some(background.start(|_| panic!("on purpose")));
        woken.recv().unwrap();
        assert_eq!(Job::take_result(&mut slot), Some(Err(Crashed)));
        assert!(slot.is_none());
    }
}
