//! Keeps the save from growing without end. Nothing that was earned is ever dropped.

use std::collections::BTreeMap;

use super::challenge::daily_of;
use super::{Bookmark, History, Progress, Record, Step};
use crate::notation::code;
use crate::puzzle::Cell;

/// How many steps of an attempt can still be undone, or redone, one by one after it is reopened.
const MAX_STEPS: usize = 2_000;
/// Far more moves than any silver allows, so the exact count no longer matters beyond it.
const MAX_COUNTED: usize = 20_000;
/// So many presses of one cell change nothing, with any number of colors.
const FULL_CIRCLE: usize = 2_520;
/// The room for all unfinished attempts at daily skies and at puzzles that the player brought.
const MAX_BYTES: usize = 1 << 20;

impl Progress {
    pub fn bound_attempts(&mut self) {
        for unfinished in self.records.values_mut().filter_map(|record| record.unfinished.as_mut())
        {
            unfinished.history.bound();
        }
        let current = match &self.bookmark {
            Bookmark::Playing(id) | Bookmark::Left(id) => id.as_str(),
            Bookmark::NotStarted => "",
        };
        // There is no end of these, unlike levels.
        let is_passing =
            |id: &str| id != current && (code::looks_like(id) || daily_of(id).is_some());

        let passing = self.records.iter_mut().filter(|(id, _)| is_passing(id));
        let mut records: Vec<&mut Record> = passing.map(|(_, record)| record).collect();
        records.sort_by_cached_key(|record| record.attempt_bytes());
        let mut bytes = 0;
        for record in records {
            bytes += record.attempt_bytes();
            if bytes > MAX_BYTES {
                record.unfinished = None;
            }
        }
        self.records.retain(|id, record| !(is_passing(id) && record.is_blank()));
    }
}

impl Record {
    fn is_blank(&self) -> bool {
        *self == Self { code: self.code.clone(), ..Self::default() }
    }

    /// About what the attempt takes in the save.
    fn attempt_bytes(&self) -> usize {
        const PER_RECORD: usize = 200;
        const PER_STEP: usize = 10;
        const PER_CELL: usize = 5;

        let Some(unfinished) = &self.unfinished else { return 0 };
        let steps = unfinished.history.done.iter().chain(&unfinished.history.undone);
        let history: usize = steps.map(|step| PER_STEP + PER_CELL * step.cells().len()).sum();
        PER_RECORD + 2 * self.code.len() + history + PER_CELL * unfinished.marks.len()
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
        let is_operation = |step: &&Step| matches!(step, Step::Operate(_));
        let mut folded: Vec<Step> =
            self.current().iter().filter(is_operation).take(MAX_COUNTED).cloned().collect();
        let moves = without_full_circles(self.moves().collect());
        if !moves.is_empty() {
            folded.push(Step::Presses(moves));
        }
        let ruled_out = self.ruled_out();
        if !ruled_out.is_empty() {
            folded.push(Step::RuleOut(ruled_out.into_iter().collect()));
        }
        folded.extend(recent);
        self.done = folded;
    }
}

fn without_full_circles(mut moves: Vec<Cell>) -> Vec<Cell> {
    let mut times = BTreeMap::<Cell, usize>::new();
    for cell in moves.split_off(moves.len().min(MAX_COUNTED)) {
        *times.entry(cell).or_default() += 1;
    }
    for (cell, times) in times {
        moves.extend(std::iter::repeat_n(cell, times % FULL_CIRCLE));
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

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
