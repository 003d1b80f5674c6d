//! Solves the classic game in a few sweeps, whatever its size.
//!
//! Presses `t` in the top row leave `r + C t` in the bottom row, where `r` is what a plain sweep
//! leaves. With f the Chebyshev polynomials, C = f_height(M + I), and f_width(M) = 0. So C is
//! inverted by Euclid's algorithm on two polynomials, and their gcd holds the quiet patterns.

use super::Witness;
use super::sweep::{remainder, sweep};
use crate::algebra::words::{self, Word};
use crate::algebra::{Argument, Euclid, Factored, Generator, Path, Polynomial, Vector, eliminate};
use crate::puzzle::Rectangle;

#[derive(Debug)]
pub(super) struct Sweeper {
    rectangle: Rectangle,
    path: Path,
    euclid: Euclid,
}

impl Sweeper {
    pub fn new(rectangle: Rectangle) -> Self {
        let Rectangle { width, height } = rectangle;
        let euclid = Polynomial::euclid(
            Polynomial::chebyshev(height, Argument::XPlusOne),
            Polynomial::chebyshev(width, Argument::X),
        );
        Self { rectangle, path: Path { width }, euclid }
    }

    pub fn nullity(&self) -> usize {
        self.euclid.gcd.degree()
    }

    /// The class of a cell, by whether its row and its column are odd.
    pub fn parity_class(&self, cell: usize) -> usize {
        cell / self.rectangle.width % 2 * 2 + cell % self.rectangle.width % 2
    }

    fn row(&self, bits: Vec<Word>) -> Vector {
        Vector::from_bits(bits, self.rectangle.width)
    }

    /// The matrix C, eliminated. Only the sweep table needs it.
    pub fn top_to_bottom(&self) -> Factored {
        let first = remainder(self.rectangle, None, self.path.unit(0));
        Factored::new(
            self.path
                .images(first)
                .take(self.rectangle.width)
                .map(|column| self.row(column))
                .collect(),
        )
    }

    /// The top rows of a basis of the quiet patterns.
    fn quiet_tops(&self) -> impl Iterator<Item = Vector> + '_ {
        let first = self.path.apply(&self.euclid.cofactor, &self.path.unit(0));
        self.path.images(first).take(self.nullity()).map(|top| self.row(top))
    }

    /// Up to `most` independent quiet patterns, in reduced form with the last pivot first.
    pub fn quiet_patterns(&self, most: usize) -> Vec<Generator> {
        let mut tops: Vec<Vector> = self.quiet_tops().take(most).collect();
        eliminate(&mut tops, self.rectangle.width, |_, _| {});
        tops.iter()
            .rev()
            .map(|top| Generator { vector: self.quiet_pattern(top), order: 2 })
            .collect()
    }

    fn quiet_pattern(&self, top: &Vector) -> Vector {
        sweep(self.rectangle, None, top.bits().to_vec()).presses.vector
    }

    pub fn any_solution(&self, change: &Vector) -> Result<Vector, Witness> {
        let left = remainder(self.rectangle, Some(change), words::zeros(self.rectangle.width));
        let Euclid { gcd, factor, .. } = &self.euclid;
        let top = if self.nullity() == 0 {
            self.path.apply(factor, &left)
        } else {
            self.path.apply(factor, &self.path.divide(&left, gcd))
        };
        let swept = sweep(self.rectangle, Some(change), top);
        if swept.clears() { Ok(swept.presses.vector) } else { Err(self.witness(&self.row(left))) }
    }

    /// C is symmetric, so a remainder outside its image is odd on some quiet top row. The remainder
    /// lies in the bottom row, so that quiet pattern is turned upside down.
    fn witness(&self, left: &Vector) -> Witness {
        let top = self
            .quiet_tops()
            .find(|top| top.dot(left) == 1)
            .expect("the image of C is all that is orthogonal to its kernel");
        let mut rows = self.rectangle.rows(&self.quiet_pattern(&top));
        rows.reverse();
        Witness(Vector::join(2, &rows))
    }
}
