//! Tells a title from a row. A title has a word in it, and nothing that could be a row of cells.

use std::collections::BTreeSet;

use super::TypedError;
use super::TypedOptions;
use super::cells::{Spacing, plain_cells, tokens};
use super::lines::{self, Row, is_separator};
use super::symbols::{is_dark, is_known_word};
use crate::notation::Warning;

/// How much of a text is looked at.
const SAMPLE_LINES: usize = 16;
const SAMPLE_BYTES: usize = 400;
/// So many cells on end are a row, however wide the board.
const SURELY_A_ROW: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Cells,
    Text,
    /// Words beside a whole row of cells, as in `1011 # top`.
    Both,
}

/// What the rows of a board look like, to hold another line against.
pub(super) struct Sample {
    symbols: BTreeSet<String>,
    width: usize,
    is_spaced: bool,
    /// What stands between the cells, unless that is only spaces.
    delimiter: Option<char>,
}

fn start_of(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

fn lowercase_cells(text: &str) -> Vec<String> {
    let cells = plain_cells(start_of(text)).filter(|cell| !["[", "]", "/"].contains(cell));
    cells.map(str::to_lowercase).collect()
}

impl Sample {
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>) -> Self {
        let mut sample =
            Self { symbols: BTreeSet::new(), width: 0, is_spaced: false, delimiter: None };
        for row in rows.into_iter().filter(|row| !row.is_empty()).take(SAMPLE_LINES) {
            let cells = lowercase_cells(row.text);
            let fields = start_of(row.text).split([',', ';', '\t']).count();
            let has_gaps = !cells.iter().any(|cell| is_dark(cell));
            sample.width = sample.width.max(cells.len()).max(if has_gaps { fields } else { 0 });
            sample.is_spaced |= tokens(start_of(row.text)).nth(1).is_some();
            let delimiter =
                start_of(row.text).trim().chars().find(|symbol| ",;\t|".contains(*symbol));
            sample.delimiter = sample.delimiter.or(delimiter);
            sample.symbols.extend(cells);
        }
        sample
    }

    fn is_cell(&self, cell: &str) -> bool {
        self.symbols.contains(cell) || cell == "1" || is_dark(cell) || is_known_word(cell)
    }

    pub fn classify(&self, line: &Row) -> LineKind {
        let cells = lowercase_cells(line.text);
        if !self.has_word(&cells) || self.has_a_field_for_each_cell(line) {
            return LineKind::Cells;
        }
        if self.holds_a_row(line) { LineKind::Both } else { LineKind::Text }
    }

    /// Whether the rows have this cell, or its partner: 1 for 0, `on` for `off`.
    fn is_own_cell(&self, cell: &str) -> bool {
        let are_partners = |own: &str| {
            [own, cell].iter().all(|symbol| ["0", "1"].contains(symbol))
                || (is_known_word(own) && is_known_word(cell))
        };
        self.symbols.contains(cell) || self.symbols.iter().any(|own| are_partners(own))
    }

    fn is_one_own_cell(&self, token: &str) -> bool {
        matches!(&lowercase_cells(token)[..], [cell] if self.is_own_cell(cell))
    }

    /// Whether some part of the line is a whole row, spaced as the rows are.
    fn holds_a_row(&self, line: &Row) -> bool {
        let width = self.width.clamp(1, SURELY_A_ROW);
        let tokens: Vec<&str> = tokens(start_of(line.text)).collect();
        if self.is_spaced {
            let mut runs = tokens.split(|token| !self.is_one_own_cell(token));
            return runs.any(|run| run.len() >= width);
        }
        tokens.into_iter().map(lowercase_cells).any(|cells| {
            // Digits that are no cells make it a number, such as a date.
            let is_number =
                cells.iter().any(|cell| !self.is_cell(cell) && cell.parse::<u8>().is_ok());
            let mut runs = cells.split(|cell| !self.is_own_cell(cell));
            !is_number && runs.any(|run| run.len().min(SURELY_A_ROW) == width)
        })
    }

    /// One strange symbol is a slip of the hand, and so are two in a line as long as a row.
    fn has_word(&self, cells: &[String]) -> bool {
        let strange: BTreeSet<char> =
            cells.iter().filter(|cell| !self.is_cell(cell)).flat_map(|cell| cell.chars()).collect();
        let slips = if cells.len() == self.width { 2 } else { 1 };
        strange.len() > slips && strange.iter().any(|symbol| symbol.is_alphabetic())
    }

    /// Such as `1,NaN` or `lit lit`, but not the names of columns.
    fn has_a_field_for_each_cell(&self, line: &Row) -> bool {
        let fields: Vec<&str> = tokens(start_of(line.text)).collect();
        let is_strange = |field: &&str| !self.is_one_own_cell(field);
        let strange: Vec<&str> = fields.iter().copied().filter(is_strange).collect();
        let are_alike = strange.windows(2).all(|pair| pair[0] == pair[1]);
        self.is_spaced
            && self.delimiter.is_none_or(|delimiter| line.text.contains(delimiter))
            && fields.len() == self.width
            && (are_alike || 2 * strange.len() <= fields.len())
    }
}

