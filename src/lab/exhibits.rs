//! Particular games that the Observatory shows.

use crate::puzzle::{Cell, Description, Puzzle, Rule, Rules, Shape};
use crate::solver::solve;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exhibit {
    Classic(usize),
    Torus,
    Hex,
    Cube,
    Diagonal,
    /// Also the XL-25 toy's second mode.
    Knight,
    Hollow,
    ThreeColors,
    /// Three cells in a ring, each of which also changes the next.
    OneWay,
    /// A corner changes its square of four, a side its whole edge, and the center its cross.
    Merlin,
}

impl Exhibit {
    /// First those that meet the conditions of Sutner's theorem, then one that breaks each.
    pub const FOR_SUTNER: [Self; 9] = [
        Self::Classic(5),
        Self::Torus,
        Self::Hex,
        Self::Cube,
        Self::Diagonal,
        Self::Knight,
        Self::Hollow,
        Self::ThreeColors,
        Self::OneWay,
    ];

    pub fn rules(self) -> Rules {
        let square =
            |side, rule| Description { rule, ..Description::new(Shape::rectangle(side, side)) };
        let wired = |wiring: &[&[usize]]| {
            Rule::Wired(
                wiring.iter().map(|reach| reach.iter().copied().map(Cell::new).collect()).collect(),
            )
        };
        let description = match self {
            Self::Classic(side) => square(side, Rule::Plus),
            Self::Torus => Description::new(Shape::Torus { width: 5, height: 5 }),
            Self::Hex => Description::new(Shape::Hex { side: 3 }),
            Self::Cube => Description::new(Shape::Cube { side: 3 }),
            Self::Diagonal => square(5, Rule::Diagonal),
            Self::Knight => square(5, Rule::Knight),
            Self::Hollow => square(3, Rule::Hollow),
            Self::ThreeColors => Description { colors: 3, ..square(2, Rule::Plus) },
            Self::OneWay => Description {
                rule: wired(&[&[0, 1], &[1, 2], &[2, 0]]),
                ..Description::new(Shape::rectangle(3, 1))
            },
            Self::Merlin => square(
                3,
                wired(&[
                    &[0, 1, 3, 4],
                    &[0, 1, 2],
                    &[1, 2, 4, 5],
                    &[0, 3, 6],
                    &[1, 3, 4, 5, 7],
                    &[2, 5, 8],
                    &[3, 4, 6, 7],
                    &[6, 7, 8],
                    &[4, 5, 7, 8],
                ]),
            ),
        };
        Rules::new(description).expect("the Observatory's own small boards are valid")
    }

    pub fn clears_all_lit(self) -> bool {
        solve(&Puzzle::all_lit(self.rules())).presses().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_theorem_holds_until_a_condition_is_broken() {
        assert_eq!(
            Exhibit::FOR_SUTNER.map(Exhibit::clears_all_lit),
            [true, true, true, true, true, true, false, false, false]
        );
    }
}
