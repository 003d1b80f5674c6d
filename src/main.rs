//! The `starsout` program.

// A program for the console would open a console window beside the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    // Without a console of its own, it prints to the one that it was started from, if any.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    starsout::run()
}
