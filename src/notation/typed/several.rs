//! Cuts a text of several boards into one text for each.

use super::cells::tokens;
use super::lines::{self, Row};
use super::symbols::is_dark;
use super::title::{LineKind, Sample};
use super::{TypedError, TypedOptions};

/// Lines of a larger text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub first_line: usize,
    pub text: String,
}

/// The runs of lines between blank lines.
pub(crate) fn blocks(text: &str) -> impl Iterator<Item = Block> + '_ {
    // Where dark has no symbol, a spreadsheet's empty row is a dark one.
    let names_dark = tokens(text).any(is_dark);
    let is_blank =
        move |row: &Row| row.text.trim_matches(' ').is_empty() || (names_dark && row.is_empty());
    let mut lines = lines::numbered(text, 1).peekable();
    std::iter::from_fn(move || {
        let first = lines.find(|row| !is_blank(row))?;
        let mut block = Block { first_line: first.line, text: first.text.to_owned() };
        while let Some(row) = lines.next_if(|row| !is_blank(row)) {
            block.text.push('\n');
            block.text.push_str(row.text);
        }
        Some(block)
    })
}

impl Block {
    /// Whether this is only a title, with a blank line between it and the board in `next`.
    pub fn is_title_of(&self, next: &Self, options: &TypedOptions) -> bool {
        const SAMPLE_LINES: usize = 16;

        let board: Vec<Row> = lines::numbered(&next.text, 1).take(SAMPLE_LINES).collect();
        // The last line is a row, whatever title the board has of its own.
        let sample = Sample::of(board.last());
        let is_text = |row: Row| {
            sample.classify(&row) == LineKind::Text || row.text.trim().trim_matches('=').is_empty()
        };
        if !lines::numbered(&self.text, 1).all(is_text) {
            return false;
        }
        // A board in other symbols than the next one's looks like text beside it.
        match options.read(&self.text, &mut Vec::new()) {
            Ok(puzzle) => puzzle.rules().cell_count() == 1,
            Err(TypedError::Ambiguous(..)) => !self.text.contains('\n'),
            Err(_) => true,
        }
    }

    /// Puts `next` at the end, on the lines that it had.
    pub fn join(&mut self, next: &Self) {
        let last_line = self.first_line + self.text.matches('\n').count();
        self.text.push_str(&"\n".repeat(next.first_line - last_line));
        self.text.push_str(&next.text);
    }
}
