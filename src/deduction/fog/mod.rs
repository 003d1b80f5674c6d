//! Makes charts with fog: one clearing, and a path of named techniques from there to the last press.
//!
//! It first adds clues wherever the path breaks off. Then it anneals: it changes a few cells close
//! together, and keeps the change if the chart is still fair and scores nearly as well.
//!
//! Stability: the daily nights depend on every step of this, so it uses only whole numbers.

mod recipe;
mod score;
mod walk;

use rand::Rng;

use super::make::below;
use super::{CellSet, Charted, LineKind, MAX_GRADE, Technique};
use crate::puzzle::{Cell, Chart, Clue, Layout};
pub(crate) use recipe::{ClueKind, Focus, FogRecipe};
use walk::{Ground, Sketch, Stage};

/// How many clearings are tried briefly, before the best is taken further.
const STARTS: usize = 3;
/// How much of the score a change may lose at first. It falls evenly to nothing.
const HEAT: usize = 30;

/// A fair sketch, with its walk and its score.
struct Candidate {
    sketch: Sketch,
    stages: Vec<Stage>,
    score: i32,
}

fn any_of(cells: CellSet, rng: &mut impl Rng) -> Option<Cell> {
    cells.iter().nth(below(cells.len(), rng))
}

impl Charted {
    /// A fair chart with fog, of the same solution. `None` if the rules have more than two colors, or the
    /// recipe could not be met on this board.
    pub fn fogged(&self, layout: &Layout, recipe: FogRecipe, rng: &mut impl Rng) -> Option<Self> {
        if self.setting.colors > 2 {
            return None;
        }
        let ground = self.ground(layout, recipe, recipe.any_opening(rng));
        // Past 10×10 each change takes longer, so there are no more of them.
        let steps = recipe.effort * ground.lights.len().clamp(40, 100);
        let starts = (0..STARTS).filter_map(|_| {
            let rough = ground.first_fair_sketch(rng)?;
            Some(ground.anneal(rough, steps / 20, rng))
        });
        let promising = starts.max_by_key(|candidate| candidate.score)?;
        let chart = ground.chart(self, &ground.anneal(promising, steps, rng).sketch);
        let charted =
            Self { measure: Some(self.measured(&chart, MAX_GRADE)?), chart, ..self.clone() };
        let uses = charted.techniques();
        let is_too_hard = uses.keys().any(|&it| it > recipe.hardest && it.grade() > 1);
        let lacks_its_focus = recipe.needed().is_some_and(|needed| !uses.contains_key(&needed));
        if charted.chart.fog.is_empty() || is_too_hard || lacks_its_focus {
            None
        } else {
            Some(charted)
        }
    }

    /// Whether it is as full of insights as a generated chart promises to be, from 36 cells to 100.
    pub fn is_rich(&self) -> bool {
        let cells = self.setting.lights.len();
        self.measure.is_some_and(|measure| {
            measure.insights >= cells.isqrt().min(10)
                && measure.crowd <= score::MAX_CROWD
                && 5 * self.chart.fog.len() >= 3 * cells
        })
    }

    fn ground(&self, layout: &Layout, recipe: FogRecipe, opening: Technique) -> Ground {
        let setting = &self.setting;
        let kinds: &[LineKind] =
            if recipe.clues >= ClueKind::Lines { &[LineKind::Row, LineKind::Column] } else { &[] };
        let clues = self.true_clues(layout, kinds);
        let lines = clues.into_iter().filter(|clue| matches!(clue, Clue::Line { .. }));
        Ground {
            reach: setting.lights.iter().map(|light| light.open).collect(),
            touching: setting.touching.to_vec(),
            lights: layout.cells().collect(),
            pressable: setting.cells,
            solution: self.solution.moves().collect(),
            lines: lines
                .take(u64::BITS as usize)
                .map(|line| (line.clone(), setting.cells_of(&line)))
                .collect(),
            has_minimum: setting.minimum.is_some() && recipe.clues == ClueKind::Minimum,
            recipe,
            opening,
        }
    }
}

impl Ground {
    /// From a small clearing, with a clue added wherever the walk is stuck.
    fn first_fair_sketch(&self, rng: &mut impl Rng) -> Option<Candidate> {
        let clearing = self.around(CellSet::of(any_of(self.solution, rng)?));
        let mut sketch = Sketch { clearing, ..Sketch::default() };

        loop {
            let mut stages = vec![self.start(&sketch)];
            let is_fair = self.walk(&sketch, &mut stages);
            let last = *stages.last()?;
            if is_fair {
                return Some(Candidate { score: self.score(&sketch, &last.tally), sketch, stages });
            }
            self.help(&mut sketch, &last, rng)?;
        }
    }

