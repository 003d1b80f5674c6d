//! A light vector of a coset that is too large to walk, by information sets (Prange's method).
//!
//! With `d` generators, any `d` independent entries of a vector can be made zero. A light vector is
//! zero almost everywhere, so sooner or later a random choice of entries lands on its zeros. Each
//! step trades one chosen entry for another. This finds good vectors and proves nothing.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::algebra::{Effort, Generator, Vector};

/// The least that a watched descent does: a few hundredths of a second.
const LEAST_WORK: u64 = 1 << 24;

/// The lightest vector seen. For a budget of work it is the same on every machine.
pub(super) fn descend(start: Vector, generators: &[Generator], effort: Effort) -> Vector {
    let work_per_step =
        (2 * generators.len() * start.words() * usize::from(start.modulus())) as u64;
    let sure_steps = match effort {
        Effort::Work(budget) => budget / 2 / work_per_step,
        Effort::Watched(_) => LEAST_WORK / work_per_step,
    };
    let most_steps = match effort {
        Effort::Work(_) => sure_steps,
        // Steps this slow are worth one whole choice of entries, which finds a very light vector.
        Effort::Watched(_) if sure_steps == 0 => generators.len() as u64,
        Effort::Watched(_) => u64::MAX,
    };
    if most_steps == 0 {
        return start;
    }
    let mut descent = Descent::new(start, generators);
    for step in 0..most_steps {
        if step >= sure_steps && matches!(effort, Effort::Watched(watch) if watch.is_over()) {
            break;
        }
        descent.step((step % generators.len() as u64) as usize);
    }
    descent.best
}

struct Descent {
    basis: Vec<Vector>,
    current: Vector,
    best: Vector,
    rng: ChaCha8Rng,
}

impl Descent {
    fn new(start: Vector, generators: &[Generator]) -> Self {
        Self {
            basis: generators.iter().map(|generator| generator.vector.clone()).collect(),
            current: start.clone(),
            best: start,
            rng: ChaCha8Rng::seed_from_u64(0),
        }
    }

    /// Gives one vector of the basis a new entry to keep at zero.
    fn step(&mut self, turn: usize) {
        let modulus = self.current.modulus();
        let len = self.current.len();
        let pivot_row = self.basis[turn].clone();
        // 1 and −1 are their own inverses under every modulus.
        let is_unit = |&index: &usize| [1, modulus - 1].contains(&pivot_row.get(index));
        let from = (self.rng.next_u64() % len as u64) as usize;
        let Some(pivot) = (from..len).chain(0..from).find(is_unit) else { return };
        let others = self.basis.iter_mut().enumerate().filter(|&(index, _)| index != turn);
        for row in others.map(|(_, row)| row).chain([&mut self.current]) {
            row.add_times(&pivot_row, modulus - row.get(pivot) * pivot_row.get(pivot) % modulus);
        }
        // A full round of each generator visits the neighbors, and comes back.
        let mut best_weight = self.best.weight();
        for row in self.basis.iter().flat_map(|row| std::iter::repeat_n(row, modulus.into())) {
            self.current.add(row);
            let weight = self.current.weight();
            if weight < best_weight {
                self.best.clone_from(&self.current);
                best_weight = weight;
            }
        }
    }
}
