//! Finds the puzzles that an `INPUT` argument stands for.

use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::picture::{self, Corners, Help};
use super::variant::Variant;
use super::{Failure, Streams};
use crate::level::{self, Import, Pack};
use crate::notation::typed::{Block, Legend, TypedError, TypedOptions};
use crate::notation::{Warning, code, exercise, flip};
use crate::picture::is_picture;
use crate::puzzle::Puzzle;
use crate::store::{decode, read_bytes};

const MAX_MEBIBYTES: u64 = 256;
const MAX_BOARDS: usize = 1_000_000;

#[derive(Args, Clone)]
pub(super) struct Input {
    /// A file, a PNG, JPEG or WebP picture, a share code or a Flip ID; standard input if absent or -
    pub input: Option<PathBuf>,
    /// Which of a typed board's two symbols is lit. In a picture, a lit cell, as in r2c3
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, conflicts_with = "states")]
    lit: Option<String>,
    /// Which symbol of a typed board is dark, as in --dark '~'. In a picture, a dark cell
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, conflicts_with = "states")]
    dark: Option<String>,
    /// The corners of the board in a picture, in pixels and clockwise from the top left
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", allow_hyphen_values = true)]
    corners: Option<Corners>,
    #[command(flatten)]
    pub variant: Variant,
}

/// A puzzle, as the user gave it.
pub(super) struct Given {
    /// Only a level of a pack has one.
    pub id: Option<String>,
    pub puzzle: Puzzle,
    /// The symbols of a typed board.
    pub legend: Legend,
}

/// What a puzzle's chart is to a command. A chart is true of one goal only.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Charts {
    /// The command passes the chart on, so another goal is refused.
    Needed,
    /// The command goes on without it, and says so.
    Spare,
    Unused,
}

/// The input's text, and how a message about it begins.
struct Source {
    prefix: String,
    text: String,
    /// How the text is to be read. For a picture these differ from the options as given, which name cells.
    input: Input,
}

impl Source {
    fn refuse(&self, cause: impl Display) -> Failure {
        Failure::bad_input(format!("{}{cause}", self.prefix))
    }
}

impl Given {
    pub fn plain(puzzle: Puzzle) -> Self {
        Self { id: None, puzzle, legend: Legend::default() }
    }
}

impl Input {
    /// `expected` says what the argument could have been, for when it is none of those.
    pub fn read(
        &self,
        expected: &str,
        charts: Charts,
        streams: &mut Streams,
    ) -> Result<Given, Failure> {
        let source = self.source(expected, streams)?;
        let import = source.input.import(&source, streams)?;
        match <[Given; 1]>::try_from(source.input.puzzles_of(import, charts, streams)?) {
            Ok([only]) => Ok(only),
            Err(levels) => Err(source.refuse(format!(
                "this is a pack of {} levels, and not one puzzle: use `solve --each`, or bring it into the Workshop",
                levels.len()
            ))),
        }
    }

    /// One puzzle is read as a pack of one.
    pub fn read_pack(&self, expected: &str, streams: &mut Streams) -> Result<Pack, Failure> {
        let source = self.source(expected, streams)?;
        match source.input.import(&source, streams)? {
            Import::Pack(pack) => {
                let mut pack = Arc::unwrap_or_clone(pack);
                for level in &mut pack.levels {
                    level.puzzle = self.adapt(&level.puzzle, Charts::Needed, streams)?;
                }
                Ok(pack)
            }
            one => Ok(Pack::of_one(
                source.input.puzzles_of(one, Charts::Needed, streams)?.remove(0).puzzle,
            )),
        }
    }

