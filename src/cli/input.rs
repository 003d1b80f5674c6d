//! Finds the puzzles that an `INPUT` argument stands for.

use std::fmt::Display;
use std::fs::File;
use std::path::PathBuf;

use clap::Args;

use super::variant::Variant;
use super::{Failure, Streams};
use crate::level::{self, Import};
use crate::notation::typed::TypedOptions;
use crate::notation::{Warning, code, flip};
use crate::puzzle::{Description, Puzzle, Rules};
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
        let options = self.options()?;
        let source = self.source(expected, streams)?;
        let import =
            source.read(streams, |text, warnings| Import::read(text, &options, warnings))?;
        match import {
            Import::Typed(puzzle) => Ok(puzzle),
            Import::Whole(puzzle) => self.adapt(puzzle),
            Import::Pack(pack) => match &pack.levels[..] {
                [only] => self.adapt(only.puzzle.clone()),
                levels => Err(source.refuse(format!(
                    "this is a pack of {} levels, and not one puzzle: use `solve --each`, or bring it into the Workshop",
                    levels.len()
                ))),
            },
        }
    }

    pub fn read_each(&self, expected: &str, streams: &mut Streams) -> Result<Vec<Listed>, Failure> {
        let options = self.options()?;
        let source = self.source(expected, streams)?;
        let imports =
            source.read(streams, |text, warnings| level::read_each(text, &options, warnings))?;
        let mut listed = Vec::new();
        for import in imports {
            match import {
                Import::Typed(puzzle) => listed.push(Listed { id: None, puzzle }),
                Import::Whole(puzzle) => {
                    listed.push(Listed { id: None, puzzle: self.adapt(puzzle)? })
                }
                Import::Pack(pack) => {
                    for level in std::sync::Arc::unwrap_or_clone(pack).levels {
                        listed
                            .push(Listed { id: Some(level.id), puzzle: self.adapt(level.puzzle)? });
                    }
                }
            }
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
                if !code::looks_like(&text) && !flip::looks_like(&text) {
                    return Err(Failure::bad_input(format!("{text:?} is not {expected}")));
                }
                (String::new(), Ok(text.into_owned()))
            }
        };
        let text = text.map_err(|error| Failure::bad_input(format!("{prefix}{error}")))?;
        Ok(Source { prefix, text })
    }

    /// A puzzle that names its own rules can take another goal, but no other option is ignored.
    pub fn adapt(&self, puzzle: Puzzle) -> Result<Puzzle, Failure> {
        let symbol = self.lit.as_ref().map(|_| "--lit").or(self.dark.as_ref().map(|_| "--dark"));
        if let Some(option) = self.variant.contradiction(puzzle.rules())?.or(symbol) {
            return Err(Failure::bad_input(format!(
                "{option} does not fit this puzzle, which has rules of its own"
            )));
        }
        let own_goal = puzzle.rules().description().goal;
        let Some(goal) = self.variant.goal.filter(|&goal| goal != own_goal) else {
            return Ok(puzzle);
        };
        let rules = Rules::new(Description { goal, ..puzzle.rules().description().clone() });
        Ok(Puzzle::from_board(rules.map_err(Failure::bad_input)?, puzzle.board().clone()))
    }
}
