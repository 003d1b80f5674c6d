//! What an attempt is an attempt at.

use chrono::NaiveDate;

use crate::level::{DeepSpacePack, Face, Level, PackLevel, Teaching, VoyageLevel, World, daily};
use crate::notation::{code, link};
use crate::puzzle::Puzzle;

/// Free play keeps one attempt, so all its boards share a record.
pub(super) const FREE_ID: &str = "free";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    Level(VoyageLevel),
    /// A level of deep space, or of one of the player's own packs.
    Packed(PackLevel),
    Daily(Face, NaiveDate, Puzzle),
    Free(Puzzle),
    /// A puzzle that the player brought.
    Guest(Puzzle),
}

pub(super) fn daily_id(face: Face, date: NaiveDate) -> String {
    format!("{}{date}", daily_prefix(face))
}

fn daily_prefix(face: Face) -> &'static str {
    match face {
        Face::Day => "daily-",
        Face::Night => "daily-night-",
    }
}

pub(crate) fn daily_of(id: &str) -> Option<(Face, NaiveDate)> {
    Face::BOTH
        .into_iter()
        .find_map(|face| Some((face, id.strip_prefix(daily_prefix(face))?.parse().ok()?)))
}

impl Challenge {
    /// The voyage by day, deep space, and the voyage by night.
    pub fn built_in() -> impl Iterator<Item = Self> {
        let deep_space =
            DeepSpacePack::ALL.into_iter().flat_map(DeepSpacePack::levels).map(Self::Packed);
        Face::Day
            .levels()
            .map(Self::Level)
            .chain(deep_space)
            .chain(Face::Night.levels().map(Self::Level))
    }

    /// A night takes longer than a frame.
    pub fn daily(face: Face, date: NaiveDate) -> Self {
        let puzzle = match face {
            Face::Day => daily::puzzle(date),
            Face::Night => daily::night(date),
        };
        Self::Daily(face, date, puzzle)
    }

    /// By its id, its share code, or a link to either.
    pub fn find(id: &str) -> Option<Self> {
        let id = link::target(id).unwrap_or(id);
        Self::built_in()
            .find(|level| level.id().eq_ignore_ascii_case(id))
            .or_else(|| daily_of(id).map(|(face, date)| Self::daily(face, date)))
            .or_else(|| code::decode(id).ok().map(Self::Guest))
    }

    /// What its record is filed under. The player's own puzzles go by their share codes, so no
    /// renaming loses a medal, and no pack can take over another's.
    pub fn id(&self) -> String {
        match self {
            Self::Level(level) => level.definition().id.clone(),
            Self::Packed(level) if level.deep_space.is_some() => level.definition().id.clone(),
            Self::Daily(face, date, _) => daily_id(*face, *date),
            Self::Free(_) => FREE_ID.into(),
            Self::Packed(_) | Self::Guest(_) => code::of(self.puzzle()).into(),
        }
    }

    /// What a link to it names.
    pub fn link_target(&self) -> String {
        match self {
            Self::Free(puzzle) => code::of(puzzle).into(),
            _ => self.id(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Level(level) => &level.definition().puzzle,
            Self::Packed(level) => &level.definition().puzzle,
            Self::Daily(.., puzzle) | Self::Free(puzzle) | Self::Guest(puzzle) => puzzle,
        }
    }

    pub fn definition(&self) -> Option<&Level> {
        match self {
            Self::Level(level) => Some(level.definition()),
            Self::Packed(level) => Some(level.definition()),
            _ => None,
        }
    }

    /// Only the game's own levels teach.
    pub fn teaching(&self) -> Teaching {
        match self {
            Self::Level(level) => level.definition().teaching.clone(),
            Self::Packed(level) if level.deep_space.is_some() => {
                level.definition().teaching.clone()
            }
            _ => Teaching::default(),
        }
    }

    pub fn voyage_level(&self) -> Option<VoyageLevel> {
        if let Self::Level(level) = *self { Some(level) } else { None }
    }

    /// The pack of deep space that it belongs to.
    pub fn deep_space_pack(&self) -> Option<DeepSpacePack> {
        if let Self::Packed(level) = self { level.deep_space } else { None }
    }

    pub fn world(&self) -> World {
        self.deep_space_pack()
            .map_or_else(|| World::suiting(self.puzzle().rules().description()), World::Deep)
    }
}
