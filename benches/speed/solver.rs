//! The solver on one core. Each solve starts from the puzzle alone, with nothing factored before.

use criterion::Criterion;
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
    // The classic 39×39 has nullity 32. As a wiring it hides its grid, and lone cells fill it up to the limit.
    let neighbors = |cell: usize| {
        (0..2500_usize).filter(move |&other| {
            other == cell
                || (cell.max(other) < 39 * 39
                    && (other / 39).abs_diff(cell / 39) + (other % 39).abs_diff(cell % 39) == 1)
        })
    };
    let mut description = Description::new(Shape::rectangle(50, 50));
    description.rule =
        Rule::Wired((0..2500).map(|cell| neighbors(cell).map(Cell::new).collect()).collect());
    on_both(
        criterion,
        "wiring of nullity 32",
        &Rules::new(description).expect("a valid wiring"),
        4,
        proven,
    );
}
