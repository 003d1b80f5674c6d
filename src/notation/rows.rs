//! Writes boards as rows of digits: one row a line, one digit a cell, and `~` where there is no cell.
//!
//! Stability: scripts and level packs hold this form.

use crate::puzzle::{Description, Puzzle, Shape};

pub(crate) const HOLE: char = '~';

/// Lays one value for each cell out in the shape's rows.
pub(crate) fn write(shape: &Shape, mut values: impl Iterator<Item = u8>) -> Vec<String> {
    let mut symbol = |row, column| {
        let value = if shape.has_cell(row, column) { values.next() } else { None };
        value.map_or(HOLE, digit)
    };
    (0..shape.row_count())
        .map(|row| (0..shape.row_length(row)).map(|column| symbol(row, column)).collect())
        .collect()
}

pub(crate) fn of_puzzle(puzzle: &Puzzle) -> Vec<String> {
    write(puzzle.rules().shape(), puzzle.board().values())
}

/// The goal, where it is a picture.
pub(crate) fn of_picture(description: &Description) -> Option<Vec<String>> {
    Some(write(&description.shape, description.picture()?.iter().copied()))
}

pub(crate) fn digit(value: u8) -> char {
    char::from(b'0' + value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_shapes_keep_their_outline() {
        assert_eq!(
            write(&Shape::Hex { side: 2 }, [0, 1, 1, 1, 0, 0, 0].into_iter()),
            ["01", "110", "00"]
        );
        assert_eq!(
            write(&Shape::Cube { side: 1 }, [1, 0, 1, 1, 0, 0].into_iter()),
            ["~1~~", "0110", "~0~~"]
        );
    }
}
