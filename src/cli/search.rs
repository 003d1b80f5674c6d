//! Runs a search that may be long: with a bar on a terminal, until a time limit or Ctrl+C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
use crate::puzzle::{Puzzle, Rules};
use crate::solver::{Effort, Outlook, Solved, Solver, Watch};

const REFRESH: Duration = Duration::from_millis(250);
/// Even the shortest limit allows this long for a first solution.
const LEAST_WAIT: Duration = Duration::from_secs(1);
/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

/// The search that Ctrl+C would stop.
static RUNNING: Mutex<Option<Arc<Watch>>> = Mutex::new(None);

/// The boards of one run mostly have the same rules, which are then factored once.
#[derive(Default)]
pub(super) struct Searcher {
    solver: Option<Solver>,
}

impl Searcher {
    /// Finds any solution, or why there is none.
    pub fn any(&mut self, puzzle: &Puzzle) -> Result<Solved, Failure> {
        let solver = self.solver_for(puzzle.rules(), Duration::MAX)?;
        Ok(Solved::by(solver, puzzle, Outlook::Unknown, Effort::Work(0)))
    }

    pub fn shortest(&mut self, puzzle: &Puzzle, limit: Duration) -> Result<Solved, Failure> {
        let started = Instant::now();
        let watch = Arc::new(Watch::with_limit(limit));
        let solver = self.solver_for(puzzle.rules(), limit.max(LEAST_WAIT))?;
        let first = Solved::by(solver, puzzle, Outlook::Unknown, Effort::Work(0));
        if first.is_settled() {
            return Ok(first);
        }
        stop_on_interrupt(Some(watch.clone()));
        let solved = std::thread::scope(|scope| {
            let (searching, ended) = mpsc::channel::<()>();
            scope.spawn(|| show_progress(&watch, started, ended));
            let solved = Solved::by(solver, puzzle, first.outlook, Effort::Watched(&watch));
            drop(searching);
            solved
        });
        stop_on_interrupt(None);
        Ok(solved)
    }

    fn solver_for(&mut self, rules: &Rules, limit: Duration) -> Result<&Solver, Failure> {
        let solver = match self.solver.take() {
            Some(solver) if solver.rules() == rules => solver,
            _ => factored_within(rules, limit)?,
        };
        Ok(self.solver.insert(solver))
    }
}

/// Elimination has no partial result to keep, so its thread is simply left behind at the limit.
fn factored_within(rules: &Rules, limit: Duration) -> Result<Solver, Failure> {
    // A rectangle is swept, which takes less time than reading it did.
    if rules.rectangle().is_some() {
        return Ok(Solver::new(rules));
    }
    let (sender, result) = mpsc::channel();
    let rules = rules.clone();
    std::thread::spawn(move || sender.send(Solver::new(&rules)).is_ok());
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
