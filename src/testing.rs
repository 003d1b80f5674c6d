//! Seeded randomness and reference tables for the tests.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::puzzle::{Cell, Description, Puzzle, Rule, Rules, Shape};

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

/// Small rules of any shape, rule, number of colors and goal.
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
        let rule = match rng.random_range(0..6) {
            0 | 1 => Rule::Plus,
            2 => Rule::Hollow,
            3 => Rule::Diagonal,
            4 => Rule::Knight,
            _ => Rule::Wired(
                (0..cells)
                    .map(|_| (0..cells).filter(|_| rng.random()).map(Cell::new).collect())
                    .collect(),
            ),
        };
        let colors = rng.random_range(2..=6);
        if let Ok(rules) =
            Rules::new(Description { shape, rule, colors, goal: rng.random_range(0..colors) })
        {
            return rules;
        }
    }
}
