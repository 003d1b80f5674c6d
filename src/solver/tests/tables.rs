//! The solver against the tables in `tests/reference`.

use super::*;
use crate::puzzle::{Description, Rule, Shape};
use crate::testing::{reference, reference_numbers};

#[test]
fn nullities_of_squares() {
    for [side, nullity] in reference_numbers("grid-nullity") {
        assert_eq!(square(side).nullity(), Some(nullity), "side {side}");
    }
}

#[test]
fn nullities_of_tori() {
    for [side, nullity] in reference_numbers("torus-nullity") {
        let rules =
            Rules::new(Description::new(Shape::Torus { width: side, height: side })).unwrap();
        assert_eq!(Solver::new(&rules).nullity(), Some(nullity), "side {side}");
    }
}

#[test]
fn all_lit_minima() {
    for [side, expected] in reference_numbers("all-lit-minimum") {
        let solver = square(side);
        assert_eq!(
            minimum(&solver, &Puzzle::all_lit(solver.rules().clone())),
            expected,
            "side {side}"
        );
    }
}

/// Walks every board that can be cleared, carrying one of its solutions along.
#[test]
fn boards_by_minimum() {
    for side in [4, 5] {
        let dense = Dense::new(square(side).rules());
        let quiet = square(side).quiet().to_vec();
        // Each coset of the quiet patterns has one member that avoids their pivots.
        let pivots: Vec<_> =
            dense.kernel().iter().filter_map(|pattern| pattern.vector.support().next()).collect();
        let free = (0..side * side).filter(|cell| !pivots.contains(cell));
        let free: Vec<_> = free
            .map(|cell| Generator { vector: Vector::unit(2, side * side, cell), order: 2 })
            .collect();
        let mut counts = std::collections::BTreeMap::new();
        crate::algebra::walk(Vector::zero(2, side * side), &free, |presses| {
            *counts
                .entry(lightest(presses.clone(), &quiet, None, USUAL_EFFORT).0.weight())
                .or_insert(0) += 1;
            std::ops::ControlFlow::Continue(())
        });
        let rows = reference_numbers("boards-by-minimum").into_iter().filter(|row| row[0] == side);
        assert_eq!(counts, rows.map(|[_, minimum, boards]| (minimum, boards)).collect());
    }
}

#[test]
fn solutions_of_variants() {
    for row in reference("variant-solutions") {
        let side = row[3].parse().unwrap();
        let shape = match row[0].as_str() {
            "hex" => Shape::Hex { side },
            "cube" => Shape::Cube { side },
            _ => Shape::rectangle(side, side),
        };
        let rule = match row[1].as_str() {
            "diagonal" => Rule::Diagonal,
            "hollow" => Rule::Hollow,
            "knight" => Rule::Knight,
            _ => Rule::Plus,
        };
        let rules = Rules::new(Description {
            rule,
            colors: row[2].parse().unwrap(),
            ..Description::new(shape)
        })
        .unwrap();
        assert_eq!(Solver::new(&rules).solution_count().value(), row[4].parse().ok(), "{row:?}");
    }
}

#[test]
fn counts_are_written_in_prime_powers() {
    assert_eq!(SolutionCount::product([].into_iter()).to_string(), "1");
    assert_eq!(SolutionCount::product([4, 6, 6].into_iter()).to_string(), "2^4*3^2");
    assert_eq!(square(79).solution_count().value(), None);
}