fn is_made_of(row: &Row, symbol: char) -> bool {
    row.text.trim().chars().all(|other| other == symbol)
}

/// Takes the title off the rows, and says whether there was one.
pub(super) fn remove(
    rows: &mut Vec<Row>,
    options: &TypedOptions,
    warnings: &mut Vec<Warning>,
) -> Result<bool, TypedError> {
    let has_words = remove_words(rows, warnings)?;
    let has_size = remove_size(rows, options, warnings)?;
    if let [first, rest @ ..] = &rows[..]
        && has_words
        && is_made_of(first, '-')
        && !rest.iter().any(|row| row.text.contains('-'))
    {
        warnings.push(Warning::RowOrTitle(first.line));
    }
    Ok(has_words || has_size)
}

fn remove_words(rows: &mut Vec<Row>, warnings: &mut Vec<Warning>) -> Result<bool, TypedError> {
    let filled: Vec<Row> =
        rows.iter().filter(|row| !row.is_empty()).take(2 * SAMPLE_LINES).copied().collect();
    // The longest title is tried first, or its later lines would pass for rows.
    for count in (1..filled.len().min(SAMPLE_LINES)).rev() {
        let (title, board) = filled.split_at(count);
        let sample = Sample::of(board);
        let kind = |row: &Row| {
            let is_underline = row.line > title[0].line && is_made_of(row, '=');
            if is_underline { LineKind::Text } else { sample.classify(row) }
        };
        if title.iter().any(|row| kind(row) == LineKind::Cells) {
            continue;
        }
        if let Some(row) = title.iter().find(|row| kind(row) == LineKind::Both) {
            return Err(TypedError::CellsAndText(row.line));
        }
        warnings.extend(title.iter().map(|row| Warning::skipped(row.line, row.text)));
        rows.retain(|row| row.line > title[count - 1].line);
        return Ok(true);
    }
    Ok(false)
}

/// The inputs of programming contests give the size first, as in `3 3` or `3`.
fn remove_size(
    rows: &mut Vec<Row>,
    options: &TypedOptions,
    warnings: &mut Vec<Warning>,
) -> Result<bool, TypedError> {
    let [first, rest @ ..] = &rows[..] else { return Ok(false) };
    let Some((one, other)) = read_size(first.text) else { return Ok(false) };
    if rest.iter().all(Row::is_empty) {
        return Ok(false);
    }
    let rest = lines::split_single(rest.to_vec())?;
    let spacing = Spacing::of(&rest);
    let rest: Vec<&Row> = rest.iter().filter(|row| spacing.counts(row)).collect();
    let width = rest.first().map_or(0, |row| spacing.width_of(row));
    let found = match options.size {
        Some((wide, high)) if wide.checked_mul(high) == Some(width * rest.len()) => (wide, high),
        Some(_) => return Ok(false),
        None => (width, rest.len()),
    };
    if found != (one, other) && found != (other, one) {
        return Ok(false);
    }
    let is_value = |cell: &str| cell.parse::<u8>().is_ok_and(|value| value < options.colors);
    let could_be_a_row =
        plain_cells(first.text).count() == width && plain_cells(first.text).all(is_value);
    if could_be_a_row && options.size.is_none() {
        warnings.push(Warning::RowOrTitle(first.line));
        return Ok(false);
    }
    warnings.push(Warning::skipped(first.line, first.text));
    rows.remove(0);
    Ok(true)
}

fn read_size(text: &str) -> Option<(usize, usize)> {
    let parts = start_of(text).split(|symbol| is_separator(symbol) || "xX×".contains(symbol));
    let sides: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let side = |text: &str| text.parse().ok().filter(|_| !text.starts_with('0'));
    match sides[..] {
        [both] => side(both).zip(side(both)),
        [one, other] => side(one).zip(side(other)),
        _ => None,
    }
}
