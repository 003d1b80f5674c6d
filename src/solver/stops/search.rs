//! A best-first search through whole boards. One step of it is a run: one press, several times in a row.
//!
//! Boards are taken in order of the moves that a way through them needs at least, and then of its runs. So
//! the first way found is a shortest one, and has the fewest runs among those.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::bound::{self, Bound, Count};
use crate::algebra::Meter;
use crate::puzzle::{Board, MAX_COLORS, Rules, Run, Turn};

/// About two gigabytes. Eight dials of seven states have a third as many boards in all.
pub(crate) const MAX_POSITIONS: usize = 1 << 24;
/// Each position keeps a count for each press, so with more than eight presses there is room for fewer.
const MAX_COUNTS: usize = 8 * MAX_POSITIONS;
/// What going on from one board is counted as.
const WORK_PER_POSITION: u64 = 128;
pub(super) const MOST_WORK: u64 = MAX_POSITIONS as u64 * WORK_PER_POSITION;

/// How many moves more than the bound are allowed, in one search after another. Nearly every lock needs
/// none, and a search that allows none sees far fewer boards.
const DETOURS: [u32; 5] = [0, 2, 4, 8, u32::MAX];

/// A board, with four bits for each cell.
type Position = u64;

fn position_of(board: &Board) -> Position {
    board
        .values()
        .zip(0..)
        .map(|(value, cell): (u8, u32)| Position::from(value) << (4 * cell))
        .sum()
}

pub(super) enum Ending {
    Found(Vec<Run>),
    Exhausted,
    CutShort,
}

/// A turn, made ready to be tried on a position.
struct Mover {
    turn: Turn,
    /// Among the presses that the rules have.
    press: usize,
    /// What it adds to a position, with wrapping.
    change: Position,
    /// For each cell that it moves: the place of its bits, and how many turns each state has room for.
    rooms: Vec<(u32, [u8; 16])>,
}

impl Mover {
    fn new(rules: &Rules, turn: Turn, press: usize) -> Self {
        let mut mover = Self { turn, press, change: 0, rooms: Vec::new() };
        for (cell, steps) in rules.effect(turn.press) {
            let steps = steps * turn.sign();
            let shift = 4 * cell.index() as u32;
            mover.change = mover.change.wrapping_add_signed(i64::from(steps) << shift);
            let mut room = [0; 16];
            for value in 0..rules.colors() {
                let to_stop = if steps > 0 { rules.colors() - 1 - value } else { value };
                room[usize::from(value)] = to_stop / steps.unsigned_abs();
            }
            mover.rooms.push((shift, room));
        }
        mover
    }

    /// How often it can be made before a cell meets a stop.
    fn room(&self, position: Position) -> u8 {
        let rooms = self.rooms.iter().map(|(shift, room)| room[(position >> shift & 15) as usize]);
        rooms.fold(MAX_COLORS, u8::min)
    }
}

/// The best way to a position that is known.
#[derive(Clone, Copy)]
struct Visit {
    position: Position,
    moves: u32,
    runs: u32,
    /// The visit before, and the run from there.
    from: u32,
    mover: u8,
    times: u8,
    is_expanded: bool,
}

pub(super) struct Search<'a> {
    bound: &'a Bound,
    meter: &'a Meter<'a>,
    movers: Vec<Mover>,
    visits: Vec<Visit>,
    places: FxHashMap<Position, u32>,
    /// The counts of each visit, one after another.
    counts: Vec<Count>,
    /// The moves and the runs that a way needs at least, and the place of its last visit. Of equals, the
    /// latest comes first, since it is the farthest along.
    queue: BinaryHeap<(Reverse<u64>, u32)>,
    /// Whether the limit on moves has ruled out a run.
    has_pruned: bool,
}

impl<'a> Search<'a> {
    pub fn new(rules: &Rules, bound: &'a Bound, meter: &'a Meter<'a>) -> Self {
        let press_count = rules.pressable().count();
        let turns = rules.turns().into_iter().enumerate();
        let mut movers: Vec<Mover> =
            turns.map(|(place, turn)| Mover::new(rules, turn, place % press_count)).collect();
        movers.retain(|mover| !mover.rooms.is_empty());
        Self {
            bound,
            meter,
            movers,
            visits: Vec::new(),
            places: FxHashMap::default(),
            counts: Vec::new(),
            queue: BinaryHeap::new(),
            has_pruned: false,
        }
    }

