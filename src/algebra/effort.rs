//! How long a search may go on, and how another thread follows and stops it.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::time::Duration;

use rayon::prelude::*;
use web_time::Instant;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effort<'a> {
    /// This many operations on a word or a vector register, so that the result is the same on every machine.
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
    /// In a browser's worker, it keeps this watch in step with the page's.
    #[cfg(web)]
    relay: Option<fn(&Self)>,
}

impl Watch {
    pub fn with_limit(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..Self::default() }
    }

    #[cfg(web)]
    pub fn relayed_by(relay: fn(&Self)) -> Self {
        Self { relay: Some(relay), ..Self::default() }
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn is_over(&self) -> bool {
        #[cfg(web)]
        if let Some(relay) = self.relay {
            relay(self);
        }
        self.is_stopped.load(Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn set_progress(&self, progress: f32) {
        self.progress.store(progress.to_bits(), Relaxed);
    }

    /// How much of the search is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Relaxed))
    }
}

/// Counts the work of one search, and shares it out.
pub(crate) struct Meter<'a> {
    effort: Effort<'a>,
    expected: u64,
    spent: AtomicU64,
}

impl<'a> Meter<'a> {
    pub fn new(effort: Effort<'a>, expected: u64) -> Self {
        Self { effort, expected, spent: AtomicU64::new(0) }
    }

    /// Call it before the work, and do none if it breaks.
    pub fn spend(&self, work: u64) -> ControlFlow<()> {
        let spent = self.spent.fetch_add(work, Relaxed) + work;
        let is_over = match self.effort {
            Effort::Work(budget) => spent > budget,
            Effort::Watched(watch) => {
                watch.set_progress((spent as f32 / self.expected as f32).min(0.99));
                watch.is_over()
            }
        };
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Does each of `count` tasks, until one breaks. Each thread has a `scratch` of its own.
    ///
    /// A budget of work stays on one thread, so that it runs out at the same point every time.
    pub fn share<S>(
        &self,
        count: u64,
        scratch: impl Fn() -> S + Sync,
        task: impl Fn(&mut S, u64) -> ControlFlow<()> + Sync,
    ) -> ControlFlow<()> {
        /// Less than this is done before other threads could start.
        const WORTH_THREADS: u64 = 1 << 21;

        let next = AtomicU64::new(0);
        // Tasks are taken in order, so the most promising come first on any number of threads.
        let work = |_| {
            let mut scratch = scratch();
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .take_while(|&index| index < count)
                .try_for_each(|index| task(&mut scratch, index))
        };
        if matches!(self.effort, Effort::Watched(_)) && self.expected >= WORTH_THREADS && count > 1
        {
            (0..rayon::current_num_threads()).into_par_iter().try_for_each(work)
        } else {
            work(0)
        }
    }
}
