//! A light vector of a coset that is too large to walk, by information sets (Prange's method).
//!
//! With `d` generators, any `d` independent entries of a vector can be made zero. A light vector is
//! zero almost everywhere, so sooner or later a random choice of entries lands on its zeros. Each
//! step trades one chosen entry for another. This finds good vectors and proves nothing.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::algebra::{Generator, Vector};

pub(super) fn work_per_step(start: &Vector, generators: &[Generator]) -> u64 {
    (2 * generators.len() * start.words() * usize::from(start.modulus())) as u64
}

/// The lightest vector seen in about `work` word operations. It is the same on every machine.
pub(super) fn descend(start: Vector, generators: &[Generator], work: u64, seed: u64) -> Vector {
    let (modulus, len) = (start.modulus(), start.len());
    let steps = work.checked_div(work_per_step(&start, generators)).unwrap_or(0);
    if steps == 0 {
        return start;
    }
    let mut basis: Vec<Vector> =
        generators.iter().map(|generator| generator.vector.clone()).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (mut best, mut best_weight, mut current) = (start.clone(), start.weight(), start);
    for turn in (0..basis.len()).cycle().take(steps as usize) {
        let pivot_row = basis[turn].clone();
        // 1 and −1 are their own inverses under every modulus.
        let is_unit = |&index: &usize| [1, modulus - 1].contains(&pivot_row.get(index));
        let from = (rng.next_u64() % len as u64) as usize;
        let Some(pivot) = (from..len).chain(0..from).find(is_unit) else { continue };
        let others = basis.iter_mut().enumerate().filter(|&(index, _)| index != turn);
        for row in others.map(|(_, row)| row).chain([&mut current]) {
            row.add_times(&pivot_row, modulus - row.get(pivot) * pivot_row.get(pivot) % modulus);
        }
        // A full round of each generator visits the neighbors, and comes back.
        for row in basis.iter().flat_map(|row| std::iter::repeat_n(row, modulus.into())) {
            current.add(row);
            if current.weight() < best_weight {
                (best, best_weight) = (current.clone(), current.weight());
            }
        }
    }
    best
}
