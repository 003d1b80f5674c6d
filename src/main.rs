//! The `starsout` program.

fn main() -> std::process::ExitCode {
    starsout::run()
}
