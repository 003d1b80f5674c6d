//! Solves puzzles whose presses also go backward, and whose dials have no stops.
//!
//! The solutions are the usual ones, but each press is made by the shorter way round: with six colors,
//! five presses forward are one backward.

use std::ops::ControlFlow;

use super::{Answer, Effort, Obstacle, Outlook, Solver, Way};
use crate::algebra::{Meter, Search, Vector, walk};
use crate::puzzle::{Board, Cell, Run, Turn};

fn runs(solution: &Vector) -> impl Iterator<Item = Run> {
    let colors = solution.modulus();
    solution.support().map(move |index| {
        let forward = solution.get(index);
        if 2 * forward > colors {
            Run { turn: Turn::backward(Cell::new(index)), times: (colors - forward).into() }
        } else {
            Run { turn: Turn::forward(Cell::new(index)), times: forward.into() }
        }
    })
}

fn length(solution: &Vector) -> usize {
    solution.values().map(|forward| usize::from(forward.min(solution.modulus() - forward))).sum()
}

impl Solver {
    pub(super) fn find_way_both_ways(&self, board: &Board, effort: Effort) -> Outlook {
        // With two colors, a press backward is the same as one forward.
        let has_two_colors = self.rules.colors() == 2;
        let (solution, search) = match self
            .solve(board, if has_two_colors { effort } else { Effort::Work(0) })
        {
            Answer::Impossible(witness) => return Outlook::Impossible(Obstacle::Witness(witness)),
            Answer::Shortest(presses) if has_two_colors => (presses.vector, Search::Complete),
            Answer::BestKnown(presses) if has_two_colors => (presses.vector, Search::CutShort),
            Answer::Shortest(any) | Answer::BestKnown(any) => {
                self.shortest_both_ways(any.vector, effort)
            }
        };
        let way = Way::of_turns(&self.rules, runs(&solution).flat_map(Run::turns).collect());
        match search {
            Search::Complete => Outlook::Shortest(way),
            Search::CutShort => Outlook::BestKnown(way),
        }
    }

    /// Compares every solution, starting from the best that is near `any`.
    fn shortest_both_ways(&self, any: Vector, effort: Effort) -> (Vector, Search) {
        if any.is_zero() {
            return (any, Search::Complete);
        }
        let work = any.len() as u64;
        let count = self.solution_count().value().unwrap_or(u64::MAX);
        let meter = Meter::new(effort, count.saturating_mul(work));
        let mut best = self.improved(any, &meter);
        let mut best_length = length(&best);
        let search = walk(best.clone(), self.quiet(), |solution| {
            let own_length = length(solution);
            if own_length < best_length {
                best.clone_from(solution);
                best_length = own_length;
            }
            meter.spend(work)
        });
        (best, search)
    }

    /// Adds one quiet pattern after another, for as long as any shortens the solution.
    fn improved(&self, mut solution: Vector, meter: &Meter) -> Vector {
        loop {
            let length_before = length(&solution);
            for generator in self.quiet() {
                let mut candidate = solution.clone();
                for _ in 1..self.rules.colors() {
                    if meter.spend(2 * solution.len() as u64) == ControlFlow::Break(()) {
                        return solution;
                    }
                    candidate.add(&generator.vector);
                    if length(&candidate) < length(&solution) {
                        solution.clone_from(&candidate);
                    }
                }
            }
            if length(&solution) == length_before {
                return solution;
            }
        }
    }
}
