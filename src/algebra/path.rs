//! Rows of bits under M, the matrix that gives each place the sum of the two beside it.
//!
//! Let eⱼ be the unit rows, and mirror them beyond both ends with a zero between: e₋₁ = 0 and
//! e₋₂ = e₀. Then M·eⱼ = eⱼ₋₁ + eⱼ₊₁ everywhere, and over 𝔽₂ also Mᵏ·eⱼ = eⱼ₋ₖ + eⱼ₊ₖ whenever k is
//! a power of two.

use std::mem;

use super::Polynomial;
use super::words::{self, Word};

/// From this width, a table of all 256 sums of eight terms pays for itself.
const WIDE: usize = 400;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Path {
    pub width: usize,
}

impl Path {
    pub fn unit(self, index: usize) -> Vec<Word> {
        let mut row = words::zeros(self.width);
        words::flip(&mut row, index);
        row
    }

    /// Adds Mᵏ·`row`, for a power of two `K` that is at most the width.
    #[inline]
    pub fn add_power<const K: usize>(self, sum: &mut [Word], row: &[Word]) {
        words::add_beside::<K>(sum, row);
        words::trim(sum, self.width);
        if K > 1 {
            let mirrored = |bits: Word| [bits.reverse_bits() >> (words::BITS + 1 - K)];
            let mut far_end = [0];
            let far_start = self.width + 1 - K;
            words::add_from(&mut far_end, row, far_start);
            words::add(sum, &mirrored(row[0]));
            words::add_at(sum, far_start, &mirrored(far_end[0]));
        }
    }

    /// p(M)·`row`.
    pub fn apply(self, polynomial: &Polynomial, row: &[Word]) -> Vec<Word> {
        if self.width < WIDE {
            self.horner::<1>(polynomial, row)
        } else {
            self.horner::<8>(polynomial, row)
        }
    }

    /// Horner's rule, taking `K` coefficients at a step.
    fn horner<const K: usize>(self, polynomial: &Polynomial, row: &[Word]) -> Vec<Word> {
        let size = row.len();
        // Entry i is q(M)·row, where the bits of i are the coefficients of q.
        let mut table = [&words::zeros(self.width), row].concat();
        table.resize(size << K, 0);
        for entry in 2..1_usize << K {
            let (known, rest) = table.split_at_mut(entry * size);
            let sum = &mut rest[..size];
            let part = |index: usize| &known[index * size..][..size];
            if entry.is_power_of_two() {
                self.add_power::<1>(sum, part(entry / 2));
            } else {
                sum.copy_from_slice(part(entry & (entry - 1)));
                words::add(sum, part(1 << entry.trailing_zeros()));
            }
        }
        let mut value = words::zeros(self.width);
        let mut next = words::zeros(self.width);
        for digit in polynomial.digits::<K>() {
            next.copy_from_slice(&table[digit * size..][..size]);
            self.add_power::<K>(&mut next, &value);
            mem::swap(&mut value, &mut next);
        }
        value
    }

    /// The row that g(M) sends to `row`, if there is one, and otherwise a row of no meaning.
    /// `divisor` must divide the characteristic polynomial of M.
    ///
    /// With d the degree, g(M)·eⱼ is one pattern centered on j, which ends at j + d. So this is long
    /// division. What is mirrored at the start stays below d, where only the remainder lies.
    pub fn divide(self, row: &[Word], divisor: &Polynomial) -> Vec<Word> {
        let degree = divisor.degree();
        let around = Self { width: 2 * degree + 1 };
        let pattern = around.apply(divisor, &around.unit(degree));
        let mut rest = words::zeros(degree + self.width);
        let mut quotient = words::zeros(self.width);
        words::add_at(&mut rest, degree, row);
        for place in (0..self.width - degree).rev() {
            if words::get(&rest, place + 2 * degree) {
                words::add_at(&mut rest, place, &pattern);
                words::flip(&mut quotient, place);
            }
        }
        quotient
    }

    /// p(M)·e₀, p(M)·e₁ and so on, given the first. They follow the recurrence of the unit rows.
    pub fn images(self, first: Vec<Word>) -> impl Iterator<Item = Vec<Word>> {
        let mut before = words::zeros(self.width);
        let mut current = first;
        std::iter::repeat_with(move || {
            self.add_power::<1>(&mut before, &current);
            mem::swap(&mut before, &mut current);
            before.clone()
        })
    }
}
