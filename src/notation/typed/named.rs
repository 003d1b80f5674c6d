//! Reads a board that is written in the names of its states, by spelling its rows in digits.

use super::TypedError;
use super::lines::{self, Line};
use crate::notation::rows::{HOLE, digit};
use crate::notation::{Warning, excerpt};
use crate::puzzle::{MAX_VARIANT_CELLS, PuzzleError, States};

/// The largest board, in the longest names.
const MAX_BYTES: usize = 100 * MAX_VARIANT_CELLS;

/// What one line is made of.
#[derive(Default)]
struct Scan {
    /// In digits. A line holds several rows if they are apart by slashes or in brackets.
    rows: Vec<String>,
    /// How many of its characters belong to names, and how many to nothing.
    named: usize,
    strays: usize,
    /// The first word that has a stray character.
    stray_word: Option<String>,
}

struct Reader<'a> {
    states: &'a States,
    /// Folded, each with its value, and the longest first.
    names: Vec<(String, u8)>,
    /// Whether `NE` could be one name or two, so that cells need something between them.
    needs_gaps: bool,
}

/// A line with no text is a gap between rows.
pub(super) fn rows(
    text: &str,
    first_line: usize,
    states: &States,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Line<'static>>, TypedError> {
    if text.len() > MAX_BYTES {
        return Err(PuzzleError::TooManyCells.into());
    }
    let reader = Reader::new(states);
    let refusal = |line, word: &str| TypedError::NotAState {
        line,
        word: excerpt(word),
        states: states.list(),
    };
    let mut rows: Vec<Line> = Vec::new();
    // The last line of the title, which is refused after all if it could be a row, or no board follows.
    let mut title = None;
    for (text, line) in lines::split(text).zip(first_line..) {
        let scan = reader.scan(reader.without_label(text, line, warnings));
        match scan.stray_word {
            None if scan.rows.is_empty() && rows.is_empty() => {}
            None if scan.rows.is_empty() => rows.push(Line::new(line, "")),
            None => rows.extend(scan.rows.into_iter().map(|row| Line::new(line, row))),
            Some(_) if scan.named == 0 && is_rule(text) => {}
            Some(word) if rows.is_empty() && scan.strays > scan.named => {
                warnings.push(Warning::skipped(line, text));
                title = Some((line, word, lines::tokens(text).count()));
            }
            Some(word) => return Err(refusal(line, &word)),
        }
    }
    if let Some((line, word, word_count)) = title
        && rows.first().is_none_or(|row| row.number == line + 1 && row.text.len() == word_count)
    {
        warnings.clear();
        return Err(refusal(line, &word));
    }
    Ok(rows)
}

/// Such as the line under the heading of a table.
fn is_rule(line: &str) -> bool {
    line.chars().all(|symbol| "-=+_:| ".contains(symbol) || ('─'..='╿').contains(&symbol))
}

impl<'a> Reader<'a> {
    fn new(states: &'a States) -> Self {
        let mut names: Vec<(String, u8)> =
            states.names().iter().map(|name| states.folded(name)).zip(0..).collect();
        names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        let is_name = |symbol: char| names.iter().any(|(name, _)| name.chars().eq([symbol]));
        let needs_gaps =
            names.iter().any(|(name, _)| name.chars().count() > 1 && name.chars().all(is_name));
        Self { states, names, needs_gaps }
    }

