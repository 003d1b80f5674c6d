//! Flip's save files, which hold an ID's parts and a history.

use super::{FlipError, read_fields, read_size};
use crate::notation::excerpt;
use crate::puzzle::{Cell, Puzzle};

/// A line of a save: `KEY:LENGTH:VALUE`.
struct Record<'a> {
    key: &'a str,
    value: &'a str,
    line: usize,
}

fn records(text: &str) -> impl Iterator<Item = Result<Record<'_>, FlipError>> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim_end).zip(1..);
    lines.filter(|(record, _)| !record.is_empty()).map(|(record, line)| {
        record
            .split_once(':')
            .and_then(|(key, rest)| Some((key, rest.split_once(':')?)))
            .filter(|(_, (length, value))| length.parse() == Ok(value.len()))
            .map(|(key, (_, value))| Record { key: key.trim_end(), value, line })
            .ok_or(FlipError::DamagedSave(line))
    })
}

impl Record<'_> {
    fn is_step(&self) -> bool {
        matches!(self.key, "MOVE" | "SOLVE" | "RESTART")
    }
}

/// The puzzle that a save began with, and how many steps of its history have been taken.
fn read_start(text: &str) -> Result<(Puzzle, usize), FlipError> {
    let mut size = None;
    let mut start = None;
    let mut taken = None;
    let mut steps = 0;
    let mut last = 0;
    for record in records(text) {
        let record @ Record { key, value, line } = record?;
        let damaged = FlipError::DamagedSave(line);
        match (key, size) {
            ("GAME", _) if value != "Flip" => {
                return Err(FlipError::OtherGame(excerpt(value)));
            }
            ("CPARAMS" | "DESC", _) if start.is_some() => return Err(damaged),
            ("CPARAMS", _) => size = Some(read_size(value).ok_or(damaged)?),
            ("DESC", Some(size)) => start = Some(read_fields(size, value)?),
            ("STATEPOS", _) => {
                let state = value.parse::<usize>().ok();
                taken = Some(state.and_then(|state| state.checked_sub(1)).ok_or(damaged)?);
            }
            _ => steps += usize::from(record.is_step()),
        }
        last = line;
    }
    start.zip(taken.filter(|&taken| taken <= steps)).ok_or(FlipError::DamagedSave(last))
}

/// Reads the text twice, so that a long history takes no memory.
pub(super) fn read(text: &str) -> Result<Puzzle, FlipError> {
    let (start, taken) = read_start(text)?;
    let rules = start.rules();
    let (width, height) = rules.shape().size();
    let mut presses = rules.no_presses();
    for Record { key, value, line } in records(text).flatten().filter(Record::is_step).take(taken) {
        let place = || {
            value
                .strip_prefix('M')?
                .split_once(',')
                .and_then(|(x, y)| x.parse::<usize>().ok().zip(y.parse::<usize>().ok()))
        };
        match (key, place()) {
            ("MOVE", Some((x, y))) if x < width && y < height => {
                presses.add(Cell::new(y * width + x))
            }
            ("MOVE", _) => return Err(FlipError::DamagedSave(line)),
            ("RESTART", _) => presses = rules.no_presses(),
            _ => {}
        }
    }
    Ok(Puzzle::from_board(rules.clone(), rules.after(start.board(), &presses)))
}
