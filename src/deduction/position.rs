//! What is known so far: the presses made, the cells still open, and what is left of each fact.

use std::sync::Arc;

use super::fact::Setting;
use super::{CellSet, Fact, Source, technique};
use crate::algebra::Vector;
use crate::puzzle::{Cell, Chart, Presses};

/// In groups looked at and totals tried: far more than any chart of ours takes, and a fraction of a
/// second. Past it, a chart of endless tangled lines is simply found unfair.
const MAX_WORK: usize = 1 << 22;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(super) colors: u8,
    /// Those under fog too, which count only once they are in view.
    pub(super) facts: Vec<Fact>,
    /// For each fact, how many sizes of group, from the smallest, are known to settle nothing with it.
    pub(super) tried: Vec<usize>,
    open: CellSet,
    fog: CellSet,
    touching: Arc<[CellSet]>,
    /// With more than two colors, an open cell may have had some of its presses.
    begun: CellSet,
    pressed: Vec<u8>,
    work_left: std::cell::Cell<usize>,
}

impl Position {
    pub(super) fn new(setting: &Setting, chart: &Chart) -> Self {
        let facts = setting.facts(chart);
        Self {
            colors: setting.colors,
            tried: vec![0; facts.len()],
            facts,
            open: setting.cells,
            fog: chart.fog.iter().copied().collect(),
            touching: setting.touching.clone(),
            begun: CellSet::default(),
            work_left: MAX_WORK.into(),
            pressed: vec![0; setting.no_presses.vector.len()],
        }
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    /// With only these facts, as in a drill.
    pub(super) fn of_facts(setting: &Setting, facts: Vec<Fact>) -> Self {
        let open = facts.iter().fold(CellSet::default(), |open, fact| open | fact.open);
        Self { tried: vec![0; facts.len()], facts, open, ..Self::new(setting, &Chart::default()) }
    }

    pub fn fog(&self) -> CellSet {
        self.fog
    }

    /// The cells that a press here uncovers, if they are under fog.
    pub fn around(&self, cell: Cell) -> CellSet {
        self.touching[cell.index()]
    }

    pub(super) fn is_in_view(&self, fact: &Fact) -> bool {
        fact.source.cell().is_none_or(|cell| !self.fog.contains(cell))
    }

    pub fn facts_in_view(&self) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(|fact| self.is_in_view(fact))
    }

    /// Those in view that have an open cell.
    pub(super) fn live_facts(&self) -> Vec<Fact> {
        self.facts_in_view().filter(|fact| !fact.open.is_empty()).copied().collect()
    }

    pub fn fact(&self, source: Source) -> Option<&Fact> {
        self.facts.iter().find(|fact| fact.source == source).filter(|fact| self.is_in_view(fact))
    }

    /// The number or the light that a cell shows.
    pub fn fact_on(&self, cell: Cell) -> Option<&Fact> {
        self.fact(Source::Light(cell)).or_else(|| self.fact(Source::Number(cell)))
    }

    /// A fact that can no longer be met, as anyone can see from it alone.
    pub fn broken_fact(&self) -> Option<&Fact> {
        self.facts_in_view().find(|fact| self.is_broken(fact))
    }

    /// Lifts the fog around a right press.
    pub(super) fn lift(&mut self, press: Cell) {
        let lifted = self.fog & self.around(press);
        if lifted.is_empty() {
            return;
        }
        self.fog = self.fog - lifted;
        for (fact, tried) in self.facts.iter().zip(&mut self.tried) {
            if fact.source.cell().is_some_and(|cell| lifted.contains(cell)) {
                *tried = 0;
            }
        }
    }

    /// With two colors, rules out all that Last cell and Spent do, and returns those cells.
    pub fn make_easy_crosses(&mut self) -> CellSet {
        let before = self.open;
        loop {
            let findings = self.facts_in_view().filter_map(technique::alone);
            let crosses =
                findings.fold(CellSet::default(), |crosses, found| crosses | found.rule_out);
            if crosses.is_empty() || self.colors > 2 {
                return before - self.open;
            }
            self.close(crosses);
        }
    }

    pub fn is_broken(&self, fact: &Fact) -> bool {
        fact.need < 0 || fact.need as usize > self.room(fact.open)
    }

    pub(super) fn with_full_budget(self) -> Self {
        Self { work_left: MAX_WORK.into(), ..self }
    }

    /// Says whether there was that much work left.
    pub(super) fn spend(&self, work: usize) -> bool {
        let left = self.work_left.get().checked_sub(work);
        self.work_left.set(left.unwrap_or(0));
        left.is_some()
    }

    pub(super) fn presses(&self, setting: &Setting) -> Presses {
        let mut presses = setting.no_presses.clone();
        presses.vector = Vector::from_values(self.colors, &self.pressed);
        presses
    }

    /// The most presses that these open cells can still take.
    pub(super) fn room(&self, cells: CellSet) -> usize {
        let whole = cells.len() * usize::from(self.colors - 1);
        if self.begun.is_empty() {
            return whole;
        }
        let begun = (cells & self.begun).iter().map(|cell| usize::from(self.pressed[cell.index()]));
        whole - begun.sum::<usize>()
    }

    /// Presses an open cell, which stays open.
    pub(super) fn press(&mut self, cell: Cell, times: u8) {
        self.pressed[cell.index()] += times;
        self.begun.insert(cell);
        for fact in self.facts.iter_mut().filter(|fact| fact.open.contains(cell)) {
            fact.need -= isize::from(times);
            if fact.is_light() {
                fact.need = fact.need.rem_euclid(self.colors.into());
            }
        }
    }

    /// These cells take no more presses.
    pub(super) fn close(&mut self, cells: CellSet) {
        self.open = self.open - cells;
        self.begun = self.begun - cells;
        for (fact, tried) in self.facts.iter_mut().zip(&mut self.tried) {
            if fact.open.meets(cells) {
                fact.open = fact.open - cells;
                *tried = 0;
            }
        }
    }

    /// Takes in a clue that is true, as if the chart had had it from the start.
    pub(super) fn learn(&mut self, mut fact: Fact) {
        fact.need -=
            fact.open.iter().map(|cell| isize::from(self.pressed[cell.index()])).sum::<isize>();
        fact.open = fact.open & self.open;
        self.facts.push(fact);
        self.tried.push(0);
    }
}
