//! What makes a chart with fog good to play. The weights are whole numbers, so a seed gives the same
//! chart on every machine.

use super::Focus;
use super::walk::{Ground, Sketch, Tally};
use crate::deduction::{CellSet, Technique};

/// More facts than this in view make the next step a search, and not a thought.
pub const MAX_CROWD: usize = 16;
const COMFORTABLE_CROWD: i32 = 9;

impl Ground {
    pub fn score(&self, sketch: &Sketch, tally: &Tally) -> i32 {
        self.flow(tally) + self.techniques(tally)
            - self.clutter(sketch)
            - self.opening_faults(sketch)
    }

    /// Many steps that take a thought, each with few facts to look through, and few that take none.
    fn flow(&self, tally: &Tally) -> i32 {
        let [insights, lifts, stretch, crowd, easy_presses] =
            [tally.insights, tally.lifts, tally.stretch, tally.crowd, tally.easy_presses]
                .map(i32::from);
        let crowding =
            4 * (crowd - COMFORTABLE_CROWD).max(0) + 40 * (crowd + 1 - MAX_CROWD as i32).max(0);
        let side = self.lights.len().isqrt() as i32;
        let tedium = 3 * stretch + 40 * (stretch - 2 * side).max(0) + 8 * easy_presses;
        24 * insights.min(self.recipe.enough_insights.into()) + 3 * lifts - tedium - crowding
    }

    /// A mix of techniques, or else as much as can be had of the one that is asked for.
    fn techniques(&self, tally: &Tally) -> i32 {
        let uses = |technique: Technique| i32::from(tally.uses[technique as usize]);

        let rarer = Technique::ALL.into_iter().filter(|&it| it > Technique::Twins);
        let mix: i32 = rarer.map(|technique| 14 * uses(technique).min(2)).sum();
        let opening = 40 * i32::from(tally.first_insight == Some(self.opening));
        let enough = i32::from(self.recipe.enough_insights);
        let need_of =
            |wanted| 300 * uses(wanted).min(1) + 30 * uses(wanted).min(enough - enough / 3);
        match self.recipe.focus {
            Focus::Mix => mix + opening,
            Focus::Leaning(wanted) => need_of(wanted) + (mix + opening) / 2,
            Focus::Only(wanted) => {
                let others =
                    Technique::ALL.into_iter().filter(|&it| it.grade() > 1 && it != wanted);
                need_of(wanted) + 2 * opening - 45 * others.map(uses).sum::<i32>()
            }
            Focus::Lines => 35 * i32::from(tally.rounds_with_lines),
        }
    }

    fn clutter(&self, sketch: &Sketch) -> i32 {
        let count = |cells: CellSet| cells.len() as i32;
        let clues = 2 * count(sketch.numbers)
            + 3 * count(sketch.locks)
            + 12 * sketch.lines.count_ones() as i32;
        clues + 8 * count(sketch.clouds) + 5 * count(sketch.clearing)
    }

    /// A chart is to begin in one clearing, and not with a 0.
    fn opening_faults(&self, sketch: &Sketch) -> i32 {
        let numbers =
            (sketch.numbers & sketch.clearing).iter().map(|cell| self.reach[cell.index()]);
        let zeros = numbers
            .chain(self.lines_of(sketch).map(|(_, cells)| cells))
            .filter(|cells| !cells.meets(self.solution));
        let by_corners = count_patches(sketch.clearing, &self.touching);
        // Cells that meet only at a corner hardly look like one clearing.
        let by_sides = count_patches(sketch.clearing, &self.reach);
        40 * zeros.count() as i32 + 100 * by_corners + 30 * by_sides
    }
}

/// Into how many parts the cells fall, where each is joined to its `neighbors`.
fn count_patches(mut rest: CellSet, neighbors: &[CellSet]) -> i32 {
    let mut count = 0;
    while let Some(first) = rest.iter().next() {
        let mut edge = CellSet::of(first);
        while !edge.is_empty() {
            rest = rest - edge;
            edge = edge.iter().fold(CellSet::default(), |all, cell| all | neighbors[cell.index()])
                & rest;
        }
        count += 1;
    }
    count
}
