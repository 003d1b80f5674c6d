//! The value of every choice, by the Walsh–Hadamard transform of the signed count of signatures.
//!
//! A choice's bits are in three parts. The lowest pick a lane of a vector, and are transformed at
//! once by adding a row of signs. The next pick a vector of a block that fits the cache, and are
//! transformed by butterflies between whole vectors. Each setting of the rest is a block of its own.

use std::num::Wrapping;
use std::ops::{Add, ControlFlow, Neg, Sub};

use super::signatures::{Signatures, parity};
use crate::algebra::effort::Meter;

const LANE_BITS: usize = 5;
const LANES: usize = 1 << LANE_BITS;
/// 512 vectors of 16-bit lanes take 32 KiB.
const CACHED_BITS: usize = 9;
const MOST_BLOCK_BITS: usize = 16;

/// A number that holds every value. It never wraps, but says so to spare debug builds the checks.
trait Lane:
    Copy + Default + Sync + Add<Output = Self> + Sub<Output = Self> + Neg<Output = Self>
{
    const ONE: Self;
    fn widen(self) -> i32;
    /// Unlike the `max` of a wrapper, this becomes one instruction.
    fn larger(self, other: Self) -> Self;
}

impl Lane for Wrapping<i16> {
    const ONE: Self = Self(1);

    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    fn widen(self) -> i32 {
        self.0.into()
    }
}

impl Lane for Wrapping<i32> {
    const ONE: Self = Self(1);

    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    fn widen(self) -> i32 {
        self.0
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes<L>([L; LANES]);

// These work in place, and each is fenced off from the loop around it. Otherwise the compiler splits
// a vector into odd pieces, or vectorizes the outer loop with slow gathers.
impl<L: Lane> Lanes<L> {
    #[inline(always)]
    fn update(&mut self, other: &Self, combine: impl Fn(L, L) -> L) {
        std::hint::black_box(());
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
    }

    #[inline(always)]
    fn butterfly(&mut self, other: &mut Self) {
        std::hint::black_box(());
        for lane in 0..LANES {
            (self.0[lane], other.0[lane]) =
                (self.0[lane] + other.0[lane], self.0[lane] - other.0[lane]);
        }
    }
}

/// With many entries, a block larger than the cache is cheaper than adding them all up more often.
fn block_bits(signatures: &Signatures) -> usize {
    let wanted = signatures.entries.len().max(1).ilog2() as usize;
    wanted.clamp(CACHED_BITS, MOST_BLOCK_BITS).min(signatures.dimension.saturating_sub(LANE_BITS))
}

/// The number of blocks, and the work of each.
fn blocks(signatures: &Signatures) -> (u64, u64) {
    let bits = block_bits(signatures);
    (
        1 << signatures.dimension.saturating_sub(LANE_BITS + bits),
        (2 * signatures.entries.len() + ((bits + 2) << bits)) as u64,
    )
}

pub(super) fn work(signatures: &Signatures) -> u64 {
    let (count, each) = blocks(signatures);
    count.saturating_mul(each)
}

/// Reports (value, choice) for each choice whose value is at least `floor`, which may rise meanwhile.
pub(super) fn scan(
    signatures: &Signatures,
    meter: &Meter,
    floor: &(dyn Fn() -> i32 + Sync),
    report: &(dyn Fn(i32, u64) + Sync),
) -> ControlFlow<()> {
    if signatures.entries.len() <= i16::MAX as usize {
        scan_in::<Wrapping<i16>>(signatures, meter, floor, report)
    } else {
        scan_in::<Wrapping<i32>>(signatures, meter, floor, report)
    }
}

fn scan_in<L: Lane>(
    signatures: &Signatures,
    meter: &Meter,
    floor: &(dyn Fn() -> i32 + Sync),
    report: &(dyn Fn(i32, u64) + Sync),
) -> ControlFlow<()> {
    let (bits, (count, each)) = (block_bits(signatures), blocks(signatures));
    let (zero, lanes_used) =
        (Lanes([L::default(); LANES]), 1 << signatures.dimension.min(LANE_BITS));
    // A row for each lowest part of a signature, and then the same rows negated.
    let signs: [Lanes<L>; 2 * LANES] = std::array::from_fn(|row| {
        Lanes(std::array::from_fn(|lane| {
            if parity((row & (lane | LANES)) as u64) { -L::ONE } else { L::ONE }
        }))
    });
    meter.share(
        count,
        || vec![zero; 1 << bits],
        |block, index| {
            meter.spend(each)?;
            let high = index << (LANE_BITS + bits);
            pulp::Arch::new().dispatch(
                #[inline(always)]
                || {
                    let (block, mask) = (&mut block[..], (1 << bits) - 1);
                    block.fill(zero);
                    for entry in &signatures.entries {
                        let is_negative = entry.is_one != parity(entry.signature & high);
                        let sum = &mut block[(entry.signature >> LANE_BITS) as usize & mask];
                        sum.update(
                            &signs[entry.signature as usize % LANES
                                + LANES * usize::from(is_negative)],
                            L::add,
                        );
                    }
                    transform(block);
                    let mut least = floor();
                    for (group, vectors) in block.chunks(16).enumerate() {
                        let mut top = vectors[0];
                        for vector in vectors {
                            top.update(vector, L::larger);
                        }
                        if greatest(&top) < least {
                            continue;
                        }
                        for (place, vector) in vectors.iter().enumerate() {
                            if greatest(vector) >= least {
                                for (lane, value) in vector
                                    .0
                                    .iter()
                                    .enumerate()
                                    .take(lanes_used)
                                    .filter(|(_, value)| value.widen() >= least)
                                {
                                    report(
                                        value.widen(),
                                        high | ((16 * group + place) << LANE_BITS | lane) as u64,
                                    );
                                }
                                least = floor();
                            }
                        }
                    }
                },
            );
            ControlFlow::Continue(())
        },
    )
}

#[inline(always)]
fn greatest<L: Lane>(vector: &Lanes<L>) -> i32 {
    let mut top = vector.0[0];
    for value in vector.0 {
        top = top.larger(value);
    }
    top.widen()
}

#[inline(always)]
fn transform<L: Lane>(block: &mut [Lanes<L>]) {
    for level in 0..block.len().ilog2() {
        for run in block.chunks_exact_mut(2 << level) {
            let (low, high) = run.split_at_mut(1 << level);
            for (low, high) in low.iter_mut().zip(high) {
                low.butterfly(high);
            }
        }
    }
}
