//! Stars Out: a Lights Out game, and the solver behind it.
//!
//! ```
//! use starsout::puzzle::{Puzzle, Rules};
//! use starsout::solver::{Answer, solve};
//!
//! let all_lit = Puzzle::new(Rules::classic(5, 5)?, &[1; 25])?;
//! let Answer::Shortest(presses) = solve(&all_lit) else { panic!("all-lit can always be cleared") };
//! assert_eq!(presses.count(), 15);
//! assert!(all_lit.is_cleared_by(&presses));
//! # Ok::<(), starsout::puzzle::PuzzleError>(())
//! ```

// A browser has no use for what only the command line calls, nor a build with no window for the rest.
#![cfg_attr(any(web, not(feature = "window")), allow(dead_code, unused_imports))]

mod algebra;
#[cfg(feature = "window")]
mod audio;
#[cfg(not(web))]
mod cli;
mod deduction;
mod editor;
mod fonts;
mod game;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod lab;
mod level;
mod notation;
mod picture;
mod platform;
pub mod puzzle;
mod sky;
pub mod solver;
mod store;
#[cfg(test)]
mod testing;
mod translations;
#[cfg(feature = "window")]
mod ui;
mod worksheet;

use std::process::ExitCode;

#[cfg(feature = "survey")]
#[doc(hidden)]
pub use level::survey::survey_the_sky;
#[cfg(all(feature = "window", not(web)))]
use ui::open_window;

/// Starts the game in the page that has loaded it.
#[cfg(web)]
pub fn run() -> ExitCode {
    ui::open_page();
    ExitCode::SUCCESS
}

/// Runs the `starsout` program with this process's arguments and streams.
#[cfg(not(web))]
pub fn run() -> ExitCode {
    use std::io::{self, IsTerminal, Write};

    use anstream::{AutoStream, ColorChoice};
    use cli::{Exit, Outcome, Streams};

    // Color is for a terminal, and gives way to NO_COLOR.
    let is_colored = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let out = &mut io::BufWriter::new(AutoStream::new(
        io::stdout(),
        if is_colored { ColorChoice::Always } else { ColorChoice::AlwaysAnsi },
    ));
    let streams = Streams {
        stdin: &mut io::stdin(),
        out,
        messages: &mut io::stderr(),
        is_colored,
        is_terminal: io::stdout().is_terminal(),
    };
    let exit = match cli::run(std::env::args_os(), streams) {
        Outcome::Exit(exit) => exit,
        Outcome::OpenWindow { folder, challenge } => match open_window(&folder, challenge) {
            Ok(()) => Exit::Done,
            Err(error) => {
                let _ = writeln!(io::stderr(), "starsout: {error}");
                Exit::Failed
            }
        },
    };
    ExitCode::from(exit as u8)
}

#[cfg(not(feature = "window"))]
fn open_window(_: &std::path::Path, _: Option<game::Challenge>) -> Result<(), &'static str> {
    Err("this build has no window: build it with the feature `window` to play.")
}
