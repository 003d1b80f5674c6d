//! The commands and their options. The comments here are the text of `--help`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::input::Input;
use super::variant::Variant;
use crate::deduction::Technique;

const EXAMPLES: &str = "\
Examples:
  starsout play mars-3
  starsout solve board.txt
  starsout solve --all-lit --size 5 --json
  starsout convert board.txt --to code
  starsout chart board.txt
  starsout info --size 9
  starsout generate --size 7 --minimum 12 --symmetry mirror --count 3

Exit codes: 0 done, 1 the board cannot be cleared, 2 bad input or usage, 3 anything else.";

const SOLVE_EXAMPLES: &str = "\
Examples:
  starsout solve board.csv
  starsout solve screenshot.png --lit r2c3
  starsout solve --each worksheet.txt
  echo 101/010/101 | starsout solve --goal 1
  echo 0213 | starsout solve --colors 4 --wiring '1:1,2; 2:1,2,3; 3:2,3,4; 4:3,4'
  echo NESE | starsout solve --states N,E,S,W --size 4x1 --goal same
  echo 0066 | starsout solve --preset lock --wiring '1:1,2*-1,3,4*-1; 2:1,2; 3:3,4*-1; 4:2*-1,4'
  echo 100/010/001 | starsout solve --preset merlin
  echo 01101 | starsout solve --wiring 'A:1,2; B:2,3,4; C:4,5; D:1,5; E:3'
  starsout solve '[.#.#] (0,1) (2) (1,3) (0)'
  starsout solve --all-lit --shape hex --size 5 --json
  starsout solve 3x2:99e674ccb,cc";

const CONVERT_EXAMPLES: &str = "\
Examples:
  starsout convert board.txt --to code
  starsout convert SO1-0MM4-7ZZZ-ZR6M-0FSG --to flip
  starsout convert pack.ron --to pdf --paper letter > worksheet.pdf
  starsout convert pack.ron --to pdf --answers > key.pdf";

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
    #[command(mut_arg("input", |input| input.value_name("LEVEL-ID|INPUT")))]
    Play(Input),
    /// List the levels, with your medals
    Levels {
        #[command(flatten)]
        json: Json,
    },
    /// Print a shortest solution, or why there is none
    #[command(after_help = SOLVE_EXAMPLES)]
    Solve(Solve),
    /// Print a puzzle's chart, or find one: a few clues from which its solution follows
    Chart(ChartOptions),
    /// Print the nullity, the number of solutions and the sweep table of a size
    Info(Info),
    /// List the rules of known games, for --preset
    Presets {
        #[command(flatten)]
        json: Json,
    },
    /// Scramble puzzles from the dark sky, and print their share codes
    Generate(Generate),
    /// Rewrite a puzzle as a share code, as rows of digits, as a Flip ID or as a worksheet
    #[command(after_help = CONVERT_EXAMPLES)]
    Convert(Convert),
}

impl Command {
    pub fn variant(&mut self) -> Option<&mut Variant> {
        match self {
            Self::Levels { .. } | Self::Presets { .. } => None,
            Self::Info(Info { variant, .. }) | Self::Generate(Generate { variant, .. }) => {
                Some(variant)
            }
            Self::Play(source)
            | Self::Convert(Convert { source, .. })
            | Self::Chart(ChartOptions { source, .. })
            | Self::Solve(Solve { source, .. }) => Some(&mut source.variant),
        }
    }
}

#[derive(Args)]
pub(super) struct Info {
    /// Print the matrix A, or a basis of its kernel, as CSV. With --json, add both
    #[arg(long, value_name = "PART", num_args = 0..=1, default_missing_value = "a", ignore_case = true)]
    pub matrix: Option<MatrixPart>,
    #[command(flatten)]
    pub json: Json,
    #[command(flatten)]
    pub variant: Variant,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum MatrixPart {
    /// A row for each cell, and a column for each press
    A,
    /// A row for each quiet pattern of a basis
    Kernel,
}

#[derive(Args)]
pub(super) struct Convert {
    /// The form to print
    #[arg(long, ignore_case = true)]
    pub to: Form,
    /// Draw the presses on the worksheet
    #[arg(long)]
    pub answers: bool,
    /// The size of a PDF's pages [default: a4]
    #[arg(long, ignore_case = true)]
    pub paper: Option<Paper>,
    #[command(flatten)]
    pub source: Input,
}

#[derive(Args)]
pub(super) struct Solve {
    /// Solve the all-lit board of --size
    #[arg(long, conflicts_with_all = ["input", "lit", "dark", "each"])]
    pub all_lit: bool,
    /// Solve every board of the input, apart by blank lines, or every level of a pack
    #[arg(long)]
    pub each: bool,
    /// Print any solution, at once
    #[arg(long)]
    pub any: bool,
    /// Stop after this long, or on Ctrl+C, with the best solution found
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub time_limit: Duration,
    #[command(flatten)]
    pub json: Json,
    #[command(flatten)]
    pub source: Input,
}

#[derive(Args)]
pub(super) struct ChartOptions {
    /// Chart the all-lit board of --size
    #[arg(long, conflicts_with_all = ["input", "lit", "dark"])]
    pub all_lit: bool,

    /// The most facts that a step may need at once
    #[arg(long, value_name = "N", default_value = "2", value_parser = clap::value_parser!(u8).range(1..=3))]
    pub grade: u8,

    #[command(flatten)]
    pub json: Json,

    #[command(flatten)]
    pub source: Input,
}

#[derive(Args)]
pub(super) struct Generate {
    /// Give each puzzle a chart with clouds
    #[arg(long)]
    pub chart: bool,

    /// Give each puzzle a chart under fog, which right presses lift
    #[arg(long, conflicts_with = "grade")]
    pub fog: bool,

    /// The hardest technique that each chart with fog needs [default: a mix]
    #[arg(long, value_name = "NAME", requires = "fog", ignore_case = true, value_parser = Technique::ALL.map(Technique::key))]
    pub technique: Option<String>,

    /// How many facts at once the hardest step of each chart needs [default: 2]
    #[arg(long, value_name = "N", requires = "chart", value_parser = clap::value_parser!(u8).range(1..=3))]
    pub grade: Option<u8>,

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
    #[command(flatten)]
    pub variant: Variant,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Form {
    Code,
    Text,
    Flip,
    /// A worksheet to print, also of a whole pack
    Pdf,
    /// The same as one picture, with no pages
    Svg,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Paper {
    A4,
    Letter,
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("a time limit is a number of seconds, such as 10 or 0.5")
}
