//! The slowest of many cases for each thing that is done with charts, and what the slow ones yield.

use std::error::Error;
use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use starsout::internals::{
    Nights, clear_chart, deep_space_puzzles, fogged_square, hard_charted_sky,
};

const SEEDS: u64 = 20;

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

/// The best of three, because one of thousands of short runs is sure to be interrupted.
fn quickest<T>(work: impl Fn() -> T) -> Duration {
    [0; 3].map(|_| timed(&work).0).into_iter().min().unwrap_or_default()
}

fn report(name: &str, runs: Vec<(Duration, Option<usize>)>) -> Result<(), Box<dyn Error>> {
    let slowest = runs.iter().map(|run| run.0).max().unwrap_or_default();
    let mut insights: Vec<usize> =
        runs.iter().map(|run| run.1).collect::<Option<_>>().ok_or("no fair chart")?;
    insights.sort_unstable();
    println!("{name}: {slowest:.2?} at most, with insights {insights:?}");
    Ok(())
}

fn starsout(arguments: &str) -> Option<String> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_starsout")).args(arguments.split_whitespace()).output();
    String::from_utf8(output.ok()?.stdout).ok()
}

fn insights_of(code: &str) -> Option<usize> {
    let text = starsout(&format!("chart {code}"))?;
    text.rsplit_once(", with ")?.1.split(' ').next()?.parse().ok()
}

fn main() -> Result<(), Box<dyn Error>> {
    let (times, codes): (Vec<_>, Vec<_>) =
        (0..20).map(|seed| timed(|| fogged_square(10, seed))).unzip();
    let codes: Vec<String> = codes.into_iter().flatten().collect();
    let insights = codes.iter().map(|code| insights_of(code));
    report("A 10×10 with fog", times.into_iter().zip(insights).collect())?;

    let nights = Nights::by_their_hints(&codes);
    let hints = (0..nights.count()).map(|position| quickest(|| nights.hint(position)));
    println!("The slowest of {} hints: {:.2?}", nights.count(), hints.max().unwrap_or_default());

    let charts = deep_space_puzzles().into_iter().map(|puzzle| quickest(|| clear_chart(&puzzle)));
    println!("The slowest chart of deep space: {:.2?}", charts.max().unwrap_or_default());

    report(
        "A hard charted 7×7",
        (0..SEEDS).map(|seed| timed(|| hard_charted_sky(7, seed))).collect(),
    )?;

    let generated = |seed| {
        let (time, code) = timed(|| starsout(&format!("generate --chart --size 10 --seed {seed}")));
        (time, code.and_then(|code| insights_of(&code)))
    };
    report("generate --chart --size 10", (0..SEEDS).map(generated).collect())?;

    for variant in ["", "--colors 6", "--shape torus --rule knight --colors 5"] {
        let code = starsout(&format!("generate --size 16 --seed 1 {variant}")).ok_or("no board")?;
        println!(
            "chart on 16×16 {variant}: {:.2?}",
            timed(|| starsout(&format!("chart {code}"))).0
        );
    }
    Ok(())
}
