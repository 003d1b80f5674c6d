//! The named ways to settle cells, for two colors. Each is a step that the general engine finds too.
//!
//! A *count* is a number, a line or the minimum. One fact is *in* another if all its open cells are among
//! the other's.

use serde::{Deserialize, Serialize};

use super::{CellSet, Fact};

/// From the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Technique {
    /// A star has one open cell.
    LastCell,
    /// A count is 0.
    Spent,
    /// A count equals its open cells.
    Full,
    /// Two facts have the same open cells but for one.
    Twins,
    /// A star that takes an even number is in a count of 1.
    NoRoom,
    /// A count is in a count, and what is left is spent or full.
    Inside,
    /// Two counts share cells, and one needs all its others.
    Overlap,
    /// A star is in a count that skips just one cell.
    Gap,
    /// A star that takes an odd number is in a count of 1.
    Claim,
    /// Two facts of two cells each are linked, and a third sees both ends.
    Chain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Finding {
    pub technique: Technique,
    pub press: CellSet,
    pub rule_out: CellSet,
}

impl Technique {
    pub const ALL: [Self; 10] = [
        Self::LastCell,
        Self::Spent,
        Self::Full,
        Self::Twins,
        Self::NoRoom,
        Self::Inside,
        Self::Overlap,
        Self::Gap,
        Self::Claim,
        Self::Chain,
    ];

    /// As scripts, addresses and translations spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::LastCell => "last-cell",
            Self::Spent => "spent",
            Self::Full => "full",
            Self::Twins => "twins",
            Self::NoRoom => "no-room",
            Self::Inside => "inside",
            Self::Overlap => "overlap",
            Self::Gap => "gap",
            Self::Claim => "claim",
            Self::Chain => "chain",
        }
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.key().eq_ignore_ascii_case(key))
    }

    /// How many facts it takes.
    pub fn grade(self) -> usize {
        match self {
            Self::LastCell | Self::Spent | Self::Full => 1,
            Self::Chain => 3,
            _ => 2,
        }
    }

    fn presses(self, cells: CellSet) -> Option<Finding> {
        Some(Finding { technique: self, press: cells, rule_out: CellSet::default() })
    }

    fn rules_out(self, cells: CellSet) -> Option<Finding> {
        Some(Finding { technique: self, press: CellSet::default(), rule_out: cells })
    }
}

/// Exactly how many presses the fact takes, if it says so. An odd star with two open cells takes one.
fn count(fact: &Fact) -> Option<isize> {
    if !fact.is_light() || (fact.is_odd() && fact.open.len() == 2) { Some(fact.need) } else { None }
}

fn size(cells: CellSet) -> isize {
    cells.len() as isize
}

/// What one fact says by itself.
pub(crate) fn alone(fact: &Fact) -> Option<Finding> {
    match (fact.is_light(), size(fact.open)) {
        (_, 0) => None,
        (true, 1) if fact.is_odd() => Technique::LastCell.presses(fact.open),
        (true, 1) => Technique::LastCell.rules_out(fact.open),
        (false, _) if fact.need == 0 => Technique::Spent.rules_out(fact.open),
        (false, cells) if fact.need == cells => Technique::Full.presses(fact.open),
        _ => None,
    }
}

/// What `first` tells about `second`, by the easiest technique that fits. They must share a cell.
fn together(first: &Fact, second: &Fact) -> Option<Finding> {
    let rest = second.open - first.open;
    if rest.is_empty() {
        return None;
    }
    if !first.open.is_within(second.open) {
        return overlap(first, second, rest);
    }
    if size(rest) == 1 {
        let is_pressed = first.is_odd() != second.is_odd();
        return if is_pressed {
            Technique::Twins.presses(rest)
        } else {
            Technique::Twins.rules_out(rest)
        };
    }
    let outer = count(second)?;
    match count(first) {
        Some(inner) if outer == inner => Technique::Inside.rules_out(rest),
        Some(inner) if outer - inner == size(rest) => Technique::Inside.presses(rest),
        Some(_) => None,
        None if outer == 1 && first.is_odd() => Technique::Claim.rules_out(rest),
        None if outer == 1 => Technique::NoRoom.rules_out(first.open),
        None if outer == size(second.open) - 1 => {
            let is_met_by_all = (size(first.open) % 2 == 1) == first.is_odd();
            Technique::Gap.presses(if is_met_by_all { first.open } else { rest })
        }
        None => None,
    }
}

/// The shared cells can take no more than `first` does, and `second` needs all of the `rest` besides.
fn overlap(first: &Fact, second: &Fact, rest: CellSet) -> Option<Finding> {
    if count(second)? - count(first)? != size(rest) {
        return None;
    }
    Some(Finding { technique: Technique::Overlap, press: rest, rule_out: first.open - second.open })
}

/// The two links make a pair of their ends, which then speaks as a star would.
fn chained(one: &Fact, other: &Fact, third: &Fact) -> Option<Finding> {
    let ends = (one.open - other.open) | (other.open - one.open);
    if !ends.is_within(third.open) {
        return None;
    }
    let source = super::Source::Light(ends.iter().next()?);
    let pair = Fact { source, open: ends, need: (one.is_odd() != other.is_odd()).into() };
    Some(Finding { technique: Technique::Chain, ..together(&pair, third)? })
}

/// Visits each step that takes `grade` of these facts, with the facts in the order in which they speak.
pub(crate) fn visit(facts: &[Fact], grade: usize, mut visit: impl FnMut(&[&Fact], Finding)) {
    let mut offer = |group: &[&Fact], found: Option<Finding>| {
        if let Some(found) = found {
            visit(group, found);
        }
    };
    for (place, one) in facts.iter().enumerate() {
        if grade == 1 {
            offer(&[one], alone(one));
            continue;
        }
        for other in facts[..place].iter().filter(|other| other.open.meets(one.open)) {
            if grade == 2 {
                offer(&[one, other], together(one, other));
                offer(&[other, one], together(other, one));
            } else if one.open.len() == 2 && other.open.len() == 2 && one.open != other.open {
                for third in facts {
                    offer(&[other, one, third], chained(other, one, third));
                }
            }
        }
    }
}
