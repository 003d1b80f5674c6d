//! The command line as a whole process, on every core.

use std::cell::LazyCell;
use std::process::{Command, Stdio};

use criterion::Criterion;

fn starsout(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starsout"));
    command.args(arguments);
    command
}

fn run(command: &mut Command) {
    assert!(command.status().expect("the program starts").success(), "{command:?} failed");
}

fn output(arguments: &[&str]) -> Vec<u8> {
    starsout(arguments).output().expect("the program starts").stdout
}

/// 64 is the widest board with a sweep table, and the others are at or near the limit.
pub fn info(criterion: &mut Criterion) {
    for size in ["64x10000", "10000x64", "5119", "9999", "10000"] {
        criterion.bench_function(&format!("info {size}"), |bencher| {
            bencher.iter(|| run(starsout(&["info", "--size", size]).stdout(Stdio::null())));
        });
    }
}

/// Each board has ten times the cells of the one before.
pub fn reading_and_printing(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    for side in ["1000", "3162", "10000"] {
        let board = LazyCell::new(|| {
            let path = folder.path().join(side).display().to_string();
            let save = |bytes| std::fs::write(&path, bytes).expect("room for the board");
            save(output(&["generate", "--size", side, "--seed", "1"]));
            save(output(&["convert", &path, "--to", "text"]));
            path
        });
        criterion.bench_function(&format!("read and print {side}"), |bencher| {
            let mut command = starsout(&["solve", "--any", &board]);
            bencher.iter(|| run(command.stdout(Stdio::null())));
        });
    }
}

pub fn past_the_table(criterion: &mut Criterion) {
    criterion.bench_function("all lit 79", |bencher| {
        bencher.iter(|| {
            let report = output(&["solve", "--all-lit", "--size", "79", "--json"]);
            let report: serde_json::Value = serde_json::from_slice(&report).expect("JSON");
            assert_eq!(report["proven"], true);
        });
    });
}
