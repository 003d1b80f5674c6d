//! What an attempt is an attempt at.

use crate::level::Stop;
use crate::notation::code;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    Level(Stop),
    /// A puzzle that the player brought.
    Guest(Puzzle),
}

impl Challenge {
    pub fn find(id: &str) -> Option<Self> {
        Stop::find(id).map(Self::Level).or_else(|| code::decode(id).ok().map(Self::Guest))
    }

    /// What its record is filed under: a level's id, or a guest's share code.
    pub fn id(&self) -> String {
        match self {
            Self::Level(stop) => stop.level().id.clone(),
            Self::Guest(puzzle) => code::encode(puzzle),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Level(stop) => &stop.level().puzzle,
            Self::Guest(puzzle) => puzzle,
        }
    }

    pub fn stop(&self) -> Option<Stop> {
        match *self {
            Self::Level(stop) => Some(stop),
            Self::Guest(_) => None,
        }
    }
}
