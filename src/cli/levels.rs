//! `starsout levels`.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::arguments::Format;
use super::{Exit, Failure, write_json};
use crate::game::{Challenge, Medal, Progress};
use crate::level::Stop;
use crate::notation::{code, rows};
use crate::puzzle::Presses;
use crate::{solver, store};

#[derive(Serialize)]
struct Entry {
    id: &'static str,
    name: &'static str,
    pack: &'static str,
    shape: &'static str,
    rule: &'static str,
    colors: u8,
    board: Vec<String>,
    minimum: usize,
    medal: Option<&'static str>,
    best: Option<usize>,
    naked_eye: Option<bool>,
    code: String,
}

pub(super) fn run(folder: &Path, format: Format, out: &mut dyn Write) -> Result<Exit, Failure> {
    let progress = store::peek(folder).map_err(|(path, error)| {
        Failure::other(format!("cannot read {}: {error}", path.display()))
    })?;
    let entries: Vec<Entry> = Stop::all().map(|stop| entry(stop, &progress)).collect();
    if format == Format::Json {
        write_json(out, &entries)?;
        return Ok(Exit::Done);
    }
    writeln!(out, "{:<12}{:<22}{:>7}  {:<7}{:>4}", "LEVEL", "NAME", "MINIMUM", "MEDAL", "BEST")?;
    for Entry { id, name, minimum, medal, best, .. } in entries {
        let best = best.map_or("-".into(), |best| best.to_string());
        writeln!(out, "{id:<12}{name:<22}{minimum:>7}  {:<7}{best:>4}", medal.unwrap_or("-"))?;
    }
    Ok(Exit::Done)
}

fn entry(stop: Stop, progress: &Progress) -> Entry {
    let level = stop.level();
    Entry {
        id: &level.id,
        name: &level.name,
        pack: &stop.planet().pack().id,
        // A pack holds classic boards only.
        shape: "grid",
        rule: "plus",
        colors: level.puzzle.rules().colors(),
        board: rows::of_puzzle(&level.puzzle),
        minimum: solver::solve(&level.puzzle).presses().map_or(0, Presses::count),
        medal: progress.medal(stop).map(Medal::key),
        best: progress.best(&Challenge::Level(stop)),
        naked_eye: level.by_eye.then(|| progress.has_naked_eye(stop)),
        code: code::encode(&level.puzzle),
    }
}
