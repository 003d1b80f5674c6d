//! Makes puzzles that have stops or presses both ways, by wandering backward from the cleared board.

use rand::{Rng, RngExt};

use super::{Outlook, ScrambleError, Solver, USUAL_EFFORT};
use crate::puzzle::{Board, Rules};

const TRIES: usize = 200;

/// A board that needs more than `minimum` is brought nearer along its shortest way.
pub(super) fn scrambled(
    solver: &Solver,
    minimum: Option<usize>,
    rng: &mut impl Rng,
) -> Result<Board, ScrambleError> {
    let rules = solver.rules();
    for _ in 0..TRIES {
        let board = wandered(rules, rng);
        match minimum {
            _ if rules.is_cleared(&board) => {}
            None => return Ok(board),
            Some(minimum) => {
                let Outlook::Shortest(way) = solver.outlook(&board, 0, USUAL_EFFORT) else {
                    return Err(ScrambleError::Unprovable);
                };
                if let Some(spare) = way.len().checked_sub(minimum) {
                    return Ok(rules.after_turns(&board, way.turns().into_iter().take(spare)));
                }
            }
        }
    }
    Err(minimum.map_or(ScrambleError::NothingChanges, ScrambleError::NotFound))
}

fn wandered(rules: &Rules, rng: &mut impl Rng) -> Board {
    let turns = rules.turns();
    let mut board = rules.cleared_board();
    // Dials that turn one way only end up at their stops, so a wander must be able to end early.
    let most_runs = if rules.turning().stops { 40 * turns.len() } else { 2 * turns.len() };
    for _ in 0..rng.random_range(1..=most_runs) {
        let undoing = turns[rng.random_range(0..turns.len())].reversed();
        for _ in 0..rng.random_range(1..rules.colors()) {
            if rules.stopped_cell(&board, undoing).is_none() {
                board = rules.after_turns(&board, [undoing]);
            }
        }
    }
    board
}
