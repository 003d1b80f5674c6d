//! Solves puzzles whose dials stop at their ends, such as locks.
//!
//! Nothing wraps, so the presses of any way add up to a solution of `A x = goal − board` in whole
//! numbers. The sizes of the smallest `x` are therefore a lower bound, and nearly always the minimum.
//! What is left to find is an order that no stop is in the way of.

mod bound;
mod search;

use super::{Answer, Effort, Obstacle, Outlook, Solver, Way};
use crate::algebra::Meter;
use crate::puzzle::{Board, Rules, Run};
use bound::Bound;
pub(crate) use search::MAX_POSITIONS;
use search::{Ending, Search};

/// Even a search for any way at all gets this much work, since with stops there is no quicker one.
const LEAST_WORK: u64 = 1 << 22;

fn goals(rules: &Rules) -> Vec<Board> {
    if rules.description().wants_all_same() {
        (0..rules.colors()).map(|value| rules.uniform_board(value)).collect()
    } else {
        vec![rules.cleared_board()]
    }
}

impl Solver {
    /// Among the shortest ways, it finds one with the fewest runs.
    pub(super) fn find_way_between_stops(&self, board: &Board, effort: Effort) -> Outlook {
        let rules = &self.rules;
        let effort = match effort {
            Effort::Work(work) => Effort::Work(work.max(LEAST_WORK)),
            watched => watched,
        };
        let meter = Meter::new(effort, search::MOST_WORK);
        let mut best: Option<Vec<Run>> = None;
        let mut is_complete = true;
        let moves = |runs: &[Run]| runs.iter().map(|run| run.times).sum::<usize>();
        for goal in goals(rules) {
            let Some(bound) = Bound::new(rules, board, &goal) else { continue };
            let most_moves = best.as_deref().map_or(usize::MAX, moves);
            match Search::new(rules, &bound, &meter).run(board, &goal, most_moves) {
                Ending::Found(runs) => {
                    let found = best.into_iter().chain([runs]);
                    best = found.min_by_key(|runs| (moves(runs), runs.len()));
                }
                Ending::Exhausted => {}
                Ending::CutShort => is_complete = false,
            }
        }
        let way =
            best.map(|runs| Way::of_turns(rules, runs.into_iter().flat_map(Run::turns).collect()));
        match (way, is_complete) {
            (Some(way), true) => Outlook::Shortest(way),
            (Some(way), false) => Outlook::BestKnown(way),
            (None, false) => Outlook::Unknown,
            (None, true) => Outlook::Impossible(match self.solve(board, Effort::Work(0)) {
                Answer::Impossible(witness) => Obstacle::Witness(witness),
                Answer::Shortest(_) | Answer::BestKnown(_) => Obstacle::Stops,
            }),
        }
    }
}

#[cfg(test)]
mod tests;
