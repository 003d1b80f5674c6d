//! `starsout solve`.

use std::io;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::arguments::{Format, Solve};
use super::input::Listed;
use super::{Exit, Failure, PUZZLE, Streams, counted, readable, search, write_json};
use crate::notation::{excerpt, rows};
use crate::puzzle::{MAX_VARIANT_CELLS, Puzzle, Shape, ShapeName};
use crate::solver::{Answer, Solved, Solver};

#[derive(Serialize)]
#[serde(untagged)]
enum Report {
    Solved { solvable: bool, moves: usize, proven: bool, solutions: String, presses: Vec<String> },
    Impossible { solvable: bool, witness: Vec<String> },
}

#[derive(Serialize)]
struct ListedReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    #[serde(flatten)]
    report: &'a Report,
}

pub(super) fn run(options: &Solve, streams: &mut Streams) -> Result<Exit, Failure> {
    let alone = |puzzle| vec![Listed { id: None, puzzle }];
    let puzzles = if options.each {
        options.source.read_each(PUZZLE, streams)?
    } else if options.all_lit {
        alone(Puzzle::all_lit(options.source.variant.rules()?))
    } else {
        alone(options.source.read(PUZZLE, streams)?)
    };
    let mut exit = Exit::Done;
    let mut earlier = None;
    for (Listed { id, puzzle }, number) in puzzles.into_iter().zip(1..) {
        let solved = if options.any {
            search::any(&puzzle, earlier.as_ref())
        } else {
            search::shortest(&puzzle, earlier, options.time_limit)?
        };
        let report = Report::new(&solved);
        if options.json.format() == Format::Json {
            write_json(streams.out, &ListedReport { id: id.as_deref(), report: &report })?;
        } else {
            if options.each {
                write_heading(number, id.as_deref(), streams)?;
            }
            explain(&puzzle, &solved.solver, &report, streams)?;
        }
        // The next board may take long.
        streams.out.flush()?;
        if solved.answer.presses().is_none() {
            exit = Exit::Impossible;
        }
        earlier = Some(solved);
    }
    Ok(exit)
}

impl Report {
    fn new(Solved { solver, answer, .. }: &Solved) -> Self {
        let shape = solver.rules().shape();
        match answer {
            Answer::Shortest(presses) | Answer::BestKnown(presses) => Self::Solved {
                solvable: true,
                moves: presses.count(),
                proven: matches!(answer, Answer::Shortest(_)),
                solutions: solver.solution_count().to_string(),
                presses: rows::write(shape, presses.values()),
            },
            Answer::Impossible(witness) => {
                Self::Impossible { solvable: false, witness: rows::write(shape, witness.weights()) }
            }
        }
    }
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

fn explain(
    puzzle: &Puzzle,
    solver: &Solver,
    report: &Report,
    streams: &mut Streams,
) -> io::Result<()> {
    let rules = puzzle.rules();
    let shape = puzzle.rules().shape();
    let goal = rules.description().goal;
    writeln!(
        streams.out,
        "The board{}:",
        if goal == 0 { String::new() } else { format!(", where every cell must end at {goal}") }
    )?;
    draw(shape, &rows::of_puzzle(puzzle), AnsiColor::Yellow, streams)?;
    match report {
        Report::Solved { moves: 0, .. } => writeln!(streams.out, "It is already cleared: 0 moves."),
        Report::Solved { moves, proven, presses, .. } => {
            let claim = if *proven { "the proven minimum" } else { "not proven to be the minimum" };
            writeln!(
                streams.out,
                "{}, {claim}. Press each cell as often as shown, in any order:",
                counted(moves, "move", "moves")
            )?;
            draw(shape, presses, AnsiColor::Green, streams)?;
            if shape.extent() <= MAX_VARIANT_CELLS {
                list(presses, streams)?;
            }
            writeln!(
                streams.out,
                "This board has {}.",
                counted(readable(solver.solution_count()), "solution", "solutions")
            )
        }
        Report::Impossible { witness, .. } => {
            writeln!(streams.out, "It cannot be cleared. Look at the cells that are not 0 here:")?;
            draw(shape, witness, AnsiColor::Red, streams)?;
            match rules.colors() {
                2 => writeln!(
                    streams.out,
                    "Every press flips an even number of them, but an odd number must change."
                ),
                colors => writeln!(
                    streams.out,
                    "Count each that many times. Every press adds a multiple of {colors} to the total, but the goal's total is not a multiple of {colors} away."
                ),
            }
        }
    }
}

/// Only a hexagon is spaced out, to keep its outline. What is drawn can be read back.
fn draw(shape: &Shape, rows: &[String], color: AnsiColor, streams: &mut Streams) -> io::Result<()> {
    let is_colored = streams.is_colored && shape.extent() <= MAX_VARIANT_CELLS;
    let is_hex = shape.name() == ShapeName::Hex;
    writeln!(streams.out)?;
    for row in rows {
        write!(streams.out, "{:1$}", "", if is_hex { 1 + rows.len() - row.len() } else { 2 })?;
        if is_colored || is_hex {
            for symbol in row.chars() {
                let style = match symbol {
                    '0' | rows::HOLE => Style::new().dimmed(),
                    _ => color.on_default().bold(),
                };
                let style = if is_colored { style } else { Style::new() };
                write!(streams.out, "{}{style}{symbol}{style:#}", if is_hex { " " } else { "" })?;
            }
            writeln!(streams.out)?;
        } else {
            writeln!(streams.out, "{row}")?;
        }
    }
    writeln!(streams.out)
}

fn list(presses: &[String], streams: &mut Streams) -> io::Result<()> {
    for (times, row) in presses.iter().zip(1..) {
        for (times, column) in times.chars().zip(1..) {
            match times {
                '0' | rows::HOLE => {}
                '1' => writeln!(streams.out, "  row {row}, column {column}")?,
                _ => writeln!(streams.out, "  row {row}, column {column}, {times} times")?,
            }
        }
    }
    writeln!(streams.out)
}
