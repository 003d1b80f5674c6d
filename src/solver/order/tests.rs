//! The search against a plain breadth-first search, which knows no algebra.

use std::collections::VecDeque;

use rand::RngExt;

use super::*;
use crate::puzzle::{Description, Puzzle, Rules, Shape};
use crate::solver::{Solved, USUAL_EFFORT};
use crate::testing::{random_rules, seeded};

fn with_order(description: Description, only: Order) -> Option<Rules> {
    Rules::new(Description { only: Some(only), ..description }).ok()
}

fn square(side: usize, only: Order) -> Rules {
    with_order(Description::new(Shape::rectangle(side, side)), only).unwrap()
}

/// For every board, the fewest moves that clear it after an even and after an odd number of moves.
/// It walks back from the dark board.
fn distances(rules: &Rules) -> Vec<[Option<usize>; 2]> {
    let flips: Vec<usize> = rules
        .cells()
        .map(|cell| rules.reach(cell).iter().map(|cell| 1 << cell.index()).sum())
        .collect();
    let mut distances = vec![[None; 2]; 1 << flips.len()];
    distances[0] = [Some(0); 2];
    let mut queue = VecDeque::from([(0, 0, 0), (0, 1, 0)]);
    while let Some((board, parity, distance)) = queue.pop_front() {
        let parity_before = 1 - parity;
        let must_be_lit = rules.order() == Some(Order::Lit) || parity_before == 0;
        for (cell, flip) in flips.iter().enumerate() {
            let before: usize = board ^ flip;
            if (before >> cell & 1 == 1) == must_be_lit
                && distances[before][parity_before].is_none()
            {
                distances[before][parity_before] = Some(distance + 1);
                queue.push_back((before, parity_before, distance + 1));
            }
        }
    }
    distances
}

fn puzzle(rules: &Rules, board: usize) -> Puzzle {
    let values: Vec<u8> = rules.cells().map(|cell| (board >> cell.index() & 1) as u8).collect();
    Puzzle::new(rules.clone(), &values).unwrap()
}

/// Returns how many of the boards can be cleared.
fn assert_agrees(rules: &Rules, boards: impl Iterator<Item = usize>) -> usize {
    let distances = distances(rules);
    let solver = Solver::new(rules);
    let mut cleared = 0;
    for board in boards {
        let puzzle = puzzle(rules, board);
        let solved = Solved::by(&solver, &puzzle, Outlook::Unknown, USUAL_EFFORT);
        assert!(solved.is_settled(), "{puzzle:?}");
        assert_eq!(solved.length(), distances[board][0], "{puzzle:?}");
        if let Some(way) = solved.way() {
            assert!(puzzle.is_cleared_in_order(&way.turns()), "{puzzle:?}");
            cleared += 1;
        }
        let later = solver.outlook(puzzle.board(), 1, USUAL_EFFORT);
        assert_eq!(later.way().map(Way::len), distances[board][1], "{puzzle:?}");
    }
    cleared
}

#[test]
fn every_3x3_board_agrees_with_breadth_first_search() {
    assert_eq!(assert_agrees(&square(3, Order::Lit), 0..512), 512);
    assert!((64..256).contains(&assert_agrees(&square(3, Order::Alternate), 0..512)));
}

#[test]
fn seeded_4x4_boards_agree_with_breadth_first_search() {
    let mut rng = seeded(160);
    for only in Order::ALL {
        let rules = square(4, only);
        let scrambled = (0..400).map(|_| {
            let presses = rules.presses(rules.cells().filter(|_| rng.random()));
            bits(rules.scrambled_by(&presses).0.support()) as usize
        });
        assert!(assert_agrees(&rules, scrambled) > 50);
    }
}

#[test]
fn other_shapes_rules_and_one_way_links_agree_too() {
    let mut rng = seeded(161);
    let mut cleared = 0;
    for _ in 0..300 {
        let description = random_rules(&mut rng).description().clone();
        let description = Description { colors: 2, goal: 0, target: None, ..description };
        let rules = with_order(description, Order::ALL[rng.random_range(0..2)]);
        if let Some(rules) = rules.filter(|rules| rules.cell_count() <= 12) {
            let boards = (0..12).map(|_| rng.random_range(0..1 << rules.cell_count()));
            cleared += assert_agrees(&rules, boards);
        }
    }
    assert!(cleared > 300, "{cleared}");
}

#[test]
fn a_search_that_is_cut_short_claims_no_proof() {
    // Its ordinary solution has five presses, and the order forces nine.
    let corner = puzzle(&square(3, Order::Lit), 1);
    let hasty = Solved::new(&corner, Effort::Work(0));
    assert!(
        matches!(&hasty.outlook, Outlook::BestKnown(way) if corner.is_cleared_in_order(&way.turns()))
    );
    assert!(!hasty.is_settled());
    let patient = Solved::by(&Solver::new(corner.rules()), &corner, hasty.outlook, USUAL_EFFORT);
    assert!(patient.is_settled());
    assert_eq!(patient.length(), Some(9));
}

#[test]
fn the_count_modulo_4_rules_out_the_four_corners() {
    let corners = puzzle(&square(3, Order::Alternate), 0b101_000_101);
    let Outlook::Impossible(Obstacle::Count { possible, needed: 3 }) =
        Solved::new(&corners, USUAL_EFFORT).outlook
    else {
        panic!("not ruled out by the count");
    };
    // Four presses, so the count is even.
    assert!(possible == [0] || possible == [2]);
}
