//! How many moves a board needs at least: as many as it would with no stops in the way.

use crate::algebra::{Unsolved, WholeSolutions, solve_whole};
use crate::puzzle::{Board, Rules};

/// How often a press has yet to be made, forward less backward.
pub(super) type Count = i32;

/// Larger counts could overflow as a search adds to them.
const MAX_COUNT: i64 = 1 << 20;

pub(super) struct Bound {
    /// The counts at the start, for each press that the rules have. It is empty if they are not known.
    pub start: Vec<Count>,
    /// Counts that change nothing, if there are any. Any multiple may be added.
    idle: Option<Vec<Count>>,
    /// For each press, the most that it can be made in a row.
    longest_runs: Vec<u32>,
    is_one_way: bool,
}

impl Bound {
    /// `None` if no counts at all lead from the board to the goal.
    pub fn new(rules: &Rules, board: &Board, goal: &Board) -> Option<Self> {
        let mut columns = Vec::new();
        let mut longest_runs = Vec::new();
        for press in rules.pressable() {
            let mut column = vec![0; rules.cell_count()];
            let mut largest = 1;
            for (cell, steps) in rules.effect(press) {
                column[cell.index()] = steps.into();
                largest = largest.max(steps.unsigned_abs());
            }
            columns.push(column);
            longest_runs.push(u32::from((rules.colors() - 1) / largest).max(1));
        }
        let change =
            goal.values().zip(board.values()).map(|(to, from)| i64::from(to) - i64::from(from));
        let (start, idle) = match solve_whole(&columns, &change.collect::<Vec<_>>()) {
            Ok(solutions) => usable(solutions).unwrap_or_default(),
            Err(Unsolved::Overflow) => Default::default(),
            Err(Unsolved::NoSolution) => return None,
        };
        let mut bound =
            Self { start: Vec::new(), idle, longest_runs, is_one_way: !rules.turning().both_ways };
        let mut start = start;
        bound.shorten(&mut start);
        bound.start = start;
        Some(bound)
    }

    /// Whether a run that the counts do not call for can never be part of a way.
    pub fn allows_no_detour(&self) -> bool {
        self.is_one_way && self.idle.is_none() && !self.start.is_empty()
    }

    /// Takes `times` of a press from the counts, and returns the moves that they then call for.
    pub fn take(&self, counts: &mut [Count], press: usize, times: Count) -> u32 {
        if let Some(count) = counts.get_mut(press) {
            *count -= times;
        }
        self.shorten(counts)
    }

    /// Whether one more move of this press, by `sign`, is sure to leave more to do.
    pub fn is_detour(&self, counts: &[Count], press: usize, sign: Count) -> bool {
        self.idle.is_none() && counts.get(press).is_some_and(|&count| count * sign <= 0)
    }

    /// The runs that the counts call for at least.
    pub fn least_runs(&self, counts: &[Count]) -> u32 {
        if self.idle.is_some() {
            return 0;
        }
        let runs = counts.iter().zip(&self.longest_runs);
        runs.map(|(count, &longest)| count.unsigned_abs().div_ceil(longest)).sum()
    }

    /// Adds the multiple of the idle counts that leaves the fewest moves, and returns those.
    fn shorten(&self, counts: &mut [Count]) -> u32 {
        let mut fewest = moves(counts.iter().copied());
        let Some(idle) = &self.idle else { return fewest };
        // The moves fall and then rise with the multiple, so the first low point is the lowest.
        for sign in [1, -1] {
            loop {
                let shifted =
                    moves(counts.iter().zip(idle).map(|(count, step)| count + sign * step));
                if shifted >= fewest {
                    break;
                }
                fewest = shifted;
                for (count, step) in counts.iter_mut().zip(idle) {
                    *count += sign * step;
                }
            }
        }
        fewest
    }
}

pub(super) fn moves(counts: impl Iterator<Item = Count>) -> u32 {
    counts.map(Count::unsigned_abs).sum()
}

/// With two independent ways of changing nothing, the smallest counts would take a search of their own.
fn usable(solutions: WholeSolutions) -> Option<(Vec<Count>, Option<Vec<Count>>)> {
    let narrowed = |numbers: &[i64]| -> Option<Vec<Count>> {
        let fits = numbers.iter().all(|number| (-MAX_COUNT..MAX_COUNT).contains(number));
        fits.then(|| numbers.iter().map(|&number| number as Count).collect())
    };
    match &solutions.kernel[..] {
        [] => Some((narrowed(&solutions.one)?, None)),
        [idle] => Some((narrowed(&solutions.one)?, Some(narrowed(idle)?))),
        _ => None,
    }
}
