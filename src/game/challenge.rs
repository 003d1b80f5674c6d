//! What an attempt is an attempt at.

use chrono::NaiveDate;

use crate::level::{DeepSpacePack, Face, Level, PackLevel, Teaching, VoyageLevel, World, daily};
use crate::notation::{code, link};
use crate::puzzle::Puzzle;

/// A source of endless puzzles. It keeps one attempt, so all its boards share a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endless {
    FreePlay,
    /// Nights at the player's level.
    OneMore,
}

impl Endless {
    pub const BOTH: [Self; 2] = [Self::FreePlay, Self::OneMore];

    /// Of its record.
    pub fn id(self) -> &'static str {
        match self {
            Self::FreePlay => "free",
            Self::OneMore => "one-more",
        }
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|source| source.id() == id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    Level(VoyageLevel),
    /// A level of deep space, or of one of the player's own packs.
    Packed(PackLevel),
    Daily(Face, NaiveDate, Puzzle),
    Endless(Endless, Puzzle),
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
    /// The voyage by day, the twists of deep space, the clear nights, and the constellations.
    pub fn built_in() -> impl Iterator<Item = Self> {
        let worlds =
            DeepSpacePack::ALL.into_iter().map(World::Deep).chain(World::of_clear_nights());
        let deep_space = worlds.flat_map(World::levels).map(Self::Packed);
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
        VoyageLevel::find(id)
            .map(Self::Level)
            .or_else(|| Self::built_in().find(|level| level.id().eq_ignore_ascii_case(id)))
            .or_else(|| daily_of(id).map(|(face, date)| Self::daily(face, date)))
            .or_else(|| code::decode(id).ok().map(Self::Guest))
    }

    /// What its record is filed under. The player's own puzzles go by their share codes, so no
    /// renaming loses a medal, and no pack can take over another's.
    pub fn id(&self) -> String {
        match self {
            Self::Level(level) => level.definition().id.clone(),
            Self::Packed(level) if level.world.is_some() => level.definition().id.clone(),
            Self::Daily(face, date, _) => daily_id(*face, *date),
            Self::Endless(source, _) => source.id().into(),
            Self::Packed(_) | Self::Guest(_) => code::of(self.puzzle()).into(),
        }
    }

    /// What a link to it names.
    pub fn link_target(&self) -> String {
        match self {
            Self::Level(level) => level.address(),
            Self::Endless(_, puzzle) => code::of(puzzle).into(),
            _ => self.id(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Level(level) => &level.definition().puzzle,
            Self::Packed(level) => &level.definition().puzzle,
            Self::Daily(.., puzzle) | Self::Endless(_, puzzle) | Self::Guest(puzzle) => puzzle,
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
            Self::Packed(level) if level.world.is_some() => level.definition().teaching.clone(),
            _ => Teaching::default(),
        }
    }

    pub fn voyage_level(&self) -> Option<VoyageLevel> {
        if let Self::Level(level) = *self { Some(level) } else { None }
    }

    /// Whose pack in deep space it belongs to.
    pub fn listed_under(&self) -> Option<World> {
        if let Self::Packed(level) = self { level.world } else { None }
    }

    /// The twist whose pack it belongs to.
    pub fn deep_space_pack(&self) -> Option<DeepSpacePack> {
        if let Some(World::Deep(pack)) = self.listed_under() { Some(pack) } else { None }
    }

    pub fn world(&self) -> World {
        self.listed_under().unwrap_or_else(|| World::suiting(self.puzzle().rules().description()))
    }

    /// Whether a chart that the game has made for it is in view from the start.
    pub fn opens_its_chart(&self) -> bool {
        self.listed_under().is_some() || matches!(self, Self::Daily(..))
    }
}
