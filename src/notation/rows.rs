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

/// The same, but in the names of the states if they have any.
pub(crate) fn named(description: &Description, values: impl Iterator<Item = u8>) -> Vec<String> {
    let Description { shape, states, .. } = description;
    let rows = write(shape, values);
    if states.is_empty() {
        return rows;
    }
    let name =
        |symbol: char| symbol.to_digit(10).map_or(symbol.into(), |value| states.name(value as u8));
    let gap = if states.are_single_symbols() { "" } else { ", " };
    rows.iter().map(|row| row.chars().map(name).collect::<Vec<_>>().join(gap)).collect()
}

pub(crate) fn of_puzzle(puzzle: &Puzzle) -> Vec<String> {
    named(puzzle.rules().description(), puzzle.board().values())
}

/// The goal, where it is a picture.
pub(crate) fn of_picture(description: &Description) -> Option<Vec<String>> {
    Some(named(description, description.picture()?.iter().copied()))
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
