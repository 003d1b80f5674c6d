//! Why a description or a board is not a puzzle.

use super::shape::{MAX_CLASSIC_SIDE, MAX_VARIANT_CELLS};

/// Why a description or a board is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The shape has no cells.
    #[error("a board needs at least one cell")]
    NoCells,
    /// A classic rectangle has a side past the limit.
    #[error("a classic board is limited to {MAX_CLASSIC_SIDE} cells a side")]
    SideTooLong,
    /// Any other variant has more cells than the limit. Holes count toward it.
    #[error("a board that is not classic is limited to {MAX_VARIANT_CELLS} cells")]
    TooManyCells,
    /// The number of colors is not from 2 to 6.
    #[error("there can be 2 to 6 colors, not {0}")]
    Colors(u8),
    /// The goal or a cell has a value that the colors do not include.
    #[error("with {colors} colors, {value} is not a value that a cell can have")]
    ValueOutOfRange {
        /// The value given.
        value: u8,
        /// The number of colors.
        colors: u8,
    },
    /// A hole lies outside the grid.
    #[error("a hole lies outside the grid")]
    HoleOutside,
    /// The rule has no meaning on the shape.
    #[error("diagonal and knight need a grid or a torus, and a graph needs a wiring")]
    RuleDoesNotFit,
    /// A wiring names a cell that the shape does not have.
    #[error("the wiring names a cell that the board does not have")]
    NoSuchCell,
    /// A board or a wiring does not have one entry for each cell.
    #[error("the shape has {expected} cells, but {found} were given")]
    WrongCellCount {
        /// The shape's cells.
        expected: usize,
        /// The entries given.
        found: usize,
    },
}