    /// What follows a label, as in `Statues: N E S E`.
    fn without_label<'t>(
        &self,
        text: &'t str,
        line: usize,
        warnings: &mut Vec<Warning>,
    ) -> &'t str {
        if let Some((label, cells)) = text.split_once(':')
            && self.scan(label).stray_word.is_some()
            && let Scan { strays: 0, named: 1.., .. } = self.scan(cells)
        {
            warnings.push(Warning::skipped(line, label));
            return cells;
        }
        text
    }

    fn scan(&self, line: &str) -> Scan {
        let folded = self.states.folded(line);
        let mut scan = Scan::default();
        let mut row = String::new();
        let mut at = 0;
        while let Some(symbol) = folded[at..].chars().next() {
            if let Some((name, value)) = self.name_at(&folded, at) {
                row.push(digit(*value));
                scan.named += name.chars().count();
                at += name.len();
                continue;
            }
            match symbol {
                HOLE => row.push(HOLE),
                '/' | ']' | ')' => scan.rows.push(std::mem::take(&mut row)),
                _ if is_gap(symbol) => {}
                _ => {
                    scan.strays += 1;
                    scan.stray_word.get_or_insert_with(|| word_at(line, &folded, at));
                }
            }
            at += symbol.len_utf8();
        }
        scan.rows.push(row);
        scan.rows.retain(|row| !row.is_empty());
        scan
    }

    /// A name of one character may touch the next. A word must stand alone: `northeast` is not two cells.
    fn name_at(&self, text: &str, at: usize) -> Option<&(String, u8)> {
        let (before, rest) = text.split_at(at);
        self.names.iter().find(|(name, _)| {
            let Some(after) = rest.strip_prefix(name.as_str()) else { return false };
            let is_word = name.contains(char::is_alphanumeric)
                && (name.chars().count() > 1 || self.needs_gaps);
            let is_joined =
                before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
            !(is_word && is_joined)
        })
    }
}

fn is_gap(symbol: char) -> bool {
    lines::is_separator(symbol) || "[(、，│\u{200B}\u{FEFF}".contains(symbol)
}

/// As it was typed, which `folded` has changed in nothing but its case.
fn word_at(line: &str, folded: &str, at: usize) -> String {
    let place = folded[..at].split(is_gap).count() - 1;
    line.split(is_gap).nth(place).unwrap_or(line).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::rows;
    use crate::notation::typed::TypedOptions;

    fn read(states: &str, text: &str) -> Result<String, TypedError> {
        let states = States::from_list(states).unwrap();
        let options =
            TypedOptions { colors: states.names().len() as u8, states, ..TypedOptions::default() };
        let puzzle = options.read(text, 1, &mut Vec::new())?.puzzle;
        Ok(rows::write(puzzle.rules().shape(), puzzle.board().values()).join("/"))
    }

    #[test]
    fn a_board_in_names_reads_the_same_however_it_is_typed() {
        for (states, text) in [
            ("N,E,S,W", "NES\nWNE"),
            ("N,E,S,W", "nes/wne"),
            ("N E S W", "The statues\r\n\r\nN, E, S\r\nW, N, E\r\n,,\r\n"),
            ("N,E,S,W", "Top: N E S\nBottom: W N E"),
            ("N,E,S,W", "| N | E | S |\n|---|---|---|\n| W | N | E |"),
            ("N,E,S,W", r#"[["N","E","S"],["W","N","E"]]"#),
            ("north, east, south, west", "North\tEast\tSouth\nWEST\tNORTH\tEAST"),
            ("↑,→,↓,←", "↑→↓\n←↑→"),
            ("⬆️,➡️,⬇️,⬅️", "⬆➡️⬇\n⬅️⬆️➡"),
            ("1,2,3,4", "Door 7\n123\n412"),
            (
                "new moon,half moon,moon,dark",
                "new moon, half moon, moon\ndark, new moon, half moon",
            ),
            ("|,/,-,\\", "|/-\n\\|/"),
            ("x,X,o,O", "xXo\nOxX"),
        ] {
            assert_eq!(read(states, text).as_deref(), Ok("012/301"), "{text}");
        }
        assert_eq!(read("1,2,3,4,5,6,7,8,9,10", "10 1\n2 10").as_deref(), Ok("90/19"));
        assert_eq!(read("N,NE,E", "N NE\nE N").as_deref(), Ok("01/20"));
    }

    #[test]
    fn what_is_no_state_is_named() {
        for (states, text, line, word) in [
            ("N,E,S,W", "NESX\nNESE", 1, "NESX"),
            ("N,E,S,W", "NE\n01", 2, "01"),
            ("1,2,3,4", "012", 1, "012"),
            ("north,east", "north northeast\neast east", 1, "northeast"),
            ("north,east", "up down\neast east", 1, "up"),
            ("N,NE,E", "NEN", 1, "NEN"),
        ] {
            let expected = TypedError::NotAState { line, word: word.into(), states: states.into() };
            assert_eq!(read(states, text), Err(expected));
        }
    }
}
