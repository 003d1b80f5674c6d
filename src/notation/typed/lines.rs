//! Finds the rows of a board in text: under a title, in brackets, or all on one line.

use std::collections::BTreeSet;

use super::TypedError;
use super::symbols::{is_dark, is_known_word};
use crate::puzzle::{MAX_CLASSIC_SIDE, PuzzleError};

/// The largest board, with room for a title and for empty rows of a spreadsheet.
const MAX_ROWS: usize = 2 * MAX_CLASSIC_SIDE;
/// How much of a text is looked at to tell a title from a row.
const SAMPLE_LINES: usize = 16;
const SAMPLE_CHARS: usize = 400;

#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '|' | '"' | '\'')
}

impl Row<'_> {
    pub fn is_empty(&self) -> bool {
        self.text.chars().all(is_separator)
    }

    fn tokens(&self) -> impl Iterator<Item = &str> {
        let end = self.text.floor_char_boundary(SAMPLE_CHARS);
        self.text[..end]
            .split(|symbol| is_separator(symbol) || "[]/".contains(symbol))
            .filter(|token| !token.is_empty())
    }

    /// Its first symbols in lower case, apart from words such as `true`.
    fn symbols(&self) -> Vec<char> {
        self.tokens()
            .filter(|token| !is_known_word(token))
            .flat_map(str::chars)
            .flat_map(char::to_lowercase)
            .collect()
    }

    /// Whether this is words rather than cells. A row with a slip in it must never pass for that.
    pub fn is_text_beside(&self, board: &[Self]) -> bool {
        let alphabet: BTreeSet<char> =
            board.iter().take(SAMPLE_LINES).flat_map(Self::symbols).collect();
        let (symbols, tokens) = (self.symbols(), self.tokens().collect::<Vec<_>>());
        let is_foreign =
            |symbol: &char| !alphabet.contains(symbol) && !is_dark(symbol.encode_utf8(&mut [0; 4]));
        let foreign: Vec<char> = symbols.iter().copied().filter(is_foreign).collect();
        let kinds = foreign.iter().collect::<BTreeSet<_>>().len();
        let could_be_a_row =
            board.first().is_some_and(|next| next.symbols().len() == symbols.len());
        let cells = tokens
            .iter()
            .filter(|token| {
                is_known_word(token)
                    || !token.chars().flat_map(char::to_lowercase).any(|symbol| is_foreign(&symbol))
            })
            .count();
        let repeats_words = tokens.len() > 1
            && tokens.iter().collect::<BTreeSet<_>>().len() <= (tokens.len() - 1).min(2);
        foreign.iter().any(|symbol| symbol.is_alphabetic())
            && kinds >= if could_be_a_row { 3 } else { 2 }
            && 2 * foreign.len() >= symbols.iter().filter(|symbol| symbol.is_alphanumeric()).count()
            && !repeats_words
            && (cells < 2 || 2 * cells < tokens.len())
    }
}

/// The rows, with those that are only separators: in a spreadsheet they may be dark rows.
/// Also says whether a title stood above them.
pub(super) fn rows(text: &str) -> Result<(Vec<Row<'_>>, bool), TypedError> {
    let (rows, has_title) = match opening_bracket(text) {
        Some(start) => (in_brackets(text, start)?, false),
        None => without_title(lines(text, 1)?),
    };
    let mut filled = rows.iter().filter(|row| !row.is_empty());
    match (filled.next(), filled.next()) {
        (None, _) => Err(TypedError::Empty),
        (Some(&only), None) => Ok((split_line(only)?.unwrap_or(rows), has_title)),
        _ => Ok((rows, has_title)),
    }
}

fn limited<'a>(mut rows: impl Iterator<Item = Row<'a>>) -> Result<Vec<Row<'a>>, TypedError> {
    let kept = rows.by_ref().take(MAX_ROWS).collect();
    if rows.all(|row| row.is_empty()) { Ok(kept) } else { Err(PuzzleError::SideTooLong.into()) }
}

fn lines(text: &str, first_line: usize) -> Result<Vec<Row<'_>>, TypedError> {
    let numbered = text
        .lines()
        .flat_map(|line| line.split('\r'))
        .zip(first_line..)
        .map(|(text, line)| Row { line, text });
    // Markdown fences a board with three backticks, and rules off the head of a table with dashes.
    let is_rule = |text: &str| {
        text.contains("|--")
            && text.chars().all(|symbol| "|-: ".contains(symbol))
            && text.matches('|').count() > 2
    };
    limited(numbered.filter(|row| {
        !row.text.trim_matches(' ').is_empty()
            && !row.text.trim().starts_with("```")
            && !is_rule(row.text)
    }))
}

