//! Tries the members of one class's list as the best class, against another's as the runner-up.
//!
//! Two looks fix a choice up to a few free bits. It is built as a leader's part plus a runner's part,
//! so that a third class's entries under it are the sum of two rows of bits made beforehand.

use std::ops::ControlFlow;

use super::class::{Class, Listed};
use crate::algebra::effort::Meter;
use crate::algebra::lightest::signatures::{Best, Signatures, combine};
use crate::algebra::lightest::span::Span;
use crate::algebra::words::{self, Word};

/// The runners of one task stay in the first cache while the leaders stream past.
const RUNNERS_AT_ONCE: usize = 96;
/// This bounds the memory for the leaders' rows: 32 MiB.
const LEADER_WORDS: usize = 1 << 22;

/// How to move a choice that the first class cannot tell apart, so that the second sees a given look.
pub(super) struct Pairing {
    span: Span,
    /// Choices that neither class sees.
    pub free: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Part {
    /// Only parts with the same key have a choice in common.
    key: u64,
    value: i32,
    choice: u64,
}

pub(super) struct Trial<'a> {
    pub whole: &'a Signatures,
    pub runner_class: &'a Class,
    /// Either of the other two classes.
    pub third: &'a Class,
    pub pairing: &'a Pairing,
    pub best: &'a Best,
    pub meter: &'a Meter<'a>,
}

impl Pairing {
    pub fn new(leader: &Class, runner: &Class) -> Self {
        let mut span = Span::default();
        let free = leader
            .unseen
            .iter()
            .filter_map(|&choice| span.insert(runner.look(choice), choice))
            .collect();
        Self { span, free }
    }
}

impl Trial<'_> {
    /// Both lists have their greatest value first.
    pub fn run(&self, leaders: &[Listed], runners: &[Listed]) -> ControlFlow<()> {
        let Some(top) = leaders.first().map(|leader| leader.value) else {
            return ControlFlow::Continue(());
        };
        let leaders =
            &leaders[..leaders.partition_point(|leader| 4 * leader.value >= self.best.value())];
        let runners = &runners
            [..runners.partition_point(|runner| top + 3 * runner.value >= self.best.value())];
        let runners = self.parts(runners, |_, correction| correction);
        let size = words::cost(&self.third.start);
        let free = &self.pairing.free;
        let parts = self.parts(leaders, |choice, correction| choice ^ correction);
        for alike in parts.chunk_by(|a, b| a.key == b.key) {
            let matching = &runners[runners.partition_point(|runner| runner.key < alike[0].key)..];
            let matching =
                &matching[..matching.partition_point(|runner| runner.key == alike[0].key)];
            for batch in alike.chunks(((LEADER_WORDS / size) >> free.len()).max(1)) {
                if matching.is_empty() {
                    break;
                }
                let spread = |part: &Part| {
                    let part = *part;
                    (0..1 << free.len())
                        .map(move |bits| Part { choice: part.choice ^ combine(free, bits), ..part })
                };
                let batch: Vec<Part> = batch.iter().flat_map(spread).collect();
                self.meter.spend(batch.len() as u64 * size as u64 * 4)?;
                let mut rows = self.third.start.repeat(batch.len());
                self.add_rows(&mut rows, &batch);
                let tasks = matching.len().div_ceil(RUNNERS_AT_ONCE) as u64;
                self.meter.share(tasks, Vec::new, |scratch, task| {
                    let from = task as usize * RUNNERS_AT_ONCE;
                    self.compare(
                        &batch,
                        &rows,
                        &matching[from..matching.len().min(from + RUNNERS_AT_ONCE)],
                        scratch,
                    )
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// By key, and then with the greatest value first.
    fn parts(&self, members: &[Listed], part: impl Fn(u64, u64) -> u64) -> Vec<Part> {
        let split = |member: &Listed| {
            let (key, correction) = self.pairing.span.reduce(self.runner_class.look(member.choice));
            Part { key, value: member.value, choice: part(member.choice, correction) }
        };
        let mut parts: Vec<Part> = members.iter().map(split).collect();
        parts.sort_by_key(|part| part.key);
        parts
    }

    #[inline(always)]
    fn add_rows(&self, rows: &mut [Word], parts: &[Part]) {
        for (row, part) in rows.chunks_exact_mut(self.third.start.len()).zip(parts) {
            self.third.add_changes(row, part.choice);
        }
    }

    fn compare(
        &self,
        leaders: &[Part],
        leader_rows: &[Word],
        runners: &[Part],
        runner_rows: &mut Vec<Word>,
    ) -> ControlFlow<()> {
        let size = self.third.start.len();
        let top = runners[0].value;
        let bottom = runners[runners.len() - 1].value;
        let count = leaders.partition_point(|leader| {
            leader.value >= bottom && leader.value + 3 * top >= self.best.value()
        });
        if count == 0 {
            return ControlFlow::Continue(());
        }
        let pairs = (count as u64 + 16) * runners.len() as u64;
        self.meter.spend(pairs * words::cost(&self.third.start) as u64 / 4)?;
        runner_rows.clear();
        runner_rows.resize(runners.len() * size, 0);
        pulp::Arch::new().dispatch(
            #[inline(always)]
            || {
                self.add_rows(runner_rows, runners);
                for (leader, leader_row) in
                    leaders[..count].iter().zip(leader_rows.chunks_exact(size))
                {
                    let mut target = self.best.value();
                    for (runner, runner_row) in runners.iter().zip(runner_rows.chunks_exact(size)) {
                        let third =
                            self.third.len - 2 * words::distance(leader_row, runner_row) as i32;
                        // The fourth class can add no more than the runner-up does.
                        if leader.value + 2 * runner.value + third >= target
                            && third <= runner.value
                        {
                            let choice = leader.choice ^ runner.choice;
                            self.meter.spend(self.whole.entries.len() as u64 / 2)?;
                            self.best.offer(self.whole.value(choice), choice);
                            target = self.best.value();
                        }
                    }
                }
                ControlFlow::Continue(())
            },
        )
    }
}
