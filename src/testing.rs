//! Seeded randomness and reference tables for the tests.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::deduction::{Charted, Recipe};
use crate::puzzle::{
    Cell, Description, Order, Puzzle, Rule, Rules, Shape, States, Switch, Target, Turning, Wiring,
};
use crate::solver::{Solved, USUAL_EFFORT, scramble_with};

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// The rows of a table in `tests/reference`, without its credit and its header.
pub fn reference(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/tests/reference/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let table = std::fs::read_to_string(path).unwrap();
    let rows: Vec<_> =
        table.lines().skip(2).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn reference_numbers<const COLUMNS: usize>(name: &str) -> Vec<[usize; COLUMNS]> {
    reference(name)
        .iter()
        .map(|row| std::array::from_fn(|column| row[column].parse().unwrap()))
        .collect()
}

/// A board of random values, which may be impossible.
pub fn random_puzzle(rules: &Rules, rng: &mut ChaCha8Rng) -> Puzzle {
    let values: Vec<u8> = rules.cells().map(|_| rng.random_range(0..rules.colors())).collect();
    Puzzle::new(rules.clone(), &values).unwrap()
}

/// Small rules of any shape, rule, number of colors, goal and order.
pub fn random_rules(rng: &mut ChaCha8Rng) -> Rules {
    loop {
        let width = rng.random_range(1..=4);
        let height = rng.random_range(1..=4);
        let shape = match rng.random_range(0..6) {
            0 => Shape::rectangle(width, height),
            1 => Shape::Grid {
                width,
                height,
                holes: [(rng.random_range(0..height), rng.random_range(0..width))].into(),
            },
            2 => Shape::Torus { width, height },
            3 => Shape::Hex { side: width },
            4 => Shape::Cube { side: width },
            _ => Shape::Graph { places: (0..width + height).map(|_| rng.random()).collect() },
        };
        let cells = shape.cell_count();
        let colors = rng.random_range(2..=10);
        let rule = match rng.random_range(0..10) {
            0 | 1 => Rule::Plus,
            2 => Rule::Hollow,
            3 => Rule::Diagonal,
            4 => Rule::Knight,
            5 => [Rule::King, Rule::Rook][rng.random_range(0..2)].clone(),
            6 => Rule::Stamp(vec![
                (0..3).map(|_| rng.random_range(0..4)).collect(),
                vec![0, 1, 2],
                vec![1, 0, 0],
            ]),
            7 => Rule::Geared(random_wiring(cells, rng.random_range(0..5), rng)),
            _ => Rule::Wired(
                (0..cells)
                    .map(|_| (0..cells).filter(|_| rng.random()).map(Cell::new).collect())
                    .collect(),
            ),
        };
        let target = match rng.random_range(0..6) {
            0 => Some(Target::AllSame),
            1 => Some(Target::Picture((0..cells).map(|_| rng.random_range(0..colors)).collect())),
            _ => None,
        };
        let goal = rng.random_range(0..colors);
        let mut description = Description { rule, colors, goal, target, ..Description::new(shape) };
        if rng.random_ratio(1, 6) {
            let only = Some(Order::ALL[rng.random_range(0..2)]);
            description = Description { colors: 2, goal: 0, target: None, only, ..description };
        }
        if let Ok(rules) = Rules::new(description) {
            return rules;
        }
    }
}

/// With any amounts. Beside switches, about a third of the cells can be pressed.
pub fn random_wiring(cells: usize, switches: usize, rng: &mut ChaCha8Rng) -> Wiring {
    let effect = |rng: &mut ChaCha8Rng| {
        let steps =
            |cell| rng.random_bool(0.6).then(|| (Cell::new(cell), rng.random_range(-9..=9)));
        (0..cells).filter_map(steps).collect()
    };
    Wiring {
        cells: (0..cells)
            .map(|_| (switches == 0 || rng.random_ratio(1, 3)).then(|| effect(rng)))
            .collect(),
        switches: (0..switches)
            .map(|place| Switch { name: Switch::lettered_name(place), effect: effect(rng) })
            .collect(),
    }
}

/// A few dials in a row, with stops, presses both ways, or both.
pub fn random_dials(rng: &mut ChaCha8Rng) -> Rules {
    let cells = rng.random_range(1..=4);
    let colors = rng.random_range(2..=6);
    let switches = if rng.random_ratio(1, 3) { rng.random_range(1..=4) } else { 0 };
    let mut wiring = random_wiring(cells, switches, rng);
    let of_switches = wiring.switches.iter_mut().map(|switch| &mut switch.effect);
    for (_, steps) in wiring.cells.iter_mut().flatten().chain(of_switches).flatten() {
        // Between stops, most large amounts could never be made.
        if steps.abs() < 9 {
            *steps = steps.signum() * if steps.abs() == 8 { 2 } else { 1 };
        }
    }
    let (both_ways, stops) =
        [(true, true), (true, true), (true, false), (false, true)][rng.random_range(0..4)];
    let target = match rng.random_range(0..4) {
        0 => Some(Target::AllSame),
        1 => Some(Target::Picture((0..cells).map(|_| rng.random_range(0..colors)).collect())),
        _ => None,
    };
    let names = ["N", "東", "south west", "🔥", "1", "-"].into_iter().take(colors.into());
    let description = Description {
        rule: Rule::Geared(wiring),
        colors,
        goal: rng.random_range(0..colors),
        target,
        turning: Turning { both_ways, stops },
        states: if rng.random() { States::new(names).unwrap() } else { States::default() },
        ..Description::new(Shape::rectangle(cells, 1))
    };
    Rules::new(description).unwrap()
}

pub fn random_chartable_rules(rng: &mut ChaCha8Rng) -> Rules {
    std::iter::repeat_with(|| random_rules(rng))
        .find(|rules| rules.check_chartable().is_ok())
        .unwrap()
}

/// Of any rules, dials too. Where those allow a chart, it has one half of the time.
pub fn any_puzzle(rng: &mut ChaCha8Rng) -> Puzzle {
    let rules = if rng.random_ratio(1, 6) { random_dials(rng) } else { random_rules(rng) };
    if rules.check_chartable().is_err() || rules.cell_count() > 20 || rng.random() {
        return random_puzzle(&rules, rng);
    }
    let solved = Solved::new(&scramble_with(&rules, 4, rng), USUAL_EFFORT);
    let recipe = Recipe::clouded(1, rules.cell_count(), 100);
    Charted::added_to(&solved, recipe, rng).unwrap_or(solved.puzzle)
}
