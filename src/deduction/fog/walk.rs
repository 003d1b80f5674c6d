//! Plays a sketch of a chart through, by named techniques, quickly enough to try many thousands.
//!
//! The solution is known, so a fact is simply counted afresh from it. A change to a cell alters nothing
//! before that cell comes into view, so the walk goes on from there.

use super::FogRecipe;
use crate::deduction::rounds::crowd_of;
use crate::deduction::{CellSet, Fact, Source, Technique, technique};
use crate::puzzle::{Cell, Clue};

/// What no sketch changes.
pub struct Ground {
    /// For each light, the presses that change it.
    pub reach: Vec<CellSet>,
    pub touching: Vec<CellSet>,
    pub lights: CellSet,
    pub pressable: CellSet,
    pub solution: CellSet,
    /// The rows and columns that a sketch may use, each with its cells.
    pub lines: Vec<(Clue, CellSet)>,
    pub has_minimum: bool,
    pub recipe: FogRecipe,
    /// What the first insight had best be. Left alone, nearly every chart would open with Overlap.
    pub opening: Technique,
}

#[derive(Clone, Copy, Default)]
pub struct Sketch {
    /// Where there is no fog.
    pub clearing: CellSet,
    pub clouds: CellSet,
    pub numbers: CellSet,
    pub locks: CellSet,
    /// A bit for each of the ground's lines.
    pub lines: u64,
}

/// How a walk stands before a round.
#[derive(Clone, Copy, Default)]
pub struct Stage {
    pub open: CellSet,
    pub view: CellSet,
    /// The lights in view that may still have an open cell.
    pub live: CellSet,
    pub tally: Tally,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub insights: u16,
    pub lifts: u16,
    pub stretch: u16,
    /// The cells settled since the last insight.
    run: u16,
    pub crowd: u16,
    pub first_insight: Option<Technique>,
    /// The presses that a single fact gave away.
    pub easy_presses: u16,
    /// The rounds in which every step took a line.
    pub rounds_with_lines: u16,
    /// For each technique, the rounds in which it was the easiest.
    pub uses: [u8; Technique::ALL.len()],
}

impl Ground {
    pub fn start(&self, sketch: &Sketch) -> Stage {
        // Fog never covers a switch.
        let view = sketch.clearing | (self.pressable - self.lights);
        Stage { open: self.pressable, view, live: sketch.clearing, tally: Tally::default() }
    }

    /// Adds a stage for each round. Says whether the last has every press made.
    pub fn walk(&self, sketch: &Sketch, stages: &mut Vec<Stage>) -> bool {
        let mut facts = Vec::with_capacity(32);
        while let Some(&stage) = stages.last() {
            if !stage.open.meets(self.solution) {
                return true;
            }
            let Some(next) = self.round(sketch, stage, &mut facts) else { break };
            stages.push(next);
        }
        false
    }

    /// The place and the cells of each line that the sketch has.
    pub fn lines_of(&self, sketch: &Sketch) -> impl Iterator<Item = (usize, CellSet)> {
        let mut rest = sketch.lines;
        std::iter::from_fn(move || {
            let place = rest.trailing_zeros() as usize;
            let (_, cells) = self.lines.get(place)?;
            rest ^= 1 << place;
            Some((place, *cells))
        })
    }

    fn gather(&self, sketch: &Sketch, stage: &mut Stage, facts: &mut Vec<Fact>) {
        let counted = |source, open: CellSet| Fact {
            source,
            open,
            need: (open & self.solution).len() as isize,
        };
        facts.clear();
        for cell in stage.live.iter() {
            let open = self.reach[cell.index()] & stage.open;
            if open.is_empty() {
                stage.live.toggle(cell);
            } else if sketch.numbers.contains(cell) {
                facts.push(counted(Source::Number(cell), open));
            } else if !sketch.clouds.contains(cell) {
                let light = counted(Source::Light(cell), open);
                facts.push(Fact { need: light.need % 2, ..light });
            }
        }
        for (place, cells) in self.lines_of(sketch) {
            if cells.meets(stage.open) {
                facts.push(counted(Source::Line(place), cells & stage.open));
            }
        }
        if self.has_minimum {
            facts.push(counted(Source::Minimum, stage.open));
        }
    }

    fn round(&self, sketch: &Sketch, mut stage: Stage, facts: &mut Vec<Fact>) -> Option<Stage> {
        self.gather(sketch, &mut stage, facts);
        let hardest = self.recipe.hardest;
        let mut settled = sketch.locks & stage.view & stage.open;
        let mut easiest: Option<Technique> = None;
        let mut needs_a_line = true;
        for grade in 1..=hardest.grade() {
            technique::visit(facts, grade, |group, found| {
                if found.technique <= hardest {
                    needs_a_line &= group.iter().any(|fact| matches!(fact.source, Source::Line(_)));
                    settled = settled | found.press | found.rule_out;
                    easiest = Some(easiest.map_or(found.technique, |it| it.min(found.technique)));
                }
            });
            if !settled.is_empty() {
                let presses = settled & self.solution;
                stage.tally.note(easiest, settled, presses, facts);
                stage.tally.rounds_with_lines += u16::from(needs_a_line && easiest.is_some());
                stage.open = stage.open - settled;
                if !stage.open.meets(self.solution) {
                    // The minimum is spent, which settles all the rest.
                    stage.tally.note(None, stage.open, CellSet::default(), facts);
                }
                self.lift(&mut stage, presses);
                return Some(stage);
            }
        }
        None
    }

    fn lift(&self, stage: &mut Stage, presses: CellSet) {
        let lifted = self.around(presses) - stage.view;
        stage.tally.lifts += u16::from(!lifted.is_empty());
        stage.view = stage.view | lifted;
        stage.live = stage.live | lifted;
    }

    pub fn around(&self, cells: CellSet) -> CellSet {
        let around = |all: CellSet, cell: Cell| all | self.touching[cell.index()];
        cells.iter().fold(CellSet::default(), around) & self.lights
    }
}

impl Tally {
    fn note(
        &mut self,
        easiest: Option<Technique>,
        settled: CellSet,
        presses: CellSet,
        facts: &[Fact],
    ) {
        if let Some(technique) = easiest {
            self.uses[technique as usize] = self.uses[technique as usize].saturating_add(1);
        }
        if easiest >= Some(Technique::Twins) {
            self.insights += 1;
            self.first_insight = self.first_insight.or(easiest);
            self.run = 0;
            if facts.len() > self.crowd.into() {
                self.crowd = self.crowd.max(crowd_of(facts) as u16);
            }
        } else {
            self.run += settled.len() as u16;
            self.stretch = self.stretch.max(self.run);
            self.easy_presses += presses.len() as u16;
        }
    }
}