fn without_title(mut rows: Vec<Row>) -> (Vec<Row>, bool) {
    let filled: Vec<Row> =
        rows.iter().filter(|row| !row.is_empty()).take(2 * SAMPLE_LINES).copied().collect();
    let is_underline = |row: &Row| row.text.trim().chars().all(|symbol| symbol == '=');
    let is_title = |count: usize| {
        let (title, board) = filled.split_at(count);
        !is_underline(&title[0])
            && title.iter().all(|row| row.is_text_beside(board) || is_underline(row))
    };
    if let Some(count) = (1..filled.len().min(SAMPLE_LINES)).rev().find(|&count| is_title(count)) {
        rows.retain(|row| row.line > filled[count - 1].line);
        return (rows, true);
    }
    (rows, false)
}

/// Rows apart by `/`, `|` or `;`. Between single cells the last two are only separators.
fn split_line(row: Row) -> Result<Option<Vec<Row>>, TypedError> {
    let is_one_cell = |part: &str| {
        let part = part.trim_matches(is_separator);
        part.chars().nth(1).is_none() || is_known_word(part)
    };
    let splits = |&mark: &char| {
        row.text.contains(mark) && (mark == '/' || !row.text.split(mark).all(is_one_cell))
    };
    let parts =
        |mark| row.text.split(mark).map(|text| Row { text, ..row }).filter(|part| !part.is_empty());
    ['/', '|', ';'].into_iter().find(splits).map(|mark| limited(parts(mark))).transpose()
}

fn has_few_letters(text: &str) -> bool {
    Row { line: 0, text }
        .symbols()
        .into_iter()
        .filter(|symbol| symbol.is_alphabetic())
        .collect::<BTreeSet<_>>()
        .len()
        < 3
}

/// Code may stand around the brackets, such as `board = array(`, but cells may not.
fn is_cells(text: &str) -> bool {
    text.contains(|symbol: char| !is_separator(symbol) && !"(){}`".contains(symbol))
        && !text.contains(['=', ':'])
        && has_few_letters(text)
}

/// Where a board in brackets begins. Brackets around words, or above cells, belong to a title.
fn opening_bracket(text: &str) -> Option<usize> {
    if text[text.rfind(']').unwrap_or(text.len())..].lines().skip(1).any(is_cells) {
        return None;
    }
    let starts = text.match_indices('[').take(SAMPLE_LINES).map(|(start, _)| start);
    starts.into_iter().find(|&start| {
        has_few_letters(text[start + 1..].split(['[', ']']).next().unwrap_or_default())
    })
}

/// Each innermost pair of brackets is a row. One pair alone holds lines, or quoted rows.
fn in_brackets(text: &str, start: usize) -> Result<Vec<Row<'_>>, TypedError> {
    let breaks = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
    let mut line = 1 + breaks(&text[..start]);
    let end = text.rfind(']').filter(|&end| end > start).ok_or(TypedError::Brackets(line))?;
    if text[..start].lines().chain(text[end + 1..].lines()).any(is_cells) {
        return Err(TypedError::Brackets(line));
    }
    let (mut rows, mut depth, mut opened) = (Vec::new(), 0_usize, false);
    let mut from = start;
    for (at, bracket) in text[start..=end].match_indices(['[', ']']) {
        let between = Row { line, text: &text[from..start + at] };
        let closes = bracket == "]";
        if closes && opened {
            rows.push(between);
        } else if !between.is_empty() || (closes && depth == 0) {
            return Err(TypedError::Brackets(line));
        }
        if rows.len() > MAX_CLASSIC_SIDE {
            return Err(PuzzleError::SideTooLong.into());
        }
        depth = if closes { depth - 1 } else { depth + 1 };
        (opened, from, line) = (!closes, start + at + 1, line + breaks(between.text));
    }
    match rows[..] {
        _ if depth > 0 => Err(TypedError::Brackets(line)),
        // `[x][x]` is two boxes side by side, not a column.
        [first, second, ..]
            if first.line == second.line
                && first.symbols().len() <= 1
                && first.tokens().nth(1).is_none()
                && !text[start + 1..].trim_start().starts_with('[') =>
        {
            Err(TypedError::Brackets(first.line))
        }
        [only] => {
            let is_list_of_rows = only.text.contains(['"', '\''])
                && only
                    .tokens()
                    .any(|token| token.chars().nth(1).is_some() && !is_known_word(token));
            let marks: &[char] = if is_list_of_rows { &[','] } else { &[';'] };
            let parts = lines(only.text, only.line)?
                .into_iter()
                .flat_map(|row| row.text.split(marks).map(move |text| Row { text, ..row }));
            limited(parts.filter(|row| !row.is_empty()))
        }
        _ => Ok(rows),
    }
}
