//! Why typed text is not a board. Lines count from 1.

use crate::puzzle::{PuzzleError, ShapeName};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TypedError {
    #[error("there is no board in the input")]
    Empty,
    #[error("line {line} has {}, and the others {expected}", cells(*found))]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("{0} cells on one line need --size, as in --size 5x5, or --size {0}x1 for one row")]
    OneLine(usize),
    #[error("the board has {0} and {1}, and either could be lit: say which with --lit")]
    Ambiguous(String, String),
    #[error("--lit names {0}, which the board does not have")]
    NoSuchLit(String),
    #[error("line {line} has a {value}, but with {colors} colors a cell is at most {}: give --colors", colors - 1)]
    NeedsColors { line: usize, value: u8, colors: u8 },
    #[error("line {line} has {symbol:?}, which is neither this board's lit nor its dark")]
    Stray { line: usize, symbol: String },
    #[error("line {line} has {symbol:?}, but with more than two colors each cell is a digit")]
    NotADigit { line: usize, symbol: String },
    #[error("line {0} is text, but only a title above the board can be")]
    Text(usize),
    #[error("line {0} could be a gap under the title or a dark row: remove the gap, or the title")]
    GapOrRow(usize),
    #[error("the brackets on line {0} do not enclose rows")]
    Brackets(usize),
    #[error("line {line} does not fit a {}: {}", shape.key(), outline(*shape))]
    Outline { line: usize, shape: ShapeName },
    #[error("the board does not have the size that --size gives")]
    Size,
    #[error("the board has {cells} cells, and the wiring {presses}")]
    Wiring { cells: usize, presses: usize },
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

fn cells(count: usize) -> String {
    if count == 1 { "1 cell".into() } else { format!("{count} cells") }
}

fn outline(shape: ShapeName) -> &'static str {
    match shape {
        ShapeName::Grid | ShapeName::Torus => "only a grid can have holes",
        ShapeName::Hex => "its rows grow by one and then shrink by one, as in 01/110/00",
        ShapeName::Cube => "it is typed as its net, as in ~1~~/0110/~0~~",
        ShapeName::Graph => "it is one row with no holes",
    }
}
