//! The form of `settings.ron`.
//!
//! Stability: players keep this file, so version 1 must always open whole. A field that is missing
//! takes its default, and whoever uses a number clamps it, so any edit by hand is safe.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::document::{Document, newer};
use crate::level::FreePlay;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub version: u32,
    /// A language tag, or `None` to follow the system.
    pub language: Option<String>,
    /// In percent.
    pub volume: u8,
    /// In percent.
    pub text_size: u16,
    pub reduced_motion: bool,
    pub open_all_planets: bool,
    /// The keys that differ from the usual ones, by command. `None` leaves a command without a key.
    pub keys: BTreeMap<String, Option<String>>,
    /// The window's size while it is neither maximized nor full screen.
    pub window: Option<(u16, u16)>,
    pub maximized: bool,
    /// The packs whose lesson the player has closed.
    pub dismissed_lessons: BTreeSet<String>,
    pub free_play: FreePlay,
    /// The share code of the Workshop's draft.
    pub draft: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            language: None,
            volume: 70,
            text_size: 100,
            reduced_motion: false,
            open_all_planets: false,
            keys: BTreeMap::new(),
            window: None,
            maximized: false,
            dismissed_lessons: BTreeSet::new(),
            free_play: FreePlay::default(),
            draft: None,
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings.ron";
    const VERSION: u32 = 1;
    const HAS_BACKUP: bool = false;

    fn merged(&self, base: &Self, theirs: Self) -> Self {
        Self {
            version: Self::VERSION,
            language: newer(&self.language, &base.language, theirs.language),
            volume: newer(&self.volume, &base.volume, theirs.volume),
            text_size: newer(&self.text_size, &base.text_size, theirs.text_size),
            reduced_motion: newer(
                &self.reduced_motion,
                &base.reduced_motion,
                theirs.reduced_motion,
            ),
            open_all_planets: newer(
                &self.open_all_planets,
                &base.open_all_planets,
                theirs.open_all_planets,
            ),
            keys: newer(&self.keys, &base.keys, theirs.keys),
            window: newer(&self.window, &base.window, theirs.window),
            maximized: newer(&self.maximized, &base.maximized, theirs.maximized),
            dismissed_lessons: newer(
                &self.dismissed_lessons,
                &base.dismissed_lessons,
                theirs.dismissed_lessons,
            ),
            free_play: newer(&self.free_play, &base.free_play, theirs.free_play),
            draft: newer(&self.draft, &base.draft, theirs.draft),
        }
    }
}
