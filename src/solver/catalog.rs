//! Lists that a player can look through: recipes, quiet patterns, and every solution of a board.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::ops::ControlFlow;

use super::{Solver, USUAL_EFFORT};
use crate::algebra::{Vector, walk};
use crate::puzzle::{Board, Presses};

/// Neptune's count.
const MAX_LISTED: u64 = 256;
/// Earth's count of quiet patterns.
const FEW: usize = 15;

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
        self.quiet()
            .iter()
            .rev()
            .map(|generator| self.rules.as_presses(generator.vector.clone()))
            .collect()
    }

    /// Every solution of the board that `one` solves, shortest first. Empty if they are too many.
    pub fn solutions_like(&self, one: &Presses) -> Vec<Presses> {
        let mut solutions = Vec::new();
        if self.solution_count().value().is_some_and(|count| count <= MAX_LISTED) {
            walk(one.vector.clone(), self.quiet(), |solution| {
                solutions.push(self.rules.as_presses(solution.clone()));
                ControlFlow::Continue(())
            });
        }
        solutions.sort_by_key(Presses::count);
        solutions
    }

    /// A few quiet patterns of which all others are sums, as small as can be. As few of them as can
    /// be turn `long` into `shortest`, so that a person can find the way. Empty if there are too many to compare.
    pub fn basic_patterns(&self, long: &Presses, shortest: &Presses) -> Vec<Presses> {
        let mut all = self.solutions_like(&self.rules.no_presses());
        all.retain(|pattern| pattern.count() > 0);
        all.sort_by_cached_key(|pattern| (pattern.count(), pattern.cells().collect::<Vec<_>>()));
        let largest = spanning(&all).last().map_or(0, Presses::count);
        all.retain(|pattern| pattern.count() <= largest);
        let wanted = long.clone().minus(shortest);
        // Where patterns are many, finding two that combine is the puzzle, so no one alone will do.
        let terms: Vec<Presses> =
            all.iter().filter(|&pattern| all.len() <= FEW || *pattern != wanted).cloned().collect();
        let mut candidates = fewest_terms(&terms, &wanted);
        // The others are the least tempting ones, which lead to no dead end.
        let mut others = all.clone();
        others.sort_by_cached_key(|pattern| Reverse(long.clone().plus(pattern).count()));
        candidates.extend(others);
        let chosen = spanning(&candidates);
        // In the order of their sizes, which does not tell the needed ones from the others.
        all.retain(|pattern| chosen.contains(pattern));
        all
    }
}

/// Each pattern that is not a sum of those before it.
fn spanning(patterns: &[Presses]) -> Vec<Presses> {
    let mut chosen = Vec::new();
    let mut sums: HashSet<Presses> = HashSet::new();
    for pattern in patterns {
        if !sums.contains(pattern) {
            let more: Vec<Presses> = sums.iter().map(|sum| sum.clone().plus(pattern)).collect();
            sums.extend(more);
            sums.insert(pattern.clone());
            chosen.push(pattern.clone());
        }
    }
    chosen
}

/// By a search outward from `wanted`, until nothing is left of it.
fn fewest_terms(patterns: &[Presses], wanted: &Presses) -> Vec<Presses> {
    let mut seen = HashSet::from([wanted.clone()]);
    let mut ways = VecDeque::from([(wanted.clone(), Vec::new())]);
    while let Some((rest, terms)) = ways.pop_front() {
        if rest.count() == 0 {
            return terms;
        }
        for pattern in patterns {
            let further = rest.clone().minus(pattern);
            if seen.insert(further.clone()) {
                ways.push_back((
                    further,
                    [terms.as_slice(), std::slice::from_ref(pattern)].concat(),
                ));
            }
        }
    }
    Vec::new()
}
