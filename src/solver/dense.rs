//! Solves any variant by eliminating its whole matrix: one unknown for each press.
//!
//! Where any one color will do, that color is one more unknown, whose column is all ones. A "quiet"
//! pattern may then also turn every cell alike, and one search compares the ways to all the colors.

use std::sync::OnceLock;

use super::Witness;
use crate::algebra::{Factored, Generator, Vector};
use crate::puzzle::Rules;

#[derive(Debug)]
pub(super) struct Dense {
    rules: Rules,
    matrix: Factored,
    kernel: Vec<Generator>,
    /// Only an impossible board needs it.
    transpose: OnceLock<Factored>,
}

impl Dense {
    pub fn new(rules: &Rules) -> Self {
        let matrix = Factored::new(columns(rules).collect());
        // The presses decide the color, so leaving it out changes no generator's order.
        let as_presses = |generator: &Generator| Generator {
            vector: presses_among(rules, generator.vector.clone()),
            order: generator.order,
        };
        let kernel = matrix.kernel().iter().map(as_presses).collect();
        Self { rules: rules.clone(), matrix, kernel, transpose: OnceLock::new() }
    }

    pub fn kernel(&self) -> &[Generator] {
        &self.kernel
    }

    pub fn any_solution(&self, change: &Vector) -> Result<Vector, Witness> {
        let unknowns = self.matrix.preimage(change).ok_or_else(|| self.witness(change))?;
        Ok(presses_among(&self.rules, unknowns))
    }

    /// With one-way links the weights that no press changes are not the quiet patterns.
    fn witness(&self, change: &Vector) -> Witness {
        let transpose = self.transpose.get_or_init(|| Factored::new(rows(&self.rules)));
        let weights = (transpose.kernel().iter().map(|generator| &generator.vector))
            .find(|weights| weights.dot(change) != 0)
            .expect(
                "the image of a matrix is all that is orthogonal to the kernel of its transpose",
            );
        Witness(weights.clone())
    }
}

fn columns(rules: &Rules) -> impl Iterator<Item = Vector> {
    let any_color = rules.description().wants_all_same().then(|| rules.uniform_board(1).0);
    rules.pressable().map(|press| rules.column(press)).chain(any_color)
}

fn rows(rules: &Rules) -> Vec<Vector> {
    let columns: Vec<Vector> = columns(rules).collect();
    let mut rows = vec![Vector::zero(rules.colors(), columns.len()); rules.cell_count()];
    for (place, column) in columns.iter().enumerate() {
        for cell in column.support() {
            rows[cell].set(place, column.get(cell));
        }
    }
    rows
}

/// The unknowns as a vector of presses, which also has an entry for each cell that takes none.
fn presses_among(rules: &Rules, unknowns: Vector) -> Vector {
    if rules.switches().is_empty() && unknowns.len() == rules.cell_count() {
        return unknowns;
    }
    let mut presses = rules.no_presses().vector;
    for (press, times) in rules.pressable().zip(unknowns.values()) {
        presses.set(press.index(), times);
    }
    presses
}
