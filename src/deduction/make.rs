//! Makes fair charts: adds a clue wherever deduction is stuck, drops those that turn out needless,
//! and then climbs toward a chart with many insights.
//!
//! Stability: the daily nights depend on every step of this, so it uses only whole numbers.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use serde::{Deserialize, Serialize};

use super::{Charted, FogRecipe, LineKind, Measure, Position};
use crate::puzzle::{Cell, Chart, Clue, Layout, Puzzle};
use crate::solver::Solved;

/// How many clues are tried for each that is added.
const CANDIDATES: usize = 6;
const CLIMBS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    /// At most. A climb aims at exactly this.
    pub grade: usize,
    pub clouds: usize,
    /// Of the climb.
    pub steps: usize,
    /// A climb that ends with fewer is begun again, a few times.
    pub insights: usize,
    /// Where the rules allow it, a chart with fog is made in place of all the above.
    pub fog: Option<FogRecipe>,
}

impl Recipe {
    /// For reading a board: no clouds, and no climb.
    pub fn clear(grade: usize) -> Self {
        Self { grade, clouds: 0, steps: 0, insights: 0, fog: None }
    }

    /// For a puzzle of its own. An `effort` of 100 is a climb of under half a second, and
    /// from there on asks for as many insights as a square has cells on a side.
    pub fn clouded(grade: usize, cells: usize, effort: usize) -> Self {
        let clouds = if grade == 1 { cells / 6 } else { cells * 3 / 10 };
        let clouds = clouds.max(usize::from(cells >= 3));
        let cost = cells.max(25) * if grade == 3 { 4 } else { 1 };
        let insights = if grade > 1 && effort >= 100 { cells.isqrt() } else { 0 };
        Self { grade, clouds, steps: effort * 3_000 / cost, insights, fog: None }
    }
}

/// From raw words, which stay the same from one release of `rand` to the next.
pub(super) fn below(count: usize, rng: &mut impl Rng) -> usize {
    (rng.next_u64() % count.max(1) as u64) as usize
}

impl Charted {
    /// The puzzle with a new, fair chart. `None` if it is impossible, or its rules can have none.
    pub fn added_to(solved: &Solved, recipe: Recipe, rng: &mut impl Rng) -> Option<Puzzle> {
        let blank = Self::blank(solved)?;
        let layout = solved.puzzle.rules().layout();
        let fogged = recipe.fog.and_then(|fog| blank.fogged(layout, fog, rng));
        let charted = fogged.unwrap_or_else(|| blank.remade(layout, recipe, rng));
        solved.puzzle.with_chart(charted.chart).ok()
    }

    /// A fair chart with no clouds, the same each time.
    pub fn clear(solved: &Solved, grade: usize) -> Option<Self> {
        let recipe = Recipe::clear(grade);
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        Some(Self::blank(solved)?.remade(solved.puzzle.rules().layout(), recipe, rng))
    }

    /// A fair chart of the same solution.
    pub fn remade(&self, layout: &Layout, recipe: Recipe, rng: &mut impl Rng) -> Self {
        let insights = |charted: &Self| charted.measure.map_or(0, |measure| measure.insights);
        let mut best = self.made_once(layout, recipe, rng);
        for _ in 1..CLIMBS {
            if insights(&best) < recipe.insights {
                best = std::cmp::max_by_key(best, self.made_once(layout, recipe, rng), insights);
            }
        }
        best
    }

    fn made_once(&self, layout: &Layout, recipe: Recipe, rng: &mut impl Rng) -> Self {
        let mut chart = Chart::default();
        let cells = self.setting.lights.len();
        while chart.clouds.len() < recipe.clouds.min(cells) {
            chart.clouds.insert(Cell::new(below(cells, rng)));
        }
        let pool = self.true_clues(layout, &[LineKind::Row, LineKind::Column]);
        self.complete(&mut chart, &pool, recipe.grade, rng);
        self.prune(&mut chart, recipe.grade);
        if recipe.steps > 0 {
            chart = self.climb(chart, &pool, recipe, rng);
        }
        Self { measure: self.measured(&chart, recipe.grade), chart, ..self.clone() }
    }

    pub(super) fn measured(&self, chart: &Chart, grade: usize) -> Option<Measure> {
        Position::new(&self.setting, chart).deduce(grade)
    }

