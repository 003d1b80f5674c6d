//! Why a description or a board is not a puzzle.

use super::neighbors::MAX_STAMP_SIDE;
use super::rules::{MAX_COLORS, MAX_ORDERED_CELLS};
use super::shape::{MAX_CLASSIC_SIDE, MAX_VARIANT_CELLS};
use super::turning::{MAX_STOPPED_CELLS, MAX_STOPPED_PRESSES};
use super::wiring::{MAX_NAME_CHARS, MAX_SWITCHES};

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
    /// The number of colors is not from 2 to 10.
    #[error("there can be 2 to {MAX_COLORS} colors, not {0}")]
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
    #[error("a hex or a cube takes only plus, hollow or a wiring, and a graph needs a wiring")]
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
    /// A stamp is not a rectangle of digits with a center.
    #[error(
        "a stamp is rows of digits with odd sides of at most {MAX_STAMP_SIDE}, as in 111/101/111"
    )]
    Stamp,
    /// A switch has a name that is not allowed, or that another has too.
    #[error(
        "each switch needs a name of its own, which starts with a letter and has at most {MAX_NAME_CHARS} characters"
    )]
    SwitchName,
    /// There are more switches than the limit.
    #[error("a wiring is limited to {MAX_SWITCHES} switches")]
    TooManySwitches,
    /// A game in which order matters is asked of a variant that cannot have one.
    #[error(
        "lit only and toggle need two colors, a dark goal, no switches, no stops, presses that go one way, and at most {MAX_ORDERED_CELLS} cells"
    )]
    OrderDoesNotFit,
    /// A puzzle with stops is past its limits.
    #[error(
        "a puzzle with stops is limited to {MAX_STOPPED_CELLS} cells, {MAX_STOPPED_PRESSES} different presses and amounts of 9"
    )]
    TooLargeForStops,
    /// There is not one name for each color.
    #[error("there must be as many names of states as colors")]
    StateCount,
}
