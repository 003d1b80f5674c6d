//! Cuts rows into cells. They are in boxes, or the fields of a spreadsheet, or else plain.

use super::TypedError;
use super::lines::{self, Line, filled, is_separator, tokens};
use super::symbols::{EMPTY, Symbols, is_word};
use crate::notation::{Warning, excerpt};
use crate::puzzle::{MAX_CLASSIC_SIDE, PuzzleError};

/// These choose how an emoji is drawn, or are invisible.
pub(super) const UNSEEN: [char; 4] = ['\u{FE0E}', '\u{FE0F}', '\u{200B}', '\u{FEFF}'];
/// A comma comes last, because beside any of the others it is a decimal comma.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// One with no cells is a gap between rows.
#[derive(Clone)]
pub(super) struct Row {
    pub line: usize,
    /// At first the number of each cell's symbol, and in the end its value.
    pub cells: Vec<u8>,
}

#[derive(Clone, Default)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    pub symbols: Symbols,
    pub warnings: Vec<Warning>,
    longest_row: usize,
}

impl Table {
    /// With a `size`, one line may hold the whole board.
    pub fn read(lines: &[Line], size: Option<(usize, usize)>) -> Result<Self, TypedError> {
        let first = filled(lines).next().ok_or(TypedError::Empty)?;
        let cells = size.map_or(0, |(width, height)| width.saturating_mul(height));
        // A margin may make a row longer than a board's. The rules check the board itself.
        let longest_row = cells.min(MAX_CLASSIC_SIDE.pow(2)) + 2 * MAX_CLASSIC_SIDE;
        let mut table = Self { longest_row, ..Self::default() };
        if is_row_of_boxes(&first.text) {
            for line in lines {
                let cells: Option<Vec<&str>> = boxes(&line.text).take(longest_row + 1).collect();
                table.push(line, cells.ok_or(TypedError::Brackets(line.number))?)?;
            }
        } else if let Some(delimiter) = delimiter_of(lines)
            && let Some(sheet) = table.clone().with_fields(lines, delimiter)?
        {
            return Ok(sheet);
        } else {
            for line in lines {
                table.check_numbers(line)?;
                table.push(line, plain_cells(&line.text))?;
            }
        }
        Ok(table)
    }

    fn push<'a>(
        &mut self,
        line: &Line,
        symbols: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), TypedError> {
        let mut cells = Vec::new();
        for symbol in symbols {
            if cells.len() == self.longest_row {
                return Err(PuzzleError::SideTooLong.into());
            }
            cells.push(self.symbols.number(symbol, line.number)?);
        }
        self.rows.push(Row { line: line.number, cells });
        Ok(())
    }

    /// `None` if a field holds several cells, which makes the delimiters mere spacing.
    fn with_fields(mut self, lines: &[Line], delimiter: char) -> Result<Option<Self>, TypedError> {
        let has_borders = filled(lines).all(|line| line.text.trim_start().starts_with('|'));
        let mut text = String::new();
        for line in lines {
            if line.text.matches(delimiter).count() > self.longest_row {
                return Err(PuzzleError::SideTooLong.into());
            }
            text += match line.text.trim().strip_prefix('|') {
                Some(inside) if has_borders => inside.strip_suffix('|').unwrap_or(inside),
                _ => &line.text,
            };
            // The reader would pass over a line with nothing on it.
            text += " \n";
        }
        let mut format = csv::ReaderBuilder::new();
        format.delimiter(delimiter as u8).has_headers(false).flexible(true);
        let mut records = format.from_reader(text.as_bytes()).into_records();
        for line in lines {
            let Some(Ok(record)) = records.next() else { return Ok(None) };
            let cells: Option<Vec<&str>> = record.iter().map(as_one_cell).collect();
            let Some(cells) = cells else { return Ok(None) };
            let is_gap = line.is_empty() && !line.text.contains(delimiter);
            self.push(line, if is_gap { Vec::new() } else { cells })?;
        }
        Ok(Some(self))
    }

    /// Refuses a number that is no value. Digits in groups of one length, as in `110 011`, are cells.
    fn check_numbers(&mut self, line: &Line) -> Result<(), TypedError> {
        if line.text.trim().bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Ok(());
        }
        let spaced = line.text.split(|symbol| is_separator(symbol) && symbol != ',');
        let pieces = spaced.map(|piece| piece.trim_matches(',')).filter(|piece| !piece.is_empty());
        let mut pieces: Vec<&str> = pieces.take(self.longest_row).collect();
        if let [only] = pieces[..] {
            pieces = tokens(only).take(self.longest_row).collect();
        }
        let is_long_number = |piece: &&&str| {
            let is_number = piece.replace(',', ".").parse::<f64>().is_ok();
            is_number
                && piece.trim_start_matches('-').starts_with(|first: char| first.is_numeric())
                && (as_one_cell(piece).is_none() || piece.contains(','))
        };
        let (Some(number), [others @ .., last]) = (pieces.iter().find(is_long_number), &pieces[..])
        else {
            return Ok(());
        };
        let are_digits = pieces.iter().all(|piece| piece.bytes().all(|it| it.is_ascii_digit()));
        // Only the last group may be shorter, and only after groups too long to be values.
        let are_alike = others.iter().all(|piece| piece.len() == number.len())
            && (last.len() == number.len() || number.len() > 2);
        if are_digits && are_alike && !others.is_empty() {
            self.warnings = vec![Warning::DigitGroup { line: line.number, group: excerpt(number) }];
        } else if !others.is_empty() {
            return Err(TypedError::NotAValue { line: line.number, number: excerpt(number) });
        }
        Ok(())
    }

    pub fn line_with_empty_cell(&self) -> Option<usize> {
        self.rows.iter().find(|row| row.cells.contains(&EMPTY)).map(|row| row.line)
    }

    /// Whether the only empty cells are whole rows or the last column, which may as well be margin.
    pub fn has_doubtful_margin(&self) -> bool {
        let rows = self.rows.iter().map(|row| &row.cells[..]);
        let filled: Vec<&[u8]> = rows.filter(|row| row.iter().any(|&it| it != EMPTY)).collect();
        let margin = usize::from(filled.iter().all(|row| row.ends_with(&[EMPTY])));
        self.rows.len() > 1 && filled.iter().all(|row| !row[..row.len() - margin].contains(&EMPTY))
    }

    /// Without a spreadsheet's empty rows, and the empty cells to the left and the right of the board.
    pub fn without_margin(mut self) -> Self {
        let first_filled = |row: &Row| row.cells.iter().position(|&cell| cell != EMPTY);
        let left = self.rows.iter().filter_map(first_filled).min().unwrap_or(0);
        for Row { cells, .. } in &mut self.rows {
            while cells.pop_if(|last| *last == EMPTY).is_some() {}
            cells.drain(..left.min(cells.len()));
        }
        self
    }
}

