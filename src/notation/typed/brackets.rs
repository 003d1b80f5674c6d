//! Finds the rows of a board in brackets, as JSON, Python, NumPy and MATLAB write it.

use std::collections::BTreeSet;

use super::TypedError;
use super::cells::{cell_count, is_row_of_boxes, number, tokens};
use super::lines::{self, Row, is_one_cell, is_separator};
use super::symbols::is_known_word;
use crate::notation::Warning;
use crate::puzzle::{MAX_CLASSIC_SIDE, PuzzleError};

/// How many brackets of a title are passed over.
const MAX_TITLE_BRACKETS: usize = 16;

/// Where a board in brackets begins. Brackets around words, or above cells, belong to a title.
pub(super) fn start(text: &str) -> Option<usize> {
    let last = text.rfind(']').unwrap_or(text.len());
    if text[last..].lines().skip(1).any(is_cells) {
        return None;
    }
    let mut starts = text.match_indices('[').take(MAX_TITLE_BRACKETS).map(|(start, _)| start);
    let start = starts.find(|&start| {
        has_few_letters(text[start + 1..].split(['[', ']']).next().unwrap_or_default())
    })?;
    let first_line = text[start..].lines().next().unwrap_or_default();
    (!is_row_of_boxes(first_line)).then_some(start)
}

fn has_few_letters(text: &str) -> bool {
    const SAMPLE_BYTES: usize = 400;

    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let letters: BTreeSet<char> = tokens(sample)
        .filter(|token| !is_known_word(token))
        .flat_map(str::chars)
        .filter(|symbol| symbol.is_alphabetic())
        .flat_map(char::to_lowercase)
        .collect();
    letters.len() < 3
}

fn says_something(text: &str) -> bool {
    text.contains(|symbol: char| !is_separator(symbol) && !"(){}`".contains(symbol))
}

/// Code may stand around the brackets, such as `board = array(`, but cells may not.
fn is_cells(text: &str) -> bool {
    says_something(text) && !text.contains(['=', ':']) && has_few_letters(text)
}

fn line_breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// Each innermost pair of brackets is a row. One pair alone holds lines, or quoted rows.
pub(super) fn read<'a>(
    text: &'a str,
    first_line: usize,
    start: usize,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Row<'a>>, TypedError> {
    let start_line = first_line + line_breaks(&text[..start]);
    let end = text.rfind(']').filter(|&end| end > start).ok_or(TypedError::Brackets(start_line))?;
    let end_line = start_line + line_breaks(&text[start..end]);
    let before = lines::numbered(&text[..start], first_line);
    let after = lines::numbered(&text[end + 1..], end_line);
    for outside in lines::limited(before.chain(after))? {
        if is_cells(outside.text) {
            return Err(TypedError::Brackets(start_line));
        }
        if says_something(outside.text) {
            warnings.push(Warning::skipped(outside.line, outside.text));
        }
    }

    let pairs = innermost_pairs(&text[start..=end], start_line)?;
    if let [only] = pairs[..] {
        return rows_of_one_pair(only, warnings);
    }
    // Such a pair is a whole board, so there are several.
    match pairs.iter().find(|pair| lines::mark_between_rows(pair.text).is_some()) {
        Some(pair) => Err(TypedError::Brackets(pair.line)),
        None => Ok(pairs),
    }
}

fn innermost_pairs(text: &str, mut line: usize) -> Result<Vec<Row<'_>>, TypedError> {
    let mut pairs = Vec::new();
    let mut depth = 0_usize;
    let mut was_opening = false;
    let mut follows_gap = false;
    let mut from = 0;
    for (at, bracket) in text.match_indices(['[', ']']) {
        let between = Row { line, text: &text[from..at], follows_gap };
        let is_closing = bracket == "]";
        if is_closing && was_opening {
            pairs.push(between);
            follows_gap = false;
        } else if !between.is_empty() || (is_closing && depth == 0) {
            return Err(TypedError::Brackets(line));
        } else if is_closing || line_breaks(between.text) > 1 {
            // A list of rows has ended, or a blank line has passed.
            follows_gap = true;
        }
        if pairs.len() > MAX_CLASSIC_SIDE {
            return Err(PuzzleError::SideTooLong.into());
        }
        depth = if is_closing { depth - 1 } else { depth + 1 };
        was_opening = !is_closing;
        from = at + 1;
        line += line_breaks(between.text);
    }
    if depth > 0 { Err(TypedError::Brackets(line)) } else { Ok(pairs) }
}

fn rows_of_one_pair<'a>(
    pair: Row<'a>,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Row<'a>>, TypedError> {
    let is_list_of_rows = pair.text.contains(['"', '\''])
        && tokens(pair.text).any(|token| !is_one_cell(token) && number(token).is_none());
    // Programs print a list with one value to a line, and it is still one list.
    let is_flat_list = pair.text.contains(',')
        && !pair.text.contains(';')
        && pair.text.lines().all(|line| cell_count(line) <= 1);
    if is_flat_list {
        return Ok(vec![pair]);
    }
    let mark = if is_list_of_rows { ',' } else { ';' };
    let lines = lines::read(pair.text, pair.line, warnings)?;
    let parts = lines.into_iter().flat_map(|row| {
        let part =
            move |(index, text)| Row { text, follows_gap: row.follows_gap && index == 0, ..row };
        row.text.split(mark).enumerate().map(part)
    });
    lines::limited(parts.filter(|row| !row.is_empty()))
}
