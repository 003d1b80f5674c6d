//! Finds the rows of a board in brackets, as Python, NumPy and MATLAB write it.

use std::borrow::Cow;

use super::TypedError;
use super::cells::{as_one_cell, is_row_of_boxes};
use super::lines::{self, Line, is_separator, tokens};
use super::symbols::{is_state_word, is_word};
use crate::notation::Warning;
use crate::puzzle::{MAX_CLASSIC_SIDE, PuzzleError};

/// With square brackets in place of a tuple's or a C array's, if it is nothing but those and digits.
pub(super) fn squared(text: &str) -> Cow<'_, str> {
    let is_list = text.trim_start().starts_with(['(', '{'])
        && text.chars().all(|it| is_separator(it) || it.is_ascii_digit() || "(){}".contains(it));
    if is_list {
        text.replace(['(', '{'], "[").replace([')', '}'], "]").into()
    } else {
        text.into()
    }
}

/// Each innermost pair of brackets is a row. `None` if the board is not in brackets.
pub(super) fn rows<'a>(
    text: &'a str,
    first_line: usize,
    warnings: &mut Vec<Warning>,
) -> Result<Option<Vec<Line<'a>>>, TypedError> {
    let Some(start) = start(text) else { return Ok(None) };
    let start_line = first_line + line_breaks(&text[..start]);
    let end = text.rfind(']').filter(|&end| end > start).ok_or(TypedError::Brackets(start_line))?;
    let (before, list, after) = (&text[..start], &text[start..=end], &text[end + 1..]);
    let end_line = start_line + line_breaks(list);
    let outside = [lines::read(before, first_line)?, lines::read(after, end_line)?].concat();
    // With rows outside them, brackets belong to a title, as in `Puzzle [1]`.
    if outside.iter().any(|line| could_be_a_row(&line.text)) {
        let is_title = start_line == end_line && !before.lines().any(could_be_a_row);
        return if is_title { Ok(None) } else { Err(TypedError::Brackets(start_line)) };
    }
    warnings.extend(outside.iter().filter(|line| says_something(&line.text)).map(Line::skipped));
    match &innermost_pairs(list, start_line)?[..] {
        [only] => rows_of_one_pair(only).map(Some),
        // A pair with rows in it is a whole board, and a pair beside words is a title's.
        rows if rows.iter().any(|row| lines::mark_between_rows(&row.text).is_some()) => {
            Err(TypedError::Brackets(start_line))
        }
        _ if before.rsplit('\n').next().is_some_and(says_something) && !is_nested(list) => {
            Err(TypedError::Brackets(start_line))
        }
        // Programs wrap a long row over several lines.
        rows => Ok(Some(rows.iter().map(unwrapped).collect())),
    }
}

/// Where the board begins. Brackets around words belong to a title.
fn start(text: &str) -> Option<usize> {
    const MAX_TITLE_BRACKETS: usize = 16;

    let mut starts = text.match_indices('[').take(MAX_TITLE_BRACKETS).map(|(start, _)| start);
    let start = starts.find(|&start| {
        !text[start + 1..].split(['[', ']', ' ', ',']).next().is_some_and(has_word)
    })?;
    let is_boxes = lines::split(&text[start..]).next().is_some_and(is_row_of_boxes);
    if is_boxes { None } else { Some(start) }
}

fn is_nested(list: &str) -> bool {
    list[1..].trim_start().starts_with('[')
}

fn says_something(text: &str) -> bool {
    text.contains(|symbol: char| !is_separator(symbol) && !"(){}`".contains(symbol))
}

/// Words are no row, and neither is code such as `a = [`.
fn could_be_a_row(text: &str) -> bool {
    says_something(text) && !text.contains(['=', ':', '`']) && !has_word(text)
}

fn has_word(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic());
    words.any(|word| (is_word(word) && !is_state_word(word)) || !word.is_ascii())
}

fn line_breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

fn unwrapped(row: &Line) -> Line<'static> {
    Line::new(row.number, row.text.replace(['\r', '\n'], " "))
}

/// What each pair holds, with an empty line for each gap between lists of rows.
fn innermost_pairs(list: &str, mut line: usize) -> Result<Vec<Line<'_>>, TypedError> {
    let mut rows = Vec::new();
    let mut depth = 0_usize;
    let mut previous = "";
    for piece in list.split_inclusive(['[', ']']) {
        let (between, bracket) = piece.split_at(piece.len() - 1);
        if (previous, bracket) == ("[", "]") {
            rows.push(Line::new(line, between));
        } else if !between.chars().all(is_separator) || (bracket, depth) == ("]", 0) {
            return Err(TypedError::Brackets(line));
        } else if bracket == "]" || line_breaks(between) > 1 {
            rows.push(Line::new(line, ""));
        }
        if rows.len() > 2 * MAX_CLASSIC_SIDE {
            return Err(PuzzleError::SideTooLong.into());
        }
        depth = if bracket == "]" { depth - 1 } else { depth + 1 };
        previous = bracket;
        line += line_breaks(between);
    }
    if depth > 0 { Err(TypedError::Brackets(line)) } else { Ok(rows) }
}

/// One pair alone holds a flat list, quoted rows, or rows on lines or apart by semicolons.
fn rows_of_one_pair(pair: &Line) -> Result<Vec<Line<'static>>, TypedError> {
    let inside = pair.text.trim_end_matches(is_separator);
    let has_quoted_rows =
        inside.contains(['"', '\'']) && tokens(inside).any(|token| as_one_cell(token).is_none());
    // Programs print a list with one value to a line, and it is still one list.
    let is_flat_list = inside.contains(',')
        && !inside.contains(';')
        && inside.lines().all(|line| tokens(line).nth(1).is_none());
    if is_flat_list && !has_quoted_rows {
        return Ok(vec![unwrapped(&Line::new(pair.number, inside))]);
    }
    let mark = if has_quoted_rows { ',' } else { ';' };
    let rows = lines::split(inside).zip(pair.number..).flat_map(|(line, number)| {
        line.split(mark).map(move |row| Line::new(number, row.to_owned()))
    });
    lines::limited(rows.filter(|row| !row.is_empty()))
}
