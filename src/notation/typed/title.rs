//! Tells a title from a row. A title has words in it, and nothing that could be a row of cells.

use std::collections::BTreeSet;

use super::TypedError;
use super::cells::{delimiter_of, plain_cells};
use super::layout::is_ruled;
use super::lines::{Line, is_separator, tokens};
use super::symbols::{is_dark, is_state_word};

/// How much of a text is looked at.
const SAMPLE_LINES: usize = 16;
const SAMPLE_BYTES: usize = 400;
/// So many cells on end are a row, however wide the board.
const SURELY_A_ROW: usize = 64;

/// How many of the lines are the title.
pub(super) fn length(lines: &[Line]) -> Result<usize, TypedError> {
    let mut length = 0;
    for (index, line) in
        lines.iter().enumerate().filter(|(_, line)| is_written(line)).take(SAMPLE_LINES)
    {
        if !is_text(line, &lines[index + 1..])? {
            break;
        }
        length = index + 1;
    }
    // An underline need not be as long as a row.
    let is_underline = |line: &Line| length > 0 && is_ruled(line) && line.text.starts_with('=');
    Ok(length + usize::from(lines.get(length).is_some_and(is_underline)))
}

/// Why rows that could not be read are no board, if it is that one of them is text.
pub(super) fn find_text_among(rows: &[Line]) -> Option<TypedError> {
    (1..rows.len()).find_map(|index| match is_text(&rows[index], &rows[..index.min(8)]) {
        Ok(true) => Some(TypedError::Text(rows[index].number)),
        other => other.err(),
    })
}

fn is_written(line: &Line) -> bool {
    !line.is_empty() && !is_ruled(line)
}

fn start_of<'a>(line: &'a Line) -> &'a str {
    &line.text[..line.text.floor_char_boundary(SAMPLE_BYTES)]
}

fn lowercase_cells(text: &str) -> Vec<String> {
    let cells = plain_cells(text).filter(|cell| !["[", "]", "/"].contains(cell));
    cells.map(str::to_lowercase).collect()
}

/// Whether the line is text beside these rows. Text together with a whole row is an error.
fn is_text(line: &Line, rows: &[Line]) -> Result<bool, TypedError> {
    let text = start_of(line);
    let rows = rows.iter().rev().filter(|row| is_written(row)).take(SAMPLE_LINES);
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic());
    let has_letters = words.any(|word| !word.is_empty() && !is_state_word(word));
    let (Some(last), true) = (rows.clone().next(), has_letters) else { return Ok(false) };
    let mut own: BTreeSet<String> = rows.flat_map(|row| lowercase_cells(start_of(row))).collect();
    if own.contains("0") || own.contains("1") {
        own.extend(["0".into(), "1".into()]);
    }
    let is_own = |cell: &str| own.contains(&cell.to_lowercase()) || is_state_word(cell);
    let width = lowercase_cells(start_of(last)).len();

    // One strange character is a slip of the hand, and so are two in a line as long as a row.
    let cells = lowercase_cells(text);
    let strange: BTreeSet<&String> =
        cells.iter().filter(|cell| !is_own(cell) && !is_dark(cell) && *cell != "1").collect();
    let characters: BTreeSet<char> = strange.iter().flat_map(|cell| cell.chars()).collect();
    let slips = if cells.len() == width { 2 } else { 1 };
    if characters.len() <= slips || !characters.iter().any(|symbol| symbol.is_alphabetic()) {
        return Ok(false);
    }

    // Words are cells where there is one in each field, as in `1,NaN` or `red red`.
    let fields: Vec<&str> = tokens(text).collect();
    let own_fields = fields.iter().filter(|field| is_own(field)).count();
    let is_laid_out_alike = fields.len() > 1
        && fields.len() == tokens(start_of(last)).count()
        && delimiter_of(std::slice::from_ref(line)) == delimiter_of(std::slice::from_ref(last));
    let are_all_alike = fields.iter().all(|field| *field == fields[0]);
    if is_laid_out_alike && (are_all_alike || 2 * own_fields >= fields.len()) {
        return Ok(false);
    }

    let width = width.clamp(1, SURELY_A_ROW);
    let holds_a_row = if tokens(start_of(last)).nth(1).is_some() {
        let mut runs = fields.split(|field| !is_own(field));
        runs.any(|run| run.len() >= width.max(2))
    } else {
        // Digits that are no cells make it a number, such as a date.
        let is_cell = |symbol: char| is_own(symbol.encode_utf8(&mut [0; 4]));
        let mut runs = text.split(|symbol: char| !is_cell(symbol) && !symbol.is_ascii_digit());
        runs.any(|run| run.chars().all(is_cell) && run.chars().take(SURELY_A_ROW).count() == width)
    };
    if holds_a_row { Err(TypedError::CellsAndText(line.number)) } else { Ok(true) }
}

/// The two sides that a line such as `3 2`, `3x2` or `3` gives, in either order.
pub(super) fn size(text: &str) -> Option<(usize, usize)> {
    let parts = text.split(|symbol| is_separator(symbol) || "xX×".contains(symbol));
    let sides: Vec<&str> = parts.filter(|part| !part.is_empty()).take(3).collect();
    let side = |text: &str| {
        let is_plain_number = text.len() <= 5 && text.starts_with(|it| ('1'..='9').contains(&it));
        if is_plain_number { text.parse().ok() } else { None }
    };
    match sides[..] {
        [both] => side(both).zip(side(both)),
        [one, other] => side(one).zip(side(other)),
        _ => None,
    }
}
