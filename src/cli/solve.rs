//! `starsout solve`.

use std::io;

use serde::{Serialize, Serializer};

use super::arguments::{Format, Solve};
use super::input::Listed;
use super::{Exit, Failure, PUZZLE, Streams, explain, search, write_json};
use crate::notation::{excerpt, rows};
use crate::puzzle::{Cell, Puzzle};
use crate::solver::{Answer, Solved};

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Report {
    Solved(Solution),
    /// A board that fails by its order alone has no witness.
    Impossible {
        solvable: bool,
        witness: Option<Vec<String>>,
    },
}

#[derive(Serialize)]
pub(super) struct Solution {
    solvable: bool,
    pub moves: usize,
    pub proven: bool,
    solutions: String,
    pub presses: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    pub switches: Vec<(String, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<Vec<usize>>,
}

/// In the order of the wiring.
fn as_object<S: Serializer>(switches: &[(String, u8)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(switches.iter().cloned())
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
        alone(Puzzle::all_lit(options.source.variant.rules(streams)?))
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
        let report = Report::new(&solved).ok_or_else(|| {
            Failure::other(
                "the search ran out of time or of memory, with no order found and none ruled out",
            )
        })?;
        if options.json.format() == Format::Json {
            write_json(streams.out, &ListedReport { id: id.as_deref(), report: &report })?;
        } else {
            if options.each {
                write_heading(number, id.as_deref(), streams)?;
            }
            explain::write(&solved, &report, streams)?;
        }
        // The next board may take long.
        streams.out.flush()?;
        if solved.is_impossible() {
            exit = Exit::Impossible;
        }
        earlier = Some(solved);
    }
    Ok(exit)
}

impl Report {
    /// `None` if the search has ended with no answer.
    fn new(solved: &Solved) -> Option<Self> {
        let rules = solved.puzzle.rules();
        let presses = match &solved.answer {
            Answer::Impossible(witness) => {
                let witness = Some(rows::write(rules.shape(), witness.weights()));
                return Some(Self::Impossible { solvable: false, witness });
            }
            _ if solved.is_impossible() => {
                return Some(Self::Impossible { solvable: false, witness: None });
            }
            Answer::Shortest(presses) | Answer::BestKnown(presses) => presses,
        };
        let order = solved.route.as_ref().and_then(|route| route.moves());
        let names = rules.switches().iter().map(|switch| switch.name.clone());
        Some(Self::Solved(Solution {
            solvable: true,
            moves: solved.length()?,
            proven: solved.is_settled(),
            solutions: solved.solver.solution_count().to_string(),
            presses: match order {
                Some(order) => {
                    rows::write(rules.shape(), rules.cells().map(|cell| times_in(order, cell)))
                }
                None => rows::write(rules.shape(), presses.values()),
            },
            switches: names.zip(presses.switches()).collect(),
            goal: solved.color_reached(),
            order: order.map(|order| order.iter().map(|cell| cell.index()).collect()),
        }))
    }
}

/// As one digit. Past 9 it keeps only whether the count is odd, which is all that the board shows.
fn times_in(order: &[Cell], cell: Cell) -> u8 {
    let times = order.iter().filter(|&&other| other == cell).count();
    times.min(8 + times % 2) as u8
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
