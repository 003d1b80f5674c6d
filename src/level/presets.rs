//! The rules of puzzles that people meet elsewhere. Each is a level of `levels/presets.ron`, whose id is
//! its name and whose board is a sample.
//!
//! Stability: scripts use the names.

use super::Level;
use super::embedded::Embedded;

static PRESETS: Embedded = Embedded::new(include_str!("../../levels/presets.ron"));

pub(crate) fn all() -> &'static [Level] {
    &PRESETS.pack().levels
}

pub(crate) fn find(name: &str) -> Option<&'static Level> {
    all().iter().find(|preset| preset.id.eq_ignore_ascii_case(name))
}

/// Whether its game numbers the states from 1, and ends on 1.
pub(crate) fn counts_from_one(preset: &Level) -> bool {
    preset.id == "arrows"
}

/// Whether its wiring is only a sample. Its size then comes with the real one.
pub(crate) fn is_a_lock(preset: &Level) -> bool {
    preset.puzzle.rules().turning().stops
}
