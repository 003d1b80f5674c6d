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
