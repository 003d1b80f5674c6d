//! Reads the board that `--target` names.

use std::fs::File;
use std::path::Path;

use super::{Failure, Streams};
use crate::level::{Import, ImportError};
use crate::notation::typed::{Legend, TypedError, TypedOptions};
use crate::notation::{Warning, excerpt};
use crate::puzzle::{Rules, Target};
use crate::store::{MAX_MEBIBYTES, read_text};

#[derive(Clone)]
pub(super) struct TargetText {
    text: String,
    /// It is typed in place, but reads like the name of a file.
    is_missing_file: bool,
}

impl TargetText {
    /// The argument is a file, or else the board itself.
    pub fn read(argument: &Path) -> Result<Self, Failure> {
        if !argument.exists() {
            let ending = argument.extension().unwrap_or_default().to_string_lossy();
            let is_missing_file = ending.len() > 1 && ending.chars().all(char::is_alphabetic);
            return Ok(Self { text: argument.to_string_lossy().into(), is_missing_file });
        }
        let file = File::open(argument).map_err(Into::into);
        match file.and_then(|file| read_text(file, MAX_MEBIBYTES)) {
            Ok(text) => Ok(Self { text, is_missing_file: false }),
            Err(error) => Err(Failure::bad_input(format!("{}: {error}", argument.display()))),
        }
    }

    /// A symbol of the board means the same here. A target may also be in other symbols altogether.
    pub fn picture(
        &self,
        rules: &Rules,
        board: &Legend,
        streams: &mut Streams,
    ) -> Result<Target, Failure> {
        let mut warnings = Vec::new();
        let picture = match self.read_with(rules, &Legend::default(), &mut warnings) {
            Ok((picture, own)) if can_stand_beside(&own, board) => picture,
            _ => {
                warnings.clear();
                self.read_with(rules, board, &mut warnings)?.0
            }
        };
        streams.warn("--target: ", &warnings);
        Ok(picture)
    }

    fn read_with(
        &self,
        rules: &Rules,
        legend: &Legend,
        warnings: &mut Vec<Warning>,
    ) -> Result<(Target, Legend), Failure> {
        let options = TypedOptions {
            goal: 0,
            target: None,
            only: None,
            legend: legend.clone(),
            may_count_from_one: true,
            ..TypedOptions::of(rules)
        };
        let misfit =
            || Failure::bad_input("--target does not have the size and the shape of the board");
        let (picture, legend) = match Import::read(&self.text, &options, warnings) {
            Ok(Import::Typed(puzzle, legend)) => (puzzle, legend),
            Ok(Import::Whole(puzzle)) => (puzzle, Legend::default()),
            Ok(Import::Pack(_)) => {
                return Err(Failure::bad_input("--target is a pack, and not one board"));
            }
            Err(error) if self.is_missing_file => {
                let name = excerpt(&self.text);
                return Err(Failure::bad_input(format!(
                    "--target {name:?} is no file, and no board: {error}"
                )));
            }
            Err(ImportError::Typed(TypedError::Size | TypedError::Wiring { .. })) => {
                return Err(misfit());
            }
            Err(error) => return Err(Failure::bad_input(format!("--target: {error}"))),
        };
        if !picture.rules().shape().places().eq(rules.shape().places()) {
            return Err(misfit());
        }
        Ok((Target::Picture(picture.board().values().collect()), legend))
    }
}

/// Whether the symbols of a target, read by themselves, agree with those of its board.
fn can_stand_beside(own: &Legend, board: &Legend) -> bool {
    let swaps_a_symbol = own.lit.as_ref().is_some_and(|lit| board.is_dark(lit))
        || own.dark.as_ref().is_some_and(|dark| board.is_lit(dark));
    // Beside an all-lit board, one other symbol is the dark one. Only 1 is always lit, unless 0 is.
    let is_the_missing_dark = board.lit.is_some()
        && (&own.dark, &board.dark) == (&None, &None)
        && own
            .lit
            .as_ref()
            .is_some_and(|lit| !board.is_lit(lit) && (lit != "1" || board.is_lit("0")));
    !swaps_a_symbol && !is_the_missing_dark
}
