//! The solver against methods that know no algebra.

use std::collections::{HashMap, VecDeque};

use rand::RngExt;

use super::*;
use crate::testing::{random_puzzle, random_rules, random_wiring, seeded};

/// Every board that counts as cleared.
fn goals(rules: &Rules) -> Vec<Vec<u8>> {
    if rules.description().wants_all_same() {
        (0..rules.colors()).map(|value| vec![value; rules.cell_count()]).collect()
    } else {
        vec![rules.cleared_board().values().collect()]
    }
}

/// The fewest presses for every board that can be cleared, by walking backward from the goals.
fn distances(rules: &Rules) -> HashMap<Vec<u8>, usize> {
    let effects: Vec<_> = rules.pressable().map(|press| rules.effect(press)).collect();
    let mut distances: HashMap<_, _> = goals(rules).into_iter().map(|goal| (goal, 0)).collect();
    let mut queue = VecDeque::from(goals(rules));
    while let Some(board) = queue.pop_front() {
        for effect in &effects {
            let mut before = board.clone();
            for &(cell, steps) in effect {
                before[cell.index()] =
                    (before[cell.index()] as i8 - steps).rem_euclid(rules.colors() as i8) as u8;
            }
            if !distances.contains_key(&before) {
                distances.insert(before.clone(), distances[&board] + 1);
                queue.push_back(before);
            }
        }
    }
    distances
}

fn assert_proves_impossible(witness: &Witness, puzzle: &Puzzle) {
    let rules = puzzle.rules();
    let colors = i64::from(rules.colors());
    let weights: Vec<i64> = witness.weights().map(i64::from).collect();
    for press in rules.pressable() {
        let change: i64 = rules
            .effect(press)
            .iter()
            .map(|&(cell, steps)| weights[cell.index()] * i64::from(steps))
            .sum();
        assert_eq!(change % colors, 0);
    }
    let sum = |values: Vec<u8>| {
        values
            .into_iter()
            .zip(&weights)
            .map(|(value, weight)| i64::from(value) * weight)
            .sum::<i64>()
            % colors
    };
    for goal in goals(rules) {
        assert_ne!(sum(puzzle.board().values().collect()), sum(goal));
    }
}

fn agrees_with_search(rules: &Rules, seed: u64) {
    let solver = Solver::new(rules);
    let distances = distances(rules);
    // Each way of pressing clears one board for each goal, and all boards have equally many ways.
    let ways =
        u64::from(rules.colors()).pow(rules.pressable().count() as u32) * goals(rules).len() as u64;
    assert_eq!(solver.solution_count().value(), Some(ways / distances.len() as u64), "{rules:?}");
    let mut rng = seeded(seed);
    for _ in 0..20 {
        let random = random_puzzle(rules, &mut rng);
        let scrambled = scramble_with(rules, rng.random_range(0..30), &mut rng);
        for puzzle in [random, scrambled] {
            let expected = distances.get(&puzzle.board().values().collect::<Vec<_>>());
            match solver.solve(puzzle.board(), USUAL_EFFORT) {
                Answer::Impossible(witness) => assert_proves_impossible(&witness, &puzzle),
                _ => assert_eq!(Some(&minimum(&solver, &puzzle)), expected, "{puzzle:?}"),
            }
        }
    }
}

#[test]
fn switches_and_amounts_agree_with_breadth_first_search_for_every_modulus() {
    use crate::puzzle::{Description, Rule, Shape, Target};

    let mut rng = seeded(150);
    for colors in 2..=10 {
        for (cells, switches) in [(1, 3), (2, 4), (3, 1), (3, 2), (3, 4), (3, 0), (4, 2)] {
            let picture =
                Target::Picture((0..cells).map(|_| rng.random_range(0..colors)).collect());
            for target in [None, Some(Target::AllSame), Some(picture)] {
                let rule = Rule::Geared(random_wiring(cells, switches, &mut rng));
                let description = Description {
                    rule,
                    colors,
                    target,
                    ..Description::new(Shape::rectangle(cells, 1))
                };
                agrees_with_search(&Rules::new(description).unwrap(), rng.random());
            }
        }
    }
}

