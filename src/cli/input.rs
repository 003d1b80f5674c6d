//! Finds the puzzles that an `INPUT` argument stands for.

use std::fmt::Display;
use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::variant::Variant;
use super::{Failure, Streams};
use crate::level::{self, Import, Pack};
use crate::notation::typed::TypedOptions;
use crate::notation::{Warning, code, exercise, flip};
use crate::puzzle::Puzzle;
use crate::store::read_text;

const MAX_MEBIBYTES: u64 = 256;

#[derive(Args)]
pub(super) struct Input {
    /// A file, a share code or a Flip ID; standard input if absent or -
    pub input: Option<PathBuf>,
    /// Which of a typed board's two symbols is lit
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    lit: Option<String>,
    /// Which symbol of a typed board is dark, as in --dark '~'
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    dark: Option<String>,
    #[command(flatten)]
    pub variant: Variant,
}

/// One of several puzzles.
pub(super) struct Listed {
    /// Only a level of a pack has one.
    pub id: Option<String>,
    pub puzzle: Puzzle,
}

/// The input's text, and how a message about it begins.
struct Source {
    prefix: String,
    text: String,
}

impl Source {
    fn refuse(&self, cause: impl Display) -> Failure {
        Failure::bad_input(format!("{}{cause}", self.prefix))
    }

    fn read<T, E: Display>(
        &self,
        streams: &mut Streams,
        read: impl FnOnce(&str, &mut Vec<Warning>) -> Result<T, E>,
    ) -> Result<T, Failure> {
        let mut warnings = Vec::new();
        let result = read(&self.text, &mut warnings);
        streams.warn(&self.prefix, &warnings);
        result.map_err(|error| self.refuse(error))
    }
}

impl Input {
    /// `expected` says what the argument could have been, for when it is none of those.
    pub fn read(&self, expected: &str, streams: &mut Streams) -> Result<Puzzle, Failure> {
        let source = self.source(expected, streams)?;
        let mut levels = self.pack_in(&source, streams)?.levels;
        if levels.len() != 1 {
            return Err(source.refuse(format!(
            "this is a pack of {} levels, and not one puzzle: use `solve --each`, or bring it into the Workshop",
            levels.len()
        )));
        }
        Ok(levels.remove(0).puzzle)
    }

    /// One puzzle is read as a pack of one.
    pub fn read_pack(&self, expected: &str, streams: &mut Streams) -> Result<Pack, Failure> {
        self.pack_in(&self.source(expected, streams)?, streams)
    }

    fn pack_in(&self, source: &Source, streams: &mut Streams) -> Result<Pack, Failure> {
        let options = self.options()?;
        let import =
            source.read(streams, |text, warnings| Import::read(text, &options, warnings))?;
        self.as_pack(import, streams)
    }

    fn as_pack(&self, import: Import, streams: &mut Streams) -> Result<Pack, Failure> {
        match import {
            Import::Typed(puzzle) => Ok(Pack::of_one(self.aim(puzzle, streams)?)),
            Import::Whole(puzzle) => Ok(Pack::of_one(self.adapt(puzzle, streams)?)),
            Import::Pack(pack) => {
                let mut pack = Arc::unwrap_or_clone(pack);
                for level in &mut pack.levels {
                    level.puzzle = self.adapt(level.puzzle.clone(), streams)?;
                }
                Ok(pack)
            }
        }
    }

    pub fn read_each(&self, expected: &str, streams: &mut Streams) -> Result<Vec<Listed>, Failure> {
        let options = self.options()?;
        let source = self.source(expected, streams)?;
        let imports =
            source.read(streams, |text, warnings| level::read_each(text, &options, warnings))?;
        let mut listed = Vec::new();
        for import in imports {
            let has_ids = matches!(import, Import::Pack(_));
            let levels = self.as_pack(import, streams)?.levels.into_iter();
            listed.extend(
                levels
                    .map(|level| Listed { id: has_ids.then_some(level.id), puzzle: level.puzzle }),
            );
        }
        Ok(listed)
    }

    fn options(&self) -> Result<TypedOptions, Failure> {
        Ok(TypedOptions {
            lit: self.lit.clone(),
            dark: self.dark.clone(),
            ..self.variant.options()?
        })
    }

    fn source(&self, expected: &str, streams: &mut Streams) -> Result<Source, Failure> {
        let (prefix, text) = match self.input.as_deref().filter(|&path| path != "-") {
            None => ("standard input: ".into(), read_text(&mut streams.stdin, MAX_MEBIBYTES)),
            Some(path) if path.exists() => {
                let file = File::open(path).map_err(Into::into);
                (
                    format!("{}: ", path.display()),
                    file.and_then(|file| read_text(file, MAX_MEBIBYTES)),
                )
            }
            Some(path) => {
                let text = path.to_string_lossy();
                if !code::looks_like(&text) && !flip::looks_like(&text) && !exercise::is_line(&text)
                {
                    return Err(Failure::bad_input(format!("{text:?} is not {expected}")));
                }
                (String::new(), Ok(text.into_owned()))
            }
        };
        let text = text.map_err(|error| Failure::bad_input(format!("{prefix}{error}")))?;
        Ok(Source { prefix, text })
    }

    /// A puzzle that names its own rules can take another goal or order, but no other option is ignored.
    pub fn adapt(&self, puzzle: Puzzle, streams: &mut Streams) -> Result<Puzzle, Failure> {
        let symbol = self.lit.as_ref().map(|_| "--lit").or(self.dark.as_ref().map(|_| "--dark"));
        if let Some(option) = self.variant.contradiction(puzzle.rules())?.or(symbol) {
            return Err(Failure::bad_input(format!(
                "{option} does not fit this puzzle, which has rules of its own"
            )));
        }
        self.aim(puzzle, streams)
    }

    fn aim(&self, puzzle: Puzzle, streams: &mut Streams) -> Result<Puzzle, Failure> {
        let symbols = TypedOptions {
            lit: self.lit.clone(),
            dark: self.dark.clone(),
            ..TypedOptions::default()
        };
        let rules = self.variant.aim(puzzle.rules(), &symbols, streams)?;
        // A chart is true of one goal only.
        Ok(if rules == *puzzle.rules() {
            puzzle
        } else {
            Puzzle::from_board(rules, puzzle.board().clone())
        })
    }
}
