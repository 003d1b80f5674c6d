//! All that a screen can ask for. The shell carries it out once the screen is drawn.

use std::path::PathBuf;
use std::sync::Arc;

use chrono::NaiveDate;
use egui::Id;

use crate::audio::Sound;
use crate::deduction::Recipe;
use crate::game::{Action, Challenge, Refusal};
use crate::level::{Batch, Face, Pack};
use crate::notation::typed::TypedOptions;
use crate::puzzle::{Puzzle, Rules};
use crate::solver::Solved;
use crate::store::kept::KeptCopy;
use crate::store::{PackChange, PackEdit, Settings};
use crate::ui::style::{Translations, tr};
use crate::worksheet::Answers;

#[derive(Debug)]
pub enum Request {
    /// Starts a puzzle, or resumes it.
    Play(Challenge),
    /// Scrambles a board of the kind chosen for free play, and plays it.
    PlayFreeSky,
    PlayDaily(Face, NaiveDate),
    Game(Action),
    /// Tells the player why a puzzle is no use.
    Refuse(Refusal),
    DismissNotice,
    Settings(Box<Settings>),
    ResetProgress,
    /// To a file that the player chooses, with the player's packs.
    ExportProgress,
    ImportProgress,
    Kept(KeptRequest, KeptCopy),
    /// The unfinished ones, but for the last.
    DropAttempts,
    ShowDataFolder,
    /// Puts text on the clipboard. The id is the button's, which gains a tick if that works.
    Copy(Id, String),
    /// To a file that the player chooses.
    SaveText(String),
    /// Opens a page of the menu, or closes it.
    Menu(Option<MenuPage>),
    Tab(Tab),
    Sound(Sound),
    Workshop(WorkshopRequest),
}

#[derive(Debug)]
pub enum KeptRequest {
    BringBack,
    /// To a file that the player chooses.
    Save,
    Delete,
}

/// Each is done in the background, and its result is handed to the Workshop later.
#[derive(Debug)]
pub enum WorkshopRequest {
    OpenFile,
    Read(Arc<str>, TypedOptions),
    ChangePacks(PackChange),
    /// To a file that the player chooses.
    Save(Export),
    Copy(Export),
    /// Makes puzzles, and puts them in a pack. With no seed, they are new each time.
    Generate {
        batch: Batch,
        seed: Option<u64>,
        destination: Destination,
    },
    StopGenerating,
    StopSearch,
    /// Gives the draft a new chart.
    MakeChart(Arc<Solved>, Recipe),
}

/// Text for other people and other programs.
#[derive(Debug)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub enum Export {
    Pack(Arc<Pack>),
    /// In the language of this tag.
    Worksheet(Arc<Pack>, Answers, String),
    MatrixCsv(Rules),
    KernelCsv(Rules),
    MatrixJson(Rules),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Voyage,
    DeepSpace,
    Observatory,
    Workshop,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Voyage, Self::DeepSpace, Self::Observatory, Self::Workshop];

    /// The tab that a puzzle is opened from.
    pub fn listing(challenge: &Challenge) -> Self {
        match challenge {
            Challenge::Level(_) => Self::Voyage,
            Challenge::Packed(level) if level.deep_space.is_none() => Self::Workshop,
            Challenge::Guest(_) => Self::Workshop,
            Challenge::Packed(_) | Challenge::Daily(..) | Challenge::Free(_) => Self::DeepSpace,
        }
    }

    pub fn label(self, texts: &Translations) -> String {
        match self {
            Self::Voyage => tr!(texts, "voyage"),
            Self::DeepSpace => tr!(texts, "deep-space"),
            Self::Observatory => tr!(texts, "observatory"),
            Self::Workshop => tr!(texts, "workshop"),
        }
    }
}

/// The menu opens over any other screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuPage {
    Help,
    Settings,
    About,
}
