//! What `starsout solve` has found, in the form of its JSON.

use serde::{Serialize, Serializer};

use crate::notation::rows;
use crate::notation::typed::Legend;
use crate::puzzle::Cell;
use crate::solver::{Obstacle, Outlook, Solved};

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

impl Report {
    /// `None` if the search has ended with no answer.
    pub fn new(solved: &Solved, legend: &Legend) -> Option<Self> {
        let rules = solved.puzzle.rules();
        if let Outlook::Impossible(obstacle) = &solved.outlook {
            let witness = match obstacle {
                Obstacle::Witness(witness) => Some(rows::write(rules.shape(), witness.weights())),
                Obstacle::Count { .. } | Obstacle::NoOrder => None,
            };
            return Some(Self::Impossible { solvable: false, witness });
        }
        let way = solved.way()?;
        let (presses, order) = (way.presses(), way.order());
        let names = rules.switches().iter().map(|switch| switch.name.clone());
        Some(Self::Solved(Solution {
            solvable: true,
            moves: way.len(),
            proven: solved.is_settled(),
            solutions: solved.solution_count.to_string(),
            presses: match order {
                Some(order) => {
                    rows::write(rules.shape(), rules.cells().map(|cell| times_in(order, cell)))
                }
                None => rows::write(rules.shape(), presses.values()),
            },
            switches: names.zip(presses.switches()).collect(),
            goal: goal_reached(solved, legend),
            order: order.map(|order| order.iter().map(|cell| cell.index()).collect()),
        }))
    }
}

/// As one digit. Past 9 it keeps only whether the count is odd, which is all that the board shows.
fn times_in(order: &[Cell], cell: Cell) -> u8 {
    let times = order.iter().filter(|&&other| other == cell).count();
    times.min(8 + times % 2) as u8
}

/// The value that every cell ends on, as the user numbers it. The usual goal of 0 is left out.
fn goal_reached(solved: &Solved, legend: &Legend) -> Option<u8> {
    let description = solved.puzzle.rules().description();
    let as_numbered = |value| match value {
        0 if legend.counts_from_one(description.colors) => description.colors,
        value => value,
    };
    match description.target {
        Some(_) => solved.color_reached().map(as_numbered),
        None => Some(as_numbered(description.goal)).filter(|&goal| goal != 0),
    }
}
