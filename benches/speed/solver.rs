//! The solver on one core. Each solve starts from the puzzle alone, with nothing factored before.

use std::cmp::Ordering;

use criterion::Criterion;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use starsout::internals::{all_lit, any_solution, minimum, plain_sweep, scrambles};
use starsout::puzzle::{Cell, Description, Puzzle, Rule, Rules, Shape};
use starsout::solver::Answer;

fn classic(width: usize, height: usize) -> Rules {
    Rules::classic(width, height).expect("a size within the limit")
}

/// Times `work` on the all-lit board, and on `count` random boards in turn.
fn on_both<T>(
    criterion: &mut Criterion,
    name: &str,
    rules: &Rules,
    count: usize,
    work: impl Fn(&Puzzle) -> T,
) {
    let boards: [(&str, &dyn Fn() -> Vec<Puzzle>); 2] =
        [("all lit", &|| vec![all_lit(rules)]), ("random", &|| scrambles(rules, count))];
    for (kind, make) in boards {
        let puzzles = std::cell::LazyCell::new(make);
        criterion.bench_function(&format!("{name} {kind}"), |bencher| {
            let mut puzzles = puzzles.iter().cycle();
            bencher.iter(|| puzzles.next().map(&work));
        });
    }
}

fn proven(puzzle: &Puzzle) -> usize {
    let Answer::Shortest(presses) = minimum(puzzle) else { panic!("not proven") };
    presses.count()
}

pub fn any_solutions(criterion: &mut Criterion) {
    // 1279 and 9999 have quiet patterns, and 1279 has more than any side near it.
    for (width, height) in [
        (100, 100),
        (1000, 1000),
        (1279, 1279),
        (10_000, 1000),
        (1000, 10_000),
        (9999, 9999),
        (10_000, 10_000),
    ] {
        let rules = classic(width, height);
        on_both(criterion, &format!("sweep {width}x{height}"), &rules, 1, plain_sweep);
        on_both(criterion, &format!("any {width}x{height}"), &rules, 1, any_solution);
    }
}

pub fn minima(criterion: &mut Criterion) {
    for side in (2..=10).chain([19, 30, 39, 61]) {
        on_both(criterion, &format!("minimum {side}"), &classic(side, side), 16, proven);
    }
}

pub fn long_searches(criterion: &mut Criterion) {
    criterion.bench_function("all lit from 1 to 78", |bencher| {
        bencher.iter(|| (1..=78).map(|side| proven(&all_lit(&classic(side, side)))).sum::<usize>());
    });
    on_both(criterion, "wiring of nullity 32", &tangled_wiring(32), 4, proven);
}

/// The hardest kind: as many cells as a wiring may have, and quiet patterns with no structure.
fn tangled_wiring(nullity: usize) -> Rules {
    const CELLS: usize = 2500;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let last_independent = CELLS - nullity - 1;
    let flips = |cell: usize| {
        let own = match cell.cmp(&last_independent) {
            Ordering::Less => cell..cell + 1,
            // No other press reaches these cells, so all lit can be cleared.
            Ordering::Equal => cell..CELLS,
            Ordering::Greater => 0..0,
        };
        (0..cell.min(last_independent)).filter(|_| rng.random()).chain(own).map(Cell::new).collect()
    };
    let mut description = Description::new(Shape::rectangle(50, 50));
    description.rule = Rule::Wired((0..CELLS).map(flips).collect());
    Rules::new(description).expect("a valid wiring")
}
