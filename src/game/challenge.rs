//! What an attempt is an attempt at.

use chrono::NaiveDate;

use crate::level::{DeepSpacePack, Level, PackLevel, VoyageLevel, World, daily};
use crate::notation::code;
use crate::puzzle::Puzzle;

/// Free play keeps one attempt, so all its boards share a record.
pub(super) const FREE_ID: &str = "free";
const DAILY_PREFIX: &str = "daily-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    Level(VoyageLevel),
    /// A level of deep space, or of one of the player's own packs.
    Packed(PackLevel),
    Daily(NaiveDate, Puzzle),
    Free(Puzzle),
    /// A puzzle that the player brought.
    Guest(Puzzle),
}

pub(super) fn daily_id(date: NaiveDate) -> String {
    format!("{DAILY_PREFIX}{date}")
}

pub(super) fn daily_date(id: &str) -> Option<NaiveDate> {
    id.strip_prefix(DAILY_PREFIX)?.parse().ok()
}

impl Challenge {
    /// The levels of the voyage, and then those of deep space.
    pub fn built_in() -> impl Iterator<Item = Self> {
        VoyageLevel::all()
            .map(Self::Level)
            .chain(DeepSpacePack::ALL.into_iter().flat_map(DeepSpacePack::levels).map(Self::Packed))
    }

    pub fn daily(date: NaiveDate) -> Self {
        Self::Daily(date, daily::puzzle(date))
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::built_in()
            .find(|level| level.id().eq_ignore_ascii_case(id))
            .or_else(|| daily_date(id).map(Self::daily))
            .or_else(|| code::decode(id).ok().map(Self::Guest))
    }

    /// What its record is filed under. The player's own puzzles go by their share codes, so no
    /// renaming loses a medal, and no pack can take over another's.
    pub fn id(&self) -> String {
        match self {
            Self::Level(level) => level.definition().id.clone(),
            Self::Packed(level) if level.deep_space.is_some() => level.definition().id.clone(),
            Self::Daily(date, _) => daily_id(*date),
            Self::Free(_) => FREE_ID.into(),
            Self::Packed(_) | Self::Guest(_) => code::encode(self.puzzle()),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Level(level) => &level.definition().puzzle,
            Self::Packed(level) => &level.definition().puzzle,
            Self::Daily(_, puzzle) | Self::Free(puzzle) | Self::Guest(puzzle) => puzzle,
        }
    }

    pub fn definition(&self) -> Option<&Level> {
        match self {
            Self::Level(level) => Some(level.definition()),
            Self::Packed(level) => Some(level.definition()),
            _ => None,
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
