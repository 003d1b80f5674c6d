//! The commands and their options. The comments here are the text of `--help`.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::Failure;
use crate::puzzle::Rules;

const EXAMPLES: &str = "\
Examples:
  starsout play mars-3
  starsout solve board.txt
  starsout solve --all-lit --size 5 --json
  starsout info --size 9
  starsout generate --size 7 --minimum 12 --symmetry mirror --count 3

Exit codes: 0 done, 1 the board cannot be cleared, 2 bad input or usage, 3 anything else.";

/// A Lights Out voyage from Mercury to Pluto. With no command, opens the game where you left it.
#[derive(Parser)]
#[command(name = "starsout", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Keep the save and the settings in this folder
    #[arg(long, value_name = "DIR", global = true)]
    pub data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Open the game on a level, locked or not, or on your own puzzle
    Play {
        /// A level's id, a file or a share code; standard input if absent or -
        #[arg(value_name = "LEVEL-ID|INPUT")]
        input: Option<PathBuf>,
    },
    /// List the levels, with your medals
    Levels {
        #[command(flatten)]
        json: Json,
    },
    /// Print a shortest solution, or why there is none
    Solve(Solve),
    /// Print the nullity, the number of solutions and the sweep table of a size
    Info {
        /// Width first, as in 7x5, or one number for a square
        #[arg(long, value_name = "WxH")]
        size: Size,
        #[command(flatten)]
        json: Json,
    },
    /// Scramble puzzles from the dark sky, and print their share codes
    Generate(Generate),
}

#[derive(Args)]
pub(super) struct Solve {
    /// A file or a share code; standard input if absent or -
    pub input: Option<PathBuf>,
    /// Solve the all-lit board of --size
    #[arg(long, requires = "size", conflicts_with = "input")]
    pub all_lit: bool,
    /// Width first, as in 7x5, or one number for a square. Folds a board typed on one line
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// Print any solution, at once
    #[arg(long)]
    pub any: bool,
    /// Stop after this long with the best solution found
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub time_limit: Duration,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Args)]
pub(super) struct Generate {
    /// Width first, as in 7x5, or one number for a square
    #[arg(long, value_name = "WxH")]
    pub size: Size,
    /// The exact number of presses in a shortest solution
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub minimum: Option<u32>,
    /// Make each board symmetric
    #[arg(long)]
    pub symmetry: Option<Symmetry>,
    /// How many different puzzles to make
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u32).range(1..))]
    pub count: u32,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print a level pack in place of share codes
    #[arg(long)]
    pub pack: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Symmetry {
    /// Left and right are mirror images
    Mirror,
    /// A half turn changes nothing
    Turn,
    /// Both at once
    Both,
}

#[derive(Args)]
pub(super) struct Json {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Text,
    Json,
}

impl Json {
    pub fn format(&self) -> Format {
        if self.json { Format::Json } else { Format::Text }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Size {
    width: usize,
    height: usize,
}

impl Size {
    pub fn rules(self) -> Result<Rules, Failure> {
        Rules::classic(self.width, self.height).map_err(Failure::bad_input)
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| {
            text.trim().parse().map_err(|_| "a size is written as 7x5, or as 5 for a square")
        };
        Ok(Self { width: side(width)?, height: side(height)? })
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("a time limit is a number of seconds, such as 10 or 0.5")
}