    /// Checks every puzzle before it hands over the first, so that bad input gives no half answer. Each
    /// is then read again, since keeping them all would take many times the size of their text.
    pub fn read_each(
        &self,
        expected: &str,
        streams: &mut Streams,
        mut take: impl FnMut(Given, &mut Streams) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let source = self.source(expected, streams)?;
        let input = &source.input;
        let options = input.options()?;
        let texts = || level::each_text(&source.text, &options);
        match texts().take(MAX_BOARDS + 1).count() {
            0 => return Err(source.refuse(TypedError::Empty)),
            1..=MAX_BOARDS => {}
            _ => return Err(source.refuse(format!("one run is limited to {MAX_BOARDS} boards"))),
        }
        let read = |block: Block, number: usize, streams: &mut Streams| {
            let mut warnings = Vec::new();
            let import = input.variant.import(block, &options, &mut warnings);
            streams.warn(&source.prefix, &warnings);
            let line = block.first_line;
            let import = import.map_err(|error| match error {
                level::ImportError::Pack(error) => source.refuse(error),
                _ => source.refuse(format!("in board {number}, from line {line}: {error}")),
            })?;
            input.puzzles_of(import, Charts::Unused, streams)
        };

        let mut first_numbering = None;
        for (block, number) in texts().zip(1..) {
            for given in read(block, number, streams)? {
                let numbering = input.variant.is_numbered_from_one(&given.puzzle, &given.legend);
                if input.variant.goal_hangs_on_numbering()
                    && *first_numbering.get_or_insert(numbering) != numbering
                {
                    return Err(source.refuse(format!(
                        "board {number} and the first are not both numbered from 0 or both from 1: give the value to end on, with --goal"
                    )));
                }
            }
        }
        for (block, number) in texts().zip(1..) {
            // The warnings have been given.
            let quiet = &mut Streams { messages: &mut io::sink(), ..streams.reborrow() };
            for given in read(block, number, quiet)? {
                take(given, streams)?;
            }
        }
        Ok(())
    }

    fn import(&self, source: &Source, streams: &mut Streams) -> Result<Import, Failure> {
        let mut warnings: Vec<Warning> = Vec::new();
        let whole = Block { first_line: 1, text: &source.text };
        let import = self.variant.import(whole, &self.options()?, &mut warnings);
        streams.warn(&source.prefix, &warnings);
        import.map_err(|error| source.refuse(error))
    }

    /// With any goal and order that the options give.
    fn puzzles_of(
        &self,
        import: Import,
        charts: Charts,
        streams: &mut Streams,
    ) -> Result<Vec<Given>, Failure> {
        match import {
            Import::Typed(puzzle, mut legend) => {
                if self.variant.is_numbered_from_one(&puzzle, &legend) {
                    legend.dark = Some(puzzle.rules().colors().to_string());
                }
                let rules = self.variant.aim(puzzle.rules(), &legend, streams)?;
                let puzzle = Puzzle::from_board(rules, puzzle.board().clone());
                streams.warn("", &Vec::from_iter(doubt_of_numbering(&puzzle)));
                Ok(vec![Given { id: None, puzzle, legend }])
            }
            Import::Whole(puzzle) => Ok(vec![Given::plain(self.adapt(&puzzle, charts, streams)?)]),
            Import::Pack(pack) => {
                let given = |level: &level::Level| {
                    let puzzle = self.adapt(&level.puzzle, charts, streams)?;
                    Ok(Given { id: Some(level.id.clone()), ..Given::plain(puzzle) })
                };
                pack.levels.iter().map(given).collect()
            }
        }
    }

    fn legend(&self) -> Legend {
        Legend { lit: self.lit.clone(), dark: self.dark.clone() }
    }

    fn options(&self) -> Result<TypedOptions, Failure> {
        Ok(TypedOptions { legend: self.legend(), ..self.variant.options()? })
    }