#[test]
fn classic_rectangles_agree_with_breadth_first_search() {
    for width in 1..=8 {
        for height in 1..=16 / width {
            agrees_with_search(&Rules::classic(width, height).unwrap(), 2);
        }
    }
}

#[test]
fn variants_agree_with_breadth_first_search() {
    let mut rng = seeded(3);
    let is_small =
        |rules: &Rules| f64::from(rules.colors()).powi(rules.cell_count() as i32) < 20_000.0;
    for (rules, seed) in
        std::iter::repeat_with(|| random_rules(&mut rng)).filter(is_small).zip(0..300)
    {
        agrees_with_search(&rules, seed);
    }
}

#[test]
fn sweeping_agrees_with_the_whole_matrix_across_word_boundaries() {
    let mut rng = seeded(4);
    for (width, height) in [
        (5, 5),
        (9, 9),
        (10, 10),
        (63, 2),
        (64, 4),
        (65, 5),
        (129, 4),
        (5, 65),
        (19, 19),
        (1, 2),
        (17, 11),
        (404, 4),
        (449, 5),
        (3, 300),
    ] {
        let rules = Rules::classic(width, height).unwrap();
        let solver = Solver::new(&rules);
        let dense = Dense::new(&rules);
        assert_eq!(solver.nullity(), Some(dense.kernel().len()));
        for _ in 0..10 {
            let random = random_puzzle(&rules, &mut rng);
            if let Answer::Impossible(witness) = solver.solve(random.board(), USUAL_EFFORT) {
                assert_proves_impossible(&witness, &random);
            }
            let scrambled = Scramble::default().run(&solver, &mut rng).unwrap();
            let any = dense.any_solution(&scrambled.board().0).unwrap();
            assert_eq!(
                minimum(&solver, &scrambled),
                lightest(any, dense.kernel(), None, USUAL_EFFORT).0.weight()
            );
        }
    }
}

#[test]
fn a_search_that_is_cut_short_is_not_called_proven() {
    let solver = square(39);
    let puzzle = Puzzle::all_lit(solver.rules().clone());
    for effort in
        [Effort::Work(1000), Effort::Watched(&Watch::with_limit(std::time::Duration::ZERO))]
    {
        let Answer::BestKnown(presses) = solver.solve(puzzle.board(), effort) else {
            panic!("called proven")
        };
        assert!(puzzle.is_cleared_by(&presses));
    }
}

#[test]
fn the_best_known_of_a_huge_kernel_is_no_longer_than_a_sparse_scramble() {
    use crate::puzzle::{Description, Rule, Shape};

    let shape = Shape::Torus { width: 10, height: 10 };
    let rules =
        Rules::new(Description { rule: Rule::Diagonal, colors: 3, ..Description::new(shape) })
            .unwrap();
    let solver = Solver::new(&rules);
    let mut rng = seeded(22);
    assert_eq!(solver.solution_count().to_string(), "3^18");
    for _ in 0..5 {
        let puzzle = scramble_with(&rules, 14, &mut rng);
        let Answer::BestKnown(presses) = solver.solve(puzzle.board(), Effort::Work(1 << 22)) else {
            panic!("called proven")
        };
        assert!(puzzle.is_cleared_by(&presses) && presses.count() <= 14);
    }
}

#[test]
fn large_rectangles_are_solved_or_shown_impossible() {
    let mut rng = seeded(44);
    for (width, height) in
        [(100, 100), (159, 159), (639, 319), (400, 407), (1024, 64), (65, 1000), (959, 959)]
    {
        let solver = Solver::new(&Rules::classic(width, height).unwrap());
        let random = random_puzzle(solver.rules(), &mut rng);
        let scrambled = Puzzle::from_board(
            solver.rules().clone(),
            solver.rules().scrambled_by(&Presses::of_cells(random.board().0.clone())),
        );
        assert!(
            scrambled
                .is_cleared_by(solver.solve(scrambled.board(), Effort::Work(0)).presses().unwrap())
        );
        match solver.solve(random.board(), Effort::Work(0)) {
            Answer::Impossible(witness) => assert_proves_impossible(&witness, &random),
            answer => assert!(random.is_cleared_by(answer.presses().unwrap())),
        }
    }
}
