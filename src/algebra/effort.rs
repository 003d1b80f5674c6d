//! How long a search may go on, and how another thread follows and stops it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effort<'a> {
    /// This many word operations, so that the result is the same on every machine.
    Work(u64),
    Watched(&'a Watch),
}

/// Whether a search saw every candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Search {
    Complete,
    CutShort,
}

#[derive(Debug, Default)]
pub(crate) struct Watch {
    deadline: Option<Instant>,
    is_stopped: AtomicBool,
    /// The bits of an `f32`.
    progress: AtomicU32,
}

impl Watch {
    pub fn with_limit(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..Self::default() }
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped.load(Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// How much of the search is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Relaxed))
    }

    pub(super) fn report(&self, progress: f32) {
        self.progress.store(progress.to_bits(), Relaxed);
    }
}
