//! Lists that a player can look through: recipes, quiet patterns, and every solution of a board.

use std::ops::ControlFlow;

use super::{Solver, USUAL_EFFORT};
use crate::algebra::{Vector, walk};
use crate::puzzle::{Board, Presses};

/// Neptune's count. Nobody would page through more.
const MAX_LISTED: u64 = 256;

impl Solver {
    /// For each cell, the presses that change it alone. `None` unless every cell has some.
    pub fn recipes(&self) -> Option<Vec<Presses>> {
        let colors = self.rules.colors();
        let cells = self.rules.cell_count();
        let recipe = |cell| {
            self.solve(&Board(Vector::unit(colors, cells, cell)), USUAL_EFFORT).presses().cloned()
        };
        (0..cells).map(recipe).collect()
    }

    /// Quiet patterns of which all others are sums.
    pub fn quiet_basis(&self) -> Vec<Presses> {
        self.quiet().iter().rev().map(|generator| Presses(generator.vector.clone())).collect()
    }

    /// Every solution of the board that `one` solves, shortest first. Empty if they are too many.
    pub fn solutions_like(&self, one: &Presses) -> Vec<Presses> {
        let mut solutions = Vec::new();
        if self.solution_count().value().is_some_and(|count| count <= MAX_LISTED) {
            walk(one.0.clone(), self.quiet(), |solution| {
                solutions.push(Presses(solution.clone()));
                ControlFlow::Continue(())
            });
        }
        solutions.sort_by_key(Presses::count);
        solutions
    }

    /// Every quiet pattern but the empty one, in the order most likely to help a person: the basis,
    /// then those that are their own mirror image.
    pub fn quiet_patterns(&self) -> Vec<Presses> {
        let basis = self.quiet_basis();
        let mut patterns = self.solutions_like(&self.rules.no_presses());
        patterns.retain(|pattern| pattern.count() > 0);
        patterns.sort_by_cached_key(|pattern| {
            let is_mirrored =
                self.rules.rectangle().is_some_and(|rectangle| rectangle.is_mirrored(&pattern.0));
            (basis.iter().position(|member| member == pattern).unwrap_or(usize::MAX), !is_mirrored)
        });
        patterns
    }
}
