//! Reads whatever a player brings, by telling which of the formats it is.

use super::pack::{Pack, PackError};
use crate::notation::code::{self, CodeError};
use crate::notation::flip::{self, FlipError};
use crate::notation::typed::{Reading, TypedError};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Import {
    /// A board alone, under the rules that the reading gave.
    Typed(Puzzle),
    /// A puzzle that names its own rules.
    Whole(Puzzle),
    Pack(Pack),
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
}

impl Import {
    pub fn read(text: &str, reading: &Reading) -> Result<Self, ImportError> {
        let is_pack = text.trim_start().starts_with(['(', '/']) && text.contains("version");
        Ok(if code::looks_like(text) {
            Self::Whole(code::decode(text)?)
        } else if flip::looks_like(text) {
            Self::Whole(flip::read(text)?)
        } else if is_pack {
            Self::Pack(Pack::from_ron(text)?)
        } else {
            Self::Typed(reading.read(text)?)
        })
    }
}
