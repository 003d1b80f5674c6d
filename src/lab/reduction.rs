//! `[A | b]` in the player's hands, for the matrix levels. Two colors only.
//!
//! The rows are *reduced* once each that has an unknown has one that is in no other row: its pivot.
//! Their order does not matter. The unknowns that are no row's pivot are free.

use super::gauss::equations;
use crate::algebra::{RowOperation, Vector};
use crate::puzzle::{Cell, Presses, Puzzle};

/// What the player can do to the equations. Rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Add {
        from: usize,
        to: usize,
    },
    Swap(usize, usize),
    /// Changes a free unknown between 0 and 1.
    Choose(Cell),
}

#[derive(Clone, Debug)]
pub(crate) struct Reduction {
    pub rows: Vec<Vector>,
    /// The values of the free unknowns.
    chosen: Presses,
}

impl Reduction {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            rows: equations(puzzle.rules(), puzzle.board()),
            chosen: puzzle.rules().no_presses(),
        }
    }

    pub fn allows(&self, operation: Operation) -> bool {
        match operation {
            Operation::Add { from, to } | Operation::Swap(from, to) => {
                from != to && from.max(to) < self.rows.len()
            }
            Operation::Choose(cell) => self.free().contains(&cell),
        }
    }

    /// `operation` must be allowed.
    pub fn apply(&mut self, operation: Operation) {
        match operation {
            Operation::Add { from, to } => {
                RowOperation::Add { from, to, times: 1 }.apply(&mut self.rows)
            }
            Operation::Swap(first, second) => {
                RowOperation::Swap(first, second).apply(&mut self.rows)
            }
            Operation::Choose(cell) => self.chosen.add(cell),
        }
    }

    fn unknowns(&self, row: usize) -> impl Iterator<Item = usize> + '_ {
        self.rows[row].support().filter(|&column| column < self.rows.len())
    }

    fn rows_with(&self, column: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.rows.len()).filter(move |&row| self.rows[row].get(column) == 1)
    }

    pub fn pivot(&self, row: usize) -> Option<usize> {
        self.unknowns(row).find(|&column| self.rows_with(column).eq([row]))
    }

    /// The rows that have unknowns, and no pivot yet.
    pub fn unfinished(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.rows.len())
            .filter(|&row| self.unknowns(row).next().is_some() && self.pivot(row).is_none())
    }

    /// An addition that brings the end nearer, as (from, to, the unknown that it takes out).
    ///
    /// An unfinished row has no other row's pivot, so adding it spoils none.
    pub fn next_addition(&self) -> Option<(usize, usize, Cell)> {
        let candidates =
            self.unfinished().flat_map(|row| self.unknowns(row).map(move |column| (row, column)));
        let (from, column) =
            candidates.min_by_key(|&(_, column)| self.rows_with(column).count())?;
        Some((from, self.rows_with(column).find(|&row| row != from)?, Cell::new(column)))
    }

    /// None until the rows are reduced.
    pub fn free(&self) -> Vec<Cell> {
        let is_free =
            |&column: &usize| (0..self.rows.len()).all(|row| self.pivot(row) != Some(column));
        let is_reduced = self.unfinished().next().is_none();
        (0..self.rows.len()).filter(|column| is_reduced && is_free(column)).map(Cell::new).collect()
    }

    /// The solution that reduced rows show, with the free unknowns as chosen.
    pub fn solution(&self) -> Option<Presses> {
        let size = self.rows.len();
        let mut free = Vector::zero(2, size);
        for cell in self.free() {
            free.set(cell.index(), self.chosen.times(cell));
        }
        let mut presses = free.clone();
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(pivot) = self.pivot(index) {
                presses.set(pivot, row.get(size) + free.dot(row));
            }
        }
        if self.unfinished().next().is_none() { Some(Presses::of_cells(presses)) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::level::DeepSpacePack;
    use crate::solver::solve;

    fn follow_advice(reduction: &mut Reduction) {
        for _ in 0..81 {
            let Some((from, to, _)) = reduction.next_addition() else { return };
            reduction.apply(Operation::Add { from, to });
        }
        panic!("the advice goes round in circles");
    }

    #[test]
    fn after_any_operations_the_advice_leads_to_rows_that_show_every_solution() {
        let mut rng = crate::testing::seeded(27);
        for entry in crate::level::World::Deep(DeepSpacePack::Matrix)
            .levels()
            .flat_map(|entry| vec![entry; 20])
        {
            let puzzle = &entry.definition().puzzle;
            let mut reduction = Reduction::new(puzzle);
            let size = puzzle.rules().cell_count();
            for _ in 0..rng.random_range(0..20) {
                let from = rng.random_range(0..size);
                let to = rng.random_range(0..size);
                let operation = if rng.random() {
                    Operation::Add { from, to }
                } else {
                    Operation::Swap(from, to)
                };
                if reduction.allows(operation) {
                    reduction.apply(operation);
                }
            }
            follow_advice(&mut reduction);
            let free = reduction.free();
            let lengths = (1..=1_usize << free.len()).map(|step| {
                let solution = reduction.solution().unwrap();
                assert!(puzzle.is_cleared_by(&solution));
                if let Some(&cell) = free.get(step.trailing_zeros() as usize) {
                    reduction.apply(Operation::Choose(cell));
                }
                solution.count()
            });
            assert_eq!(lengths.min(), solve(puzzle).presses().map(Presses::count));
        }
    }

    #[test]
    fn in_the_last_levels_the_free_unknowns_decide_gold() {
        for entry in crate::level::World::Deep(DeepSpacePack::Matrix).levels() {
            let puzzle = &entry.definition().puzzle;
            let mut reduction = Reduction::new(puzzle);
            assert!(reduction.solution().is_none());
            follow_advice(&mut reduction);
            let is_gold = reduction.solution().map(|shown| shown.count())
                == solve(puzzle).presses().map(Presses::count);
            assert_eq!(is_gold, entry.number() <= 5, "level {}", entry.number());
        }
    }
}
