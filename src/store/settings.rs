//! The form of `settings.ron`.
//!
//! Stability: players keep this file, so every version must always open whole. A field that is
//! missing takes its default, and a number is clamped, so any edit by hand is safe.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::level::FreePlay;
use crate::notation::clamped;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub version: u32,
    /// A language tag, or `None` to follow the system.
    pub language: Option<String>,
    /// In percent.
    #[serde(deserialize_with = "clamped::percent")]
    pub volume: u8,
    /// In percent.
    #[serde(deserialize_with = "clamped::length")]
    pub text_size: u16,
    pub reduced_motion: bool,
    pub open_all_planets: bool,
    /// The keys that differ from the usual ones, by command. `None` leaves a command without a key.
    pub keys: BTreeMap<String, Option<String>>,
    /// The window's size while it is neither maximized nor full screen.
    #[serde(deserialize_with = "clamped::size")]
    pub window: Option<(u16, u16)>,
    pub maximized: bool,
    /// The packs whose lesson the player has closed.
    pub dismissed_lessons: BTreeSet<String>,
    pub free_play: FreePlay,
    /// The share code of the Workshop's draft.
    pub draft: Option<String>,
    /// The share code of the puzzle from another game that is being solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solving: Option<String>,
    /// Drafts of windows that were open at the same time.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub other_drafts: BTreeSet<String>,
    /// The player has read that the browser may erase the save.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub knows_of_eviction: bool,
    /// Whether the game makes the crosses of Last cell and Spent. `None` until the player has been asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub easy_crosses: Option<bool>,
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
            solving: None,
            other_drafts: BTreeSet::new(),
            knows_of_eviction: false,
            easy_crosses: None,
        }
    }
}

impl Settings {
    /// Each window keeps its own size and its own drafts, and shares all the rest.
    pub(super) fn with_preferences_of(&self, other: &Self) -> Self {
        Self {
            version: self.version,
            window: self.window,
            maximized: self.maximized,
            draft: self.draft.clone(),
            solving: self.solving.clone(),
            other_drafts: self.other_drafts.clone(),
            ..other.clone()
        }
    }
}

impl Document for Settings {
    type Stored = Self;

    const NAME: &'static str = "settings.ron";
    const VERSION: u32 = 3;
    const MAX_MEBIBYTES: u64 = 16;
    const HAS_BACKUP: bool = false;

    fn stored(&self) -> Self {
        Self { version: Self::VERSION, ..self.clone() }
    }

    fn merged(&self, base: &Self, theirs: Self) -> Self {
        let mut other_drafts =
            merged_set(&self.other_drafts, &base.other_drafts, theirs.other_drafts);
        if self.draft != base.draft {
            // Theirs is about to be replaced. Our own earlier draft, if they kept it, is outdated.
            other_drafts.extend(theirs.draft.clone());
            other_drafts
                .retain(|other| ![&self.draft, &base.draft].contains(&&Some(other.clone())));
        }
        Self {
            version: self.version,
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
            keys: merged_keys(&self.keys, &base.keys, theirs.keys),
            window: newer(&self.window, &base.window, theirs.window),
            maximized: newer(&self.maximized, &base.maximized, theirs.maximized),
            dismissed_lessons: merged_set(
                &self.dismissed_lessons,
                &base.dismissed_lessons,
                theirs.dismissed_lessons,
            ),
            free_play: newer(&self.free_play, &base.free_play, theirs.free_play),
            draft: newer(&self.draft, &base.draft, theirs.draft),
            solving: newer(&self.solving, &base.solving, theirs.solving),
            other_drafts,
            knows_of_eviction: self.knows_of_eviction || theirs.knows_of_eviction,
            easy_crosses: newer(&self.easy_crosses, &base.easy_crosses, theirs.easy_crosses),
        }
    }
}

/// Ours if we have changed it, and otherwise theirs.
fn newer<T: Clone + PartialEq>(ours: &T, base: &T, theirs: T) -> T {
    if ours == base { theirs } else { ours.clone() }
}

/// Theirs, with what we have added and without what we have removed.
fn merged_set(
    ours: &BTreeSet<String>,
    base: &BTreeSet<String>,
    mut theirs: BTreeSet<String>,
) -> BTreeSet<String> {
    theirs.retain(|item| ours.contains(item) || !base.contains(item));
    theirs.extend(ours.difference(base).cloned());
    theirs
}

type Keys = BTreeMap<String, Option<String>>;

/// Theirs, but for the commands whose keys we have changed.
fn merged_keys(ours: &Keys, base: &Keys, mut theirs: Keys) -> Keys {
    theirs.retain(|command, _| ours.contains_key(command) || !base.contains_key(command));
    for (command, key) in ours.iter().filter(|&(command, key)| base.get(command) != Some(key)) {
        // One key cannot serve two commands, and ours is the later wish.
        for theirs in theirs.values_mut().filter(|theirs| *theirs == key) {
            *theirs = None;
        }
        theirs.insert(command.clone(), key.clone());
    }
    theirs
}
