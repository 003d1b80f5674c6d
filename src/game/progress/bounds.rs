//! Keeps the save from growing without end. Nothing that was earned or played is dropped unasked.

use std::collections::BTreeMap;

use super::{Progress, Record};
use crate::game::{History, Step, daily_of};
use crate::notation::code;
use crate::puzzle::Turn;

/// How many steps of an attempt can still be undone, or redone, one by one after it is reopened.
const MAX_STEPS: usize = 2_000;
/// Far more moves than any silver allows, so the exact count no longer matters beyond it.
const MAX_COUNTED: usize = 20_000;
/// So many presses of one cell change nothing, with any number of colors.
const FULL_CIRCLE: usize = 2_520;

impl Progress {
    /// Folds very long histories, and forgets the puzzles that were only looked at.
    pub fn bound_attempts(&mut self) {
        for unfinished in self.records.values_mut().filter_map(|record| record.unfinished.as_mut())
        {
            unfinished.history.bound();
        }
        let current = self.bookmark.id();
        self.records.retain(|id, record| {
            // There is no end of these, unlike levels.
            let is_passing = code::looks_like(id) || daily_of(id).is_some();
            !is_passing || current == Some(id) || !record.is_blank()
        });
    }

    /// How many unfinished attempts there are, besides the one at the last puzzle opened.
    pub fn other_attempts(&self) -> usize {
        let others = self.records.iter().filter(|(id, _)| self.bookmark.id() != Some(id));
        others.filter(|(_, record)| record.unfinished.is_some()).count()
    }

    /// Only the player asks for this, when the storage is full.
    pub fn drop_other_attempts(&mut self) {
        for (id, record) in &mut self.records {
            if self.bookmark.id() != Some(id) {
                record.unfinished = None;
            }
        }
    }
}

impl Record {
    fn is_blank(&self) -> bool {
        *self == Self { code: self.code.clone(), played_at: self.played_at, ..Self::default() }
    }
}

impl History {
    /// Folds the oldest steps into one. The board stays the same, and so does the medal in reach.
    fn bound(&mut self) {
        self.undone.drain(..self.undone.len().saturating_sub(MAX_STEPS));
        if self.done.len() <= MAX_STEPS + 1 {
            return;
        }
        let recent = self.done.split_off(self.done.len() - MAX_STEPS);
        let stays =
            |step: &&Step| !matches!(step, Step::Presses(_) | Step::Turns(_) | Step::RuleOut(_));
        let mut folded: Vec<Step> =
            self.current().iter().filter(stays).take(MAX_COUNTED).cloned().collect();
        let turns = without_full_circles(self.turns().collect());
        if turns.iter().any(|turn| turn.is_backward) {
            folded.push(Step::Turns(turns));
        } else if !turns.is_empty() {
            folded.push(Step::Presses(turns.into_iter().map(|turn| turn.press).collect()));
        }
        let ruled_out = self.ruled_out();
        if !ruled_out.is_empty() {
            folded.push(Step::RuleOut(ruled_out.into_iter().collect()));
        }
        folded.extend(recent);
        self.done = folded;
    }
}

fn without_full_circles(mut moves: Vec<Turn>) -> Vec<Turn> {
    let mut times = BTreeMap::<Turn, usize>::new();
    for turn in moves.split_off(moves.len().min(MAX_COUNTED)) {
        *times.entry(turn).or_default() += 1;
    }
    for (turn, times) in times {
        moves.extend(std::iter::repeat_n(turn, times % FULL_CIRCLE));
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Cell;

    #[test]
    fn a_cross_outlasts_the_folding_of_a_long_history() {
        let mut history = History::default();
        history.take(Step::RuleOut(vec![Cell::new(3)]));
        for _ in 0..2 * MAX_STEPS {
            history.take(Step::RuleOut(vec![Cell::new(4)]));
        }
        history.bound();
        assert!(history.done.len() < 2 * MAX_STEPS);
        assert_eq!(history.ruled_out(), [Cell::new(3)].into());
    }
}
