//! One level as a pack spells it.
//!
//! Stability: players keep packs, so each field must always read as it does here.

use serde::{Deserialize, Serialize};

use super::{Level, Teaching, Tool, Topic};
use crate::notation::chart::StoredChart;
use crate::notation::typed::{self, TypedError, TypedOptions};
use crate::notation::wiring::{self, WiringError};
use crate::notation::{Warning, excerpt, rows, stamp};
use crate::puzzle::{
    ChartError, Description, Order, Puzzle, Rule, RuleName, Rules, Shape, ShapeName, States,
    StatesError, Target, Turning,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardError {
    #[error(transparent)]
    Rows(#[from] TypedError),
    #[error(transparent)]
    Wiring(#[from] WiringError),
    #[error(transparent)]
    Chart(#[from] ChartError),
    #[error("{0} and {1} cannot both be given")]
    Both(String, String),
    #[error("states: {0}")]
    States(#[from] StatesError),
    #[error("ends_on is {0:?}, which is none of the states")]
    NoSuchState(String),
    #[error("the target does not have the shape of the board")]
    TargetShape,
}

/// Where a pack comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// What could mean two things is refused.
    Brought,
    /// What could mean two things keeps the meaning that it had when the player stored it.
    Stored,
}

/// A misspelled field is refused, because its default would make another puzzle.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredLevel {
    pub id: String,
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    by_eye: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    topic: Option<Topic>,
    #[serde(default, skip_serializing_if = "is_default")]
    announces: Option<Topic>,
    #[serde(default, skip_serializing_if = "is_default")]
    tools: Vec<Tool>,
    #[serde(default, skip_serializing_if = "is_default")]
    stars: Box<[u32]>,
    #[serde(default, skip_serializing_if = "is_default")]
    shape: ShapeName,
    #[serde(default, skip_serializing_if = "is_default")]
    rule: Option<RuleName>,
    /// Takes the place of the rule.
    #[serde(default, skip_serializing_if = "is_default")]
    wiring: String,
    /// So does this.
    #[serde(default, skip_serializing_if = "is_default")]
    stamp: String,
    #[serde(default, skip_serializing_if = "is_default")]
    places: Vec<(u8, u8)>,
    #[serde(default, skip_serializing_if = "is_default")]
    colors: Colors,
    /// They take the place of the colors, and the rows are written in them.
    #[serde(default, skip_serializing_if = "is_default")]
    states: Box<[String]>,
    #[serde(default, skip_serializing_if = "is_default")]
    goal: u8,
    /// The goal, where the states have names.
    #[serde(default, skip_serializing_if = "is_default")]
    ends_on: Option<Box<str>>,
    /// Takes the place of the goal.
    #[serde(default, skip_serializing_if = "is_default")]
    all_same: bool,
    /// So does this picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target: Option<Box<Rows>>,
    #[serde(default, skip_serializing_if = "is_default")]
    only: Option<Order>,
    #[serde(default, skip_serializing_if = "is_default")]
    both_ways: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    stops: bool,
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
    pub fn new(level: &Level) -> Self {
        let description @ Description { shape, rule, colors, goal, only, turning, states, .. } =
            level.puzzle.rules().description();
        Self {
            id: level.id.clone(),
            name: level.name.clone(),
            by_eye: level.by_eye,
            topic: level.teaching.topic,
            announces: level.teaching.announces,
            tools: level.teaching.tools.clone(),
            stars: level.stars.as_slice().into(),
            shape: shape.name(),
            rule: rule.name().filter(|name| !is_default(name)),
            wiring: wiring::write(rule).unwrap_or_default(),
            stamp: stamp::write(rule).unwrap_or_default(),
            places: if let Shape::Graph { places } = shape { places.clone() } else { Vec::new() },
            colors: if states.is_empty() { Colors(*colors) } else { Colors::default() },
            states: states.names().into(),
            goal: if states.is_empty() { *goal } else { 0 },
            ends_on: (!states.is_empty() && description.target.is_none())
                .then(|| states.name(*goal).into()),
            both_ways: turning.both_ways,
            stops: turning.stops,
            all_same: description.wants_all_same(),
            target: rows::of_picture(description).map(|rows| Rows::from(rows).into()),
            only: *only,
            board: rows::of_puzzle(&level.puzzle).into(),
            chart: level.puzzle.chart().map(|chart| StoredChart::from(chart).into()),
        }
    }

    pub fn puzzle(
        &mut self,
        origin: Origin,
        warnings: &mut Vec<Warning>,
    ) -> Result<Puzzle, BoardError> {
        match origin {
            Origin::Brought => self.check_nothing_is_ignored()?,
            Origin::Stored if !self.states.is_empty() => {}
            Origin::Stored => {
                self.board.spell_in_digits();
                self.target.iter_mut().for_each(|target| target.spell_in_digits());
            }
        }
        let puzzle = self.uncharted(warnings)?;
        match self.chart.take() {
            Some(chart) => Ok(puzzle.with_chart((*chart).into())?),
            None => Ok(puzzle),
        }
    }

    pub fn into_level(self, puzzle: Puzzle) -> Level {
        let Self { id, name, by_eye, topic, announces, tools, stars, .. } = self;
        Level {
            id,
            name,
            by_eye,
            teaching: Teaching { topic, announces, tools },
            stars: stars.into(),
            puzzle,
        }
    }

    fn check_nothing_is_ignored(&self) -> Result<(), BoardError> {
        let both = |first: &str, second: &str| Err(BoardError::Both(first.into(), second.into()));
        if self.rule.is_some() && !self.stamp.is_empty() {
            both("rule", "stamp")
        } else if self.rule.is_some() && !self.wiring.is_empty() {
            both("rule", "wiring")
        } else if self.shape != ShapeName::Graph && !self.places.is_empty() {
            both("places", &format!("shape: {:?}", self.shape))
        } else {
            Ok(())
        }
    }

    fn uncharted(&self, warnings: &mut Vec<Warning>) -> Result<Puzzle, BoardError> {
        let states = self.states()?;
        let colors = if states.is_empty() { self.colors.0 } else { states.names().len() as u8 };
        let goal = match &self.ends_on {
            Some(name) => {
                states.value_of(name).ok_or_else(|| BoardError::NoSuchState(excerpt(name)))?
            }
            None => self.goal,
        };
        let options = TypedOptions {
            shape: self.shape,
            rule: self.rule(if self.stops { None } else { Some(colors) }, warnings)?,
            colors,
            states,
            turning: Turning { both_ways: self.both_ways, stops: self.stops },
            ..TypedOptions::default()
        };
        let puzzle = self.board.read(&options, warnings)?;
        let is_placed = self.shape == ShapeName::Graph && !self.places.is_empty();
        let shape = if is_placed {
            Shape::Graph { places: self.places.clone() }
        } else {
            puzzle.rules().shape().clone()
        };
        let target = self.target(&options, puzzle.rules(), warnings)?;
        let options = TypedOptions { goal, target, only: self.only, ..options };
        Ok(Puzzle::from_board(options.rules(shape)?, puzzle.board().clone()))
    }

    /// A number for the goal could be a name or a place among them, so it is refused beside names.
    fn states(&self) -> Result<States, BoardError> {
        let both = |first: &str, second: &str| Err(BoardError::Both(first.into(), second.into()));
        if self.ends_on.is_some() && (self.all_same || self.target.is_some()) {
            both("ends_on", if self.all_same { "all_same" } else { "target" })
        } else if self.states.is_empty() {
            Ok(States::default())
        } else if self.goal != 0 {
            both("states", "goal")
        } else if !is_default(&self.colors) && usize::from(self.colors.0) != self.states.len() {
            both("states", "colors")
        } else {
            Ok(States::new(self.states.iter())?)
        }
    }

    fn rule(
        &self,
        full_circle: Option<u8>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Rule, BoardError> {
        match (self.wiring.as_str(), self.stamp.as_str()) {
            ("", "") => Ok(self.rule.unwrap_or_default().rule()),
            (text, "") => Ok(wiring::read(text, full_circle, warnings)?),
            ("", text) => Ok(stamp::read(text).map_err(TypedError::from)?),
            _ => Err(BoardError::Both("wiring".into(), "stamp".into())),
        }
    }

    fn target(
        &self,
        options: &TypedOptions,
        rules: &Rules,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<Target>, BoardError> {
        match (&self.target, self.all_same, self.goal) {
            (None, false, _) => Ok(None),
            (None, true, 0) => Ok(Some(Target::AllSame)),
            (Some(rows), false, 0) => {
                let picture = rows.read(options, warnings)?;
                if picture.rules().shape() != rules.shape() {
                    return Err(BoardError::TargetShape);
                }
                Ok(Some(Target::Picture(picture.board().values().collect())))
            }
            (Some(_), true, _) => Err(BoardError::Both("target".into(), "all_same".into())),
            (Some(_), false, _) => Err(BoardError::Both("target".into(), "goal".into())),
            (None, true, _) => Err(BoardError::Both("all_same".into(), "goal".into())),
        }
    }
}

impl Rows {
    /// In a stored pack every symbol for dark is a dark cell, and a board of one other symbol is lit.
    fn spell_in_digits(&mut self) {
        let is_spaced = self.text.contains([' ', ',', ';', '|', '\t']);
        let is_dark = |symbol: char| typed::is_dark(symbol.encode_utf8(&mut [0; 4]));
        if !is_spaced || !self.text.contains(".0") {
            self.text = self.text.replace(is_dark, "0");
        }
        let mut symbols =
            self.text.chars().filter(|it| !it.is_whitespace() && !",;|~".contains(*it));
        if let Some(first) = symbols.next()
            && !first.is_ascii_digit()
            && symbols.all(|symbol| symbol.eq_ignore_ascii_case(&first))
        {
            self.text = self.text.replace(|it: char| it.eq_ignore_ascii_case(&first), "1");
        }
    }

    /// In a pack the rows are one whole board: neither a line to be folded, nor several, nor layout.
    fn read(
        &self,
        options: &TypedOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Puzzle, TypedError> {
        let size = match options.read(&self.text, 1, warnings) {
            Err(TypedError::OneLine(width)) if self.count == 1 => (width, 1),
            Err(TypedError::Blocks { width, height, .. }) => (width, height),
            Err(TypedError::TwoReadings { as_cells, .. }) => as_cells,
            outcome => {
                // The game itself writes boards with only holes for dark.
                warnings.retain(|warning| *warning != Warning::HolesOrDark);
                return Ok(outcome?.puzzle);
            }
        };
        let sized = TypedOptions { size: Some(size), ..options.clone() };
        Ok(sized.read(&self.text, 1, &mut Vec::new())?.puzzle)
    }
}
