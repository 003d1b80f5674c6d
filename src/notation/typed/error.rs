//! Why typed text is not a board. Lines count from 1.

use crate::puzzle::{PuzzleError, ShapeName, States};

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
    #[error("the board has only {0}, which could be lit or dark: say which with --lit or --dark")]
    LitOrDark(String),
    #[error(
        "line {line} has {}, but this board writes dark as {}: use one symbol for dark, and remove any mark that is no cell",
        quoted(second),
        quoted(first)
    )]
    TwoDarks { line: usize, first: String, second: String },
    #[error("line {line} has marks or empty fields that could be cells or layout: give --size {}x{} if they are cells, or --size {}x{} if not", as_cells.0, as_cells.1, as_layout.0, as_layout.1)]
    TwoReadings { line: usize, as_cells: (usize, usize), as_layout: (usize, usize) },
    #[error(
        "line {0} is not spaced like a row of lit cells, and spaces cannot be cells: write each dark cell as 0 or a dot"
    )]
    Spaces(usize),
    #[error("the board has two symbols, and {0:?} is neither of them")]
    NoSuchSymbol(String),
    #[error("{0:?} cannot be both lit and dark")]
    LitAndDark(String),
    #[error("line {line} has a {value}, but with {colors} colors the values run from 0 to {}: give --colors if the board has more", colors - 1)]
    NeedsColors { line: usize, value: u8, colors: u8 },
    #[error("line {line} has a {colors}, but values run from 0, here to {}: if the states are numbered from 1, give the one to end on, as in --goal 1", colors - 1)]
    NumberedFromOne { line: usize, colors: u8 },
    #[error("line {line} has a {value}, but values run from 0, here to {}", colors - 1)]
    TooHigh { line: usize, value: u8, colors: u8 },
    #[error("line {line} has {number}, which is not a value: a cell is one digit, from 0 up")]
    NotAValue { line: usize, number: String },
    #[error("line {line} has {mask}, but masks are not read: write the board as rows of 0 and 1")]
    Mask { line: usize, mask: String },
    #[error(
        "line {line} has {symbol:?}, which is neither this board's lit nor its dark: if there are more states, name them with --states"
    )]
    Stray { line: usize, symbol: String },
    #[error(
        "line {line} has {symbol:?}, but with more than two colors each cell is a digit: name other states with --states, as in --states N,E,S,W"
    )]
    NotADigit { line: usize, symbol: String },
    #[error(
        "line {line} has {word:?}, but the states are {states}: write the board in those names, or change --states"
    )]
    NotAState { line: usize, word: String, states: String },
    #[error("line {line} has a {colors}, but positions run from 0, here to {}: if they are numbered from 1, give --states {}", colors - 1, States::numbers(1, *colors).list())]
    StopsFromOne { line: usize, colors: u8 },
    #[error("line {0} is text, but only a title above the board can be")]
    Text(usize),
    #[error(
        "line {0} has a row of cells beside text: remove the text, or the line if it is a title"
    )]
    CellsAndText(usize),
    #[error(
        "these {count} blocks of rows could be one board or {count}: give --size {width}x{height} for one, or use `solve --each` for boards apart by blank lines"
    )]
    Blocks { count: usize, width: usize, height: usize },
    #[error("line {0} could be a gap under the title or a dark row: remove the gap, or the title")]
    GapOrRow(usize),
    #[error("line {0} gives a size, and the board below it has another")]
    OtherSize(usize),
    #[error("the brackets on line {0} do not enclose rows")]
    Brackets(usize),
    #[error("line {line} does not fit a {}: {}", shape.key(), outline(*shape))]
    Outline { line: usize, shape: ShapeName },
    #[error("the board does not have the size that --size or --preset gives")]
    Size,
    #[error("the board has {cells} cells, and the wiring {presses}")]
    Wiring { cells: usize, presses: usize },
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

fn cells(count: usize) -> String {
    if count == 1 { "1 cell".into() } else { format!("{count} cells") }
}

fn quoted(symbol: &str) -> String {
    if symbol.is_empty() { "an empty cell".into() } else { format!("{symbol:?}") }
}

fn outline(shape: ShapeName) -> &'static str {
    match shape {
        ShapeName::Grid | ShapeName::Torus => "only a grid can have holes",
        ShapeName::Hex => "its rows grow by one and then shrink by one, as in 01/110/00",
        ShapeName::Cube => "it is typed as its net, as in ~1~~/0110/~0~~",
        ShapeName::Graph => "it is one row with no holes",
    }
}