    fn source(&self, expected: &str, streams: &mut Streams) -> Result<Source, Failure> {
        let (prefix, bytes) = match self.input.as_deref().filter(|&path| path != "-") {
            None => ("standard input: ".into(), read_bytes(&mut streams.stdin, MAX_MEBIBYTES)),
            Some(path) if path.exists() => {
                let bytes = File::open(path).and_then(|file| read_bytes(file, MAX_MEBIBYTES));
                (format!("{}: ", path.display()), bytes)
            }
            Some(path) => {
                let text = path.to_string_lossy();
                if !code::looks_like(&text) && !flip::looks_like(&text) && !exercise::is_line(&text)
                {
                    return Err(Failure::bad_input(format!("{text:?} is not {expected}")));
                }
                (String::new(), Ok(text.into_owned().into_bytes()))
            }
        };
        let refuse = |cause: &dyn Display| Failure::bad_input(format!("{prefix}{cause}"));
        let bytes = bytes.map_err(|error| refuse(&error))?;
        if is_picture(&bytes) {
            return self.picture_source(&bytes, prefix, streams);
        }
        if self.corners.is_some() {
            return Err(refuse(&"--corners is for a picture, and this is none"));
        }
        let text = decode(&bytes, MAX_MEBIBYTES).map_err(|error| refuse(&error))?;
        Ok(Source { prefix, text, input: self.clone() })
    }

    fn picture_source(
        &self,
        bytes: &[u8],
        prefix: String,
        streams: &mut Streams,
    ) -> Result<Source, Failure> {
        let options = self.variant.options()?;
        if !options.shape.is_rectangular() {
            return Err(Failure::bad_input(format!(
                "{prefix}only a grid or a torus is read from a picture: type a {} as rows",
                options.shape.key()
            )));
        }
        let named = match self.variant.state_names() {
            Some(cells) => cells.iter().map(|cell| Some(cell.as_str())).collect(),
            None if options.colors == 2 => vec![self.dark.as_deref(), self.lit.as_deref()],
            None if self.legend() == Legend::default() => Vec::new(),
            None => {
                return Err(Failure::bad_input(format!(
                    "{prefix}with {} colors, name a cell of each with --states, as in r1c1,r1c2,r3c3",
                    options.colors
                )));
            }
        };
        let help = Help { size: options.size, corners: self.corners, named };
        let typed = picture::read(bytes, &help, &prefix, streams)?;
        let input = Self {
            lit: None,
            dark: None,
            variant: self.variant.for_digits(typed.size),
            ..self.clone()
        };
        Ok(Source { prefix, text: typed.text, input })
    }

    /// A puzzle that names its own rules can take another goal or order, but no other option is ignored.
    pub fn adapt(
        &self,
        puzzle: &Puzzle,
        charts: Charts,
        streams: &mut Streams,
    ) -> Result<Puzzle, Failure> {
        let unused_symbol = match (&self.lit, &self.dark) {
            _ if self.variant.has_target() => None,
            (Some(_), _) => Some("--lit"),
            (_, Some(_)) => Some("--dark"),
            (None, None) => self.corners.map(|_| "--corners"),
        };
        if let Some(option) = self.variant.contradiction(puzzle.rules())?.or(unused_symbol) {
            return Err(Failure::bad_input(format!(
                "{option} does not fit this puzzle, which has rules of its own"
            )));
        }
        let rules = self.variant.aim(puzzle.rules(), &self.legend(), streams)?;
        if rules == *puzzle.rules() {
            return Ok(puzzle.clone());
        }
        const WHY: &str = "this puzzle's chart is true only of its own goal and order";
        match (puzzle.chart(), charts) {
            (Some(_), Charts::Needed) => {
                return Err(Failure::bad_input(format!(
                    "{WHY}: to change them, take the board alone from `starsout convert --to text`"
                )));
            }
            (Some(_), Charts::Spare) => streams.say(format!("{WHY}, so it is left out")),
            (None, _) | (_, Charts::Unused) => {}
        }
        Ok(Puzzle::from_board(rules, puzzle.board().clone()))
    }
}

/// Between stops, the same digits are another puzzle if they count from 1.
fn doubt_of_numbering(puzzle: &Puzzle) -> Option<Warning> {
    let description = puzzle.rules().description();
    let could_count_from_one =
        description.states.is_empty() && puzzle.board().values().all(|value| value > 0);
    (description.turning.stops && description.colors > 2 && could_count_from_one)
        .then_some(Warning::FromZero(description.colors))
}
