//! All that the game says about what to do: hints, lessons and the review of a clear.

use std::collections::BTreeMap;

use super::{Aid, Move, Sentence};
use crate::deduction::{Deduction, Example, Technique};
use crate::puzzle::{Cell, Presses};

/// What to say, what to show, what that costs, and the move that carries it out.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Advice {
    pub words: Vec<Words>,
    pub cells: Highlights,
    /// Rows of a matrix level's equations.
    pub rows: Vec<usize>,
    /// Where it brings the cursor.
    pub cursor: Option<Cell>,
    pub cost: Aid,
    pub offer: Option<Offer>,
}

/// One paragraph.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Words {
    Plain(Sentence),
    Warning(Sentence),
    /// What kind of step on a chart is next, with no cell named.
    KindOfStep(Option<Deduction>),
    /// The facts of that step, and what to ask of them.
    FactsOfStep(Deduction),
    /// The facts, and what follows from them.
    WholeStep(Deduction),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Offer {
    /// The move is made if the player asks for one more hint.
    OnNextHint(Move),
    Button(Sentence, Move),
}

pub(crate) type Highlights = BTreeMap<Cell, Highlight>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Highlight {
    /// How often the ring says to press here. 0 is no ring.
    pub ring: u8,
    /// Whether the ring says to press backward.
    pub is_backward: bool,
    /// Where order matters, the turns on which to press here, from 1.
    pub turns: Vec<usize>,
    pub shade: Option<Shade>,
    /// A few characters in the corner.
    pub label: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shade {
    Help,
    Wasted,
}

/// Advice that the player has asked for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub advice: Advice,
    /// Among the method's hints, from 0.
    pub place: usize,
    pub is_last: bool,
}

/// Advice that is free.
#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    /// Closing a lesson closes all those of its group. The settings hold these names.
    pub group: String,
    pub title: Sentence,
    /// What is true of the whole level.
    pub idea: Vec<Sentence>,
    /// A small position that shows the idea.
    pub example: Option<&'static Example>,
    /// What each thing on the board means.
    pub legend: Vec<(Sign, Sentence)>,
    /// What to do now.
    pub step: Option<Advice>,
    /// It stays out of sight until it is asked for.
    pub waits: bool,
    /// The moves on the board are a trial, which the player is to take back.
    pub is_trial: bool,
}

/// Something that a night's board shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sign {
    Tile,
    LitStar,
    DarkStar,
    Number,
    Line,
    Cloud,
    Fog,
    Cross,
}

/// Why a clear took more than the minimum.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// Such as "21 − 2 − 4 = 15".
    pub sum: Option<String>,
    pub parts: Vec<ReviewPart>,
    pub next_time: Sentence,
}

/// What would save moves next time.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Remedy {
    Undo,
    Sweep,
    Table,
    Recipes,
    QuietPatterns,
    Matrix,
    Chart,
    Order,
    Counting,
}

impl Remedy {
    pub fn sentence(self) -> Sentence {
        let way = match self {
            Self::Undo => "undo",
            Self::Sweep => "sweep",
            Self::Table => "table",
            Self::Recipes => "recipes",
            Self::QuietPatterns => "quiet",
            Self::Matrix => "matrix",
            Self::Chart => "chart",
            Self::Order => "order",
            Self::Counting => "counting",
        };
        super::say!("review-advice", way = way)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ReviewPart {
    pub name: Sentence,
    pub figure: String,
    pub advice: Advice,
}

impl Advice {
    /// It is free, and shows nothing.
    pub fn saying(sentence: Sentence) -> Self {
        Self::of(Words::Plain(sentence))
    }

    pub fn of(words: Words) -> Self {
        Self { words: vec![words], ..Self::default() }
    }

    pub fn showing(self, cells: Highlights) -> Self {
        Self { cells, ..self }
    }

    /// It gives part of the solution away.
    pub fn assisting(self) -> Self {
        Self { cost: Aid::Assisted, ..self }
    }

    /// The step on a chart whose facts it shows.
    pub fn argued(&self) -> Option<&Deduction> {
        match self.words.first()? {
            Words::FactsOfStep(step) | Words::WholeStep(step) => Some(step),
            _ => None,
        }
    }

    /// That of the step on a chart which it is about.
    pub fn technique(&self) -> Option<Technique> {
        match self.words.first()? {
            Words::KindOfStep(step) => step.as_ref()?.technique,
            _ => self.argued()?.technique,
        }
    }
}

impl Lesson {
    pub fn new(group: &str, title: Sentence, idea: Vec<Sentence>) -> Self {
        Self {
            group: group.into(),
            title,
            idea,
            example: None,
            legend: Vec::new(),
            step: None,
            waits: false,
            is_trial: false,
        }
    }
}

pub(crate) fn rings(presses: &Presses) -> Highlights {
    let ring = |cell| (cell, Highlight { ring: presses.times(cell), ..Highlight::default() });
    presses.moves().map(ring).collect()
}

/// A ring on each cell of `moves`, with its turns.
pub(crate) fn numbered_rings(moves: &[Cell]) -> Highlights {
    let mut cells = Highlights::new();
    for (&cell, turn) in moves.iter().zip(1..) {
        let highlight = cells.entry(cell).or_default();
        highlight.ring = 1;
        highlight.turns.push(turn);
    }
    cells
}

pub(crate) fn shaded(cells: impl IntoIterator<Item = Cell>, shade: Shade) -> Highlights {
    let highlight = Highlight { shade: Some(shade), ..Highlight::default() };
    cells.into_iter().map(|cell| (cell, highlight.clone())).collect()
}
