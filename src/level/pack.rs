//! A pack: named levels with literal boards, in RON.
//!
//! Stability: players keep packs, so version 1 must always read as it does here.

use serde::{Deserialize, Serialize};

use crate::notation::rows;
use crate::notation::typed::{Reading, TypedError};
use crate::notation::wiring::{self, WiringError};
use crate::puzzle::{Description, Puzzle, Rule, RuleName, Shape, ShapeName};

const VERSION: u32 = 1;
const MAX_MEBIBYTES: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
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
    #[error("line {line}, in the board of level {id:?}: {source}")]
    Level { line: usize, id: String, source: BoardError },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardError {
    #[error(transparent)]
    Rows(#[from] TypedError),
    #[error(transparent)]
    Wiring(#[from] WiringError),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackFile {
    version: u32,
    id: String,
    name: String,
    levels: Vec<LevelEntry>,
}

/// A misspelled field is refused, because its default would make another puzzle.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelEntry {
    id: String,
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    by_eye: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    shape: ShapeName,
    #[serde(default, skip_serializing_if = "is_default")]
    rule: RuleName,
    /// Takes the place of the rule.
    #[serde(default, skip_serializing_if = "is_default")]
    wiring: String,
    #[serde(default, skip_serializing_if = "is_default")]
    places: Vec<(u8, u8)>,
    #[serde(default, skip_serializing_if = "is_default")]
    colors: Colors,
    #[serde(default, skip_serializing_if = "is_default")]
    goal: u8,
    board: Vec<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Colors(u8);

impl Default for Colors {
    fn default() -> Self {
        Self(2)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl LevelEntry {
    fn new(level: &Level) -> Self {
        let Description { shape, rule, colors, goal } = level.puzzle.rules().description();
        Self {
            id: level.id.clone(),
            name: level.name.clone(),
            by_eye: level.by_eye,
            shape: shape.name(),
            rule: rule.name().unwrap_or_default(),
            wiring: if let Rule::Wired(links) = rule {
                wiring::write(links)
            } else {
                String::new()
            },
            places: if let Shape::Graph { places } = shape { places.clone() } else { Vec::new() },
            colors: Colors(*colors),
            goal: *goal,
            board: rows::of_puzzle(&level.puzzle),
        }
    }

    fn puzzle(&self) -> Result<Puzzle, BoardError> {
        let rule = if self.wiring.is_empty() {
            self.rule.rule()
        } else {
            Rule::Wired(wiring::read(&self.wiring)?)
        };
        let reading = Reading {
            shape: self.shape,
            rule,
            colors: self.colors.0,
            goal: self.goal,
            ..Reading::default()
        };
        // In a pack a single row is a whole board, and not one to be folded.
        let puzzle = match (&self.board[..], reading.read(&self.board.join("\n"))) {
            ([_], Err(TypedError::OneLine(width))) => {
                Reading { size: Some((width, 1)), ..reading.clone() }.read(&self.board[0])
            }
            (_, read) => read,
        }?;
        if self.shape != ShapeName::Graph || self.places.is_empty() {
            return Ok(puzzle);
        }
        Ok(Puzzle::from_board(
            reading.rules(Shape::Graph { places: self.places.clone() })?,
            puzzle.board().clone(),
        ))
    }
}

impl Pack {
    pub fn from_ron(text: &str) -> Result<Self, PackError> {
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
        let Header { version } = ron::from_str(text).map_err(syntax)?;
        if version > VERSION {
            return Err(PackError::Version(version));
        }
        let PackFile { id, name, levels, .. } = ron::from_str(text).map_err(syntax)?;
        let level = |(index, entry): (usize, LevelEntry)| match entry.puzzle() {
            Ok(puzzle) => {
                Ok(Level { id: entry.id, name: entry.name, by_eye: entry.by_eye, puzzle })
            }
            Err(source) => {
                // RON keeps no places for values, but every level has one field of this name.
                let start = text.match_indices("board:").nth(index).map_or(0, |(start, _)| start);
                Err(PackError::Level {
                    line: text[..start].matches('\n').count() + 1,
                    id: entry.id,
                    source,
                })
            }
        };
        Ok(Self {
            id,
            name,
            levels: levels.into_iter().enumerate().map(level).collect::<Result<_, _>>()?,
        })
    }

    pub fn to_ron(&self) -> Result<String, ron::Error> {
        let levels = self.levels.iter().map(LevelEntry::new).collect();
        let file =
            PackFile { version: VERSION, id: self.id.clone(), name: self.name.clone(), levels };
        ron::ser::to_string_pretty(&file, ron::ser::PrettyConfig::new()).map(|text| text + "\n")
    }
}
