//! `starsout solve`.

use std::io;

use serde::Serialize;

use super::arguments::{Format, Solve};
use super::input::{Charts, Given};
use super::report::Report;
use super::search::Searcher;
use super::{Exit, Failure, PUZZLE, Streams, explain, write_json};
use crate::notation::excerpt;
use crate::puzzle::Puzzle;
use crate::solver::{MAX_POSITIONS, Solved};

#[derive(Serialize)]
struct ListedReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(flatten)]
    report: &'a Report,
}

pub(super) fn run(options: &Solve, streams: &mut Streams) -> Result<Exit, Failure> {
    let mut exit = Exit::Done;
    let mut searcher = Searcher::default();
    let mut number = 0;
    let mut take = |given: Given, streams: &mut Streams| {
        number += 1;
        let solved = answer(options, &given, number, &mut searcher, streams)?;
        if solved.is_impossible() {
            exit = Exit::Impossible;
        }
        Ok(())
    };
    let source = &options.source;
    if options.each {
        source.read_each(PUZZLE, streams, take)?;
    } else if options.all_lit {
        take(Given::plain(Puzzle::all_lit(source.variant.rules(streams)?)), streams)?;
    } else {
        take(source.read(PUZZLE, Charts::Unused, streams)?, streams)?;
    }
    Ok(exit)
}

fn answer(
    options: &Solve,
    Given { id, puzzle, legend }: &Given,
    number: usize,
    searcher: &mut Searcher,
    streams: &mut Streams,
) -> Result<Solved, Failure> {
    // Between stops, no way is quicker to find than the shortest.
    let solved = if options.any && !puzzle.rules().turning().stops {
        searcher.any(puzzle)?
    } else {
        searcher.shortest(puzzle, options.time_limit)?
    };
    let report = Report::new(&solved, legend).ok_or_else(|| {
        let room = if puzzle.rules().turning().stops {
            format!("met its limit of at most {MAX_POSITIONS} positions")
        } else {
            "of memory".into()
        };
        Failure::other(format!(
            "the search ran out of time or {room}, with no order found and none ruled out"
        ))
    })?;
    if options.json.format() == Format::Json {
        write_json(streams.out, &ListedReport { id: id.as_deref(), report: &report })?;
    } else {
        if options.each {
            write_heading(number, id.as_deref(), streams)?;
        }
        explain::write(&solved, &report, legend, streams)?;
    }
    // The next board may take long.
    streams.out.flush()?;
    Ok(solved)
}

fn write_heading(number: usize, id: Option<&str>, streams: &mut Streams) -> io::Result<()> {
    if number > 1 {
        writeln!(streams.out)?;
    }
    match id {
        Some(id) => writeln!(streams.out, "== Level {number}: {} ==", excerpt(id)),
        None => writeln!(streams.out, "== Board {number} =="),
    }
}
