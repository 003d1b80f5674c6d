//! The classic matrix as a sum of three: A = I + M⊗I + I⊗M, where M joins neighbors on a line.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    /// I: the cell itself.
    Itself,
    /// M⊗I: the cells above and below.
    Vertical,
    /// I⊗M: the cells to the left and right.
    Horizontal,
}

impl Term {
    pub const ALL: [Self; 3] = [Self::Itself, Self::Vertical, Self::Horizontal];

    /// The term that has a 1 at this entry of the matrix for a square board. No two overlap.
    pub fn at(side: usize, row: usize, column: usize) -> Option<Self> {
        // The left factor picks the block, and the right factor the entry within it.
        match ((row / side).abs_diff(column / side), (row % side).abs_diff(column % side)) {
            (0, 0) => Some(Self::Itself),
            (1, 0) => Some(Self::Vertical),
            (0, 1) => Some(Self::Horizontal),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Cell, Rules};

    #[test]
    fn the_terms_add_up_to_the_rules() {
        for side in 1..=5 {
            let rules = Rules::classic(side, side).unwrap();
            for press in rules.cells() {
                let column: Vec<Cell> = rules
                    .cells()
                    .filter(|cell| Term::at(side, cell.index(), press.index()).is_some())
                    .collect();
                assert_eq!(column, rules.reach(press));
            }
        }
    }
}
