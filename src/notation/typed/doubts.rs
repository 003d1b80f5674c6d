//! Layout that is made of a board's own symbols. Only its place gives it away, so it is a second reading.

use super::cells::plain_cells;
use super::layout::{counts_up, is_ruled};
use super::lines::{Line, filled, is_separator, tokens};

/// Fewer labels than this are too often cells.
const FEWEST_LABELS: usize = 3;

/// The rows without each such layout that they may have, and the line where that begins.
pub(super) fn other_readings<'a>(rows: &[Line<'a>], title: &[Line]) -> Vec<(usize, Vec<Line<'a>>)> {
    let rows: Vec<Line> = rows.iter().skip_while(|row| row.is_empty()).cloned().collect();
    let [first, rest @ ..] = &rows[..] else { return Vec::new() };
    let mut readings = Vec::new();
    let is_underline =
        is_ruled(first) && title.last().is_some_and(|last| last.number + 1 == first.number);
    if is_underline || is_heading(first, rest) {
        readings
            .push(rest.iter().skip_while(|row| !is_underline && is_ruled(row)).cloned().collect());
    }
    readings.extend(without_first_column(&rows));
    readings.extend(halved(&rows));
    readings.into_iter().map(|bare| (first.number, bare)).collect()
}

/// Labels that count up, above a rule or above a square.
fn is_heading(first: &Line, rest: &[Line]) -> bool {
    let width = tokens(&first.text).count();
    let is_set_apart = rest.first().is_some_and(is_ruled) || filled(rest).count() == width;
    width >= FEWEST_LABELS && is_set_apart && counts_up(tokens(&first.text))
}

/// Where it counts up beside a square.
fn without_first_column<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let height = filled(rows).count();
    let labels = filled(rows).filter_map(|row| tokens(&row.text).next());
    if height < FEWEST_LABELS || !counts_up(labels) {
        return None;
    }
    let bare = |row: &Line| {
        let (_, rest) = row.text.trim_start_matches(is_separator).split_once(is_separator)?;
        if plain_cells(rest).count() == height {
            Some(Line::new(row.number, rest.to_owned()))
        } else {
            None
        }
    };
    filled(rows).map(bare).collect()
}

/// A terminal draws a square cell as two characters, as in `██ .. ██`.
fn halved<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let is_drawn = rows.iter().any(|row| row.text.contains(['█', '▓', '▒', '░']));
    let halved_row = |row: &Line| {
        let is_in_pairs = tokens(&row.text).nth(1).is_some()
            && tokens(&row.text).all(|it| it.chars().count() == 2);
        if !is_drawn && !is_in_pairs {
            return None;
        }
        let cells: Vec<&str> = plain_cells(&row.text).collect();
        let are_doubled =
            cells.chunks(2).all(|pair| matches!(pair, [left, right] if left == right));
        if are_doubled {
            Some(Line::new(row.number, cells.into_iter().step_by(2).collect::<String>()))
        } else {
            None
        }
    };
    filled(rows).map(halved_row).collect()
}
