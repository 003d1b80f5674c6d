//! The form of `save.ron`.
//!
//! Stability: players keep this file, so each version must always open whole. These types mirror the
//! game's own so that those can change freely. Cells are numbered from 0 in reading order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::game;
use crate::lab::reduction::Operation;
use crate::puzzle::{Cell, Turn};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct SaveFile {
    #[serde(default)]
    version: u32,
    bookmark: Bookmark,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    voyage: Option<String>,
    records: BTreeMap<String, Record>,
}

impl Document for game::Progress {
    type Stored = SaveFile;

    const NAME: &'static str = "save.ron";
    const VERSION: u32 = 3;
    /// No lifetime of play comes to this much.
    const MAX_MEBIBYTES: u64 = 1024;
    const HAS_BACKUP: bool = true;

    fn stored(&self) -> SaveFile {
        self.into()
    }

    fn merged(&self, base: &Self, theirs: Self) -> Self {
        self.clone().merged_with(base, theirs)
    }

    fn news_since(&self, base: &Self) -> Self {
        self.without(base)
    }

    fn trim(&mut self) {
        self.bound_attempts();
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Bookmark {
    NotStarted,
    Playing(String),
    Left(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Record {
    code: String,
    medal: Option<Medal>,
    #[serde(default)]
    naked_eye: bool,
    #[serde(default)]
    on_its_day: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    flawless: bool,
    best: Option<Vec<usize>>,
    attempt: Option<Attempt>,
    #[serde(default, skip_serializing_if = "is_unknown")]
    played_at: u64,
}

fn is_unknown(time: &u64) -> bool {
    *time == 0
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Attempt {
    done: Vec<Step>,
    undone: Vec<Step>,
    aid: Aid,
    marks: Vec<usize>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Step {
    Press(Vec<usize>),
    /// Each with whether it goes backward.
    Turn(Vec<(usize, bool)>),
    Restart(Aid),
    /// The first row is added to the second.
    Add(usize, usize),
    Swap(usize, usize),
    Choose(usize),
    RuleOut(Vec<usize>),
    Note(usize, usize),
    /// With the wrong crosses that it showed up.
    Slip(usize, Vec<usize>),
    PaidHint,
}

/// The records that can still be read from a damaged save. Each is on a line of its own.
pub(super) fn salvage(text: &str) -> game::Progress {
    let entry = |line: &str| ron::from_str::<BTreeMap<String, Record>>(&format!("{{{line}}}")).ok();
    let records = text.lines().filter_map(entry).flatten().collect();
    SaveFile { version: 0, bookmark: Bookmark::NotStarted, voyage: None, records }.into()
}

/// Declares a stored enum with the same cases as the game's, and converts both ways.
macro_rules! mirror {
    ($name:ident { $($case:ident),+ }) => {
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        enum $name { $($case),+ }

        impl From<game::$name> for $name {
            fn from(live: game::$name) -> Self {
                match live { $(game::$name::$case => Self::$case),+ }
            }
        }

        impl From<$name> for game::$name {
            fn from(stored: $name) -> Self {
                match stored { $($name::$case => Self::$case),+ }
            }
        }
    };
}

mirror!(Medal { Bronze, Silver, Gold });
mirror!(Aid { Unaided, Instruments, Trial, Assisted });

impl From<&game::Progress> for SaveFile {
    fn from(progress: &game::Progress) -> Self {
        let numbers = |cells: &Vec<Cell>| cells.iter().map(|cell| cell.index()).collect();
        let step = |step: &game::Step| match step {
            game::Step::Presses(cells) => Step::Press(numbers(cells)),
            game::Step::Turns(turns) => Step::Turn(
                turns.iter().map(|turn| (turn.press.index(), turn.is_backward)).collect(),
            ),
            game::Step::RuleOut(cells) => Step::RuleOut(numbers(cells)),
            game::Step::Note(one, other) => Step::Note(one.index(), other.index()),
            game::Step::Slip(cell, crosses) => Step::Slip(cell.index(), numbers(crosses)),
            game::Step::PaidHint => Step::PaidHint,
            game::Step::Restart(aid) => Step::Restart((*aid).into()),
            &game::Step::Operate(Operation::Add { from, to }) => Step::Add(from, to),
            &game::Step::Operate(Operation::Swap(first, second)) => Step::Swap(first, second),
            game::Step::Operate(Operation::Choose(cell)) => Step::Choose(cell.index()),
        };
        let record = |record: &game::Record| Record {
            code: record.code.clone(),
            medal: record.medal.map(Medal::from),
            naked_eye: record.naked_eye,
            on_its_day: record.on_its_day,
            flawless: record.flawless,
            played_at: record.played_at,
            best: record.best.as_ref().map(numbers),
            attempt: record.unfinished.as_ref().map(|game::Unfinished { history, marks }| {
                Attempt {
                    done: history.done.iter().map(step).collect(),
                    undone: history.undone.iter().map(step).collect(),
                    aid: history.aid.into(),
                    marks: numbers(marks),
                }
            }),
        };
        let records: BTreeMap<String, Record> =
            progress.records.iter().map(|(id, live)| (id.clone(), record(live))).collect();
        Self {
            version: <game::Progress as Document>::VERSION,
            voyage: progress.voyage.clone(),
            bookmark: match progress.bookmark.clone() {
                game::Bookmark::NotStarted => Bookmark::NotStarted,
                game::Bookmark::Playing(id) => Bookmark::Playing(id),
                game::Bookmark::Left(id) => Bookmark::Left(id),
            },
            records,
        }
    }
}

impl From<SaveFile> for game::Progress {
    fn from(save: SaveFile) -> Self {
        let cells = |numbers: Vec<usize>| numbers.into_iter().map(Cell::new).collect();
        let step = |step| match step {
            Step::Press(numbers) => game::Step::Presses(cells(numbers)),
            Step::Turn(turns) => {
                let turn = |(number, is_backward)| Turn { press: Cell::new(number), is_backward };
                game::Step::Turns(turns.into_iter().map(turn).collect())
            }
            Step::RuleOut(numbers) => game::Step::RuleOut(cells(numbers)),
            Step::Restart(aid) => game::Step::Restart(aid.into()),
            Step::Note(one, other) => game::Step::Note(Cell::new(one), Cell::new(other)),
            Step::Slip(cell, crosses) => game::Step::Slip(Cell::new(cell), cells(crosses)),
            Step::PaidHint => game::Step::PaidHint,
            Step::Add(from, to) => game::Step::Operate(Operation::Add { from, to }),
            Step::Swap(first, second) => game::Step::Operate(Operation::Swap(first, second)),
            Step::Choose(number) => game::Step::Operate(Operation::Choose(Cell::new(number))),
        };
        let record = |record: Record| game::Record {
            code: record.code,
            medal: record.medal.map(game::Medal::from),
            naked_eye: record.naked_eye,
            on_its_day: record.on_its_day,
            flawless: record.flawless,
            played_at: record.played_at,
            best: record.best.map(cells),
            unfinished: record.attempt.map(|attempt| game::Unfinished {
                history: game::History {
                    done: attempt.done.into_iter().map(step).collect(),
                    undone: attempt.undone.into_iter().map(step).collect(),
                    aid: attempt.aid.into(),
                },
                marks: cells(attempt.marks),
            }),
        };
        Self {
            records: save.records.into_iter().map(|(id, stored)| (id, record(stored))).collect(),
            voyage: save.voyage,
            bookmark: match save.bookmark {
                Bookmark::NotStarted => game::Bookmark::NotStarted,
                Bookmark::Playing(id) => game::Bookmark::Playing(id),
                Bookmark::Left(id) => game::Bookmark::Left(id),
            },
        }
    }
}
