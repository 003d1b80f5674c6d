//! Work that may take longer than a frame, and the result that the window picks up later.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Platform, Storage};
use crate::solver::Watch;

/// A computation that needs nothing of the machine. On the desktop it runs on a thread. A browser's
/// workers share no memory, so there the task and its output travel as bytes.
pub(crate) trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// A task that can be stopped reports to `watch`.
    fn run(self, watch: &Watch) -> Self::Output;
}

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
    pub fn work_on_files<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Storage) -> T + Send + 'static,
    ) -> Job<T> {
        let storage = self.platform.clone();
        let job = self.ask(|platform, reply| {
            platform.spawn(Duration::ZERO, Box::new(move || reply.send(work(&*storage))));
        });
        Job { wait: self.platform.frame_wait(), ..job }
    }

    /// For a task that is usually quick: the first look at its result waits a moment for it.
    pub fn compute<T: Task>(&self, task: T) -> Job<T::Output> {
        let job = self.compute_after(Duration::ZERO, task, Watch::default());
        Job { wait: self.platform.frame_wait(), ..job }
    }

    /// No frame ever waits for it.
    pub fn compute_after<T: Task>(&self, delay: Duration, task: T, watch: Watch) -> Job<T::Output> {
        let watch = Arc::new(watch);
        let shared = watch.clone();
        let job = self.ask(|platform, reply| {
            #[cfg(not(web))]
            let work = move || reply.send(task.run(&shared));
            #[cfg(web)]
            let work = move || super::web::send_to_worker(&task, shared, reply);
            platform.spawn(delay, Box::new(work));
        });
        Job { watch, ..job }
    }

    /// For anything that the platform answers later, such as a dialog.
    pub fn ask<T>(&self, ask: impl FnOnce(&dyn Platform, Reply<T>)) -> Job<T> {
        let (sender, result) = mpsc::channel();
        ask(&*self.platform, Reply { sender, _wake: WakeOnDrop(self.wake.clone()) });
        Job { result, wait: Duration::ZERO, watch: Arc::default() }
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
    /// It tells how far a task has come, and stops it.
    pub watch: Arc<Watch>,
}

impl<T> Job<T> {
    /// `None` while it is under way. Do not ask again once it has ended.
    pub fn take_result(&mut self) -> Option<Result<T, Crashed>> {
        let received = match std::mem::take(&mut self.wait) {
            Duration::ZERO => self.result.try_recv(),
            wait => self.result.recv_timeout(wait).or_else(|_| self.result.try_recv()),
        };
        match received {
            Ok(result) => Some(Ok(result)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Crashed)),
        }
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
        let mut job: Job<()> = background.work_on_files(|_| panic!("on purpose"));
        woken.recv().unwrap();
        assert_eq!(job.take_result(), Some(Err(Crashed)));
    }
}
