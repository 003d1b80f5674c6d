//! Vectors modulo a small number.
//!
//! Every entry is below the modulus. Packed bits start at a word boundary and the unused bits of
//! their last word are zero, so whole words can be added and counted. Operations on two vectors
//! expect the same length and modulus.

use std::ops::Range;

use bitvec::vec::BitVec;

use super::words::{self, Word};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Vector(Entries);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Entries {
    Bits(BitVec),
    Digits { modulus: u8, digits: Vec<u8> },
}

use Entries::{Bits, Digits};

impl Vector {
    pub fn zero(modulus: u8, len: usize) -> Self {
        Self::filled(modulus, len, 0)
    }

    pub fn filled(modulus: u8, len: usize, value: u8) -> Self {
        if modulus == 2 {
            let mut bits = BitVec::repeat(value % 2 == 1, len);
            bits.set_uninitialized(false);
            Self(Bits(bits))
        } else {
            let digits = vec![value % modulus; len];
            Self(Digits { modulus, digits })
        }
    }

    pub fn unit(modulus: u8, len: usize, index: usize) -> Self {
        let mut unit = Self::zero(modulus, len);
        unit.set(index, 1);
        unit
    }

    pub fn from_values(modulus: u8, values: &[u8]) -> Self {
        if modulus == 2 {
            let pack = |values: &[u8]| {
                values.iter().rev().fold(0, |word, value| word << 1 | Word::from(value & 1))
            };
            Self::from_bits(values.chunks(words::BITS).map(pack).collect(), values.len())
        } else {
            Self(Digits { modulus, digits: values.iter().map(|value| value % modulus).collect() })
        }
    }

    /// The bits of `words` from `len` on must be zero.
    pub fn from_bits(words: Vec<Word>, len: usize) -> Self {
        let mut bits = BitVec::from_vec(words);
        bits.truncate(len);
        Self(Bits(bits))
    }

    /// The words of a vector modulo 2. Any other has none.
    #[inline]
    pub fn bits(&self) -> &[Word] {
        match &self.0 {
            Bits(bits) => bits.as_raw_slice(),
            Digits { .. } => &[],
        }
    }

    /// The parts, one after another.
    pub fn join(modulus: u8, parts: &[Self]) -> Self {
        let mut joined = Self::zero(modulus, parts.iter().map(Self::len).sum());
        let mut start = 0;
        for part in parts {
            let range = start..start + part.len();
            start = range.end;
            match (&mut joined.0, &part.0) {
                (Bits(all), Bits(bits)) => {
                    words::add_at(all.as_raw_mut_slice(), range.start, bits.as_raw_slice())
                }
                (Digits { digits: all, .. }, Digits { digits, .. }) => {
                    all[range].copy_from_slice(digits)
                }
                _ => debug_assert!(false, "vectors of different moduli"),
            }
        }
        joined
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        let mut part = Self::zero(self.modulus(), range.len());
        match (&mut part.0, &self.0) {
            (Bits(bits), Bits(all)) => bits.copy_from_bitslice(&all[range]),
            (Digits { digits, .. }, Digits { digits: all, .. }) => {
                digits.copy_from_slice(&all[range])
            }
            _ => debug_assert!(false, "vectors of different moduli"),
        }
        part
    }

    pub fn modulus(&self) -> u8 {
        match self.0 {
            Bits(_) => 2,
            Digits { modulus, .. } => modulus,
        }
    }

    pub fn len(&self) -> usize {
        match &self.0 {
            Bits(bits) => bits.len(),
            Digits { digits, .. } => digits.len(),
        }
    }

    /// The 64-bit words that one pass over this vector touches: the unit of a budget of work.
    pub fn words(&self) -> usize {
        match &self.0 {
            Bits(bits) => words::cost(bits.as_raw_slice()),
            Digits { digits, .. } => digits.len().div_ceil(size_of::<u64>()),
        }
    }

    pub fn get(&self, index: usize) -> u8 {
        match &self.0 {
            Bits(bits) => u8::from(bits[index]),
            Digits { digits, .. } => digits[index],
        }
    }

    /// Stores `value`, reduced by the modulus.
    pub fn set(&mut self, index: usize, value: u8) {
        match &mut self.0 {
            Bits(bits) => bits.set(index, value % 2 == 1),
            Digits { modulus, digits } => digits[index] = value % *modulus,
        }
    }

    pub fn add_at(&mut self, index: usize, amount: u8) {
        self.set(index, self.get(index) + amount);
    }

