//! The scrambler keeps its word.

use super::*;
use crate::solver::scramble::ScrambleError;
use crate::testing::seeded;

fn with_minimum(minimum: usize) -> Scramble {
    Scramble { minimum: Some(minimum), symmetry: None }
}

#[test]
fn a_requested_minimum_is_reached() {
    for (side, largest) in [(2, 4), (3, 9), (4, 7), (5, 15), (9, 33), (10, 100)] {
        let solver = square(side);
        for target in 1..=largest {
            let puzzle = with_minimum(target).run(&solver, &mut seeded(6)).unwrap();
            assert_eq!(minimum(&solver, &puzzle), target);
        }
    }
}

#[test]
fn a_minimum_is_called_impossible_only_with_a_reason() {
    let run = |scramble: Scramble, side| scramble.run(&square(side), &mut seeded(7));
    assert_eq!(run(with_minimum(8), 4), Err(ScrambleError::NotFound(8)));
    assert_eq!(run(with_minimum(13), 4), Err(ScrambleError::TooMany { target: 13, most: 12 }));
    assert_eq!(run(with_minimum(10), 3), Err(ScrambleError::TooMany { target: 10, most: 9 }));
    let fourfold = Scramble { symmetry: Some(Symmetry::Both), ..with_minimum(6) };
    assert_eq!(run(fourfold, 6), Err(ScrambleError::Indivisible { target: 6, set: 4 }));
}

#[test]
fn a_symmetric_minimum_that_needs_the_center_or_an_axis_is_reached() {
    let solver = square(31);
    for symmetry in [Symmetry::Both, Symmetry::Turn] {
        for target in [1, 21, 22, 23] {
            let scramble = Scramble { symmetry: Some(symmetry), ..with_minimum(target) };
            let puzzle = scramble.run(&solver, &mut seeded(1)).unwrap();
            let values: Vec<u8> = puzzle.board().values().collect();
            assert!(values.iter().eq(values.iter().rev()));
            assert_eq!(minimum(&solver, &puzzle), target);
        }
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    let run = |seed| with_minimum(12).run(&square(7), &mut seeded(seed));
    assert_eq!(run(1), run(1));
    assert_ne!(run(1), run(2));
}

#[test]
fn symmetric_scrambles_are_symmetric() {
    let solver = Solver::new(&Rules::classic(7, 6).unwrap());
    for (symmetry, mirrors, turns) in [
        (Symmetry::Mirror, true, false),
        (Symmetry::Turn, false, true),
        (Symmetry::Both, true, true),
    ] {
        for minimum in [None, Some(14)] {
            let puzzle = Scramble { minimum, symmetry: Some(symmetry) }
                .run(&solver, &mut seeded(8))
                .unwrap();
            let values: Vec<u8> = puzzle.board().values().collect();
            assert_eq!(values.chunks(7).all(|row| row.iter().eq(row.iter().rev())), mirrors);
            assert_eq!(values.iter().eq(values.iter().rev()), turns);
        }
    }
}
