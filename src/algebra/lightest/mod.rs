//! The lightest vector of a coset, by whichever exact method is cheapest.
//!
//! An exact method's result depends on nothing but its input. When none can finish, a descent gives
//! a good vector in its place. `docs/solver.md` explains why each method is exact.

mod descent;
mod gray;
mod lanes;
mod signatures;
mod span;
mod split;
mod transform;

use std::ops::ControlFlow;

use super::effort::Meter;
use super::{Effort, Generator, Search, Vector};
use descent::descend;
use signatures::{Best, Signatures};
use split::Split;

/// Up to this many generators, walking beats setting up a transform.
const MAX_WALKED: usize = 10;
/// A signature takes 16 bytes an entry.
const MAX_SIGNATURES: usize = 1 << 23;
/// Days. Time is then better spent on descents.
const HOPELESS_WORK: u64 = 1 << 50;

/// Sorts the entries of a vector into four classes, numbered from 0. The search is quick when the
/// generators have about half their rank on each, and exact in any case.
pub(crate) type Classes<'a> = &'a dyn Fn(usize) -> usize;

enum Method {
    Gray,
    Transform(Signatures),
    Split(Box<Split>),
}

impl Method {
    fn choose(start: &Vector, generators: &[Generator], classes: Option<Classes>) -> (Self, u64) {
        if start.modulus() != 2
            || !(MAX_WALKED + 1..=64).contains(&generators.len())
            || start.len() > MAX_SIGNATURES
        {
            return (Self::Gray, gray::work(start, generators));
        }
        let signatures = Signatures::new(start, generators);
        let whole = transform::work(&signatures);
        let split = match classes {
            Some(classes) if generators.len() >= split::LEAST_DIMENSION => {
                Split::new(&signatures, classes)
            }
            _ => None,
        };
        match split {
            Some(split) if split.work() < whole => {
                let work = split.work();
                (Self::Split(Box::new(split)), work)
            }
            _ => (Self::Transform(signatures), whole),
        }
    }

    fn run(
        &self,
        start: &Vector,
        generators: &[Generator],
        meter: &Meter,
    ) -> (Vector, ControlFlow<()>) {
        let best = Best::default();
        let flow = match self {
            Self::Gray => return gray::lightest(start, generators, meter),
            Self::Transform(signatures) => {
                transform::scan(signatures, meter, &|| best.value(), &|value, choice| {
                    best.offer(value, choice)
                })
            }
            Self::Split(split) => split.maximize(&best, meter),
        };
        let mut vector = start.clone();
        let chosen =
            generators.iter().enumerate().filter(|(index, _)| best.choice() >> index & 1 == 1);
        for (_, generator) in chosen {
            vector.add(&generator.vector);
        }
        (vector, flow)
    }
}

/// The lightest vector found in `start` plus the span of `generators`.
pub(crate) fn lightest(
    start: Vector,
    generators: &[Generator],
    classes: Option<Classes>,
    effort: Effort,
) -> (Vector, Search) {
    if generators.is_empty() || start.is_zero() {
        return (start, Search::Complete);
    }
    let (method, work) = Method::choose(&start, generators, classes);
    let mut best = start;
    if work <= if let Effort::Work(budget) = effort { budget } else { HOPELESS_WORK } {
        match method.run(&best, generators, &Meter::new(effort, work)) {
            (lightest, ControlFlow::Continue(())) => return (lightest, Search::Complete),
            (found, _) => best = std::cmp::min_by_key(best, found, Vector::weight),
        }
    }
    (descend(best, generators, effort), Search::CutShort)
}

#[cfg(test)]
mod tests;
