//! A pack: named levels with literal boards, in RON.
//!
//! Stability: players keep packs, so each version must always read as it does here.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Teaching;
use super::any_name::AnyName;
use super::stored_level::{BoardError, Origin, StoredLevel};
use crate::notation::{Warning, excerpt};
use crate::puzzle::Puzzle;

const VERSION: u32 = 3;
const MAX_MEBIBYTES: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pack {
    pub id: String,
    pub name: String,
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    /// What records are filed under. Its place in the pack means nothing to them.
    pub id: String,
    pub name: String,
    /// Whether a person can read a shortest solution off the board, with no method.
    pub by_eye: bool,
    pub teaching: Teaching,
    /// For a constellation, the catalog number of the star that each press stands for, in reading order.
    pub stars: Vec<u32>,
    pub puzzle: Puzzle,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PackError {
    #[error("line {line}: {cause}")]
    Syntax { line: usize, cause: String },
    #[error("the pack has format version {0}, which needs a newer Stars Out")]
    Version(u32),
    #[error("a pack is limited to {0} MiB")]
    TooLarge(usize),
    #[error("the pack cannot be written: {0}")]
    Unwritable(String),
    #[error("line {line}, in the board of level {id:?}: {source}")]
    Level { line: usize, id: String, source: BoardError },
    #[error("line {line}: an earlier level has the id {id:?} too, and each needs its own")]
    SameId { line: usize, id: String },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackFile {
    version: u32,
    id: String,
    name: String,
    levels: Vec<AnyName<StoredLevel>>,
}

impl Level {
    pub fn new(id: String, name: String, puzzle: Puzzle) -> Self {
        Self { id, name, by_eye: false, teaching: Teaching::default(), stars: Vec::new(), puzzle }
    }
}

impl Pack {
    /// For a puzzle that has no name, where a pack is wanted.
    pub fn of_one(puzzle: Puzzle) -> Self {
        let level = Level::new(String::new(), String::new(), puzzle);
        Self { id: String::new(), name: "Stars Out".into(), levels: vec![level] }
    }

    /// Adds a level for each name and puzzle.
    pub fn append(&mut self, puzzles: Vec<(String, Puzzle)>) {
        for ((name, puzzle), id) in puzzles.into_iter().zip(self.free_ids()) {
            self.levels.push(Level::new(id, name, puzzle));
        }
    }

    /// Puts a level at this place, under another id if its own is taken.
    pub fn insert(&mut self, index: usize, mut level: Level) {
        if self.levels.iter().any(|other| other.id == level.id) {
            level.id = self.free_ids().next().unwrap_or_default();
        }
        self.levels.insert(index.min(self.levels.len()), level);
    }

    fn free_ids(&self) -> impl Iterator<Item = String> + use<> {
        let taken: HashSet<String> = self.levels.iter().map(|level| level.id.clone()).collect();
        let ids = (self.levels.len() + 1..).map(|number| format!("level-{number}"));
        ids.filter(move |id| !taken.contains(id))
    }

    /// Reads a pack that is the game's own, or is in the player's data folder.
    pub fn from_ron(text: &str) -> Result<Self, PackError> {
        Self::read(text, Origin::Stored, &mut Vec::new())
    }

    /// Adds to `warnings` what it skips or assumes in the boards.
    pub(super) fn read(
        text: &str,
        origin: Origin,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, PackError> {
        /// Read first, because a newer pack may differ in every other field.
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        if text.len() > MAX_MEBIBYTES << 20 {
            return Err(PackError::TooLarge(MAX_MEBIBYTES));
        }
        let syntax = |error: ron::error::SpannedError| PackError::Syntax {
            line: error.span.end.line,
            cause: error.code.to_string(),
        };
        let AnyName(Header { version }) = ron::from_str(text).map_err(syntax)?;
        if version > VERSION {
            return Err(PackError::Version(version));
        }
        let AnyName(file): AnyName<PackFile> = ron_options().from_str(text).map_err(syntax)?;
        let mut levels: Vec<Level> = Vec::with_capacity(file.levels.len());
        let mut ids = HashSet::new();
        for AnyName(mut stored) in file.levels {
            let mut found = Vec::new();
            let line = || line_of_board(text, levels.len());
            while !ids.insert(stored.id.clone()) {
                if origin == Origin::Brought {
                    return Err(PackError::SameId { line: line(), id: excerpt(&stored.id) });
                }
                stored.id += &format!("-{}", levels.len() + 1);
            }
            let mut puzzle = stored.puzzle(origin, &mut found).map_err(|source| {
                PackError::Level { line: line(), id: excerpt(&stored.id), source }
            })?;
            if let Some(last) = levels.last() {
                puzzle.share_rules(&last.puzzle);
            }
            let in_level = |warning| Warning::InLevel { id: excerpt(&stored.id), warning };
            warnings.extend(found.into_iter().map(Box::new).map(in_level));
            levels.push(stored.into_level(puzzle));
        }
        Ok(Self { id: file.id, name: file.name, levels })
    }

    /// Fails rather than make a text that is too long to be read back.
    pub fn to_ron(&self) -> Result<String, PackError> {
        let levels = self.levels.iter().map(StoredLevel::new).map(AnyName).collect();
        let file =
            PackFile { version: VERSION, id: self.id.clone(), name: self.name.clone(), levels };
        // A board takes a line for each row, and a chart's lists are short enough for one each.
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(4);
        let text = ron_options()
            .to_string_pretty(&file, style)
            .map_err(|error| PackError::Unwritable(error.to_string()))?;
        if text.len() >= MAX_MEBIBYTES << 20 {
            return Err(PackError::TooLarge(MAX_MEBIBYTES));
        }
        Ok(text + "\n")
    }

    /// Refuses at once what is sure to be too large: a cell takes a byte.
    pub fn check_room(cells_in_all: usize) -> Result<(), PackError> {
        if cells_in_all > MAX_MEBIBYTES << 20 {
            return Err(PackError::TooLarge(MAX_MEBIBYTES));
        }
        Ok(())
    }
}

/// A chart is written `chart: (…)`, with no `Some` around it.
fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

/// RON keeps no places for values, but every level has one field of this name.
pub(super) fn line_of_board(text: &str, level: usize) -> usize {
    let start = text.match_indices("board:").nth(level).map_or(0, |(start, _)| start);
    text[..start].matches('\n').count() + 1
}
