//! Polynomials over 𝔽₂. Bit `i` is the coefficient of xⁱ.

use std::mem;

use super::words::{self, BITS, Word};

#[derive(Clone, Debug)]
pub(crate) struct Polynomial {
    /// Zero from `len` on. There may be words to spare.
    words: Vec<Word>,
    /// The degree plus one, and 0 for zero.
    len: usize,
}

/// What a Chebyshev polynomial is taken of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Argument {
    X,
    XPlusOne,
}

/// `gcd = factor · a (mod b)`, and `cofactor = b / gcd`.
#[derive(Clone, Debug)]
pub(crate) struct Euclid {
    pub gcd: Polynomial,
    pub factor: Polynomial,
    pub cofactor: Polynomial,
}

impl Polynomial {
    /// 0 or 1, with room to grow to `room` coefficients.
    fn constant(value: Word, room: usize) -> Self {
        let mut words = words::zeros(room + 1);
        words[0] = value;
        Self { words, len: value }
    }

    /// fₙ, where f₀ = 1, f₁ = x and fₙ₊₁ = x·fₙ + fₙ₋₁.
    ///
    /// Over 𝔽₂ the index doubles by squaring: f₂ₙ = (fₙ + fₙ₋₁)² and f₂ₙ₊₁ = x·fₙ².
    pub fn chebyshev(n: usize, argument: Argument) -> Self {
        let room = n + 2;
        let mut before = Self::constant(0, room);
        let mut current = Self::constant(1, room);
        let mut odd = before.clone();
        let mut even = before.clone();
        for bit in (0..usize::BITS - n.leading_zeros()).rev() {
            let is_odd = n >> bit & 1 == 1;
            even.set_to_square(if is_odd { &current } else { &before });
            odd.len = 0;
            odd.words.fill(0);
            odd.add_shifted(&even, 1);
            if argument == Argument::XPlusOne {
                odd.add_shifted(&even, 0);
            }
            before.add_shifted(&current, 0);
            even.set_to_square(&before);
            mem::swap(&mut before, if is_odd { &mut even } else { &mut odd });
            mem::swap(&mut current, if is_odd { &mut odd } else { &mut even });
        }
        current
    }

    /// Squaring spreads the bits apart, because every cross term comes twice.
    fn set_to_square(&mut self, root: &Self) {
        let spread = |half: Word| {
            let steps = (0..BITS.ilog2() - 1).rev().map(|level| 1 << level);
            steps.fold(half, |bits, gap| (bits | bits << gap) & (Word::MAX / ((1 << gap) + 1)))
        };
        for (index, word) in self.words.iter_mut().enumerate() {
            *word =
                spread(root.words[index / 2] >> (index % 2 * BITS / 2) & (Word::MAX >> (BITS / 2)));
        }
        self.len = (2 * root.len).saturating_sub(1);
    }

    /// Adds `term · x^shift`, which must fit.
    #[inline]
    fn add_shifted(&mut self, term: &Self, shift: usize) {
        if term.len > 0 {
            words::add_at(&mut self.words, shift, &term.words[..term.len.div_ceil(BITS)]);
            let top = self.words[..self.len.max(term.len + shift).div_ceil(BITS)]
                .iter()
                .rposition(|&word| word != 0);
            self.len = top.map_or(0, |top| top * BITS + self.words[top].ilog2() as usize + 1);
        }
    }

    /// The extended algorithm of Euclid. `b` must not be zero.
    pub fn euclid(a: Self, b: Self) -> Euclid {
        let room = b.len;
        // Each remainder is its factor times `a`, modulo `b`.
        let mut larger = &mut (a, Self::constant(1, room));
        let mut smaller = &mut (b, Self::constant(0, room));
        while smaller.0.len > 0 {
            while let Some(shift) = larger.0.len.checked_sub(smaller.0.len) {
                larger.0.add_shifted(&smaller.0, shift);
                larger.1.add_shifted(&smaller.1, shift);
            }
            mem::swap(&mut larger, &mut smaller);
        }
        Euclid { gcd: larger.0.clone(), factor: larger.1.clone(), cofactor: smaller.1.clone() }
    }

    pub fn degree(&self) -> usize {
        self.len.saturating_sub(1)
    }

    /// The coefficients in groups of `COUNT`, a power of two, from the highest group down.
    pub fn digits<const COUNT: usize>(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.len.div_ceil(COUNT)).rev().map(|digit| {
            self.words[digit * COUNT / BITS] >> (digit * COUNT % BITS) & ((1 << COUNT) - 1)
        })
    }

    /// The powers that occur, highest first.
    pub fn powers(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.len).rev().filter(|&power| words::get(&self.words, power))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubling_gives_what_the_recurrence_does() {
        for (argument, plus_one) in [(Argument::X, 0), (Argument::XPlusOne, 1)] {
            let mut before = 0_u128;
            let mut current = 1_u128;
            for n in 0..127 {
                assert_eq!(
                    Polynomial::chebyshev(n, argument)
                        .powers()
                        .map(|power| 1_u128 << power)
                        .sum::<u128>(),
                    current,
                    "{n}"
                );
                let next = (current << 1) ^ (plus_one * current) ^ before;
                before = current;
                current = next;
            }
        }
    }
}
