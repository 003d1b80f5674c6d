//! Puzzles as text: share codes and rows of digits.

mod bits;
pub(crate) mod code;
pub(crate) mod rows;

use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ReadError {
    #[error(transparent)]
    Code(#[from] code::CodeError),
    #[error(transparent)]
    Rows(#[from] rows::RowsError),
}

/// Reads a share code or a typed board, whichever the text is.
pub(crate) fn read(text: &str) -> Result<Puzzle, ReadError> {
    Ok(if code::looks_like(text) { code::decode(text)? } else { rows::read(text.lines())? })
}
