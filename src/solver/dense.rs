//! Solves any variant by eliminating its whole matrix: one unknown for each cell.

use std::sync::OnceLock;

use super::Witness;
use crate::algebra::{Factored, Generator, Vector};
use crate::puzzle::Rules;

#[derive(Debug)]
pub(super) struct Dense {
    rules: Rules,
    matrix: Factored,
    /// Only an impossible board needs it.
    transpose: OnceLock<Factored>,
}

impl Dense {
    pub fn new(rules: &Rules) -> Self {
        let matrix = factor(rules, |press, cell| (press, cell));
        Self { rules: rules.clone(), matrix, transpose: OnceLock::new() }
    }

    pub fn kernel(&self) -> &[Generator] {
        self.matrix.kernel()
    }

    pub fn any_solution(&self, change: &Vector) -> Result<Vector, Witness> {
        self.matrix.preimage(change).ok_or_else(|| {
            // With one-way links the weights that no press changes are not the quiet patterns.
            let transpose =
                self.transpose.get_or_init(|| factor(&self.rules, |press, cell| (cell, press)));
            Witness(violated_by(transpose, change).clone())
        })
    }
}

/// A vector in the kernel of `transpose` that is not orthogonal to `target`, which must lie
/// outside the image of the matrix itself.
fn violated_by<'a>(transpose: &'a Factored, target: &Vector) -> &'a Vector {
    (transpose.kernel().iter().map(|generator| &generator.vector))
        .find(|weights| weights.dot(target) != 0)
        .expect("the image of a matrix is all that is orthogonal to the kernel of its transpose")
}

/// `entry` gives the (column, row) at which the link from a press to a cell stands.
fn factor(rules: &Rules, entry: impl Fn(usize, usize) -> (usize, usize)) -> Factored {
    let size = rules.cell_count();
    let mut columns = vec![Vector::zero(rules.colors(), size); size];
    for press in rules.cells() {
        for cell in rules.reach(press) {
            let (column, row) = entry(press.index(), cell.index());
            columns[column].set(row, 1);
        }
    }
    Factored::new(columns)
}
