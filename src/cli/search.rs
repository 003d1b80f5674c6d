//! Runs a search that may be long: with a bar on a terminal, until a time limit or Ctrl+C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
use crate::puzzle::Puzzle;
use crate::solver::{Effort, Solved, Watch};

const REFRESH: Duration = Duration::from_millis(250);
/// Even the shortest limit allows this long for a first solution.
const LEAST_WAIT: Duration = Duration::from_secs(1);
/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

/// The search that Ctrl+C would stop.
static RUNNING: Mutex<Option<Arc<Watch>>> = Mutex::new(None);

/// Finds any solution, or why there is none.
pub(super) fn any(puzzle: &Puzzle, earlier: Option<&Solved>) -> Solved {
    Solved::new(puzzle, earlier, Effort::Work(0))
}

pub(super) fn shortest(
    puzzle: &Puzzle,
    earlier: Option<Solved>,
    limit: Duration,
) -> Result<Solved, Failure> {
    let started = Instant::now();
    let watch = Arc::new(Watch::with_limit(limit));
    let first = any_within(puzzle, earlier, limit.max(LEAST_WAIT))?;
    if first.is_settled() {
        return Ok(first);
    }
    stop_on_interrupt(Some(watch.clone()));
    let solved = std::thread::scope(|scope| {
        let (searching, ended) = mpsc::channel::<()>();
        scope.spawn(|| show_progress(&watch, started, ended));
        let solved = Solved::new(puzzle, Some(&first), Effort::Watched(&watch));
        drop(searching);
        solved
    });
    stop_on_interrupt(None);
    Ok(solved)
}

/// Elimination has no partial result to keep, so its thread is simply left behind at the limit.
fn any_within(
    puzzle: &Puzzle,
    earlier: Option<Solved>,
    limit: Duration,
) -> Result<Solved, Failure> {
    // A rectangle is swept, which takes less time than reading it did.
    if puzzle.rules().rectangle().is_some() {
        return Ok(any(puzzle, earlier.as_ref()));
    }
    let (sender, result) = mpsc::channel();
    let puzzle = puzzle.clone();
    std::thread::spawn(move || sender.send(any(&puzzle, earlier.as_ref())).is_ok());
    result.recv_timeout(limit).map_err(|error| match error {
        RecvTimeoutError::Timeout => {
            Failure::other("the time ran out before any solution was found: raise --time-limit")
        }
        RecvTimeoutError::Disconnected => {
            Failure::other("the solver stopped on a fault of its own")
        }
    })
}

/// With no search to stop, Ctrl+C ends the program as usual.
fn stop_on_interrupt(watch: Option<Arc<Watch>>) {
    static HANDLER: Once = Once::new();

    let running = || RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    *running() = watch;
    HANDLER.call_once(|| {
        // If no handler can be set, Ctrl+C merely ends the program.
        let _ = ctrlc::set_handler(move || match running().take() {
            Some(watch) => watch.stop(),
            None => std::process::exit(INTERRUPTED),
        });
    });
}

/// The bar draws itself only on a terminal.
fn show_progress(watch: &Watch, started: Instant, ended: mpsc::Receiver<()>) {
    const STEPS: u64 = 1000;
    const TEMPLATE: &str =
        "Comparing solutions {bar:30} {percent}% {elapsed}. Ctrl+C keeps the best so far.";

    let style =
        ProgressStyle::with_template(TEMPLATE).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(STEPS).with_style(style).with_elapsed(started.elapsed());
    while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
        bar.set_position((STEPS as f32 * watch.progress()) as u64);
        bar.tick();
    }
    bar.finish_and_clear();
}
