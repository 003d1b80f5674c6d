//! The next step for a person, and why it follows.

use super::group::Settled;
use super::technique::{self, Finding};
use super::{CellSet, Fact, MAX_GRADE, Position, Source, Technique};
use crate::puzzle::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    /// With one, that gives the reason, and there are no lemmas.
    pub technique: Option<Technique>,
    /// Lemmas and arguments name them by their places here.
    pub facts: Vec<Fact>,
    pub lemmas: Vec<Lemma>,
    pub argument: Argument,
    /// The cells that it settles, each with the presses that it still takes.
    pub settled: Vec<(Cell, u8)>,
}

/// What some of the facts allow on the cells that they share with another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lemma {
    pub by: Vec<usize>,
    pub with: usize,
    pub cells: CellSet,
    /// The most presses that they could take if nothing else were known.
    pub room: usize,
    /// Each possible total of presses, in rising order.
    pub totals: Vec<usize>,
}

/// How the conclusion follows from the lemmas. Those that are easier to follow come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Argument {
    /// The one fact says it.
    Alone,
    /// The cells that only the last fact sees must make up the rest of it.
    Rest,
    /// Only one total on the shared cells suits both facts.
    Agreement,
    /// Any other choice leaves no way to meet all three facts.
    Trial,
}

impl Deduction {
    fn named(facts: Vec<Fact>, found: Finding) -> Self {
        let settled = found
            .press
            .iter()
            .map(|cell| (cell, 1))
            .chain(found.rule_out.iter().map(|cell| (cell, 0)));
        Self {
            technique: Some(found.technique),
            facts,
            lemmas: Vec::new(),
            argument: Argument::Alone,
            settled: settled.collect(),
        }
    }
    pub fn presses(&self) -> usize {
        self.settled.iter().map(|&(_, times)| usize::from(times)).sum()
    }
}

impl Position {
    /// By the easiest technique, or else by the smallest group that settles anything.
    pub fn next_deduction(&self) -> Option<Deduction> {
        // On a copy, so that asking again gives the same answer.
        self.named_deduction().or_else(|| self.clone().easiest_deduction())
    }

    pub(super) fn named_deduction(&self) -> Option<Deduction> {
        if self.colors > 2 {
            return None;
        }
        let facts = self.live_facts();
        (1..=MAX_GRADE).find_map(|grade| {
            let mut steps = Vec::new();
            technique::visit(&facts, grade, |group, found| {
                steps.push((group.iter().map(|&&fact| fact).collect::<Vec<_>>(), found))
            });
            let (group, found) = steps.into_iter().min_by_key(|(group, found)| {
                let needs_minimum = group.iter().any(|fact| fact.source == Source::Minimum);
                let cells: usize = group.iter().map(|fact| fact.open.len()).sum();
                // Of single facts, one that presses comes first, since it may uncover more.
                let rank = if grade == 1 { None } else { Some(found.technique) };
                (
                    group.iter().any(Fact::counts_far_and_wide),
                    rank,
                    needs_minimum,
                    found.press.is_empty(),
                    cells,
                )
            })?;
            Some(Deduction::named(group, found))
        })
    }

    /// What this fact says by itself.
    pub fn said_by(&self, source: Source) -> Vec<(Cell, u8)> {
        let settled = self.fact(source).and_then(|fact| self.settled_by(&[*fact]).ok());
        settled.into_iter().flatten().flat_map(|settled| self.shares(settled)).collect()
    }

    fn easiest_deduction(&self) -> Option<Deduction> {
        (1..=self.largest_group()).find_map(|size| {
            let mut found: Vec<(Vec<Fact>, Settled)> = Vec::new();
            self.visit_groups(size, |group| {
                let settled = self.settled_by(group).unwrap_or_default();
                found.extend(settled.into_iter().map(|settled| (group.to_vec(), settled)));
            });
            let (group, settled) =
                found.into_iter().min_by_key(|(group, settled)| difficulty(group, settled))?;
            Some(self.clone().with_full_budget().explained(group, settled))
        })
    }

    fn explained(&self, mut facts: Vec<Fact>, settled: Settled) -> Deduction {
        let argument = argument(&facts, &settled);
        let last = facts.len() - 1;
        if argument == Argument::Rest {
            facts.swap(settled.region.trailing_zeros() as usize, last);
        }
        // In a chain, the fact that does not touch the last one speaks first.
        if last == 2 && !facts[1].open.meets(facts[2].open) {
            facts.swap(0, 1);
        }
        let lemma = |by: &[usize], with| self.lemma(&facts, by, with);
        let lemmas = match (argument, last) {
            (Argument::Alone | Argument::Trial, _) => vec![],
            (Argument::Agreement, _) => vec![lemma(&[0], 1), lemma(&[1], 0)],
            (Argument::Rest, 1) => vec![lemma(&[0], 1)],
            (Argument::Rest, _) if !facts[0].open.meets(facts[1].open) => {
                vec![lemma(&[0], 2), lemma(&[1], 2)]
            }
            (Argument::Rest, _) => vec![lemma(&[0], 1), lemma(&[0, 1], 2)],
        };
        Deduction {
            technique: None,
            lemmas,
            argument,
            settled: self.shares(settled).collect(),
            facts,
        }
    }

    fn lemma(&self, facts: &[Fact], by: &[usize], with: usize) -> Lemma {
        let given: Vec<Fact> = by.iter().map(|&place| facts[place]).collect();
        let seen = given.iter().fold(CellSet::default(), |seen, fact| seen | fact.open);
        let cells = seen & facts[with].open;
        let is_possible = |&total: &usize| {
            let supposed = Fact { source: Source::Minimum, open: cells, need: total as isize };
            self.settled_by(&[given.as_slice(), &[supposed]].concat()).is_ok()
        };
        let room = self.room(cells);
        Lemma {
            by: by.to_vec(),
            with,
            cells,
            room,
            totals: (0..=room).filter(is_possible).collect(),
        }
    }
}

fn argument(group: &[Fact], settled: &Settled) -> Argument {
    match (group.len(), settled.region.count_ones()) {
        (1, _) => Argument::Alone,
        (_, 1) => Argument::Rest,
        (2, _) => Argument::Agreement,
        _ => Argument::Trial,
    }
}

/// Only its order matters.
fn difficulty(group: &[Fact], settled: &Settled) -> impl Ord + use<> {
    let is_tangled = group.len() == 3 && group[1].open.meets(group[2].open);
    // A clue that speaks alone is plainer than any light, however many cells it has.
    let is_plain_clue = group.len() == 1 && !group[0].is_light();
    let cells: usize = group.iter().map(|fact| fact.open.len()).sum();
    // Counting all the open cells is taught late, so any other way comes first.
    let needs_minimum = group.iter().any(|fact| fact.source == Source::Minimum);
    (
        argument(group, settled),
        needs_minimum,
        is_tangled,
        !is_plain_clue,
        cells,
        settled.presses == 0,
    )
}