    /// Looks only for ways of up to `most_moves`.
    pub fn run(mut self, board: &Board, goal: &Board, most_moves: usize) -> Ending {
        let most_moves = u32::try_from(most_moves).unwrap_or(u32::MAX);
        let least = bound::moves(self.bound.start.iter().copied());
        for detour in DETOURS {
            let limit = least.saturating_add(detour).min(most_moves);
            let ending = self.within(limit, position_of(board), position_of(goal));
            let could_find_more =
                self.has_pruned && limit < most_moves && !self.bound.allows_no_detour();
            if !matches!(ending, Ending::Exhausted) || !could_find_more {
                return ending;
            }
        }
        Ending::Exhausted
    }

    fn within(&mut self, limit: u32, start: Position, goal: Position) -> Ending {
        self.visits.clear();
        self.places.clear();
        self.counts.clear();
        self.has_pruned = false;
        let mut counts = self.bound.start.clone();
        let first = Visit {
            position: start,
            moves: 0,
            runs: 0,
            from: 0,
            mover: 0,
            times: 0,
            is_expanded: false,
        };
        self.offer(first, &counts, 0);

        while let Some((_, place)) = self.queue.pop() {
            let visit = &mut self.visits[place as usize];
            if std::mem::replace(&mut visit.is_expanded, true) {
                continue;
            }
            if visit.position == goal {
                return Ending::Found(self.runs_to(place));
            }
            let is_full = self.visits.len() > MAX_POSITIONS || self.counts.len() > MAX_COUNTS;
            if is_full || self.meter.spend(WORK_PER_POSITION).is_break() {
                return Ending::CutShort;
            }
            self.expand(place, limit, &mut counts);
        }
        Ending::Exhausted
    }

    /// Offers every run that can be made from a visit. `counts` is only room to work in.
    fn expand(&mut self, from: u32, limit: u32, counts: &mut [Count]) {
        let visit = self.visits[from as usize];
        let own_counts = from as usize * counts.len()..(from as usize + 1) * counts.len();
        let has_spare_moves =
            visit.moves + bound::moves(self.counts[own_counts.clone()].iter().copied()) < limit;
        for mover in 0..self.movers.len() {
            let Mover { turn, press, change, .. } = self.movers[mover];
            let sign = Count::from(turn.sign());
            if !has_spare_moves
                && self.bound.is_detour(&self.counts[own_counts.clone()], press, sign)
            {
                self.has_pruned = true;
                continue;
            }
            counts.copy_from_slice(&self.counts[own_counts.clone()]);
            let mut next = Visit {
                runs: visit.runs + 1,
                from,
                mover: mover as u8,
                is_expanded: false,
                ..visit
            };
            for times in 1..=self.movers[mover].room(visit.position) {
                next.position = next.position.wrapping_add(change);
                next.moves += 1;
                next.times = times;
                let least_moves = next.moves + self.bound.take(counts, press, sign);
                if least_moves > limit {
                    self.has_pruned = true;
                    break;
                }
                self.offer(next, counts, least_moves);
            }
        }
    }

    /// Keeps the visit, unless as good a way to its position is known.
    fn offer(&mut self, visit: Visit, counts: &[Count], least_moves: u32) {
        let place = match self.places.entry(visit.position) {
            Entry::Vacant(entry) => {
                let place = *entry.insert(self.visits.len() as u32);
                self.visits.push(visit);
                self.counts.extend_from_slice(counts);
                place
            }
            Entry::Occupied(entry) => {
                let known = &mut self.visits[*entry.get() as usize];
                if (known.moves, known.runs) <= (visit.moves, visit.runs) {
                    return;
                }
                *known = visit;
                *entry.get()
            }
        };
        let least_runs = visit.runs + self.bound.least_runs(counts);
        self.queue.push((Reverse(u64::from(least_moves) << 32 | u64::from(least_runs)), place));
    }

    fn runs_to(&self, mut place: u32) -> Vec<Run> {
        let mut runs = Vec::new();
        while place != 0 {
            let Visit { from, mover, times, .. } = self.visits[place as usize];
            runs.push(Run { turn: self.movers[usize::from(mover)].turn, times: times.into() });
            place = from;
        }
        runs.reverse();
        runs
    }
}
