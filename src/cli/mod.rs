//! The command line: arguments and streams in, an exit code or a request for a window out.
//!
//! Stability: scripts rely on the commands, flags, JSON fields and exit codes. The wording of
//! everything else is for people and may change.

mod arguments;
mod chart;
mod convert;
mod explain;
mod fields;
mod generate;
mod info;
mod input;
mod levels;
mod picture;
mod presets;
mod report;
mod search;
mod solve;
mod target;
mod variant;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use arguments::{Arguments, Command};
use clap::Parser;
use input::Charts;

use crate::game::{Analysis, Challenge, Refusal};
use crate::notation::{Warning, is_command, printable};
use crate::platform::Desktop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    Impossible = 1,
    BadInput = 2,
    Failed = 3,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Outcome {
    Exit(Exit),
    OpenWindow { folder: PathBuf, challenge: Option<Challenge> },
}

const PUZZLE: &str = "a file, a picture, a share code or a Flip ID";

pub(crate) struct Streams<'a> {
    pub stdin: &'a mut dyn Read,
    pub out: &'a mut dyn Write,
    pub messages: &'a mut dyn Write,
    /// Whether `out` shows color.
    pub is_colored: bool,
    /// Whether a person sees `out` as it is written.
    pub is_terminal: bool,
}

impl Streams<'_> {
    fn reborrow(&mut self) -> Streams<'_> {
        let Self { stdin, out, messages, is_colored, is_terminal } = self;
        Streams {
            stdin: *stdin,
            out: *out,
            messages: *messages,
            is_colored: *is_colored,
            is_terminal: *is_terminal,
        }
    }

    /// If standard error is gone, there is nobody left to tell.
    fn say(&mut self, message: impl Display) {
        let _ = writeln!(self.messages, "starsout: {}", printable(&message.to_string()));
    }

    fn warn(&mut self, prefix: &str, warnings: &[Warning]) {
        for warning in warnings {
            self.say(format_args!("warning: {prefix}{warning}"));
        }
    }
}

#[derive(Debug)]
enum Failure {
    Said(Exit, String),
    Output(io::Error),
}

impl Failure {
    fn bad_input(message: impl Display) -> Self {
        Self::Said(Exit::BadInput, message.to_string())
    }

    fn other(message: impl Display) -> Self {
        Self::Said(Exit::Failed, message.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Discards output once its reader, such as `head`, has gone. The exit code still gives the verdict.
struct UntilClosed<'a>(&'a mut dyn Write);

impl Write for UntilClosed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

fn unless_closed<T>(result: io::Result<T>, otherwise: T) -> io::Result<T> {
    /// Windows has a second code for a closed pipe, which Rust does not count as one.
    const PIPE_NOT_CONNECTED: i32 = 233;
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(otherwise),
        Err(error) if cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED) => {
            Ok(otherwise)
        }
        result => result,
    }
}

pub(crate) fn run(arguments: impl IntoIterator<Item = OsString>, streams: Streams) -> Outcome {
    let Streams { stdin, out, messages, is_colored, is_terminal } = streams;
    let out = &mut UntilClosed(out);
    let result = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => {
            dispatch(arguments, &mut Streams { stdin, out, messages, is_colored, is_terminal })
        }
        Err(usage) if usage.use_stderr() => {
            for line in usage.to_string().lines() {
                let _ = writeln!(messages, "{}", printable(line));
            }
            Ok(Outcome::Exit(Exit::BadInput))
        }
        Err(help) => {
            write!(out, "{help}").map(|()| Outcome::Exit(Exit::Done)).map_err(Failure::from)
        }
    };
    let (exit, message) = match result.and_then(|outcome| Ok(out.flush().map(|()| outcome)?)) {
        Ok(outcome) => return outcome,
        Err(Failure::Output(error)) => (Exit::Failed, format!("cannot write the output: {error}")),
        Err(Failure::Said(exit, message)) => (exit, message),
    };
    // If standard error is gone too, the exit code is all that is left to say it.
    let _ = writeln!(messages, "starsout: {}", printable(&message));
    Outcome::Exit(exit)
}

fn dispatch(mut arguments: Arguments, streams: &mut Streams) -> Result<Outcome, Failure> {
    let folder = || {
        (arguments.data_dir.or_else(Desktop::usual_folder)).ok_or_else(|| {
            Failure::other("there is no home folder for the save: name one with --data-dir")
        })
    };
    if let Some(variant) = arguments.command.as_mut().and_then(Command::variant) {
        variant.prepare(streams)?;
    }
    let exit = match arguments.command {
        None => return Ok(Outcome::OpenWindow { folder: folder()?, challenge: None }),
        Some(Command::Play(input)) => {
            return Ok(Outcome::OpenWindow {
                challenge: Some(challenge(&input, streams)?),
                folder: folder()?,
            });
        }
        Some(Command::Levels { json }) => levels::run(&folder()?, json.format(), streams)?,
        Some(Command::Solve(options)) => solve::run(&options, streams)?,
        Some(Command::Chart(options)) => chart::run(&options, streams)?,
        Some(Command::Info(options)) => info::run(&options, streams)?,
        Some(Command::Presets { json }) => presets::run(json.format(), streams.out)?,
        Some(Command::Generate(options)) => generate::run(&options, streams)?,
        Some(Command::Convert(options)) => convert::run(&options, streams)?,
    };
    Ok(Outcome::Exit(exit))
}

/// What `play` names, checked here so that a bad one needs no display to be refused.
fn challenge(source: &input::Input, streams: &mut Streams) -> Result<Challenge, Failure> {
    let named = source.input.as_ref().and_then(|input| Challenge::find(input.to_str()?));
    let guest = match named {
        Some(level) => {
            let puzzle = source.adapt(level.puzzle(), Charts::Needed, streams)?;
            if puzzle == *level.puzzle() { level } else { Challenge::Guest(puzzle) }
        }
        None => {
            let expected = format!("a level (`starsout levels` lists them), {PUZZLE}");
            Challenge::Guest(source.read(&expected, Charts::Needed, streams)?.puzzle)
        }
    };
    match Analysis::new(guest.puzzle()) {
        Ok(_) => Ok(guest),
        Err(refusal @ Refusal::Impossible) => {
            Err(Failure::Said(Exit::Impossible, refusal.to_string()))
        }
        Err(refusal @ Refusal::Undecided) => Err(Failure::other(refusal)),
        Err(refusal) => Err(Failure::bad_input(refusal)),
    }
}

fn write_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, SafeInTerminal))?;
    writeln!(out)
}

/// JSON must escape only the first 32 control characters. This escapes all that a terminal would obey.
struct SafeInTerminal;

impl serde_json::ser::Formatter for SafeInTerminal {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (at, symbol) in text.char_indices().filter(|&(_, symbol)| is_command(symbol)) {
            write!(out, "{}\\u{:04x}", &text[written..at], u32::from(symbol))?;
            written = at + symbol.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}

/// `1 press`, `2 presses`.
fn counted(count: impl Display, one: &str, many: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { one } else { many })
}

/// The plain number while it is short enough to read.
fn readable(count: crate::solver::SolutionCount) -> String {
    count
        .value()
        .filter(|&value| value < 100_000)
        .map_or_else(|| count.to_string(), |value| value.to_string())
}
