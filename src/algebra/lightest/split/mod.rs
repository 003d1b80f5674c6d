//! The greatest value, from the values of four classes of entries that each see about half a choice.
//!
//! A choice worth at least T has a best class worth f ≥ T/4, and a runner-up worth at least
//! (T − f)/3. So only pairs from the top of two lists need trying. T is the best value found so far,
//! which only rises, so no better or equal choice is ever passed over.

mod class;
mod pairs;

use std::ops::ControlFlow;

use super::Classes;
use super::signatures::{Best, Signatures, combine};
use super::transform;
use crate::algebra::effort::Meter;
use class::{Class, List};
use pairs::{Pairing, Trial};

/// Below this, one transform of everything takes less than setting the classes up.
pub(super) const LEAST_DIMENSION: usize = 23;
const MOST_FREE_BITS: usize = 12;
/// Twice as many members take 64 MiB a class.
const LONGEST_LIST: usize = 1 << 21;
/// Searching one leader in full costs about as much as making one list again.
const MOST_FULL_SEARCHES: usize = 4;

pub(super) struct Split {
    whole: Signatures,
    classes: [Class; 4],
    /// For each (leader, runner-up).
    pairings: Vec<((usize, usize), Pairing)>,
    /// The length that the lists start at.
    pub length: usize,
}

impl Split {
    /// `None` if some two classes leave too much of a choice open.
    pub fn new(whole: &Signatures, class_of: Classes) -> Option<Self> {
        let classes = [0, 1, 2, 3].map(|class| {
            let entries = whole
                .entries
                .iter()
                .enumerate()
                .filter(|&(index, _)| class_of(index) == class)
                .map(|(_, entry)| *entry);
            Class::new(&Signatures { dimension: whole.dimension, entries: entries.collect() })
        });
        let pairs = (0..4)
            .flat_map(|leader| (0..4).map(move |runner| (leader, runner)))
            .filter(|(leader, runner)| leader != runner);
        let pairings: Vec<_> = pairs
            .map(|(leader, runner)| {
                ((leader, runner), Pairing::new(&classes[leader], &classes[runner]))
            })
            .collect();
        // Random values need about this many, by the tail of their bell curve.
        let length = (0.3 * whole.dimension as f64).exp2() as usize;
        let is_determined =
            pairings.iter().all(|(_, pairing)| pairing.free.len() <= MOST_FREE_BITS);
        is_determined.then(|| Self { whole: whole.clone(), classes, pairings, length })
    }

    /// An estimate: how many pairs come up depends on the values.
    pub fn work(&self) -> u64 {
        let lists = self
            .classes
            .iter()
            .map(|class| transform::work(&class.reduced))
            .fold(0, u64::saturating_add);
        let pairs = (0.48 * self.whole.dimension as f64).exp2()
            * crate::algebra::words::cost(&self.classes[0].start) as f64
            / 4.0;
        lists.saturating_add(pairs as u64)
    }

    pub fn maximize(&self, best: &Best, meter: &Meter) -> ControlFlow<()> {
        best.offer(self.whole.value(0), 0);
        let mut length = self.length;
        loop {
            let mut lists = Vec::new();
            for class in &self.classes {
                lists.push(class.list(length, meter)?);
            }
            self.try_pairs(&lists, best, meter)?;
            let has_every_leader = lists.iter().zip(&self.classes).all(|(list, class)| {
                list.floor == -class.len || 4 * (list.floor - 1) < best.value()
            });
            let unsure = self.unsure_leaders(&lists, best.value());
            let is_longest = length >= LONGEST_LIST;
            if has_every_leader && (unsure.len() <= MOST_FULL_SEARCHES || is_longest) {
                return unsure.into_iter().try_for_each(|(class, origin)| {
                    self.search_in_full(origin, &class.unseen, best, meter)
                });
            } else if is_longest {
                return transform::scan(&self.whole, meter, &|| best.value(), &|value, choice| {
                    best.offer(value, choice)
                });
            }
            length = (8 * length).min(LONGEST_LIST);
        }
    }

    /// Short heads of the lists go first, because a good choice found early rules out most pairs.
    fn try_pairs(&self, lists: &[List], best: &Best, meter: &Meter) -> ControlFlow<()> {
        let longest = lists.iter().map(|list| list.members.len()).max().unwrap_or(0);
        let heads = std::iter::successors(Some(16), |head| Some(head * 8))
            .take_while(|head| head * 16 < longest);
        for head in heads.chain([longest]) {
            for &((leader, runner), ref pairing) in &self.pairings {
                let third = (0..4).find(|&class| class != leader && class != runner).unwrap_or(0);
                let [leaders, runners] = [leader, runner]
                    .map(|class| &lists[class].members[..head.min(lists[class].members.len())]);
                Trial {
                    whole: &self.whole,
                    runner_class: &self.classes[runner],
                    third: &self.classes[third],
                    pairing,
                    best,
                    meter,
                }
                .run(leaders, runners)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The leaders so good that a runner-up from below some list's floor could still reach `target`.
    fn unsure_leaders(&self, lists: &[List], target: i32) -> Vec<(&Class, u64)> {
        let mut unsure = Vec::new();
        for (leader, class) in self.classes.iter().enumerate() {
            let cut = (0..4)
                .filter(|&other| other != leader && lists[other].floor > -self.classes[other].len);
            if let Some(unlisted) = cut.map(|other| lists[other].floor - 1).max() {
                let members = lists[leader]
                    .members
                    .iter()
                    .take_while(|member| member.value + 3 * unlisted.min(member.value) >= target);
                unsure.extend(members.map(|member| (class, member.choice)));
            }
        }
        unsure
    }

    fn search_in_full(
        &self,
        origin: u64,
        basis: &[u64],
        best: &Best,
        meter: &Meter,
    ) -> ControlFlow<()> {
        let report = |value, choice| best.offer(value, origin ^ combine(basis, choice));
        transform::scan(&self.whole.restricted(origin, basis), meter, &|| best.value(), &report)
    }
}