    /// Every lock and number, and every line of these kinds.
    pub(super) fn true_clues(&self, layout: &Layout, kinds: &[LineKind]) -> Vec<Clue> {
        let mut clues = Vec::new();
        for cell in layout.cells_and_switches() {
            let is_pressable = self.setting.cells.contains(cell);
            if is_pressable {
                clues.extend([Clue::Lock(cell)]);
            }
            if layout.switch_name(cell).is_some() {
                continue;
            }
            clues.push(Clue::Number { cell, presses: 0 });
            for kind in kinds.iter().filter(|kind| kind.fits(layout.shape.name())) {
                let cells = kind.through(layout, cell);
                if cells.len() > 2 && cells[0] == cell && is_pressable {
                    clues.push(Clue::Line { cells, presses: 0 });
                }
            }
        }
        clues.into_iter().filter_map(|clue| self.filled_in(clue)).collect()
    }

    /// Adds clues until the chart is fair, each time the most telling of a few.
    pub(super) fn complete(
        &self,
        chart: &mut Chart,
        pool: &[Clue],
        grade: usize,
        rng: &mut impl Rng,
    ) {
        let mut position = Position::new(&self.setting, chart);
        position.deduce(grade);
        while let Some(first) = position.open().iter().next() {
            let clues_on = |cell: Cell| {
                let is_useful = |clue: &&Clue| {
                    !chart.clues.contains(clue) && self.setting.cells_of(clue).contains(cell)
                };
                Some(pool.iter().filter(is_useful).cloned().collect::<Vec<_>>())
                    .filter(|clues| !clues.is_empty())
            };
            // Nothing but a line of one cell tells apart two presses that do the same.
            let last_resort =
                || Vec::from_iter(self.filled_in(Clue::Line { cells: vec![first], presses: 0 }));
            let mut useful = position.open().iter().find_map(clues_on).unwrap_or_else(last_resort);
            let tried = (0..CANDIDATES.min(useful.len())).map(|_| {
                let clue = useful.swap_remove(below(useful.len(), rng));
                let mut after = position.clone();
                after.learn(self.setting.fact(0, &clue));
                after.deduce(grade);
                (clue, after)
            });
            let Some((clue, after)) = tried.min_by_key(|(_, after)| after.open().len()) else {
                return;
            };
            if !chart.clues.insert(clue) {
                return;
            }
            position = after;
        }
    }

    pub(super) fn prune(&self, chart: &mut Chart, grade: usize) {
        for clue in chart.clues.clone() {
            chart.clues.remove(&clue);
            if self.measured(chart, grade).is_none() {
                chart.clues.insert(clue);
            }
        }
    }

    /// Keeps each small change that leaves the chart fair and no worse.
    fn climb(&self, mut chart: Chart, pool: &[Clue], recipe: Recipe, rng: &mut impl Rng) -> Chart {
        let score = |chart: &Chart| {
            let Measure { grade, insights, stretch, .. } = self.measured(chart, recipe.grade)?;
            let gain = 1_000 * grade + 12 * insights;
            Some(gain as isize - (4 * stretch + 3 * chart.clues.len()) as isize)
        };
        let mut best = score(&chart);
        for _ in 0..recipe.steps {
            let mut changed = chart.clone();
            for _ in 0..=below(2, rng) {
                self.change(&mut changed, pool, rng);
            }
            let found = score(&changed);
            if found >= best {
                best = found;
                chart = changed;
            }
        }
        chart
    }

    fn change(&self, chart: &mut Chart, pool: &[Clue], rng: &mut impl Rng) {
        match below(3, rng) {
            0 => chart.clues.extend(pool.get(below(pool.len(), rng)).cloned()),
            1 => {
                if let Some(clue) = chart.clues.iter().nth(below(chart.clues.len(), rng)).cloned() {
                    chart.clues.remove(&clue);
                }
            }
            _ => {
                let from = chart.clouds.iter().nth(below(chart.clouds.len(), rng)).copied();
                let to = Cell::new(below(self.setting.lights.len(), rng));
                if let Some(from) = from
                    && chart.clouds.insert(to)
                {
                    chart.clouds.remove(&from);
                }
            }
        }
    }
}
