//! Work that may take longer than a frame, on a thread of its own.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::Context;

pub struct Job<T> {
    result: Receiver<T>,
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
            // Nobody is listening once the job has been dropped.
            if sender.send(work()).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { result, patience }
    }

    /// The result, once.
    pub fn poll(&mut self) -> Option<T> {
        self.result.recv_timeout(std::mem::take(&mut self.patience)).ok()
    }
}
