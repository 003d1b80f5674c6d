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

/// Reads a share code or a typed board, whichever the text is. A board on one line is folded into
/// rows of `width`.
pub(crate) fn read(text: &str, width: Option<usize>) -> Result<Puzzle, ReadError> {
    if code::looks_like(text) {
        return Ok(code::decode(text)?);
    }
    let is_one_line_of_digits =
        || text.trim().bytes().all(|byte| matches!(byte, b'0' | b'1' | b' ' | b'\t'));
    let Some(width) = width.filter(|_| is_one_line_of_digits()) else {
        return Ok(rows::read(text.lines())?);
    };
    let digits: String = text.split_whitespace().collect();
    let folded = (0..digits.len())
        .step_by(width)
        .map(|start| &digits[start..digits.len().min(start + width)]);
    Ok(rows::read(folded)?)
}
