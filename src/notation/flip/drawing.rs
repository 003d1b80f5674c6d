//! The drawing that Flip's Copy puts on the clipboard.
//!
//! Each cell is a box of three characters by three, ruled off with `+`, `-` and `|`. The box shows
//! which of the nine cells around it a press changes: with `#` if the cell is lit, or else with `.`.

use super::{FlipError, puzzle_of};
use crate::puzzle::{Cell, MAX_CLASSIC_SIDE, Puzzle, PuzzleError};

/// From one box to the next, in characters and in lines.
const PITCH: usize = 4;

pub(super) fn looks_like(text: &str) -> bool {
    let is_inside_boxes = |line: &str| {
        line.trim().starts_with('|') && line.trim().chars().all(|symbol| "|#. ".contains(symbol))
    };
    text.starts_with("+---+")
        && text.lines().skip(1).take(3).filter(|line| is_inside_boxes(line)).count() == 3
}

pub(super) fn read(text: &str) -> Result<Puzzle, FlipError> {
    let most_lines = PITCH * MAX_CLASSIC_SIDE + 1;
    let lines: Vec<&[u8]> =
        text.lines().take(most_lines + 1).map(|line| line.trim().as_bytes()).collect();
    let length = lines.first().map_or(0, |line| line.len());
    let width = length / PITCH;
    let height = lines.len() / PITCH;
    if lines.len() > most_lines || width > MAX_CLASSIC_SIDE {
        return Err(PuzzleError::SideTooLong.into());
    }
    let is_whole = lines.len() % PITCH == 1 && length % PITCH == 1;
    if !is_whole || lines.iter().any(|line| line.len() != length) {
        return Err(FlipError::Damaged);
    }

    let boxes = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let (values, wiring): (Vec<u8>, Vec<Vec<Cell>>) = boxes
        .map(|place| read_box(&lines, place, (width, height)))
        .collect::<Option<_>>()
        .ok_or(FlipError::Damaged)?;
    puzzle_of((width, height), &values, |press| wiring[press.index()].clone())
}

/// The cell's value, and the cells that its press changes.
fn read_box(
    lines: &[&[u8]],
    (row, column): (usize, usize),
    (width, height): (usize, usize),
) -> Option<(u8, Vec<Cell>)> {
    let mut marks = Vec::new();
    let mut reach = Vec::new();
    for down in 0..3 {
        for across in 0..3 {
            let mark = lines[PITCH * row + 1 + down][PITCH * column + 1 + across];
            if mark == b' ' {
                continue;
            }
            let row = (row + down).checked_sub(1).filter(|&row| row < height)?;
            let column = (column + across).checked_sub(1).filter(|&column| column < width)?;
            marks.push(mark);
            reach.push(Cell::new(row * width + column));
        }
    }
    marks.dedup();
    match marks[..] {
        [b'.'] => Some((0, reach)),
        [b'#'] => Some((1, reach)),
        _ => None,
    }
}
