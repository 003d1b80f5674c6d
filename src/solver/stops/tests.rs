use std::collections::{HashMap, HashSet};

use rand::RngExt;

use super::*;
use crate::notation::wiring;
use crate::puzzle::{Cell, Description, Puzzle, Rule, Shape, Target, Turn, Turning, Wiring};
use crate::solver::{Solved, USUAL_EFFORT, breadth_first};
use crate::testing::{random_dials, random_puzzle, reference, seeded};

fn lock(board: &str, wiring: &str) -> Puzzle {
    let values: Vec<u8> = board.bytes().map(|digit| digit - b'0').collect();
    let rule = wiring::read(wiring, None, &mut Vec::new()).unwrap();
    let shape = Shape::rectangle(values.len(), 1);
    let description =
        Description { rule, colors: 7, goal: 3, turning: Turning::LOCK, ..Description::new(shape) };
    Puzzle::new(Rules::new(description).unwrap(), &values).unwrap()
}

fn shortest(puzzle: &Puzzle) -> Option<Way> {
    match Solved::new(puzzle, USUAL_EFFORT).outlook {
        Outlook::Shortest(way) => {
            assert!(puzzle.is_cleared_in_order(&way.turns()), "{puzzle:?}");
            Some(way)
        }
        Outlook::Impossible(_) => None,
        unproven => panic!("{unproven:?} for {puzzle:?}"),
    }
}

/// The fewest runs among the shortest ways, by going through every board and last move, one move at a time.
fn fewest_runs(puzzle: &Puzzle) -> usize {
    let rules = puzzle.rules();
    let mut seen = HashSet::from([puzzle.board().clone()]);
    let mut layer = HashMap::from([((puzzle.board().clone(), None), 0)]);
    loop {
        let cleared = layer.iter().filter(|((board, _), _)| rules.is_cleared(board));
        if let Some(runs) = cleared.map(|(_, &runs)| runs).min() {
            return runs;
        }
        let mut next = HashMap::new();
        for ((board, last), runs) in layer {
            for turn in
                rules.turns().into_iter().filter(|&turn| rules.check_turn(&board, 0, turn).is_ok())
            {
                let Turn { press, is_backward } = turn;
                let own = Some((press, is_backward));
                let after = rules.after_turns(&board, [turn]);
                if !seen.contains(&after) {
                    let known = next.entry((after, own)).or_insert(usize::MAX);
                    *known = (*known).min(runs + usize::from(last != own));
                }
            }
        }
        seen.extend(next.keys().map(|(board, _)| board.clone()));
        layer = next;
    }
}

#[test]
fn real_locks_have_their_published_minima_and_runs() {
    for row in reference("locks") {
        let way = shortest(&lock(&row[0], &row[1])).unwrap();
        assert_eq!([way.len(), way.runs().len()].map(|it| it.to_string()), row[2..], "{}", row[0]);
    }
}

#[test]
fn random_dials_agree_with_a_breadth_first_search() {
    let mut rng = seeded(24);
    let mut outcomes = HashMap::new();
    for _ in 0..3_000 {
        let puzzle = random_puzzle(&random_dials(&mut rng), &mut rng);
        let way = shortest(&puzzle);
        assert_eq!(way.as_ref().map(Way::len), breadth_first::minimum(&puzzle), "{puzzle:?}");
        let turning = puzzle.rules().turning();
        if let (Some(way), true) = (&way, turning.stops) {
            assert_eq!(way.runs().len(), fewest_runs(&puzzle), "{puzzle:?}");
        }
        *outcomes.entry((turning, way.is_some())).or_insert(0) += 1;
    }
    // Each of three kinds of turning has boards that can be cleared, and boards that cannot.
    assert!(outcomes.len() == 6 && outcomes.values().all(|&count| count >= 50), "{outcomes:?}");
}

#[test]
fn the_stops_are_blamed_only_where_wrapping_would_help() {
    let obstacle = |puzzle: &Puzzle| match Solved::new(puzzle, USUAL_EFFORT).outlook {
        Outlook::Impossible(obstacle) => obstacle,
        other => panic!("{other:?}"),
    };
    // Either press would push one of the two plates off its end.
    assert_eq!(obstacle(&lock("06", "1:1,2; 2:1,2*2")), Obstacle::Stops);
    assert!(matches!(obstacle(&lock("01", "1:1,2; 2:1,2")), Obstacle::Witness(_)));
}

#[test]
fn with_stops_a_large_amount_is_not_a_small_one_backward() {
    assert_eq!(shortest(&lock("5", "1:1*5")), None);
    assert_eq!(shortest(&lock("5", "1:1*-2")).unwrap().len(), 1);
}

#[test]
fn twelve_linked_plates_are_within_reach() {
    let mut rng = seeded(12);
    let link = |plate: usize| Some(vec![(Cell::new(plate), 1), (Cell::new(plate / 2), -1)]);
    let rule = Rule::Geared(Wiring { cells: (0..12).map(link).collect(), switches: Vec::new() });
    let target = Some(Target::Picture((0..12).map(|_| rng.random_range(2..5)).collect()));
    let shape = Shape::rectangle(12, 1);
    let description =
        Description { rule, colors: 7, target, turning: Turning::LOCK, ..Description::new(shape) };
    let puzzle = Puzzle::new(Rules::new(description).unwrap(), &[3; 12]).unwrap();
    assert!(shortest(&puzzle).is_some());
}
