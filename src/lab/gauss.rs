//! The solver's own elimination on `[A | b]`, recorded so that it can be watched a step at a time.
//! For two colors only.

use crate::algebra::{RowOperation, Vector, eliminate};
use crate::puzzle::{Board, Presses, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub column: usize,
    /// `None` when the column has no pivot, so that its unknown is free.
    pub operation: Option<RowOperation>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Conclusion {
    /// The solution with every free unknown at 0.
    Presses { presses: Presses, free: usize },
    /// This row reads 0 = 1.
    Contradiction { row: usize },
}

pub(crate) struct Gauss {
    start: Vec<Vector>,
    pub steps: Vec<Step>,
    pub conclusion: Conclusion,
}

/// One row for each cell: the presses that reach it, and then its value.
pub(crate) fn equations(rules: &Rules, board: &Board) -> Vec<Vector> {
    let cells = rules.cell_count();
    let mut rows: Vec<_> =
        board.values().map(|value| Vector::unit(2, cells + 1, cells).times(value)).collect();
    for press in rules.cells() {
        for cell in rules.reach(press).iter() {
            rows[cell.index()].set(press.index(), 1);
        }
    }
    rows
}

impl Gauss {
    pub fn new(rules: &Rules, board: &Board) -> Self {
        let cells = rules.cell_count();
        let start = equations(rules, board);
        let mut rows = start.clone();
        let mut steps = Vec::new();
        let pivots = eliminate(&mut rows, cells, |column, operation| {
            steps.push(Step { column, operation: Some(operation) })
        });
        steps.extend(
            (0..cells)
                .filter(|column| !pivots.contains(column))
                .map(|column| Step { column, operation: None }),
        );
        steps.sort_by_key(|step| step.column);

        let conclusion = match (pivots.len()..cells).find(|&row| rows[row].get(cells) == 1) {
            Some(row) => Conclusion::Contradiction { row },
            None => {
                let mut presses = rules.no_presses();
                for (&column, row) in pivots.iter().zip(&rows) {
                    presses.vector.set(column, row.get(cells));
                }
                Conclusion::Presses { presses, free: cells - pivots.len() }
            }
        };
        Self { start, steps, conclusion }
    }

    pub fn rows_after(&self, steps: usize) -> Vec<Vector> {
        let mut rows = self.start.clone();
        for operation in self.steps.iter().take(steps).filter_map(|step| step.operation) {
            operation.apply(&mut rows);
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::puzzle::Puzzle;
    use crate::solver::{Scramble, Solver, USUAL_EFFORT};
    use crate::testing::{random_puzzle, seeded};

    fn satisfies(rows: &[Vector], presses: &Presses) -> bool {
        rows.iter().all(|row| row.dot(&presses.vector) == row.get(row.len() - 1))
    }

    #[test]
    fn every_step_keeps_the_solutions() {
        let mut rng = seeded(13);
        for side in 2..=5 {
            let solver = Solver::new(&Rules::classic(side, side).unwrap());
            let rules = solver.rules();
            for round in 0..12 {
                let puzzle: Puzzle = if round % 2 == 0 {
                    random_puzzle(rules, &mut rng)
                } else {
                    Scramble::default().run(&solver, &mut rng).unwrap()
                };
                let answer = solver.solve(puzzle.board(), USUAL_EFFORT);
                let solutions: HashSet<_> =
                    answer.presses().iter().flat_map(|one| solver.solutions_like(one)).collect();
                // The solutions, all their near misses, and presses at random.
                let mut candidates: Vec<_> = solutions.iter().cloned().collect();
                candidates.extend(solutions.iter().flat_map(|one| {
                    rules.cells().map(|cell| one.clone().plus(&rules.presses([cell])))
                }));
                candidates.extend(
                    (0..40).map(|_| {
                        Presses::of_cells(random_puzzle(rules, &mut rng).board().0.clone())
                    }),
                );

                let gauss = Gauss::new(rules, puzzle.board());
                for steps in 0..=gauss.steps.len() {
                    let rows = gauss.rows_after(steps);
                    assert!(candidates.iter().all(|presses| satisfies(&rows, presses) == solutions.contains(presses)));
                }
                match &gauss.conclusion {
                    Conclusion::Presses { presses, free } => {
                        assert!(puzzle.is_cleared_by(presses) && solutions.len() == 1 << free)
                    }
                    Conclusion::Contradiction { row } => {
                        assert!(solutions.is_empty());
                        assert_eq!(
                            gauss.rows_after(usize::MAX)[*row].support().collect::<Vec<_>>(),
                            [side * side]
                        );
                    }
                }
            }
        }
    }
}