    pub fn values(&self) -> impl Iterator<Item = u8> + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    /// The indices of the entries that are not zero.
    pub fn support(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.len()).filter(|&index| self.get(index) != 0)
    }

    /// The sum of the entries as plain integers.
    pub fn weight(&self) -> usize {
        match &self.0 {
            Bits(bits) => words::weight(bits.as_raw_slice()),
            Digits { digits, .. } => digits.iter().map(|&digit| usize::from(digit)).sum(),
        }
    }

    pub fn is_zero(&self) -> bool {
        self.weight() == 0
    }

    pub fn add(&mut self, other: &Self) {
        match (&mut self.0, &other.0) {
            (Bits(bits), Bits(other)) => {
                words::add(bits.as_raw_mut_slice(), other.as_raw_slice());
            }
            (Digits { modulus, digits }, Digits { digits: other, .. }) => {
                let modulus = *modulus;
                for (digit, other) in digits.iter_mut().zip(other) {
                    // The subtraction wraps unless it is due. Unlike `%`, this vectorizes.
                    let sum = digit.wrapping_add(*other);
                    *digit = sum.min(sum.wrapping_sub(modulus));
                }
            }
            _ => debug_assert!(false, "vectors of different moduli"),
        }
    }

    pub fn add_times(&mut self, other: &Self, times: u8) {
        let times = times % self.modulus();
        if times == 0 {
            return;
        }
        match (&mut self.0, &other.0) {
            (Digits { modulus, digits }, Digits { digits: other, .. }) if times > 1 => {
                let modulus = *modulus;
                for (digit, other) in digits.iter_mut().zip(other) {
                    // The sum is below the square of the modulus, so four halvings reduce it.
                    let sum = digit.wrapping_add(other.wrapping_mul(times));
                    let sum = sum.min(sum.wrapping_sub(8 * modulus));
                    let sum = sum.min(sum.wrapping_sub(4 * modulus));
                    let sum = sum.min(sum.wrapping_sub(2 * modulus));
                    *digit = sum.min(sum.wrapping_sub(modulus));
                }
            }
            _ => self.add(other),
        }
    }

    pub fn subtract(&mut self, other: &Self) {
        self.add_times(other, self.modulus() - 1);
    }

    pub fn times(&self, factor: u8) -> Self {
        let mut product = Self::zero(self.modulus(), self.len());
        product.add_times(self, factor);
        product
    }

    pub fn dot(&self, other: &Self) -> u8 {
        let modulus = self.modulus();
        match modulus {
            2 => {
                (self
                    .bits()
                    .iter()
                    .zip(other.bits())
                    .fold(0, |sum, (a, b)| sum ^ (a & b))
                    .count_ones()
                    % 2) as u8
            }
            _ => self.values().zip(other.values()).fold(0, |sum, (a, b)| (sum + a * b) % modulus),
        }
    }

    /// Adds to each entry the two entries of `other` that stand beside its place.
    pub fn add_beside(&mut self, other: &Self) {
        if let (Bits(bits), Bits(other)) = (&mut self.0, &other.0) {
            words::add_beside::<1>(bits.as_raw_mut_slice(), other.as_raw_slice());
            bits.set_uninitialized(false);
        } else {
            for index in 1..self.len() {
                self.add_at(index, other.get(index - 1));
                self.add_at(index - 1, other.get(index));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn every_multiple_of_every_entry_is_reduced() {
        for modulus in 2..=10 {
            let pairs = || (0..modulus).flat_map(|a| (0..modulus).map(move |b| (a, b)));
            let (first, second): (Vec<u8>, Vec<u8>) = pairs().unzip();
            for times in 0..=modulus {
                let mut sum = Vector::from_values(modulus, &first);
                sum.add_times(&Vector::from_values(modulus, &second), times);
                assert!(sum.values().eq(pairs().map(|(a, b)| (a + times * b) % modulus)));
            }
        }
    }

    #[test]
    fn arithmetic_matches_plain_integers_across_word_boundaries() {
        let mut rng = seeded(1);
        for modulus in 2..=10 {
            for len in [1, 63, 64, 65, 129] {
                let mut draw =
                    || (0..len).map(|_| rng.random_range(0..modulus)).collect::<Vec<u8>>();
                let a = draw();
                let b = draw();
                let vector = |values: &[u8]| Vector::from_values(modulus, values);
                let beside =
                    |i: usize| b.get(i.wrapping_sub(1)).unwrap_or(&0) + b.get(i + 1).unwrap_or(&0);
                let expected: Vec<u8> =
                    (0..len).map(|i| (a[i] + 3 * b[i] + beside(i)) % modulus).collect();

                let mut sum = vector(&a);
                sum.add_times(&vector(&b), 3);
                sum.add_beside(&vector(&b));
                assert_eq!(sum.values().collect::<Vec<_>>(), expected);
                assert_eq!(sum.weight(), expected.iter().map(|&v| usize::from(v)).sum::<usize>());

                let joined = Vector::join(modulus, &[vector(&a), vector(&b)]);
                assert_eq!(joined.slice(len..2 * len), vector(&b));
                assert_eq!(Vector::filled(modulus, len, 1).weight(), len);
            }
        }
    }
}
