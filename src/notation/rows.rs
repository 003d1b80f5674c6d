//! Boards as rows of digits: one row a line, one digit a cell, and `~` where there is no cell.
//!
//! Stability: scripts and level packs hold this form, so what it reads today it must always read.

use crate::puzzle::{Puzzle, PuzzleError, Rules, Shape};

const HOLE: char = '~';

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RowsError {
    #[error("there is no board in the input")]
    Empty,
    #[error("line {line} has {symbol:?}, but a cell is 0 for dark or 1 for lit")]
    Symbol { line: usize, symbol: char },
    #[error("line {line} has {found} cells, but the first row has {expected}")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// Reads a classic board. White space and blank lines mean nothing.
pub(crate) fn read<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Puzzle, RowsError> {
    let mut values = Vec::new();
    let mut rules: Option<Rules> = None;
    for (text, line) in lines.into_iter().zip(1..) {
        let symbols = || text.chars().filter(|symbol| !symbol.is_whitespace());
        if let Some(symbol) = symbols().find(|symbol| !matches!(symbol, '0' | '1')) {
            return Err(RowsError::Symbol { line, symbol });
        }
        let found = symbols().count();
        if found == 0 {
            continue;
        }
        let height = rules.as_ref().map_or(0, |rules| rules.shape().row_count());
        let expected = values.len().checked_div(height).unwrap_or(found);
        if found != expected {
            return Err(RowsError::Ragged { line, found, expected });
        }
        // Checked at every row, so that a board past the limit is refused before it is stored.
        rules = Some(Rules::classic(found, height + 1)?);
        values.extend(symbols().map(|symbol| u8::from(symbol == '1')));
    }
    Ok(Puzzle::new(rules.ok_or(RowsError::Empty)?, &values)?)
}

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

pub(crate) fn digit(value: u8) -> char {
    char::from(b'0' + value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_does_not_change_a_board() {
        let puzzle = read("\r\n 1 0 1\r\n\r\n0\t1\t1\r\n".lines()).unwrap();
        assert_eq!(of_puzzle(&puzzle), ["101", "011"]);
    }

    #[test]
    fn mistakes_name_their_line() {
        assert_eq!(read([" ", ""]), Err(RowsError::Empty));
        assert_eq!(read(["10", "", "12"]), Err(RowsError::Symbol { line: 3, symbol: '2' }));
        assert_eq!(read(["10", "1"]), Err(RowsError::Ragged { line: 2, found: 1, expected: 2 }));
        assert_eq!(read(std::iter::repeat("1")), Err(PuzzleError::SideTooLong.into()));
    }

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
