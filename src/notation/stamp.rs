//! Stamps as text: rows of digits, as in `111/101/111`.
//!
//! Stability: scripts and packs hold this form.

use super::rows::digit;
use crate::puzzle::{PuzzleError, Rule};

/// The rules check its sides.
pub(crate) fn read(text: &str) -> Result<Rule, PuzzleError> {
    let amount = |symbol: char| match symbol {
        '.' => Ok(0),
        _ => symbol.to_digit(10).map(|amount| amount as u8).ok_or(PuzzleError::Stamp),
    };
    let is_cell = |symbol: &char| !symbol.is_whitespace() && *symbol != ',';
    let rows = text.split(['/', '|', ';', '\n']).filter(|row| !row.trim().is_empty());
    let rows = rows.map(|row| row.chars().filter(is_cell).map(amount).collect());
    Ok(Rule::Stamp(rows.collect::<Result<_, _>>()?))
}

/// `None` for a rule that is no stamp.
pub(crate) fn write(rule: &Rule) -> Option<String> {
    let Rule::Stamp(rows) = rule else { return None };
    let rows: Vec<String> =
        rows.iter().map(|row| row.iter().copied().map(digit).collect()).collect();
    Some(rows.join("/"))
}
