//! Walks all of a coset in Gray order: one addition a step.

use std::ops::ControlFlow;

use super::{Search, Vector};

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
        let Some(index) = advance(&mut counter, generators) else { return Search::Complete };
        if flow.is_break() {
            return Search::CutShort;
        }
        current.add(&generators[index].vector);
    }
}

/// Counts one on, and says which generator to add. `None` once every vector has been visited.
#[inline]
pub(super) fn advance(counter: &mut [u8], generators: &[Generator]) -> Option<usize> {
    for (index, (count, generator)) in counter.iter_mut().zip(generators).enumerate() {
        if *count + 1 < generator.order {
            *count += 1;
            return Some(index);
        }
        *count = 0;
    }
    None
}
