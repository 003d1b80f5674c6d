//! The reason behind a named technique, in everyday words: a short sentence for each fact, and what to do.

use super::{ChartWords, capitalized, tr};
use crate::deduction::{Deduction, Fact, Source, Technique};

fn parity(is_odd: bool) -> &'static str {
    if is_odd { "odd" } else { "even" }
}

impl ChartWords<'_> {
    /// Such as "the lit star" or "the 2".
    pub fn subject(&self, fact: &Fact) -> String {
        let kind = match fact.source {
            Source::Light(cell) if self.board.is_lit(cell) => "lit",
            Source::Light(_) => "dark",
            other => self.kind(other),
        };
        tr!(self.texts, "fact-subject", kind = kind, count = fact.need)
    }

    /// One for each of the step's facts.
    pub fn reasons(&self, step: &Deduction, technique: Technique) -> Vec<String> {
        (0..step.facts.len())
            .map(|place| capitalized(&self.reason(step, technique, place)))
            .collect()
    }

    fn reason(&self, step: &Deduction, technique: Technique, place: usize) -> String {
        let texts = self.texts;
        let fact = &step.facts[place];
        let mut name = self.subject(fact);
        if place == 1 && name == self.subject(&step.facts[0]) {
            name = tr!(texts, "fact-other-subject");
        }
        let own = parity(fact.is_odd());
        let is_first_pressed =
            step.settled.iter().any(|&(cell, _)| step.facts[0].open.contains(cell));
        match (technique, place) {
            (Technique::LastCell, _) => tr!(texts, "reason-last-cell", name = name, parity = own),
            (Technique::Spent, _) => tr!(texts, "reason-spent", name = name),
            (Technique::Full, _) => tr!(texts, "reason-full", name = name),
            (Technique::Twins | Technique::Gap, 0) => {
                tr!(texts, "reason-parity", name = name, parity = own)
            }
            (Technique::Twins, _) => tr!(texts, "reason-twin", name = name, parity = own),
            (Technique::NoRoom, 0) => tr!(texts, "reason-pairs", name = name),
            (Technique::NoRoom, _) => tr!(texts, "reason-no-room", name = name),
            (Technique::Inside, 0) => tr!(texts, "reason-takes", name = name, count = fact.need),
            (Technique::Overlap, 0) => tr!(texts, "reason-at-most", name = name, count = fact.need),
            (Technique::Inside, _) if step.presses() == 0 => {
                tr!(texts, "reason-then-none", name = name)
            }
            (Technique::Inside | Technique::Overlap, _) => {
                tr!(texts, "reason-then-all", name = name)
            }
            (Technique::Gap, _) if is_first_pressed => {
                tr!(texts, "reason-gap-outside", name = name)
            }
            (Technique::Gap, _) => tr!(texts, "reason-gap-inside", name = name),
            (Technique::Claim, 0) => tr!(texts, "reason-needs-one", name = name),
            (Technique::Claim, _) => tr!(texts, "reason-claimed", name = name),
            (Technique::Chain, 0 | 1) => tr!(texts, "reason-link", name = name, parity = own),
            (Technique::Chain, _) => {
                let ends = parity(step.facts[0].is_odd() != step.facts[1].is_odd());
                tr!(texts, "reason-ends", name = name, parity = ends)
            }
        }
    }

    pub fn conclusion_of_example(&self, step: &Deduction) -> String {
        let count = step.settled.len();
        match step.presses() {
            0 => tr!(self.texts, "example-rule-out", count = count),
            all if all == count => tr!(self.texts, "example-press", count = count),
            _ => self.conclusion(step),
        }
    }

    pub fn conclusion(&self, step: &Deduction) -> String {
        let count = step.settled.len();
        match step.presses() {
            0 => tr!(self.texts, "conclusion-rule-out", count = count),
            all if all == count => tr!(self.texts, "conclusion-press", count = count),
            presses => tr!(self.texts, "conclusion-both", count = presses),
        }
    }
}
