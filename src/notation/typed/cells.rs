//! Splits rows into cells: side by side, apart by white space, or as the fields of a spreadsheet.

use std::ops::Range;

use super::TypedError;
use super::lines::{Row, is_separator};
use super::symbols::{is_dark, is_known_word};

/// How one board sets its cells apart.
pub(super) enum Spacing {
    /// Separators mean nothing.
    Loose,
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
        let is_used = |&delimiter: &char| filled().any(|row| row.text.contains(delimiter));
        let Some(delimiter) = [',', ';', '\t', '|'].into_iter().find(is_used) else {
            return Self::Loose;
        };
        let (mut first, mut end, mut widest, mut names_dark) = (usize::MAX, 0, 0, false);
        for (column, field) in filled().flat_map(|row| fields(row.text, delimiter).enumerate()) {
            widest = widest.max(column + 1);
            if !field.is_empty() {
                if loose_cells(field).nth(1).is_some() && number(field).is_none() {
                    return Self::Loose;
                }
                (first, end) = (first.min(column), end.max(column + 1));
                names_dark |= is_dark(number(field).unwrap_or(field));
            }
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
        !row.is_empty()
            || matches!(*self, Self::Fields { delimiter, empty_is_dark: true, .. } if row.text.contains(delimiter))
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
                .try_for_each(|field| {
                    visit(number(field).or_else(|| loose_cells(field).next()).unwrap_or(""))
                }),
            // NumPy prints `1. 0.`, but a lone `1.` is a star and a dot.
            Self::Loose
                if tokens(row.text).nth(1).is_some()
                    && tokens(row.text).all(|token| number(token).is_some()) =>
            {
                tokens(row.text).filter_map(number).try_for_each(visit)
            }
            Self::Loose => loose_cells(row.text).try_for_each(visit),
        }
    }
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// The digit of a whole number that is written with a point, such as `1.0` or `0.00e+00`.
fn number(token: &str) -> Option<&str> {
    let (digit, rest) = token.split_at_checked(1)?;
    let fraction = rest.strip_suffix("e+00").or(rest.strip_suffix("E+00")).unwrap_or(rest);
    let is_whole =
        fraction.strip_prefix('.').map_or(fraction.is_empty() && !rest.is_empty(), |zeros| {
            zeros.bytes().all(|byte| byte == b'0')
        });
    (is_whole && digit.as_bytes()[0].is_ascii_digit()).then_some(digit)
}

/// A word is one cell. Any other token is a cell for each of its characters.
fn loose_cells(text: &str) -> impl Iterator<Item = &str> {
    /// These choose how an emoji is drawn, or are invisible.
    const UNSEEN: [&str; 4] = ["\u{FE0E}", "\u{FE0F}", "\u{200B}", "\u{FEFF}"];

    let cells = tokens(text).flat_map(|token| {
        let is_word = is_known_word(token) || has_three_letters(token);
        token.split_inclusive(move |_| !is_word)
    });
    cells.filter(|cell| cell.len() != 3 || !UNSEEN.contains(cell))
}

/// Two letters could be a row of lit and dark cells. Three different ones make a word.
fn has_three_letters(token: &str) -> bool {
    (3..=12).contains(&token.len())
        && token.bytes().all(|byte| byte.is_ascii_alphabetic())
        && token.bytes().fold(0_u32, |seen, byte| seen | 1 << (byte & 31)).count_ones() >= 3
}