/// The one that stands between cells, or else one that stands beside them.
pub(super) fn delimiter_of(lines: &[Line]) -> Option<char> {
    let is_between = |&delimiter: &char| {
        filled(lines).any(|line| line.text.trim_matches(is_separator).contains(delimiter))
    };
    let is_beside = |&delimiter: &char| filled(lines).any(|line| line.text.contains(delimiter));
    let between = DELIMITERS.into_iter().find(is_between);
    between.or_else(|| DELIMITERS.into_iter().find(is_beside))
}

/// The cell in each box, as in `[x][ ][x]`, or `None` for what is not a box.
fn boxes(text: &str) -> impl Iterator<Item = Option<&str>> {
    text.trim_end_matches(is_separator).split_inclusive(']').map(|piece| {
        let inside = piece.trim_start_matches(is_separator).strip_prefix('[')?.strip_suffix(']')?;
        if inside.contains(',') { None } else { as_one_cell(inside) }
    })
}

pub(super) fn is_row_of_boxes(text: &str) -> bool {
    boxes(text).all(|cell| cell.is_some()) && boxes(text).nth(1).is_some()
}

/// The symbol of a field that is one cell: empty, a character, a word or a whole number.
pub(super) fn as_one_cell(field: &str) -> Option<&str> {
    let field = field.trim_matches(|symbol| is_separator(symbol) || UNSEEN.contains(&symbol));
    if field.chars().nth(1).is_none() || is_word(field) { Some(field) } else { whole_number(field) }
}

/// The digit of a whole number that is written with decimals, such as `1.0`, `1,00` or `0.00e+00`.
pub(super) fn whole_number(token: &str) -> Option<&str> {
    let (digit, rest) = token.split_at_checked(1)?;
    let fraction = rest.strip_suffix("e+00").or(rest.strip_suffix("E+00")).unwrap_or(rest);
    let is_whole = match fraction.strip_prefix(['.', ',']) {
        Some(zeros) => zeros.bytes().all(|byte| byte == b'0'),
        None => fraction.is_empty() && !rest.is_empty(),
    };
    if is_whole && digit.as_bytes()[0].is_ascii_digit() { Some(digit) } else { None }
}

/// A word is one cell, and so is a number among others. Any other token is a cell for each character.
pub(super) fn plain_cells(text: &str) -> impl Iterator<Item = &str> {
    // NumPy prints `1. 0.`, but a lone `1.` is a star and a dot.
    let is_spaced = text.contains(['.', '+']) && tokens(text).nth(1).is_some();
    let cells = tokens(text).flat_map(move |token| {
        let token = if is_spaced { whole_number(token).unwrap_or(token) } else { token };
        let is_one_cell = is_word(token);
        token.split_inclusive(move |_| !is_one_cell)
    });
    cells.filter(|cell| cell.len() == 1 || !cell.starts_with(UNSEEN))
}

/// A board written as the bits of one number, such as `0x5400`. `0x00` could be four cells.
pub(super) fn find_mask(text: &str, first_line: usize) -> Option<TypedError> {
    const SAMPLE: usize = 16;

    let is_mask = |token: &&str| match token.split_at_checked(2) {
        Some(("0x" | "0X" | "0b", digits)) => {
            u128::from_str_radix(digits, 16).is_ok_and(|it| it > 0)
        }
        _ => false,
    };
    lines::split(text).zip(first_line..).take(SAMPLE).find_map(|(text, line)| {
        let unbracketed = tokens(text).map(|token| token.trim_matches(['[', ']']));
        Some(TypedError::Mask { line, mask: excerpt(unbracketed.take(SAMPLE).find(is_mask)?) })
    })
}
