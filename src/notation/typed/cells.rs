//! Splits rows into cells: side by side, apart by white space, in boxes, or as the fields of a
//! spreadsheet.

use std::ops::Range;

use super::TypedError;
use super::lines::{Row, is_separator};
use super::symbols::{is_dark, is_known_word};

/// How one board sets its cells apart.
pub(super) enum Spacing {
    /// Separators mean nothing.
    Loose,
    /// As in `[x][ ][x]`.
    Boxes,
    /// Each field is a cell, and the board lies in these columns.
    Fields { delimiter: char, columns: Range<usize>, empty_is_dark: bool },
}

fn fields(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    text.split(delimiter).map(|field| field.trim_matches(is_separator))
}

impl Spacing {
    /// Fields matter only if one may be empty, so a board without any is read loosely.
    pub fn of(rows: &[Row]) -> Self {
        let filled = || rows.iter().filter(|row| !row.is_empty());
        if filled().next().is_some_and(|row| is_row_of_boxes(row.text)) {
            return Self::Boxes;
        }
        let is_used = |&delimiter: &char| filled().any(|row| row.text.contains(delimiter));
        let Some(delimiter) = [',', ';', '\t', '|'].into_iter().find(is_used) else {
            return Self::Loose;
        };
        let mut first = usize::MAX;
        let mut end = 0;
        let mut widest = 0;
        let mut names_dark = false;
        for (column, field) in filled().flat_map(|row| fields(row.text, delimiter).enumerate()) {
            widest = widest.max(column + 1);
            if field.is_empty() {
                continue;
            }
            if cell_count(field) > 1 {
                return Self::Loose;
            }
            first = first.min(column);
            end = end.max(column + 1);
            names_dark |= is_dark(only_cell(field));
        }
        // Where dark has a symbol of its own, empty columns around the board are only its margin.
        let columns = match (names_dark, delimiter) {
            (true, _) => first..end,
            (false, '|') if first > 0 => 1..end.max(widest - 1),
            (false, _) => 0..widest,
        };
        let has_gap = |row: &Row| {
            fields(row.text, delimiter).take(columns.end).skip(columns.start).any(str::is_empty)
        };
        Self::Fields { delimiter, empty_is_dark: filled().any(has_gap), columns }
    }

    /// Whether the row is part of the board.
    pub fn counts(&self, row: &Row) -> bool {
        match *self {
            Self::Fields { delimiter, empty_is_dark: true, .. } => {
                !row.is_empty() || row.text.contains(delimiter)
            }
            _ => !row.is_empty(),
        }
    }

    pub fn width_of(&self, row: &Row) -> usize {
        let mut width = 0;
        let counted = self.each_cell(row, |_| {
            width += 1;
            Ok(())
        });
        counted.map_or(0, |()| width)
    }

    pub fn each_cell<'a>(
        &self,
        row: &Row<'a>,
        mut visit: impl FnMut(&'a str) -> Result<(), TypedError>,
    ) -> Result<(), TypedError> {
        match self {
            Self::Fields { delimiter, columns, .. } => fields(row.text, *delimiter)
                .take(columns.end)
                .skip(columns.start)
                .try_for_each(|field| visit(only_cell(field))),
            Self::Boxes => boxes(row.text)
                .try_for_each(|cell| visit(cell.ok_or(TypedError::Brackets(row.line))?)),
            // NumPy prints `1. 0.`, but a lone `1.` is a star and a dot.
            Self::Loose if is_row_of_numbers(row.text) => plain_cells(row.text).try_for_each(visit),
            Self::Loose => loose_cells(row.text).try_for_each(visit),
        }
    }
}

/// The cell in each box, or `None` for what is not a box.
fn boxes(text: &str) -> impl Iterator<Item = Option<&str>> {
    text.trim_end_matches(is_separator).split_inclusive(']').map(|piece| {
        let inside = piece.trim_start_matches(is_separator).strip_prefix('[')?.strip_suffix(']')?;
        (cell_count(inside) <= 1).then(|| only_cell(inside))
    })
}

pub(super) fn is_row_of_boxes(text: &str) -> bool {
    boxes(text).all(|cell| cell.is_some()) && boxes(text).nth(1).is_some()
}

fn is_row_of_numbers(text: &str) -> bool {
    let is_digit = |token: &str| matches!(token.as_bytes(), [b'0'..=b'9']);
    text.contains(['.', '+'])
        && tokens(text).nth(1).is_some()
        && tokens(text).all(|token| number(token).is_some() || is_digit(token))
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// The digit of a whole number that is written with a point, such as `1.0` or `0.00e+00`.
pub(super) fn number(token: &str) -> Option<&str> {
    let (digit, rest) = token.split_at_checked(1)?;
    let fraction = rest.strip_suffix("e+00").or(rest.strip_suffix("E+00")).unwrap_or(rest);
    let is_whole = match fraction.strip_prefix('.') {
        Some(zeros) => zeros.bytes().all(|byte| byte == b'0'),
        None => fraction.is_empty() && !rest.is_empty(),
    };
    (is_whole && digit.as_bytes()[0].is_ascii_digit()).then_some(digit)
}

/// The cells of text in which `1.0` is one cell.
pub(super) fn plain_cells(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).flat_map(|token| loose_cells(number(token).unwrap_or(token)))
}

/// 0, 1, or 2 for any more.
pub(super) fn cell_count(text: &str) -> usize {
    plain_cells(text).take(2).count()
}

fn only_cell(text: &str) -> &str {
    if text.len() == 1 && text != " " { text } else { plain_cells(text).next().unwrap_or("") }
}

/// A word is one cell. Any other token is a cell for each of its characters.
fn loose_cells(text: &str) -> impl Iterator<Item = &str> {
    /// These choose how an emoji is drawn, or are invisible.
    const UNSEEN: [&str; 4] = ["\u{FE0E}", "\u{FE0F}", "\u{200B}", "\u{FEFF}"];

    let cells = tokens(text).flat_map(|token| {
        let is_word = is_known_word(token) || has_three_letters(token) || is_missing_value(token);
        token.split_inclusive(move |_| !is_word)
    });
    cells.filter(|cell| cell.len() != 3 || !UNSEEN.contains(cell))
}

/// What programs write for a value that they do not have.
fn is_missing_value(token: &str) -> bool {
    let is_sheet_error = token.starts_with('#') && token.ends_with(['!', '?']) && token.len() > 4;
    is_sheet_error || matches!(token, "NaN" | "n/a" | "N/A" | "#N/A")
}

/// Two letters could be a row of lit and dark cells. Three different ones make a word.
fn has_three_letters(token: &str) -> bool {
    // The low five bits of a letter are its place in the alphabet, in either case.
    let letters = || token.bytes().fold(0_u32, |seen, byte| seen | 1 << (byte & 31));
    (3..=12).contains(&token.len())
        && token.bytes().all(|byte| byte.is_ascii_alphabetic())
        && letters().count_ones() >= 3
}
