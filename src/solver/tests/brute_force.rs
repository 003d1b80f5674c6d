//! The solver against methods that know no algebra.

use std::collections::{HashMap, VecDeque};

use super::*;
use crate::testing::{random_puzzle, random_rules, seeded};

/// The fewest presses for every board that can be cleared, by walking backward from the goal.
fn distances(rules: &Rules) -> HashMap<Vec<u8>, usize> {
    let goal: Vec<u8> = rules.cleared_board().values().collect();
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([goal]);
    while let Some(board) = queue.pop_front() {
        for press in rules.cells() {
            let mut before = board.clone();
            for cell in rules.reach(press) {
                before[cell.index()] = (before[cell.index()] + rules.colors() - 1) % rules.colors();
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
    let colors = usize::from(rules.colors());
    let weights: Vec<usize> = witness.weights().map(usize::from).collect();
    for press in rules.cells() {
        assert_eq!(
            rules.reach(press).iter().map(|cell| weights[cell.index()]).sum::<usize>() % colors,
            0
        );
    }
    let sum = |board: &Board| {
        board.values().zip(&weights).map(|(v, w)| usize::from(v) * w).sum::<usize>() % colors
    };
    assert_ne!(sum(puzzle.board()), sum(&rules.cleared_board()));
}

fn agrees_with_search(rules: &Rules, seed: u64) {
    let solver = Solver::new(rules);
    let distances = distances(rules);
    let boards = u64::from(rules.colors()).pow(rules.cell_count() as u32);
    assert_eq!(solver.solution_count().value(), Some(boards / distances.len() as u64), "{rules:?}");
    let mut rng = seeded(seed);
    for _ in 0..40 {
        let random = random_puzzle(rules, &mut rng);
        let scrambled = Puzzle::from_board(
            rules.clone(),
            rules.scrambled_by(&Presses(random.board().0.clone())),
        );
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
        Rules::new(Description { shape, rule: Rule::Diagonal, colors: 3, goal: 0 }).unwrap();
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
            solver.rules().scrambled_by(&Presses(random.board().0.clone())),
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
