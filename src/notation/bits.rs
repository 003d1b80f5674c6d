//! Packs numbers into bytes for share codes, the most significant bit first.

use bitvec::prelude::*;

/// The bits that hold any number below `count`.
pub(super) fn width_for(count: usize) -> usize {
    count.next_power_of_two().ilog2() as usize
}

#[derive(Default)]
pub(super) struct BitWriter(BitVec<u8, Msb0>);

impl BitWriter {
    pub fn fixed(&mut self, value: usize, width: usize) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    /// A number of any size: four bits at a time from the low end, each group after a bit that
    /// says whether another follows.
    pub fn number(&mut self, mut value: usize) {
        loop {
            self.0.push(value > 15);
            self.fixed(value & 15, 4);
            value >>= 4;
            if value == 0 {
                return;
            }
        }
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.0.set_uninitialized(false);
        self.0.into_vec()
    }
}

/// Every read gives `None` when the bits run out.
pub(super) struct BitReader<'a>(&'a BitSlice<u8, Msb0>);

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.view_bits())
    }

    pub fn fixed(&mut self, width: usize) -> Option<usize> {
        let field = self.0.get(..width)?;
        self.0 = &self.0[width..];
        Some(field.iter().by_vals().fold(0, |value, bit| value << 1 | usize::from(bit)))
    }

    /// Reads the next field only if it has this value, and says whether it had.
    pub fn skip_if(&mut self, value: usize, width: usize) -> bool {
        let mut ahead = Self(self.0);
        let is_next = ahead.fixed(width) == Some(value);
        if is_next {
            *self = ahead;
        }
        is_next
    }

    /// Numbers stop at 16 bits, which is past every limit of a puzzle.
    pub fn number(&mut self) -> Option<usize> {
        let mut value = 0;
        for shift in [0, 4, 8, 12] {
            let more = self.fixed(1)? == 1;
            value |= self.fixed(4)? << shift;
            if !more {
                return Some(value);
            }
        }
        None
    }

    /// Whether only the zeros that fill the last byte are left.
    pub fn is_spent(&self) -> bool {
        self.0.len() < 8 && self.0.not_any()
    }
}
