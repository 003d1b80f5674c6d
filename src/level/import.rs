//! Reads whatever a player brings, by telling which of the formats it is.

use std::sync::Arc;

use super::pack::{Pack, PackError, line_of_board};
use super::stored_level::Origin;
use crate::deduction::Charted;
use crate::notation::code::{self, CodeError};
use crate::notation::exercise::{self, ExerciseError};
use crate::notation::flip::{self, FlipError};
use crate::notation::typed::{Legend, TypedError, TypedOptions};
use crate::notation::{Warning, excerpt, link};
use crate::puzzle::{ChartError, Puzzle};
use crate::solver::{Solved, USUAL_EFFORT};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Import {
    /// A board alone, under the rules that the options gave, and the symbols that it was written in.
    Typed(Puzzle, Legend),
    /// A puzzle that names its own rules.
    Whole(Puzzle),
    Pack(Arc<Pack>),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ImportError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Flip(#[from] FlipError),
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error(transparent)]
    Typed(#[from] TypedError),
    #[error(transparent)]
    Exercise(#[from] ExerciseError),
    #[error("this is a save of Stars Out, and not a puzzle: bring a board, a share code or a pack")]
    Save,
    #[error(
        "these are settings of Stars Out, and not a puzzle: bring a board, a share code or a pack"
    )]
    Settings,
    #[error("this is a picture in the form of text: save it as a PNG, a JPEG or a WebP")]
    Picture,
    #[error("this link holds no share code: if it names a level, open it with `starsout play`")]
    Link,
}

impl Import {
    /// Adds to `warnings` all that it skips or assumes.
    pub fn read(
        text: &str,
        options: &TypedOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, ImportError> {
        Self::read_from(text, 1, options, warnings)
    }

    /// The same, for text that begins on a later line of its file.
    pub fn read_from(
        text: &str,
        first_line: usize,
        options: &TypedOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, ImportError> {
        if code::looks_like(text) {
            let puzzle = code::decode(text)?;
            warnings.extend(check_chart(&puzzle).map_err(CodeError::Chart)?);
            Ok(Self::Whole(puzzle))
        } else if flip::looks_like(text) {
            Ok(Self::Whole(flip::read(text)?))
        } else if link::target(text).is_some() {
            Err(ImportError::Link)
        } else if is_ron(text) {
            Ok(Self::Pack(read_pack(text, warnings)?.into()))
        } else if exercise::looks_like(text) {
            Ok(Self::Whole(exercise::read(text, first_line, warnings)?))
        } else if is_picture(text) {
            Err(ImportError::Picture)
        } else {
            let reading = options.read(text, first_line, warnings)?;
            Ok(Self::Typed(reading.puzzle, reading.legend))
        }
    }
}

/// Whether the text is meant as one of the game's own files, valid or not.
pub(super) fn is_ron(text: &str) -> bool {
    let text = text.trim_start();
    let after_name = text.trim_start_matches(|symbol: char| symbol.is_ascii_alphabetic());
    if text.starts_with(['(', '/']) || text.starts_with("#![") {
        ["version", "levels", "volume"].iter().any(|name| has_field(text, name))
    } else {
        // `Door (version: 2)` is a title.
        after_name.trim_start().starts_with('(') && has_field(text, "levels")
    }
}

fn has_field(text: &str, name: &str) -> bool {
    text.split(name).skip(1).any(|after| after.trim_start().starts_with(':'))
}

fn read_pack(text: &str, warnings: &mut Vec<Warning>) -> Result<Pack, ImportError> {
    let has_levels = has_field(text, "levels");
    if has_field(text, "stars_out_progress") || (!has_levels && has_field(text, "records")) {
        Err(ImportError::Save)
    } else if !has_levels && has_field(text, "volume") {
        Err(ImportError::Settings)
    } else {
        let pack = Pack::read(text, Origin::Brought, warnings)?;
        check_charts(&pack, text, warnings)?;
        Ok(pack)
    }
}

/// Refuses a chart that is false, and warns of one that is unfair.
fn check_chart(puzzle: &Puzzle) -> Result<Option<Warning>, ChartError> {
    if puzzle.chart().is_none() {
        return Ok(None);
    }
    let charted = Charted::own(&Solved::new(puzzle, USUAL_EFFORT))?;
    Ok(charted.filter(|charted| charted.measure.is_none()).map(|_| Warning::UnfairChart))
}

fn check_charts(pack: &Pack, text: &str, warnings: &mut Vec<Warning>) -> Result<(), PackError> {
    for (place, level) in pack.levels.iter().enumerate() {
        let id = || excerpt(&level.id);
        let refusal = |error: ChartError| PackError::Level {
            line: line_of_board(text, place),
            id: id(),
            source: error.into(),
        };
        if let Some(warning) = check_chart(&level.puzzle).map_err(refusal)? {
            warnings.push(Warning::InLevel { id: id(), warning: warning.into() });
        }
    }
    Ok(())
}

/// The forms of a picture that are text: SVG, and what a browser copies for an embedded one.
fn is_picture(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("data:image/") || (text.starts_with('<') && text.contains("<svg"))
}
