//! What `starsout solve` has found, in the form of its JSON.

use serde::{Serialize, Serializer};

use super::fields::Goal;
use crate::notation::rows;
use crate::notation::typed::Legend;
use crate::puzzle::{Cell, Run};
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
    /// With stops, neither a count of solutions nor of presses says what to do.
    solutions: Option<String>,
    pub presses: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    pub switches: Vec<(String, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

#[derive(Serialize)]
struct Step {
    press: String,
    /// Below 0 is backward.
    times: isize,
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
                Obstacle::Count { .. } | Obstacle::NoOrder | Obstacle::Stops => None,
            };
            return Some(Self::Impossible { solvable: false, witness });
        }
        let way = solved.way()?;
        let presses = way.presses();
        let order = rules.order().map(|_| way.moves());
        let step =
            |run: Run| Step { press: rules.press_name(run.turn.press), times: run.signed_times() };
        let mut solution = Solution {
            solvable: true,
            moves: way.len(),
            proven: solved.is_settled(),
            solutions: None,
            presses: None,
            switches: Vec::new(),
            goal: goal_reached(solved, legend),
            order: order.as_ref().map(|order| order.iter().map(|cell| cell.index()).collect()),
            steps: (!rules.turning().is_usual())
                .then(|| way.runs().into_iter().map(step).collect()),
        };
        if !rules.turning().stops {
            let names = rules.switches().iter().map(|switch| switch.name.clone());
            solution.solutions = Some(solved.solution_count.to_string());
            solution.switches = names.zip(presses.switches()).collect();
            solution.presses = Some(match &order {
                Some(order) => {
                    rows::write(rules.shape(), rules.cells().map(|cell| times_in(order, cell)))
                }
                None => rows::write(rules.shape(), presses.values()),
            });
        }
        Some(Self::Solved(solution))
    }
}

/// As one digit. Past 9 it keeps only whether the count is odd, which is all that the board shows.
fn times_in(order: &[Cell], cell: Cell) -> u8 {
    let times = order.iter().filter(|&&other| other == cell).count();
    times.min(8 + times % 2) as u8
}

/// The state that every cell ends in, as the user calls it. The usual goal of 0 is left out.
fn goal_reached(solved: &Solved, legend: &Legend) -> Option<Goal> {
    let description = solved.puzzle.rules().description();
    let value = match description.target {
        Some(_) => solved.color_reached()?,
        None => description.goal,
    };
    match value {
        0 if legend.counts_from_one(description.colors) => Some(Goal::Value(description.colors)),
        0 if description.has_dark_goal() && description.states.is_empty() => None,
        _ => Some(Goal::of_state(&description.states, value)),
    }
}
