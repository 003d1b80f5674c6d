//! The value of every choice, by the Walsh–Hadamard transform of the signed count of signatures.
//!
//! A choice's bits are in three parts. The lowest pick a lane of a vector, and are transformed at
//! once by adding a row of signs. The next pick a vector of a block that fits the cache, and are
//! transformed by butterflies between whole vectors. Each setting of the rest is a block of its own.

use std::ops::ControlFlow;

use pulp::{Arch, Simd, WithSimd};

use super::lanes::{LANE_BITS, LANES, Lane, Lanes, hadamard};
use super::signatures::{Signatures, parity};
use crate::algebra::effort::Meter;

/// 512 vectors of 16-bit lanes take 32 KiB.
const CACHED_BITS: usize = 9;
const MOST_BLOCK_BITS: usize = 16;
/// The vectors that are passed over at once when none of their values reaches the floor.
const GROUP: usize = 16;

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
        scan_in::<i16>(signatures, meter, floor, report)
    } else {
        scan_in::<i32>(signatures, meter, floor, report)
    }
}

fn scan_in<L: Lane>(
    signatures: &Signatures,
    meter: &Meter,
    floor: &(dyn Fn() -> i32 + Sync),
    report: &(dyn Fn(i32, u64) + Sync),
) -> ControlFlow<()> {
    let (bits, (count, each)) = (block_bits(signatures), blocks(signatures));
    let signs = &std::array::from_fn(|row| {
        Lanes(std::array::from_fn(|lane| {
            L::from(if parity((row & (lane | LANES)) as u64) { -1 } else { 1 })
        }))
    });
    meter.share(
        count,
        || vec![Lanes([L::from(0); LANES]); 1 << bits],
        |vectors, index| {
            meter.spend(each)?;
            let high = index << (LANE_BITS + bits);
            Arch::new().dispatch(Block { signatures, signs, high, vectors, floor, report });
            ControlFlow::Continue(())
        },
    )
}

/// The choices that share their highest bits.
struct Block<'a, L> {
    signatures: &'a Signatures,
    /// A row for each lowest part of a signature, and then the same rows negated.
    signs: &'a [Lanes<L>; 2 * LANES],
    high: u64,
    vectors: &'a mut [Lanes<L>],
    floor: &'a dyn Fn() -> i32,
    report: &'a dyn Fn(i32, u64),
}

impl<L: Lane> WithSimd for Block<'_, L> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, simd: S) {
        self.count_signatures(simd);
        hadamard(simd, self.vectors);
        self.report_high_values(simd);
    }
}

impl<L: Lane> Block<'_, L> {
    #[inline(always)]
    fn count_signatures<S: Simd>(&mut self, simd: S) {
        let vectors = &mut *self.vectors;
        let signs = self.signs;
        let high = self.high;
        let mask = vectors.len() - 1;
        vectors.fill(Lanes([L::from(0); LANES]));
        for entry in &self.signatures.entries {
            let is_negative = entry.is_one != parity(entry.signature & high);
            let row = entry.signature as usize % LANES + LANES * usize::from(is_negative);
            vectors[(entry.signature >> LANE_BITS) as usize & mask].add(simd, &signs[row]);
        }
    }

    #[inline(always)]
    fn report_high_values<S: Simd>(&self, simd: S) {
        let lanes_used = 1 << self.signatures.dimension.min(LANE_BITS);
        let mut floor = (self.floor)();
        for (group, vectors) in self.vectors.chunks(GROUP).enumerate() {
            let mut top = vectors[0];
            for vector in vectors {
                top.raise_to(simd, vector);
            }
            if top.greatest() < floor {
                continue;
            }
            for (place, vector) in vectors.iter().enumerate() {
                if vector.greatest() < floor {
                    continue;
                }
                let first = self.high | ((GROUP * group + place) << LANE_BITS) as u64;
                for (choice, &value) in (first..=u64::MAX).zip(&vector.0[..lanes_used]) {
                    if value.into() >= floor {
                        (self.report)(value.into(), choice);
                    }
                }
                floor = (self.floor)();
            }
        }
    }
}
