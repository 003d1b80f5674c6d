//! Cuts a text of several boards into one text for each.

use std::collections::BTreeSet;

use super::cells::plain_cells;
use super::lines::{self, is_separator, tokens};
use super::symbols::{is_dark, is_state_word, is_word};
use super::{TypedError, TypedOptions, title};

/// Whole lines of a larger text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block<'a> {
    pub first_line: usize,
    pub text: &'a str,
}

/// The runs of lines between blank lines. A line with the size of the board below it begins one too.
pub(crate) fn blocks(text: &str, colors: u8) -> impl Iterator<Item = Block<'_>> {
    // Where dark has no symbol, a spreadsheet's empty row is a dark one.
    let spells_dark = tokens(text).any(is_dark);
    let is_blank = move |line: &str| {
        line.bytes().all(|byte| byte == b' ') || (spells_dark && line.chars().all(is_separator))
    };
    let mut lines = lines::split_boards(text).zip(1..).peekable();
    std::iter::from_fn(move || {
        let (first, first_line) = lines.find(|(line, _)| !is_blank(line))?;
        let start = lines::offset(text, first);
        let mut last = first;
        // "Board 2" begins another board under "Board 1".
        let heading = tokens(first).next().filter(|word| {
            is_word(word) && !is_state_word(word) && first.contains(char::is_numeric)
        });
        let is_heading = |line: &str| {
            heading.is_some() && tokens(line).next() == heading && tokens(line).count() == 2
        };
        for _ in 0..rows_under_size(&text[start..], colors).unwrap_or(usize::MAX) {
            let Some((line, _)) =
                lines.next_if(|(line, _)| !is_blank(line) && (last == first || !is_heading(line)))
            else {
                break;
            };
            last = line;
        }
        Some(Block { first_line, text: &text[start..lines::offset(text, last) + last.len()] })
    })
}

/// How many rows follow a first line that is their size, if another size comes straight after them.
fn rows_under_size(text: &str, colors: u8) -> Option<usize> {
    let first = lines::split(text).next()?;
    let (one, other) = title::size(first)?;
    let fits = |&(height, width): &(usize, usize)| {
        let is_value = |cell: &str| cell.parse().is_ok_and(|value: u8| value < colors);
        let could_be_a_row =
            plain_cells(first).count() == width && plain_cells(first).all(is_value);
        let mut below = lines::split(text).skip(1);
        !could_be_a_row
            && below.by_ref().take(height).all(|row| plain_cells(row).count() == width)
            && below.next().and_then(title::size).is_some()
    };
    [(one, other), (other, one)].into_iter().find(fits).map(|(height, _)| height)
}

impl<'a> Block<'a> {
    /// This block and `next` as one, if this is only the title of that. Both are slices of `whole`.
    pub fn as_title_of(self, next: Self, whole: &'a str, options: &TypedOptions) -> Option<Self> {
        // Most blocks are boards, whose one or two letters settle it at once.
        let symbols = self.text.chars().take(80).filter(|symbol| !is_separator(*symbol));
        if !self.text.contains(char::is_alphabetic) || BTreeSet::from_iter(symbols).len() < 3 {
            return None;
        }
        let end = lines::offset(whole, next.text) + next.text.len();
        let text = &whole[lines::offset(whole, self.text)..end];
        let lines = lines::read(text, self.first_line).ok()?;
        if lines::filled(&lines[title::length(&lines).ok()?..]).next()?.number < next.first_line {
            return None;
        }
        // A board in other symbols than the next one's looks like text beside it.
        let is_a_board = match options.read(self.text, 1, &mut Vec::new()) {
            Ok(reading) => reading.puzzle.rules().cell_count() > 1,
            Err(TypedError::Ambiguous(..)) => self.text.contains('\n'),
            Err(_) => false,
        };
        if is_a_board { None } else { Some(Self { text, ..self }) }
    }
}
