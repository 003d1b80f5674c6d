//! Which tools a level has. A tool appears on the planet that teaches it, and on the planets before
//! that one once it is open.

use super::Game;
use crate::level::Planet;

/// What the telescope can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lens {
    Recipes,
    Table,
    Quiet,
    /// A chart, for a variant that the sweep cannot solve.
    Chart,
}

impl Game {
    pub fn can_sweep(&self) -> bool {
        let Some(attempt) = self.attempt() else { return false };
        let is_before_earth = attempt.planet().is_some_and(|planet| planet < Planet::Earth);
        attempt.sweep().is_some() && (!is_before_earth || self.is_open(Planet::Earth))
    }

    /// The first is the one to open on. With none, there is no telescope.
    pub fn lenses(&self) -> &'static [Lens] {
        let Some(attempt) = self.attempt() else { return &[] };
        if attempt.is_charted() || attempt.reduction().is_some() {
            &[]
        } else if attempt.sweep().is_none() {
            &[Lens::Chart]
        } else if attempt.planet() == Some(Planet::Venus) {
            &[Lens::Recipes]
        } else if attempt.planet() == Some(Planet::Neptune) {
            &[Lens::Quiet, Lens::Table]
        } else if !self.can_sweep() {
            &[]
        } else if attempt.analysis().quiet_patterns.is_empty() {
            &[Lens::Table]
        } else {
            &[Lens::Table, Lens::Quiet]
        }
    }

    pub fn is_telescope_open(&self) -> bool {
        self.is_telescope_open && !self.lenses().is_empty()
    }
}
