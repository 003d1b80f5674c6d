//! The one elimination: Gauss–Jordan, extended to moduli that are not prime.
//!
//! Modulo 4 or 6, say, an entry may have no inverse. Euclid's steps then bring a column's greatest common
//! divisor into the pivot, and Howell's extra row keeps what is left of the pivot row once the
//! pivot is multiplied away. With a prime modulus both fall away and the textbook method remains.

use super::Vector;

/// A change to the rows. None of them changes the set of vectors that the rows span.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowOperation {
    Swap(usize, usize),
    Add {
        from: usize,
        to: usize,
        times: u8,
    },
    /// Multiplies a row by a number that has an inverse.
    Scale {
        row: usize,
        by: u8,
    },
    /// Appends a multiple of a row.
    Append {
        from: usize,
        times: u8,
    },
}

impl RowOperation {
    pub fn apply(self, rows: &mut Vec<Vector>) {
        match self {
            Self::Swap(first, second) => rows.swap(first, second),
            Self::Add { from, to, times } => {
                if let Ok([from, to]) = rows.get_disjoint_mut([from, to]) {
                    to.add_times(from, times);
                }
            }
            Self::Scale { row, by } => rows[row] = rows[row].times(by),
            Self::Append { from, times } => rows.push(rows[from].times(times)),
        }
    }
}

/// Brings the first `columns` columns of `rows` to Howell form, which for a prime modulus is the
/// reduced row echelon form. `watch` sees each operation, with the column that it serves.
///
/// Returns the pivot column of each leading row. Every pivot divides the modulus, and the other
/// rows are zero in those first columns.
pub(crate) fn eliminate(
    rows: &mut Vec<Vector>,
    columns: usize,
    watch: impl FnMut(usize, RowOperation),
) -> Vec<usize> {
    eliminate_partly(rows, columns, 0, watch)
}

/// The same, but what stands above a pivot is cleared only from the column `reduced_from` on.
/// On a board's matrix, which is a narrow band, that clearing would be nearly all of the work.
pub(super) fn eliminate_partly(
    rows: &mut Vec<Vector>,
    columns: usize,
    reduced_from: usize,
    mut watch: impl FnMut(usize, RowOperation),
) -> Vec<usize> {
    let mut pivots = Vec::new();
    for column in 0..columns {
        let row = pivots.len();
        let Some(found) = (row..rows.len()).find(|&other| rows[other].get(column) != 0) else {
            continue;
        };
        let mut work = Column { rows, column, watch: &mut watch };
        if found != row {
            work.apply(RowOperation::Swap(row, found));
        }
        work.gather_divisor(row);
        work.clear_around(row, if column < reduced_from { row } else { 0 });
        work.keep_annihilated(row);
        pivots.push(column);
    }
    pivots
}

/// The work on one column.
struct Column<'a, Watch> {
    rows: &'a mut Vec<Vector>,
    column: usize,
    watch: &'a mut Watch,
}

impl<Watch: FnMut(usize, RowOperation)> Column<'_, Watch> {
    fn apply(&mut self, operation: RowOperation) {
        operation.apply(self.rows);
        (self.watch)(self.column, operation);
    }

    fn entry(&self, row: usize) -> u8 {
        self.rows[row].get(self.column)
    }

    fn modulus(&self) -> u8 {
        self.rows[0].modulus()
    }

    /// Makes the pivot divide the modulus and every entry below it.
    fn gather_divisor(&mut self, pivot: usize) {
        self.normalize(pivot);
        for row in pivot + 1..self.rows.len() {
            if self.entry(pivot) == 1 {
                break;
            }
            while !self.entry(row).is_multiple_of(self.entry(pivot)) {
                self.reduce(row, pivot);
                self.apply(RowOperation::Swap(pivot, row));
                self.normalize(pivot);
            }
        }
    }

    /// The least that an invertible factor makes of an entry is its gcd with the modulus.
    fn normalize(&mut self, row: usize) {
        let modulus = self.modulus();
        let entry = self.entry(row);
        let invertible = |&factor: &u8| (1..modulus).any(|other| factor * other % modulus == 1);
        let best = (1..modulus).filter(invertible).min_by_key(|factor| factor * entry % modulus);
        if let Some(by @ 2..) = best {
            self.apply(RowOperation::Scale { row, by });
        }
    }

    fn clear_around(&mut self, pivot: usize, first_row: usize) {
        for row in (first_row..self.rows.len()).filter(|&row| row != pivot) {
            self.reduce(row, pivot);
        }
    }

    /// Leaves in `row` the remainder of its entry by the pivot.
    fn reduce(&mut self, row: usize, pivot: usize) {
        let quotient = self.entry(row) / self.entry(pivot);
        if quotient != 0 {
            let times = self.modulus() - quotient;
            self.apply(RowOperation::Add { from: pivot, to: row, times });
        }
    }

    fn keep_annihilated(&mut self, pivot: usize) {
        if self.entry(pivot) != 1 {
            let times = self.modulus() / self.entry(pivot);
            self.apply(RowOperation::Append { from: pivot, times });
        }
    }
}
