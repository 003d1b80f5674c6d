//! A search that cannot finish still finds a solution that is plain to see.

use rand::RngExt;

use rand::seq::IteratorRandom;

use super::*;
use crate::puzzle::{Description, Shape};
use crate::testing::seeded;

fn scrambled(rules: &Rules, cells: impl IntoIterator<Item = usize>) -> Puzzle {
    let presses = rules.presses(cells.into_iter().map(Cell::new));
    Puzzle::from_board(rules.clone(), rules.scrambled_by(&presses))
}

#[test]
fn two_corners_and_the_center_are_read_off_a_large_board() {
    for side in [191, 383, 767] {
        let cells = side * side;
        let puzzle = scrambled(&Rules::classic(side, side).unwrap(), [0, cells / 2, cells - 1]);
        let Answer::Shortest(presses) = solve(&puzzle) else { panic!("{side} is not proven") };
        assert!(puzzle.is_cleared_by(&presses));
        assert_eq!(presses.count(), 3);
    }
}

#[test]
fn scattered_presses_are_found_though_some_overlap() {
    let torus = Description::new(Shape::Torus { width: 48, height: 48 });
    let colored = Description { colors: 3, ..Description::new(Shape::rectangle(35, 35)) };
    let mut rng = seeded(40);
    for rules in [Rules::classic(191, 191), Rules::new(torus), Rules::new(colored)] {
        let rules = rules.unwrap();
        let solver = Solver::new(&rules);
        for _ in 0..5 {
            let mut cells: Vec<usize> =
                (0..10).map(|_| rng.random_range(1..rules.cell_count())).collect();
            cells.push(cells[0] - 1);
            let puzzle = scrambled(&rules, cells);
            let answer = solver.solve(puzzle.board(), Effort::Work(1 << 22));
            assert!(puzzle.is_cleared_by(answer.presses().unwrap()));
            assert!(answer.presses().unwrap().count() <= 11);
        }
    }
}

#[test]
fn the_lower_bound_never_passes_the_minimum() {
    let mut rng = seeded(41);
    for _ in 0..300 {
        let rules = crate::testing::random_chartable_rules(&mut rng);
        let puzzle =
            scrambled(&rules, (0..3).map(|_| rules.pressable().choose(&mut rng).unwrap().index()));
        let mut change = rules.cleared_board().0;
        change.subtract(&puzzle.board().0);
        let found = solve(&puzzle).presses().unwrap().count();
        assert!(crate::solver::sparse::least_presses(&rules, &change) <= found);
    }
}
