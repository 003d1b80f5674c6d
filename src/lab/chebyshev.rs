//! The nullity of a square board from two polynomials over 𝔽₂.
//!
//! With f₀ = 1, f₁ = x and fₙ₊₁ = x·fₙ + fₙ₋₁, it is the degree of gcd(fₙ(x), fₙ(x + 1)).

use crate::algebra::{Argument, Polynomial};

pub(crate) struct Chebyshev {
    pub plain: Polynomial,
    /// The same with x + 1 in place of x.
    pub shifted: Polynomial,
    pub gcd: Polynomial,
}

impl Chebyshev {
    /// The end of the Observatory's chart.
    pub const MAX_SIDE: usize = 100;

    pub fn of_side(side: usize) -> Self {
        let [plain, shifted] =
            [Argument::X, Argument::XPlusOne].map(|argument| Polynomial::chebyshev(side, argument));
        Self { gcd: Polynomial::euclid(shifted.clone(), plain.clone()).gcd, plain, shifted }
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
