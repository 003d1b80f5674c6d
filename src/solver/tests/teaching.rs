//! Hints, reviews and catalogs say only what is true.

use rand::RngExt;

use super::*;
use crate::puzzle::Cell;
use crate::testing::{random_rules, seeded};

fn shortest(solver: &Solver, board: &Board) -> Presses {
    solver.solve(board, USUAL_EFFORT).presses().unwrap().clone()
}

/// Sweeps by pressing, as a player does, and gives the number of presses and what they leave.
fn sweep_by_hand(rules: &Rules, mut board: Board) -> (usize, Board) {
    let rectangle = rules.rectangle().unwrap();
    let mut presses = 0;
    for below in rules.cells().skip(rectangle.width) {
        if board.is_lit(Cell::new(below.index() - rectangle.width)) {
            board = rules.after(&board, &rules.presses([below]));
            presses += 1;
        }
    }
    (presses, board)
}

#[test]
fn hints_lead_home_in_the_minimum_and_every_reason_holds() {
    let mut rng = seeded(11);
    let mut seen = [0; 3];
    for (width, height) in (2..=10).map(|side| (side, side)).chain([(5, 1), (1, 5), (3, 2), (7, 5)])
    {
        let solver = Solver::new(&Rules::classic(width, height).unwrap());
        let rules = solver.rules();
        for _ in 0..25 {
            let mut board = Scramble::default().run(&solver, &mut rng).unwrap().board().clone();
            for left in (1..=shortest(&solver, &board).count()).rev() {
                let hint = Hint::new(rules, &board, &shortest(&solver, &board)).unwrap();
                let (swept, remainder) = sweep_by_hand(rules, board.clone());
                let index = hint.cell.index();
                let sweep_clears = rules.is_cleared(&remainder);
                assert_eq!(index < width, hint.reason != Reason::OnlyWayUp);
                match hint.reason {
                    Reason::FirstOf(_) => panic!("order does not matter here"),
                    Reason::OnlyWayUp => {
                        assert!(
                            sweep_clears && swept == left && board.is_lit(Cell::new(index - width))
                        );
                        assert_eq!(hint.solution.cells().min(), Some(hint.cell));
                        seen[0] += 1;
                    }
                    Reason::SweepLeaves(lit) => {
                        assert!(lit > 0 && lit == remainder.lit_count());
                        seen[1] += 1;
                    }
                    Reason::SweepIsLonger(extra) => {
                        assert!(sweep_clears && extra > 0 && swept == left + extra);
                        seen[2] += 1;
                    }
                    Reason::PartOf(_) => panic!("a classic board has a better reason"),
                }
                board = rules.after(&board, &rules.presses([hint.cell]));
            }
            assert!(rules.is_cleared(&board));
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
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
        let review = Review::new(rules, moves.iter().copied(), &shortest(&solver, puzzle.board()));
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
