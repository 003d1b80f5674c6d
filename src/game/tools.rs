//! Which tools a level has. A tool appears on the planet that teaches it, and on the planets before
//! that one once it is open.

use super::{Attempt, Game};
use crate::level::Planet;

/// What the telescope can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lens {
    Recipes,
    Table,
    Quiet,
}

impl Game {
    pub fn can_sweep(&self, attempt: &Attempt) -> bool {
        let is_taught = attempt.planet().is_none_or(|planet| planet >= Planet::Earth)
            || self.is_open(Planet::Earth);
        is_taught && attempt.sweep_table().is_some()
    }

    /// The first is the one to open on. With none, there is no telescope.
    pub fn lenses(&self, attempt: &Attempt) -> Vec<Lens> {
        match attempt.planet() {
            Some(Planet::Venus) => vec![Lens::Recipes],
            Some(Planet::Neptune) => vec![Lens::Quiet, Lens::Table],
            _ if !self.can_sweep(attempt) => vec![],
            _ if attempt.quiet_patterns().is_empty() => vec![Lens::Table],
            _ => vec![Lens::Table, Lens::Quiet],
        }
    }
}
