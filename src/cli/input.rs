//! Finds the puzzle that an `INPUT` argument stands for.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use clap::Args;

use super::Failure;
use super::variant::Variant;
use crate::level::Import;
use crate::notation::{code, flip};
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
    #[command(flatten)]
    pub variant: Variant,
}

impl Input {
    /// `expected` says what the argument could have been, for when it is none of those.
    pub fn read(&self, expected: &str, stdin: &mut dyn Read) -> Result<Puzzle, Failure> {
        let reading = self.variant.reading(self.lit.clone())?;
        let (source, text) = match self.input.as_deref().filter(|&path| path != "-") {
            None => ("standard input: ".into(), read_text(stdin, MAX_MEBIBYTES)),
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
        let in_source =
            |error: &dyn std::fmt::Display| Failure::bad_input(format!("{source}{error}"));
        let text = text.map_err(|error| in_source(&error))?;
        match Import::read(&text, &reading).map_err(|error| in_source(&error))? {
            Import::Typed(puzzle) => Ok(puzzle),
            Import::Whole(puzzle) => self.adapt(puzzle),
            Import::Pack(pack) => match &pack.levels[..] {
                [only] => self.adapt(only.puzzle.clone()),
                levels => Err(in_source(&format!(
                    "this is a pack of {} levels, and not one puzzle: bring it into the Workshop",
                    levels.len()
                ))),
            },
        }
    }

    /// A puzzle that names its own rules can take another goal, but no other option is ignored.
    pub fn adapt(&self, puzzle: Puzzle) -> Result<Puzzle, Failure> {
        if let Some(option) =
            self.variant.contradiction(puzzle.rules())?.or(self.lit.as_ref().map(|_| "--lit"))
        {
            return Err(Failure::bad_input(format!(
                "{option} does not fit this puzzle, which has rules of its own"
            )));
        }
        let Some(goal) = self.variant.goal else { return Ok(puzzle) };
        let rules = Rules::new(Description { goal, ..puzzle.rules().description().clone() });
        Ok(Puzzle::from_board(rules.map_err(Failure::bad_input)?, puzzle.board().clone()))
    }
}
