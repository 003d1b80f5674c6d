//! Cuts text into lines, and a single line into rows.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::TypedError;
use super::cells::{as_one_cell, whole_number};
use crate::notation::Warning;
use crate::puzzle::{MAX_CLASSIC_SIDE, PuzzleError};

/// The largest board, with room for a title and for a rule under each row.
const MAX_LINES: usize = 3 * MAX_CLASSIC_SIDE;

/// A piece of the input that may be a row of cells.
#[derive(Clone, Debug)]
pub(super) struct Line<'a> {
    /// In the file, from 1.
    pub number: usize,
    pub text: Cow<'a, str>,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: impl Into<Cow<'a, str>>) -> Self {
        Self { number, text: text.into() }
    }

    /// Whether it is blank or has only separators, as the empty row of a spreadsheet does.
    pub fn is_empty(&self) -> bool {
        self.text.chars().all(is_separator)
    }

    pub fn skipped(&self) -> Warning {
        Warning::skipped(self.number, &self.text)
    }
}

pub(super) fn filled<'a>(lines: &'a [Line]) -> impl Iterator<Item = &'a Line<'a>> + Clone {
    lines.iter().filter(|line| !line.is_empty())
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"' | '\'')
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// Every line, whatever its ending.
pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The same, but a rule that stands between two boards is blank.
pub(super) fn split_boards(text: &str) -> impl Iterator<Item = &str> {
    split(text).map(|line| if divides_boards(text, line) { &line[..0] } else { line })
}

/// Whether `line` is a rule with two rows on each side, which have two symbols of their own.
fn divides_boards(text: &str, line: &str) -> bool {
    let rule = line.trim();
    let Some(mark @ ('-' | '=' | '_')) = rule.chars().next() else { return false };
    if rule.len() < 3 || rule.contains(|it| it != mark) {
        return false;
    }
    let (before, after) = text.split_at(offset(text, line));
    let rows: Vec<&str> =
        before.lines().rev().take(2).chain(after.lines().skip(1).take(2)).collect();
    let symbols: BTreeSet<char> =
        rows.iter().flat_map(|row| tokens(row)).flat_map(str::chars).collect();
    let are_rows = rows.len() == 4 && rows.iter().all(|row| !row.trim().is_empty());
    are_rows && symbols.len() > 1 && !symbols.contains(&mark)
}

/// As in `1,00 0,00`. With one decimal, the commas could part cells.
fn has_decimal_commas(text: &str) -> bool {
    let is_number = |piece: &str| piece.contains(",00") && whole_number(piece).is_some();
    text.contains(' ') && text.split(' ').all(|piece| piece.is_empty() || is_number(piece))
}

/// Where `part`, which must be a slice of `text`, begins.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub(super) fn limited<'a>(
    mut lines: impl Iterator<Item = Line<'a>>,
) -> Result<Vec<Line<'a>>, TypedError> {
    let kept = lines.by_ref().take(MAX_LINES).collect();
    if lines.all(|line| line.is_empty()) { Ok(kept) } else { Err(PuzzleError::SideTooLong.into()) }
}

/// Without Markdown's fences. The language that a fence names is left, and is a title like any other.
pub(super) fn read(text: &str, first_line: usize) -> Result<Vec<Line<'_>>, TypedError> {
    limited(split_boards(text).zip(first_line..).map(|(text, number)| {
        let text = text.trim_start().strip_prefix("```").unwrap_or(text).trim_end_matches('`');
        if text.contains('│') {
            Line::new(number, text.replace('│', "|"))
        } else if has_decimal_commas(text) {
            Line::new(number, text.replace(',', "."))
        } else {
            Line::new(number, text)
        }
    }))
}

/// A board that is all on one line has its rows apart by `/`, `|` or `;`.
pub(super) fn split_single<'a>(lines: &'a [Line]) -> Result<Vec<Line<'a>>, TypedError> {
    let first = filled(lines).next().ok_or(TypedError::Empty)?;
    if filled(lines).count() == 1
        && let Some(mark) = mark_between_rows(&first.text)
    {
        let rows = first.text.split(mark).filter(|row| !row.trim().is_empty());
        return limited(rows.map(|text| Line::new(first.number, text)));
    }
    Ok(lines.iter().map(|line| Line::new(line.number, &*line.text)).collect())
}

/// Between single cells, `|` and `;` are only separators.
pub(super) fn mark_between_rows(text: &str) -> Option<char> {
    // In `1,0;0,0` the commas part cells, and are no decimal commas.
    let is_one_cell = |part: &str| tokens(part).nth(1).is_none() && as_one_cell(part).is_some();
    let parts_rows =
        |&mark: &char| text.contains(mark) && (mark == '/' || !text.split(mark).all(is_one_cell));
    ['/', '|', ';'].into_iter().find(parts_rows)
}
