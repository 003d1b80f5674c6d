//! `starsout solve`.

use std::io::{self, Read, Write};
use std::time::Instant;

use serde::Serialize;

use super::arguments::{Format, Solve};
use super::{Exit, Failure, counted, readable, write_json};
use crate::notation::rows;
use crate::puzzle::Puzzle;
use crate::solver::{Answer, Effort, Solver};

#[derive(Serialize)]
#[serde(untagged)]
enum Report {
    Solved { solvable: bool, moves: usize, proven: bool, solutions: String, presses: Vec<String> },
    Impossible { solvable: bool, witness: Vec<String> },
}

pub(super) fn run(
    options: Solve,
    stdin: &mut dyn Read,
    out: &mut dyn Write,
) -> Result<Exit, Failure> {
    let puzzle = if options.all_lit {
        Puzzle::all_lit(options.source.variant.rules()?)
    } else {
        options.source.read("a file or a share code", stdin)?
    };
    let effort = match Instant::now().checked_add(options.time_limit) {
        _ if options.any => Effort::Work(0),
        Some(deadline) => Effort::Until(deadline),
        None => Effort::Work(u64::MAX),
    };
    let solver = Solver::new(puzzle.rules());
    let answer = solver.solve(puzzle.board(), effort);

    let shape = puzzle.rules().shape();
    let report = match &answer {
        Answer::Shortest(presses) | Answer::BestKnown(presses) => Report::Solved {
            solvable: true,
            moves: presses.count(),
            proven: matches!(answer, Answer::Shortest(_)),
            solutions: solver.solution_count().to_string(),
            presses: rows::write(shape, presses.values()),
        },
        Answer::Impossible(witness) => {
            Report::Impossible { solvable: false, witness: rows::write(shape, witness.weights()) }
        }
    };
    match options.json.format() {
        Format::Json => write_json(out, &report)?,
        Format::Text => explain(&puzzle, &solver, &report, out)?,
    }
    Ok(if answer.presses().is_some() { Exit::Done } else { Exit::Impossible })
}

fn explain(
    puzzle: &Puzzle,
    solver: &Solver,
    report: &Report,
    out: &mut dyn Write,
) -> io::Result<()> {
    let indented = |rows: &[String]| format!("\n  {}\n", rows.join("\n  "));
    writeln!(out, "The board:\n{}", indented(&rows::of_puzzle(puzzle)))?;
    match report {
        Report::Solved { moves: 0, .. } => writeln!(out, "It is already cleared: 0 moves."),
        Report::Solved { moves, proven, presses, .. } => {
            let moves = counted(moves, "move", "moves");
            let claim = if *proven { "the proven minimum" } else { "not proven to be the minimum" };
            writeln!(
                out,
                "{moves}, {claim}. Press each cell as often as shown:\n{}",
                indented(presses)
            )?;
            writeln!(
                out,
                "This board has {}.",
                counted(readable(solver.solution_count()), "solution", "solutions")
            )
        }
        Report::Impossible { witness, .. } => {
            writeln!(
                out,
                "It cannot be cleared. Look at the cells that are not 0 here:\n{}",
                indented(witness)
            )?;
            if puzzle.rules().rectangle().is_some() {
                writeln!(
                    out,
                    "Every press flips an even number of them, but an odd number must change."
                )
            } else {
                writeln!(
                    out,
                    "No press changes their weighted sum, but the board's differs from the goal's."
                )
            }
        }
    }
}
