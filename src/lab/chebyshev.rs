//! The nullity of a square board from two polynomials over 𝔽₂.
//!
//! With f₀ = 1, f₁ = x and fₙ₊₁ = x·fₙ + fₙ₋₁, it is the degree of gcd(fₙ(x), fₙ(x + 1)).

/// Bit i is the coefficient of xⁱ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Polynomial(u128);

impl Polynomial {
    pub fn degree(self) -> usize {
        self.0.checked_ilog2().unwrap_or(0) as usize
    }

    /// The powers that occur, highest first.
    pub fn powers(self) -> impl Iterator<Item = usize> {
        (0..=self.degree()).rev().filter(move |power| self.0 >> power & 1 == 1)
    }

    fn gcd(mut self, mut other: Self) -> Self {
        while other.0 != 0 {
            while self.0 != 0 && self.degree() >= other.degree() {
                self.0 ^= other.0 << (self.degree() - other.degree());
            }
            (self, other) = (other, self);
        }
        self
    }
}

pub(crate) struct Chebyshev {
    pub plain: Polynomial,
    /// The same with x + 1 in place of x.
    pub shifted: Polynomial,
    pub gcd: Polynomial,
}

impl Chebyshev {
    /// A polynomial of this degree still fits its word.
    pub const MAX_SIDE: usize = 100;

    pub fn of_side(side: usize) -> Self {
        let run = |times_variable: fn(u128) -> u128| {
            let (_, last) = (0..side.min(Self::MAX_SIDE))
                .fold((0, 1), |(before, last), _| (last, times_variable(last) ^ before));
            Polynomial(last)
        };
        let (plain, shifted) = (run(|f| f << 1), run(|f| f << 1 ^ f));
        Self { plain, shifted, gcd: plain.gcd(shifted) }
    }

    pub fn nullity(&self) -> usize {
        self.gcd.degree()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_degree_of_the_gcd_is_the_published_nullity() {
        for [side, nullity] in
            crate::testing::reference_numbers("grid-nullity").into_iter().take(Chebyshev::MAX_SIDE)
        {
            assert_eq!(Chebyshev::of_side(side).nullity(), nullity, "side {side}");
        }
        assert_eq!(Chebyshev::of_side(4).plain.powers().collect::<Vec<_>>(), [4, 2, 0]);
    }
}
