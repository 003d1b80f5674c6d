//! A pack: named levels with literal boards, in RON.
//!
//! Stability: players keep packs, so each version must always read as it does here.

use serde::{Deserialize, Serialize};

use super::any_name::AnyName;
use crate::notation::chart::StoredChart;
use crate::notation::typed::{TypedError, TypedOptions};
use crate::notation::wiring::{self, WiringError};
use crate::notation::{Warning, excerpt, rows};
use crate::puzzle::{ChartError, Description, Puzzle, Rule, RuleName, Shape, ShapeName};

/// Version 2 adds charts, and is written only for a pack that has one.
const VERSION: u32 = 2;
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
    #[error("the pack cannot be written: {0}")]
    Unwritable(String),
    #[error("line {line}, in the board of level {id:?}: {source}")]
    Level { line: usize, id: String, source: BoardError },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardError {
    #[error(transparent)]
    Rows(#[from] TypedError),
    #[error(transparent)]
    Wiring(#[from] WiringError),
    #[error(transparent)]
    Chart(#[from] ChartError),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackFile {
    version: u32,
    id: String,
    name: String,
    levels: Vec<AnyName<StoredLevel>>,
}

/// A misspelled field is refused, because its default would make another puzzle.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredLevel {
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
    board: Rows,
    #[serde(default, skip_serializing_if = "is_default")]
    chart: Option<Box<StoredChart>>,
}

/// A list of rows in the file, and one text here: a string for each row would take several times the memory.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
struct Rows {
    text: String,
    count: usize,
}

impl From<Vec<String>> for Rows {
    fn from(rows: Vec<String>) -> Self {
        Self { text: rows.join("\n"), count: rows.len() }
    }
}

impl From<Rows> for Vec<String> {
    fn from(rows: Rows) -> Self {
        rows.text.lines().map(String::from).collect()
    }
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

impl StoredLevel {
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
            board: rows::of_puzzle(&level.puzzle).into(),
            chart: level.puzzle.chart().map(|chart| StoredChart::from(chart).into()),
        }
    }

    fn puzzle(&mut self, warnings: &mut Vec<Warning>) -> Result<Puzzle, BoardError> {
        let puzzle = self.uncharted(warnings)?;
        match self.chart.take() {
            Some(chart) => Ok(puzzle.with_chart((*chart).into())?),
            None => Ok(puzzle),
        }
    }

    fn uncharted(&self, warnings: &mut Vec<Warning>) -> Result<Puzzle, BoardError> {
        let rule = if self.wiring.is_empty() {
            self.rule.rule()
        } else {
            let links = wiring::read(&self.wiring)?;
            warnings.extend(wiring::repeats(&links));
            Rule::Wired(links)
        };
        let options = TypedOptions {
            shape: self.shape,
            rule,
            colors: self.colors.0,
            goal: self.goal,
            ..TypedOptions::default()
        };
        let text = &self.board.text;
        // In a pack the rows are one whole board: neither a line to be folded, nor several.
        let sized = |width, height| TypedOptions { size: Some((width, height)), ..options.clone() };
        let puzzle = match options.read(text, warnings) {
            Err(TypedError::OneLine(width)) if self.board.count == 1 => {
                sized(width, 1).read(text, &mut Vec::new())
            }
            Err(TypedError::Blocks { width, height, .. }) => {
                sized(width, height).read(text, &mut Vec::new())
            }
            read => read,
        }?;
        // The game itself writes boards with only holes for dark.
        warnings.retain(|warning| *warning != Warning::HolesOrDark);
        if self.shape != ShapeName::Graph || self.places.is_empty() {
            return Ok(puzzle);
        }
        Ok(Puzzle::from_board(
            options.rules(Shape::Graph { places: self.places.clone() })?,
            puzzle.board().clone(),
        ))
    }
}

impl Pack {
    pub fn from_ron(text: &str) -> Result<Self, PackError> {
        Self::read(text, &mut Vec::new())
    }

    /// Adds to `warnings` what it skips or assumes in the boards.
    pub fn read(text: &str, warnings: &mut Vec<Warning>) -> Result<Self, PackError> {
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
        for AnyName(mut stored) in file.levels {
            let mut found = Vec::new();
            let mut puzzle = stored.puzzle(&mut found).map_err(|source| PackError::Level {
                line: line_of_board(text, levels.len()),
                id: excerpt(&stored.id),
                source,
            })?;
            if let Some(last) = levels.last() {
                puzzle.share_rules(&last.puzzle);
            }
            let in_level = |warning| Warning::InLevel { id: excerpt(&stored.id), warning };
            warnings.extend(found.into_iter().map(Box::new).map(in_level));
            levels.push(Level { id: stored.id, name: stored.name, by_eye: stored.by_eye, puzzle });
        }
        Ok(Self { id: file.id, name: file.name, levels })
    }

    /// Fails rather than make a text that is too long to be read back.
    pub fn to_ron(&self) -> Result<String, PackError> {
        let levels = self.levels.iter().map(StoredLevel::new).map(AnyName).collect();
        let has_charts = self.levels.iter().any(|level| level.puzzle.chart().is_some());
        let version = if has_charts { VERSION } else { 1 };
        let file = PackFile { version, id: self.id.clone(), name: self.name.clone(), levels };
        // A board takes a line for each row, and a chart's lists are short enough for one each.
        let style = ron::ser::PrettyConfig::new().depth_limit(4);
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
