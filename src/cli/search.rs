//! Runs a search that may be long: with a bar on a terminal, until a time limit or Ctrl+C.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::puzzle::Board;
use crate::solver::{Answer, Effort, Solver, Watch};

const REFRESH: Duration = Duration::from_millis(250);
/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

pub(super) fn shortest(solver: &Solver, board: &Board, limit: Duration) -> Answer {
    let watch = Arc::new(Watch::with_limit(limit));
    let interrupted = watch.clone();
    // Without the handler Ctrl+C merely ends the program, as it still does once the search is over.
    let _ = ctrlc::set_handler(move || {
        if interrupted.is_over() { std::process::exit(INTERRUPTED) } else { interrupted.stop() }
    });
    std::thread::scope(|scope| {
        let (searching, ended) = mpsc::channel::<()>();
        let watch = &*watch;
        scope.spawn(move || {
            // The bar draws itself only on a terminal.
            let style = ProgressStyle::with_template(
                "Comparing solutions {bar:30} {percent}% {elapsed}. Ctrl+C keeps the best so far.",
            );
            let bar = ProgressBar::new(1000)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((1000.0 * watch.progress()) as u64);
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let answer = solver.solve(board, Effort::Watched(watch));
        watch.stop();
        drop(searching);
        answer
    })
}
