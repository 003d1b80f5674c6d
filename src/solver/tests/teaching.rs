//! Reviews and catalogs say only what is true.

use rand::RngExt;

use super::*;
use crate::puzzle::Cell;
use crate::testing::{random_rules, seeded};

fn shortest(solver: &Solver, board: &Board) -> Presses {
    solver.solve(board, USUAL_EFFORT).presses().unwrap().clone()
}

#[test]
fn a_review_accounts_for_every_extra_move() {
    let mut rng = seeded(12);
    let classic = [4, 5, 6, 9].map(|side| Rules::classic(side, side).unwrap());
    let variants = (0..200)
        .map(|_| random_rules(&mut rng))
        .filter(|rules| rules.cell_count() < 9)
        .collect::<Vec<_>>();
    for rules in classic.iter().cycle().take(200).chain(&variants) {
        let moves: Vec<Cell> = (0..rng.random_range(1..90))
            .map(|_| Cell::new(rng.random_range(0..rules.cell_count())))
            .collect();
        let puzzle = Puzzle::from_board(
            rules.clone(),
            rules.scrambled_by(&rules.presses(moves.iter().copied())),
        );
        let solver = Solver::new(rules);
        let review = Waste::new(rules, moves.iter().copied(), &shortest(&solver, puzzle.board()));
        assert_eq!(
            review.cancelled() + review.quiet_saving(),
            moves.len() - minimum(&solver, &puzzle)
        );
        assert_eq!(review.cancelled() % usize::from(rules.colors()), 0);
        assert!(rules.is_cleared(&rules.after(&rules.cleared_board(), &review.quiet)));
        assert!(puzzle.is_cleared_by(&review.kept.clone().plus(&review.quiet)));
        assert_eq!(review.quiet.count() == 0, review.quiet_saving() == 0);
    }
}

#[test]
fn each_recipe_changes_its_own_star_alone() {
    let solver = square(3);
    for (recipe, cell) in solver.recipes().unwrap().iter().zip(0..9) {
        assert_eq!(solver.rules().scrambled_by(recipe).0.support().collect::<Vec<_>>(), [cell]);
    }
    assert_eq!(square(4).recipes(), None);
}

#[test]
fn the_basic_patterns_are_quiet_small_and_as_many_as_the_nullity() {
    for (side, count, largest) in [(4, 4, 8), (5, 2, 12), (6, 0, 0), (9, 8, 32), (19, 0, 0)] {
        let solver = square(side);
        let patterns =
            solver.basic_patterns(&solver.rules().no_presses(), &solver.rules().no_presses());
        assert_eq!(patterns.len(), count);
        assert_eq!(patterns.iter().map(Presses::count).max().unwrap_or(0), largest);
        assert!(patterns.iter().all(|pattern| solver.rules().scrambled_by(pattern).0.is_zero()));
    }
}
