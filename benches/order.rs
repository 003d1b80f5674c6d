//! How long Lit only and Toggle take to prove, over random 5×5 boards. The slow ones matter more than the mean.

use std::time::{Duration, Instant};

use starsout::internals::{ordered_scrambles, proven_in_order};

const BOARDS: usize = 10_000;

fn main() {
    for only in ["lit", "alternate"] {
        let puzzles = ordered_scrambles(only, BOARDS).expect("5×5 can be played in order");
        let mut times: Vec<Duration> = Vec::new();
        let mut cleared = 0;
        for puzzle in &puzzles {
            let start = Instant::now();
            let can_be_cleared = proven_in_order(puzzle).expect("every answer is proven");
            times.push(start.elapsed());
            cleared += usize::from(can_be_cleared);
        }
        times.sort();
        let [median, slow, slowest] =
            [BOARDS / 2, BOARDS * 99 / 100, BOARDS - 1].map(|place| times[place]);
        println!("--only {only}: {cleared} of {BOARDS} can be cleared");
        println!("  median {median:.2?}, 99 in 100 within {slow:.2?}, slowest {slowest:.2?}");
    }
}
