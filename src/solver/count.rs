//! The number of solutions, kept as prime powers because it can pass any integer type.

use std::fmt;

use serde::{Deserialize, Serialize};

const PRIMES: [u8; 4] = [2, 3, 5, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SolutionCount {
    exponents: [usize; PRIMES.len()],
}

impl SolutionCount {
    /// Multiplies factors from 1 to 10.
    pub(super) fn product(factors: impl Iterator<Item = u8>) -> Self {
        let mut exponents = [0; PRIMES.len()];
        for mut factor in factors {
            for (prime, exponent) in PRIMES.into_iter().zip(&mut exponents) {
                while factor.is_multiple_of(prime) {
                    factor /= prime;
                    *exponent += 1;
                }
            }
        }
        Self { exponents }
    }

    /// Each prime that divides it, with its exponent.
    pub fn powers(self) -> impl Iterator<Item = (u8, usize)> {
        PRIMES.into_iter().zip(self.exponents).filter(|&(_, exponent)| exponent > 0)
    }

    /// The plain number, if it fits.
    pub fn value(self) -> Option<u64> {
        PRIMES.into_iter().zip(self.exponents).try_fold(1_u64, |product, (prime, exponent)| {
            product.checked_mul(u64::from(prime).checked_pow(exponent.try_into().ok()?)?)
        })
    }
}

/// `1`, `2^2` or `2^4*3^2`. Scripts read this form.
impl fmt::Display for SolutionCount {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let powers: Vec<_> =
            self.powers().map(|(prime, exponent)| format!("{prime}^{exponent}")).collect();
        if powers.is_empty() { out.write_str("1") } else { out.write_str(&powers.join("*")) }
    }
}
