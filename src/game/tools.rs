//! Which tools a level has. A tool appears on the planet that teaches it, and on the planets before
//! that one once it is open.

use super::{Attempt, Game, Medal, Topic};
use crate::level::{Face, Planet};
use crate::puzzle::{ChartError, Presses};
use crate::solver::Sweep;

/// What the telescope can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lens {
    Recipes,
    Table,
    Quiet,
    /// A chart, for a variant that the sweep cannot solve.
    Chart,
}

/// How much of the top row the table gives away. Two planets leave a step to the player, until it
/// has won gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableHelp {
    Whole,
    LeftHalf,
    /// Only the rows, which the player adds up.
    Rows,
}

impl Game {
    pub fn can_sweep(&self) -> bool {
        let Some(attempt) = self.attempt() else { return false };
        let is_before_earth = attempt.planet().is_some_and(|planet| planet < Planet::Earth);
        attempt.sweep().is_some() && (!is_before_earth || self.is_open(Planet::Earth))
    }

    /// Whether one key may do the rote: sweep, go back, and mark the top row. Gold by the table earns
    /// it for a planet, and Mars's for every board outside the voyage.
    pub fn can_survey(&self) -> bool {
        let Some(attempt) = self.attempt() else { return false };
        let planet = attempt.planet().unwrap_or(Planet::Mars);
        let mut by_table = planet.levels(Face::Day).filter(|level| !level.definition().by_eye);
        let has_table = attempt.sweep().is_some_and(|sweep| !sweep.table.rows.is_empty());
        let is_earned = by_table.any(|level| self.progress.medal(level) == Some(Medal::Gold));
        has_table && planet >= Planet::Mars && is_earned && self.table_help() == TableHelp::Whole
    }

    /// The first is the one to open on. With none, there is no telescope.
    pub fn lenses(&self) -> &'static [Lens] {
        let Some(attempt) = self.attempt() else { return &[] };
        let has_no_use = attempt.rules().check_chartable() == Err(ChartError::Meaningless);
        if attempt.is_charted() || attempt.reduction().is_some() || has_no_use {
            &[]
        } else if attempt.sweep().is_none() {
            &[Lens::Chart]
        } else if attempt.planet() == Some(Planet::Venus) {
            &[Lens::Recipes]
        } else if !self.can_sweep() {
            &[]
        } else {
            self.sweeping_lenses(attempt)
        }
    }

    fn sweeping_lenses(&self, attempt: &Attempt) -> &'static [Lens] {
        let topics = [Topic::QuietPatterns, Topic::Planet(Planet::Neptune)];
        if self.topic().is_some_and(|topic| topics.contains(&topic)) {
            return &[Lens::Quiet, Lens::Table];
        }
        let is_known = self.topic().is_none()
            || topics.into_iter().any(|topic| self.progress.has_learned(topic));
        if is_known && !attempt.analysis().quiet_patterns.is_empty() {
            &[Lens::Table, Lens::Quiet]
        } else {
            &[Lens::Table]
        }
    }

    pub fn is_telescope_open(&self) -> bool {
        self.is_telescope_open && !self.lenses().is_empty()
    }

    pub fn table_help(&self) -> TableHelp {
        match self.topic().filter(|&topic| !self.progress.has_learned(topic)) {
            Some(Topic::Planet(Planet::Uranus)) => TableHelp::LeftHalf,
            Some(Topic::Planet(Planet::Pluto)) => TableHelp::Rows,
            _ => TableHelp::Whole,
        }
    }

    /// The cells of the top row that the open telescope points at.
    pub fn arrows(&self) -> Option<Presses> {
        let sweep = self.attempt()?.sweep().filter(|_| self.is_telescope_open())?;
        let mut arrows = sweep.top_row_to_press()?;
        let width = sweep.rectangle.width;
        let hidden_from = match self.table_help() {
            TableHelp::Whole => width,
            TableHelp::LeftHalf => width.div_ceil(2),
            TableHelp::Rows => return None,
        };
        for column in hidden_from..width {
            arrows.vector.set(column, 0);
        }
        Some(arrows)
    }
}

impl Attempt {
    /// The places of the recipes that the marks add up to: those of the stars that the marks change.
    pub fn picked_recipes(&self) -> Vec<usize> {
        self.rules().scrambled_by(self.marks()).0.support().collect()
    }

    /// The places of the quiet patterns that have been laid over a pencilled sweep.
    pub fn laid_patterns(&self) -> Vec<usize> {
        let patterns = &self.analysis().quiet_patterns;
        let start = self.challenge().puzzle().board();
        let Some(swept) =
            self.sweep().and_then(|sweep| sweep.table.solution(sweep.rectangle, start))
        else {
            return Vec::new();
        };
        let places =
            |choice: usize| (0..patterns.len()).filter(move |place| choice >> place & 1 == 1);
        let gives_marks = |&choice: &usize| {
            places(choice).fold(swept.clone(), |sum, place| sum.plus(&patterns[place]))
                == *self.marks()
        };
        (0..1 << patterns.len())
            .find(gives_marks)
            .map_or(Vec::new(), |choice| places(choice).collect())
    }

    /// Like the recipes, for a table with a row for each light of the bottom row.
    pub fn picked_rows(&self) -> Vec<usize> {
        let Some(sweep) = self.sweep() else { return Vec::new() };
        Sweep::plain(sweep.rectangle, &self.rules().scrambled_by(self.marks()))
            .left
            .0
            .support()
            .collect()
    }
}
