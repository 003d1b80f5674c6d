//! All that a screen can ask for. The shell carries it out once the screen is drawn.

use std::path::PathBuf;
use std::sync::Arc;

use chrono::NaiveDate;
use egui::Id;
use serde::{Deserialize, Serialize};

use super::errand::Errand;
use super::route::{Route, Tab};
use crate::audio::Sound;
use crate::deduction::Recipe;
use crate::editor;
use crate::game::{Challenge, Move};
use crate::level::{Batch, Face, Pack};
use crate::notation::typed::{Legend, TypedOptions};
use crate::picture::Grid;
use crate::puzzle::{Puzzle, RuleName, ShapeName, States, Target, Turning};
use crate::store::kept::KeptCopy;
use crate::store::{PackChange, PackEdit, Settings};
use crate::worksheet::{Answers, Medium};

#[derive(Debug)]
pub enum Request {
    Go(Route),
    /// To the page of it that was open last.
    Tab(Tab),
    Back,
    /// Starts a puzzle, or resumes it.
    Play(Challenge),
    /// Scrambles a board of the kind chosen for free play, and plays it.
    PlayFreeSky,
    /// Goes on with the unfinished night of "One more", or else makes a new one.
    PlayOneMore,
    PlayDaily(Face, NaiveDate),
    Move(Move),
    DismissNotice,
    DismissNote,
    Settings(Box<Settings>),
    Sound(Sound),
    /// Puts text on the clipboard. The id is the button's, which gains a tick if that works.
    Copy(Id, String),
    /// To a file that the player chooses.
    SaveText(String),
    /// The job then ends with what it has.
    Stop(Errand),
    Progress(ProgressRequest),
    Workshop(WorkshopRequest),
}

#[derive(Debug)]
pub enum ProgressRequest {
    Reset,
    /// To a file that the player chooses, with the player's packs.
    Export,
    Import,
    BringBack(KeptCopy),
    SaveCopy(KeptCopy),
    DeleteCopy(KeptCopy),
    /// The unfinished ones, but for the last.
    DropAttempts,
    ShowFolder,
}

#[derive(Debug)]
pub enum WorkshopRequest {
    Edit(editor::Action),
    /// Makes a puzzle the draft, and goes to the editor.
    Open(Puzzle),
    OpenFile,
    /// For a phone, which has no keys to paste with.
    Paste,
    OpenPhoto,
    /// In the picture that is on screen.
    ReadGrid(Grid),
    Read(String, ReadAs),
    ChangePacks(PackChange),
    /// To a file that the player chooses.
    Save(Export, Arc<Pack>),
    Copy(Export, Arc<Pack>),
    /// Makes puzzles, and puts them in a pack. With no seed, they are new each time.
    Generate {
        batch: Batch,
        seed: Option<u64>,
        destination: Destination,
    },
    /// Gives the draft a new chart.
    MakeChart(Recipe),
}

/// A form of a pack, for other people and other programs. A matrix is that of its first level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Export {
    Pack,
    Worksheet(Answers, Medium),
    MatrixCsv,
    KernelCsv,
    MatrixJson,
}

/// What the player has chosen that a typed board does not say for itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadAs {
    pub shape: ShapeName,
    pub rule: RuleName,
    pub colors: u8,
    /// `None` if any one color will do.
    pub goal: Option<u8>,
    pub size: Option<(usize, usize)>,
    pub legend: Legend,
    pub may_count_from_one: bool,
    /// The names of the states as they are typed, which may not be a list yet.
    pub states: String,
}

impl Default for ReadAs {
    fn default() -> Self {
        Self {
            shape: ShapeName::Grid,
            rule: RuleName::Plus,
            colors: 2,
            goal: Some(0),
            size: None,
            legend: Legend::default(),
            may_count_from_one: false,
            states: String::new(),
        }
    }
}

impl From<ReadAs> for TypedOptions {
    fn from(choice: ReadAs) -> Self {
        let ReadAs { shape, rule, colors, goal, size, legend, may_count_from_one, states } = choice;
        let states = States::from_list(&states).unwrap_or_default();
        let (goal, target) = match goal {
            Some(value) => (value, None),
            None => (0, Some(Target::AllSame)),
        };
        Self {
            shape,
            rule: rule.rule(),
            colors,
            goal,
            target,
            only: None,
            turning: Turning::default(),
            states,
            size,
            legend,
            may_count_from_one,
        }
    }
}

/// Where new levels go, and what they are to be called.
#[derive(Debug, Default)]
pub struct Destination {
    /// `None` is a new pack.
    pub file: Option<PathBuf>,
    pub new_pack_name: String,
    pub level_names: Vec<String>,
}

impl Destination {
    pub fn adding(self, puzzles: Vec<Puzzle>) -> PackChange {
        let named = self.level_names.into_iter().zip(puzzles).collect();
        if let Some(file) = self.file {
            return PackChange::Edit(file, PackEdit::Append(named));
        }
        let mut pack = Pack { id: String::new(), name: self.new_pack_name, levels: Vec::new() };
        pack.append(named);
        PackChange::Add(pack.into())
    }
}
