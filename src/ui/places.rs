//! The places that a screen can ask to go to.

use super::text::{Words, tr};
use crate::game::Challenge;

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
            Challenge::Packed(entry) if entry.twist.is_none() => Self::Workshop,
            Challenge::Guest(_) => Self::Workshop,
            Challenge::Packed(_) | Challenge::Daily(..) | Challenge::Free(_) => Self::DeepSpace,
        }
    }

    pub fn label(self, words: &Words) -> String {
        match self {
            Self::Voyage => tr!(words, "voyage"),
            Self::DeepSpace => tr!(words, "deep-space"),
            Self::Observatory => tr!(words, "observatory"),
            Self::Workshop => tr!(words, "workshop"),
        }
    }
}

/// A page of the menu, which opens over any other screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Help,
    Settings,
    About,
}
