//! Tries every vector of the coset. It serves any modulus, and is the oracle for the other methods.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use crate::algebra::coset::advance;
use crate::algebra::effort::Meter;
use crate::algebra::words::{self, Word};
use crate::algebra::{Generator, Vector};

/// The most work between two looks at the meter, unless a single step is more.
const TASK_WORK: u64 = 1 << 17;

fn size(generators: &[Generator]) -> u64 {
    generators.iter().fold(1, |size, generator| size.saturating_mul(generator.order.into()))
}

pub(super) fn work(start: &Vector, generators: &[Generator]) -> u64 {
    size(generators).saturating_mul(start.words() as u64)
}

/// Of several equally light vectors, gives the first in the walk.
pub(super) fn lightest(
    start: &Vector,
    generators: &[Generator],
    meter: &Meter,
) -> (Vector, ControlFlow<()>) {
    // Each task fixes the multiples of the outer generators, and walks the inner ones.
    let inner = (0..=generators.len())
        .rev()
        .find(|&count| work(start, &generators[..count]) <= TASK_WORK)
        .unwrap_or(0);
    let (inner, outer) = generators.split_at(inner);
    let best = Mutex::new(((usize::MAX, 0), None));
    let flow = meter.share(
        size(outer),
        || (),
        |(), task| {
            meter.spend(work(start, inner))?;
            let mut origin = start.clone();
            let mut rest = task;
            for Generator { vector, order } in outer {
                origin.add_times(vector, (rest % u64::from(*order)) as u8);
                rest /= u64::from(*order);
            }
            let found = if origin.modulus() == 2 {
                walk_bits(&origin, inner)
            } else {
                walk_digits(&origin, inner)
            };
            let mut best = best.lock().unwrap_or_else(PoisonError::into_inner);
            if (found.weight(), task) < best.0 {
                *best = ((found.weight(), task), Some(found));
            }
            ControlFlow::Continue(())
        },
    );
    (
        best.into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .1
            .unwrap_or_else(|| start.clone()),
        flow,
    )
}

/// The walk of [`walk`](crate::algebra::walk) on bare digits, with each addition and its weight in one pass.
fn walk_digits(origin: &Vector, generators: &[Generator]) -> Vector {
    const LANES: usize = 32;

    let modulus = origin.modulus();
    let in_lanes = |vector: &Vector| -> Vec<[u8; LANES]> {
        let mut digits: Vec<u8> = vector.values().collect();
        digits.resize(vector.len().next_multiple_of(LANES), 0);
        digits.as_chunks().0.to_vec()
    };
    let terms: Vec<_> = generators.iter().map(|generator| in_lanes(&generator.vector)).collect();
    let mut current = in_lanes(origin);
    let mut best = current.clone();
    let mut least = origin.weight();
    let mut counter = vec![0; generators.len()];
    pulp::Arch::new().dispatch(
        #[inline(always)]
        || {
            while let Some(index) = advance(&mut counter, generators) {
                let mut weight = 0;
                for (digits, term) in current.iter_mut().zip(&terms[index]) {
                    *digits = std::array::from_fn(|lane| {
                        let sum = digits[lane].wrapping_add(term[lane]);
                        // Below the modulus, the difference wraps round to more than the sum.
                        sum.min(sum.wrapping_sub(modulus))
                    });
                    weight += digits.iter().map(|&digit| u32::from(digit)).sum::<u32>() as usize;
                }
                if weight < least {
                    least = weight;
                    best.clone_from(&current);
                }
            }
        },
    );
    Vector::from_values(modulus, &best.as_flattened()[..origin.len()])
}

fn walk_bits(origin: &Vector, generators: &[Generator]) -> Vector {
    let best = match *origin.bits() {
        // The largest planets take two words, which as an array stay in registers.
        [low, high] => walk_words([low, high], generators).to_vec(),
        _ => walk_words(origin.bits().to_vec(), generators),
    };
    Vector::from_bits(best, origin.len())
}

/// The same walk on bare words, with the processor's own instruction for counting bits.
fn walk_words<W: AsMut<[Word]> + Clone>(origin: W, generators: &[Generator]) -> W {
    let terms: Vec<&[Word]> = generators.iter().map(|generator| generator.vector.bits()).collect();
    pulp::Arch::new().dispatch(
        #[inline(always)]
        || {
            let mut best = origin.clone();
            let mut current = origin;
            let current = current.as_mut();
            let mut least = words::weight(current) as u32;
            for step in 1..1_u64 << terms.len() {
                let term = &terms[step.trailing_zeros() as usize][..current.len()];
                let weight = words::distance(current, term);
                words::add(current, term);
                if weight < least {
                    least = weight;
                    best.as_mut().copy_from_slice(current);
                }
            }
            best
        },
    )
}
