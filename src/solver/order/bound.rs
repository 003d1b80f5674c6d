//! The least length that an order can have, from the ordinary solutions alone.

use super::{Bits, Obstacle, Start};
use crate::puzzle::Order;

/// With more quiet patterns, so few boards can be reached that a search needs no bound.
const MAX_QUIET: usize = 10;

/// An ordinary solution that the presses of an order could sum to.
struct Sum {
    presses: Bits,
    /// What the length of such an order must leave modulo 4, where that is known.
    remainder: Option<u32>,
}

pub(super) struct Bound(Vec<Sum>);

impl Bound {
    pub fn new(start: &Start, one: Bits, quiet: &[Bits]) -> Result<Self, Obstacle> {
        if quiet.len() > MAX_QUIET {
            return Ok(Self(Vec::new()));
        }
        let mut solutions = vec![one];
        for pattern in quiet {
            let others: Vec<Bits> = solutions.iter().map(|solution| solution ^ pattern).collect();
            solutions.extend(others);
        }
        let any_length = |presses| Sum { presses, remainder: None };
        if !keeps_count(start) {
            return Ok(Self(solutions.into_iter().map(any_length).collect()));
        }
        if start.only == Order::Lit {
            // Every press is on a lit cell, so the count is minus the length.
            let sum = |presses| Sum {
                presses,
                remainder: Some((4 - u32::from(count(start, presses))) % 4),
            };
            return Ok(Self(solutions.into_iter().map(sum).collect()));
        }
        // The last press is on a lit cell. So the lit ones lead by one, or by none after a dark start.
        let needed = if start.only.wants_lit(start.moves_made) { 3 } else { 0 };
        let counts: Vec<u8> = solutions.iter().map(|&presses| count(start, presses)).collect();
        if !counts.contains(&needed) {
            let possible = (0..4).filter(|count| counts.contains(count)).collect();
            return Err(Obstacle::Count { possible, needed });
        }
        solutions.retain(|&presses| count(start, presses) == needed);
        Ok(Self(solutions.into_iter().map(any_length).collect()))
    }

    /// Of a whole order that begins with `depth` moves, which sum to `pressed`.
    pub fn least_length(&self, pressed: Bits, depth: u32) -> u32 {
        let length = |sum: &Sum| {
            let least = depth + (sum.presses ^ pressed).count_ones();
            least + sum.remainder.map_or(0, |remainder| remainder.wrapping_sub(least) % 4)
        };
        self.0.iter().map(length).min().unwrap_or(depth)
    }
}

/// Whether [`count`] is the same for any order and any repeats: each press flips its own cell, and
/// links go both ways.
fn keeps_count(start: &Start) -> bool {
    (0..start.flips.len()).all(|cell| {
        let is_mutual = |other| start.flips(cell, other) == start.flips(other, cell);
        start.flips(cell, cell) && (0..cell).all(is_mutual)
    })
}

/// The presses on dark cells less those on lit cells, modulo 4.
fn count(start: &Start, presses: Bits) -> u8 {
    let mut board = start.board;
    let mut count = 0;
    for cell in (0..start.flips.len()).filter(|cell| presses >> cell & 1 == 1) {
        let is_lit = board >> cell & 1 == 1;
        count += if is_lit { 3 } else { 1 };
        board ^= start.flips[cell];
    }
    count % 4
}
