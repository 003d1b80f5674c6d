//! A pack: named levels with literal boards, in RON.
//!
//! Stability: players keep packs, so version 1 must always read as it does here.

use serde::{Deserialize, Serialize};

use crate::notation::rows::{self, RowsError};
use crate::puzzle::Puzzle;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pack {
    pub id: String,
    pub name: String,
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    /// What records are filed under. Its place in the pack means nothing to them.
    pub id: String,
    pub name: String,
    /// Whether a person can read a shortest solution off the board, with no method.
    pub by_eye: bool,
    pub puzzle: Puzzle,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PackError {
    #[error(transparent)]
    Syntax(#[from] ron::error::SpannedError),
    #[error("the pack has format version {0}, which needs a newer Stars Out")]
    Version(u32),
    #[error("level {id}: {source}")]
    Board { id: String, source: RowsError },
}

#[derive(Serialize, Deserialize)]
struct PackFile {
    version: u32,
    id: String,
    name: String,
    levels: Vec<LevelEntry>,
}

#[derive(Serialize, Deserialize)]
struct LevelEntry {
    id: String,
    name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    by_eye: bool,
    board: Vec<String>,
}

impl Pack {
    pub fn from_ron(text: &str) -> Result<Self, PackError> {
        let PackFile { version, id, name, levels } = ron::from_str(text)?;
        if version != VERSION {
            return Err(PackError::Version(version));
        }
        let level = |LevelEntry { id, name, by_eye, board }| match rows::read(
            board.iter().map(String::as_str),
        ) {
            Ok(puzzle) => Ok(Level { id, name, by_eye, puzzle }),
            Err(source) => Err(PackError::Board { id, source }),
        };
        Ok(Self { id, name, levels: levels.into_iter().map(level).collect::<Result<_, _>>()? })
    }

    pub fn to_ron(&self) -> Result<String, ron::Error> {
        let entry = |level: &Level| LevelEntry {
            id: level.id.clone(),
            name: level.name.clone(),
            by_eye: level.by_eye,
            board: rows::of_puzzle(&level.puzzle),
        };
        let levels = self.levels.iter().map(entry).collect();
        let file =
            PackFile { version: VERSION, id: self.id.clone(), name: self.name.clone(), levels };
        ron::ser::to_string_pretty(&file, ron::ser::PrettyConfig::new())
    }
}
