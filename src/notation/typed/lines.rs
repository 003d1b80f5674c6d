//! Cuts text into lines, and a single line into rows.

use super::TypedError;
use super::symbols::is_known_word;
use crate::notation::Warning;
use crate::puzzle::{MAX_CLASSIC_SIDE, PuzzleError};

/// The largest board, with room for a title and for empty rows of a spreadsheet.
const MAX_ROWS: usize = 2 * MAX_CLASSIC_SIDE;

/// A piece of the input that may be a row of cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Whether a blank line, or the like, sets it apart from the row above.
    pub follows_gap: bool,
}

impl<'a> Row<'a> {
    pub fn new(line: usize, text: &'a str) -> Self {
        Self { line, text, follows_gap: false }
    }

    pub fn is_empty(&self) -> bool {
        self.text.chars().all(is_separator)
    }
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"' | '\'')
}

pub(super) fn is_one_cell(text: &str) -> bool {
    let text = text.trim_matches(is_separator);
    text.chars().nth(1).is_none() || is_known_word(text)
}

pub(super) fn limited<'a>(
    mut rows: impl Iterator<Item = Row<'a>>,
) -> Result<Vec<Row<'a>>, TypedError> {
    let kept = rows.by_ref().take(MAX_ROWS).collect();
    if rows.all(|row| row.is_empty()) { Ok(kept) } else { Err(PuzzleError::SideTooLong.into()) }
}

/// Every line, whatever its ending.
pub(super) fn numbered(text: &str, first_line: usize) -> impl Iterator<Item = Row<'_>> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.zip(first_line..).map(|(text, line)| Row::new(line, text))
}

/// The lines that are not blank. Those of separators alone stay: in a spreadsheet they may be dark.
pub(super) fn read<'a>(
    text: &'a str,
    first_line: usize,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Row<'a>>, TypedError> {
    let mut follows_gap = false;
    let mut has_named_language = false;
    let rows = numbered(text, first_line).filter_map(|mut row| {
        if let Some(rest) = row.text.trim().strip_prefix("```") {
            // A Markdown fence may name a language, or run straight into the first row.
            if is_language(rest) && !has_named_language {
                has_named_language = true;
                warnings.push(Warning::skipped(row.line, row.text));
                return None;
            }
            row.text = rest;
        }
        row.text = row.text.trim_end_matches('`');
        if row.text.trim_matches(' ').is_empty() {
            follows_gap = true;
            return None;
        }
        if is_table_rule(row.text) {
            return None;
        }
        row.follows_gap = std::mem::take(&mut follows_gap);
        Some(row)
    });
    limited(rows)
}

fn is_language(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|symbol| symbol.is_ascii_alphanumeric())
}

/// Markdown rules off the head of a table with dashes.
fn is_table_rule(text: &str) -> bool {
    text.contains("|--")
        && text.chars().all(|symbol| "|-: ".contains(symbol))
        && text.matches('|').count() > 2
}

/// A board that is all on one line has its rows apart by `/`, `|` or `;`.
pub(super) fn split_single(rows: Vec<Row>) -> Result<Vec<Row>, TypedError> {
    let mut filled = rows.iter().filter(|row| !row.is_empty());
    let first = *filled.next().ok_or(TypedError::Empty)?;
    if filled.next().is_some() {
        return Ok(rows);
    }
    let Some(mark) = mark_between_rows(first.text) else { return Ok(rows) };
    let parts = first.text.split(mark).map(|text| Row::new(first.line, text));
    limited(parts.filter(|part| !part.is_empty()))
}

/// Between single cells, `|` and `;` are only separators.
pub(super) fn mark_between_rows(text: &str) -> Option<char> {
    let parts_rows =
        |&mark: &char| text.contains(mark) && (mark == '/' || !text.split(mark).all(is_one_cell));
    ['/', '|', ';'].into_iter().find(parts_rows)
}
