//! The classic game: a full rectangle, the plus rule and two colors.
//!
//! It may have a hundred million cells, so it is worked a row of words at a time and never through
//! a table of links.

use super::Cell;
use crate::algebra::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rectangle {
    pub width: usize,
    pub height: usize,
}

impl Rectangle {
    pub fn cell(self, row: usize, column: usize) -> Cell {
        Cell(row * self.width + column)
    }

    /// The cell's (row, column).
    pub fn place(self, cell: Cell) -> (usize, usize) {
        (cell.0 / self.width, cell.0 % self.width)
    }

    pub fn reach(self, cell: Cell) -> Vec<Cell> {
        let (row, column) = self.place(cell);
        let above = row.wrapping_sub(1);
        let left = column.wrapping_sub(1);
        [(above, column), (row, left), (row, column), (row, column + 1), (row + 1, column)]
            .into_iter()
            .filter(|&(row, column)| row < self.height && column < self.width)
            .map(|(row, column)| self.cell(row, column))
            .collect()
    }

    pub fn row(self, cells: &Vector, row: usize) -> Vector {
        cells.slice(row * self.width..(row + 1) * self.width)
    }

    pub fn rows(self, cells: &Vector) -> Vec<Vector> {
        (0..self.height).map(|row| self.row(cells, row)).collect()
    }

    /// The cells that `presses` flip.
    pub fn effect(self, presses: &Vector) -> Vector {
        let pressed = self.rows(presses);
        let mut flipped = pressed.clone();
        for (row, flips) in flipped.iter_mut().enumerate() {
            flips.add_beside(&pressed[row]);
            for other in
                [row.wrapping_sub(1), row + 1].into_iter().filter_map(|row| pressed.get(row))
            {
                flips.add(other);
            }
        }
        Vector::join(2, &flipped)
    }
}