    /// Adds the least that may get a stuck walk going. `None` if there is nothing left to add.
    fn help(&self, sketch: &mut Sketch, stuck: &Stage, rng: &mut impl Rng) -> Option<()> {
        let has_open_cell = |cell: &Cell| self.reach[cell.index()].meets(stuck.open);
        let unnumbered: CellSet =
            (stuck.live - sketch.numbers).iter().filter(has_open_cell).collect();
        let lockable = (stuck.view & stuck.open) - self.solution - sketch.locks;
        let is_of_use = |&place: &usize| {
            sketch.lines >> place & 1 == 0 && self.lines[place].1.meets(stuck.open & self.solution)
        };
        let lines: Vec<usize> = (0..self.lines.len()).filter(is_of_use).collect();
        let is_press_in_reach = stuck
            .live
            .iter()
            .any(|cell| self.reach[cell.index()].meets(stuck.open & self.solution));
        if !is_press_in_reach && let Some(place) = lines.get(below(lines.len(), rng)) {
            sketch.lines |= 1 << place;
        } else if self.recipe.clues >= ClueKind::Numbers
            && let Some(cell) = any_of(unnumbered, rng)
        {
            sketch.numbers.insert(cell);
        } else if let Some(cell) = any_of(lockable, rng) {
            sketch.locks.insert(cell);
        } else if let Some(place) = lines.get(below(lines.len(), rng)) {
            sketch.lines |= 1 << place;
        } else {
            let beside = any_of(self.around(sketch.clearing) - sketch.clearing, rng);
            sketch.clearing.insert(beside.or(any_of(self.lights - sketch.clearing, rng))?);
        }
        Some(())
    }

    fn anneal(&self, mut current: Candidate, steps: usize, rng: &mut impl Rng) -> Candidate {
        let mut stages = Vec::new();
        for step in 0..steps {
            let mut sketch = current.sketch;
            let changed = self.change(&mut sketch, rng);
            stages.clear();
            if (sketch.clearing, sketch.lines) == (current.sketch.clearing, current.sketch.lines) {
                let unaffected =
                    current.stages.iter().take_while(|stage| !stage.view.meets(changed)).count();
                stages.extend(current.stages.iter().take(unaffected + 1));
            } else {
                stages.push(self.start(&sketch));
            }
            if !self.walk(&sketch, &mut stages) {
                continue;
            }
            let score = self.score(&sketch, &stages[stages.len() - 1].tally);
            let allowance = below(HEAT * (steps - step) / steps + 1, rng) as i32;
            if score + allowance >= current.score {
                (current.sketch, current.score) = (sketch, score);
                std::mem::swap(&mut current.stages, &mut stages);
            }
        }
        current
    }

    /// Changes one to three things close together, and returns their cells.
    fn change(&self, sketch: &mut Sketch, rng: &mut impl Rng) -> CellSet {
        let center = if below(8, rng) == 0 { sketch.clearing } else { self.lights };
        let near = self.around(any_of(center, rng).into_iter().collect());
        let mut changed = CellSet::default();
        for _ in 0..=below(3, rng) {
            let Some(cell) = any_of(near, rng) else { break };
            changed.insert(cell);
            match below(32, rng) {
                0 if !self.lines.is_empty() => sketch.lines ^= 1 << below(self.lines.len(), rng),
                ..8 if near.meets(sketch.clearing) => sketch.clearing.toggle(cell),
                ..14 if (self.pressable - self.solution).contains(cell) => {
                    sketch.locks.toggle(cell)
                }
                ..21 if self.recipe.clues >= ClueKind::Clouds => {
                    sketch.clouds.toggle(cell);
                    sketch.numbers = sketch.numbers - CellSet::of(cell);
                }
                _ if self.recipe.clues >= ClueKind::Numbers => {
                    sketch.numbers.toggle(cell);
                    sketch.clouds = sketch.clouds - CellSet::of(cell);
                }
                _ => {}
            }
        }
        changed
    }

    fn chart(&self, charted: &Charted, sketch: &Sketch) -> Chart {
        let numbers = sketch
            .numbers
            .iter()
            .filter_map(|cell| charted.filled_in(Clue::Number { cell, presses: 0 }));
        let lines = self.lines_of(sketch).map(|(place, _)| self.lines[place].0.clone());
        Chart {
            clues: sketch.locks.iter().map(Clue::Lock).chain(numbers).chain(lines).collect(),
            clouds: sketch.clouds.iter().collect(),
            fog: (self.lights - sketch.clearing).iter().collect(),
        }
    }
}

#[cfg(test)]
mod tests;
