//! The solver beside a plain breadth-first search, on the real locks of `tests/reference`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use starsout::internals::{by_breadth_first, lock, proven_moves};

/// The fastest of a few runs, and what it found.
fn timed(solve: impl Fn() -> Option<usize>) -> (Duration, Option<usize>) {
    let once = |_| {
        let start = Instant::now();
        let moves = black_box(solve());
        (start.elapsed(), moves)
    };
    (0..5).map(once).min().unwrap_or_default()
}

fn main() {
    let mut ours = Vec::new();
    let mut plain = Vec::new();
    for line in include_str!("../tests/reference/locks.tsv").lines().skip(2) {
        let fields: Vec<&str> = line.split('\t').collect();
        let puzzle = lock(fields[0], fields[1]).expect("each row is a lock");
        for (times, solve) in
            [(&mut ours, proven_moves as fn(&_) -> _), (&mut plain, by_breadth_first)]
        {
            let (time, moves) = timed(|| solve(black_box(&puzzle)));
            assert_eq!(moves, fields[2].parse().ok());
            times.push(time);
        }
    }
    let total = |times: &[Duration]| times.iter().sum::<Duration>();
    for (name, times) in [("solver", &mut ours), ("breadth-first", &mut plain)] {
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{name}: {} locks in {:.2?}, median {median:.2?}, slowest {slowest:.2?}",
            times.len(),
            total(times)
        );
    }
    println!("{:.1} times as fast", total(&plain).div_duration_f64(total(&ours)));
}
