//! The command line on Windows, shipped as `starsout.com` beside the game.
//!
//! A prompt does not wait for a program that opens windows, nor take its exit code. It does wait for
//! this one, which it prefers to `starsout.exe`, and which runs the game with the same arguments.

use std::env;
use std::io::{self, Write};
use std::process::{Command, ExitCode};

/// What the game itself gives when it cannot do what was asked.
const FAILED: u8 = 3;

fn main() -> ExitCode {
    // Ctrl-C reaches the game too, which stops its search and prints the best that it has.
    let _ = ctrlc::set_handler(|| {});
    ExitCode::from(run_game().unwrap_or_else(|error| {
        let _ = writeln!(
            io::stderr(),
            "starsout: cannot start starsout.exe, which must be in the same folder: {error}"
        );
        FAILED
    }))
}

fn run_game() -> io::Result<u8> {
    let game =
        env::current_exe()?.with_file_name("starsout").with_extension(env::consts::EXE_EXTENSION);
    let status = Command::new(game).args(env::args_os().skip(1)).status()?;
    Ok(status.code().and_then(|code| code.try_into().ok()).unwrap_or(FAILED))
}
