mod brute_force;
mod scrambles;
mod sparse;
mod sweeps;
mod tables;
mod teaching;

use super::*;

fn square(side: usize) -> Solver {
    Solver::new(&Rules::classic(side, side).unwrap())
}

/// The proven minimum, after replaying its presses.
fn minimum(solver: &Solver, puzzle: &Puzzle) -> usize {
    let Answer::Shortest(presses) = solver.solve(puzzle.board(), USUAL_EFFORT) else {
        panic!("no proven minimum for {puzzle:?}");
    };
    assert!(puzzle.is_cleared_by(&presses));
    presses.count()
}
