//! The lightest vector of a coset, by walking all of it in Gray order: one addition a step.

use std::ops::ControlFlow;

use super::descent::descend;
use super::{Effort, Search, Vector};

/// One of a list of vectors that span a group.
#[derive(Clone, Debug)]
pub(crate) struct Generator {
    pub vector: Vector,
    /// The first multiple of the vector that the generators before it span.
    pub order: u8,
}

/// Visits each vector of `start` plus the span of `generators` once, until `visit` breaks.
pub(crate) fn walk(
    start: Vector,
    generators: &[Generator],
    mut visit: impl FnMut(&Vector) -> ControlFlow<()>,
) -> Search {
    let mut current = start;
    let mut counter = vec![0; generators.len()];
    loop {
        let flow = visit(&current);
        let has_room = |index: &usize| counter[*index] + 1 < generators[*index].order;
        let Some(index) = (0..generators.len()).find(has_room) else {
            return Search::Complete;
        };
        if flow.is_break() {
            return Search::CutShort;
        }
        counter[..index].fill(0);
        counter[index] += 1;
        current.add(&generators[index].vector);
    }
}

/// The lightest vector found in `start` plus the span of `generators`.
pub(crate) fn lightest(
    start: Vector,
    generators: &[Generator],
    effort: Effort,
) -> (Vector, Search) {
    /// Reading the clock costs far more than a step.
    const WORK_BETWEEN_CLOCK_READS: u64 = 1 << 16;

    /// What a search with a deadline spends on a good start.
    const HEAD_START: u64 = 1 << 24;

    let step = start.words() as u64;
    let size = generators
        .iter()
        .fold(1_u64, |size, generator| size.saturating_mul(generator.order.into()));
    let whole_walk = (size - 1).saturating_mul(step);
    let start = match effort {
        Effort::Work(budget) if whole_walk > budget => {
            let found = descend(start, generators, budget / 2);
            let search = if found.is_zero() { Search::Complete } else { Search::CutShort };
            return (found, search);
        }
        Effort::Watched(_) if whole_walk > HEAD_START => descend(start, generators, HEAD_START),
        _ => start,
    };
    let (mut best, mut best_weight) = (start.clone(), start.weight());
    let (mut work, mut next_clock_read) = (0, 0);
    let search = walk(start, generators, |vector| {
        let weight = vector.weight();
        if weight < best_weight {
            (best, best_weight) = (vector.clone(), weight);
        }
        work += step;
        let spent = match effort {
            Effort::Work(_) => false,
            Effort::Watched(_) if work < next_clock_read => false,
            Effort::Watched(watch) => {
                next_clock_read = work + WORK_BETWEEN_CLOCK_READS;
                watch.report(work as f32 / whole_walk as f32);
                watch.is_over()
            }
        };
        if spent || best_weight == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    // Nothing is lighter than zero, however little of the coset was seen.
    (best, if best_weight == 0 { Search::Complete } else { search })
}
