//! Deduction in rounds. Each settles all that the groups of the smallest useful size do, so the
//! result depends on no order.

use serde::{Deserialize, Serialize};

use super::group::{Contradiction, Settled};
use super::{CellSet, Fact, MAX_GRADE, Position, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Measure {
    /// The largest group that was needed.
    pub grade: usize,
    /// The rounds that needed more than one fact.
    pub insights: usize,
    /// The most cells settled by consecutive rounds of single facts.
    pub stretch: usize,
    /// With fog, the most facts in view at any insight.
    pub crowd: usize,
    /// The rounds that lifted any fog.
    pub lifts: usize,
}

/// How many different facts there are, but for the minimum.
pub(super) fn crowd_of(facts: &[Fact]) -> usize {
    let says_the_same = |one: &Fact, other: &Fact| {
        (one.open, one.need, one.is_light()) == (other.open, other.need, other.is_light())
    };
    let is_new = |&(place, fact): &(usize, &Fact)| {
        fact.source != Source::Minimum
            && !facts[..place].iter().any(|earlier| says_the_same(earlier, fact))
    };
    facts.iter().enumerate().filter(is_new).count()
}

impl Position {
    /// Settles all that groups of up to `grade` facts can. `None` if that leaves a cell open.
    pub(super) fn deduce(&mut self, grade: usize) -> Option<Measure> {
        let mut measure = Measure { grade: 1, insights: 0, stretch: 0, crowd: 0, lifts: 0 };
        let has_fog = !self.fog().is_empty();
        let mut run = 0;
        let mut size = 1;
        while !self.open().is_empty() {
            if size > grade.min(self.largest_group()) {
                return None;
            }
            let fog_before = self.fog();
            if has_fog && size > 1 {
                measure.crowd = measure.crowd.max(crowd_of(&self.live_facts()));
            }
            let count = self.round(size).ok()?;
            measure.lifts += usize::from(self.fog() != fog_before);
            if count == 0 {
                size += 1;
                continue;
            }
            run = if size == 1 { run + count } else { 0 };
            measure.stretch = measure.stretch.max(run);
            measure.insights += usize::from(size > 1);
            measure.grade = measure.grade.max(size);
            size = 1;
        }
        if self.broken_fact().is_none() { Some(measure) } else { None }
    }

    /// With more colors, three facts at once are too much for a person.
    pub(super) fn largest_group(&self) -> usize {
        if self.colors == 2 { MAX_GRADE } else { 2 }
    }

    /// Returns how many cells it has settled.
    fn round(&mut self, size: usize) -> Result<usize, Contradiction> {
        let mut found: Vec<Settled> = Vec::new();
        let mut is_contradicted = false;
        self.visit_groups(size, |group| match self.settled_by(group) {
            Ok(settled) => found.extend(settled),
            Err(Contradiction) => is_contradicted = true,
        });
        if is_contradicted {
            return Err(Contradiction);
        }
        for tried in &mut self.tried {
            *tried = size.max(*tried);
        }
        let shares: Vec<_> = found.into_iter().flat_map(|settled| self.shares(settled)).collect();
        let mut cells = CellSet::default();
        for (cell, times) in shares {
            if times > 0 && !cells.contains(cell) {
                self.press(cell, times);
                self.lift(cell);
            }
            cells.insert(cell);
        }
        self.close(cells);
        Ok(cells.len())
    }

    /// Visits each group of this size that may settle something, given that no smaller one does.
    pub(super) fn visit_groups(&self, size: usize, mut visit: impl FnMut(&[Fact])) {
        let facts = &self.facts;
        let is_live =
            |&place: &usize| !facts[place].open.is_empty() && self.is_in_view(&facts[place]);
        let live: Vec<usize> = (0..facts.len()).filter(is_live).collect();
        let is_new = |place: usize| self.tried[place] < size;
        let mut offer = |group: &[Fact]| {
            if (size == 1 || self.spend(1)) && !self.has_loose_fact(group) {
                visit(group);
            }
        };
        let meet = |first: usize, second: usize| {
            first != second && facts[first].open.meets(facts[second].open)
        };
        for &hub in &live {
            let neighbors = live.iter().copied().filter(|&other| meet(hub, other));
            match size {
                1 if is_new(hub) => offer(&[facts[hub]]),
                2 if is_new(hub) => {
                    for other in neighbors.filter(|&other| other > hub || !is_new(other)) {
                        offer(&[facts[hub], facts[other]]);
                    }
                }
                3 if self.spend(1) => {
                    let neighbors: Vec<usize> = neighbors.collect();
                    for (place, &first) in neighbors.iter().enumerate() {
                        for &second in &neighbors[place + 1..] {
                            // Where each meets both others, any could be the hub.
                            let is_repeat = first < hub && meet(first, second);
                            if [hub, first, second].into_iter().any(is_new) && !is_repeat {
                                offer(&[facts[hub], facts[first], facts[second]]);
                            }
                        }
                    }
                }
                _ => {}
            }
        }
    }
}
