//! The choices that make a variant, before they are checked.

use serde::{Deserialize, Serialize};

use super::{Cell, MAX_ORDERED_CELLS, Shape, States, Turning, Wiring};

/// Which cells a press advances: by one color, unless the rule gives amounts. A cell that is reached
/// twice changes once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The cell and those that share an edge with it.
    Plus,
    /// The cells that share an edge with it, but not the cell.
    Hollow,
    /// The cell and its four diagonal neighbors. Grid and torus only.
    Diagonal,
    /// The cell and those a knight's move away. Grid and torus only.
    Knight,
    /// For each press in reading order, the cells that it advances. Links may be one-way.
    Wired(Vec<Vec<Cell>>),
    /// The cell and the eight around it. Grid and torus only.
    King,
    /// The cell's whole row and column. Grid and torus only.
    Rook,
    /// Rows of amounts from 0 to 9, centered on the pressed cell. Both sides are odd, and at most 15.
    /// Grid and torus only.
    Stamp(Vec<Vec<u8>>),
    /// A wiring with amounts or with switches. One that has neither becomes [`Rule::Wired`].
    Geared(Wiring),
}

/// A goal that is not one given value for every cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// Any one value, the same in every cell.
    AllSame,
    /// The value of each cell in reading order.
    Picture(Vec<u8>),
}

/// Which cells may be pressed, in the games where order matters.
///
/// Stability: packs and settings hold these names, and scripts use their keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Order {
    Lit,
    /// A lit and a dark one in turn, starting with a lit one.
    Alternate,
}

impl Order {
    pub const ALL: [Self; 2] = [Self::Lit, Self::Alternate];

    pub fn key(self) -> &'static str {
        match self {
            Self::Lit => "lit",
            Self::Alternate => "alternate",
        }
    }

    /// Whether the next press must be on a lit cell. If not, it must be on a dark one.
    pub fn wants_lit(self, moves_made: usize) -> bool {
        self == Self::Lit || moves_made.is_multiple_of(2)
    }
}

/// A variant of the game. Start from [`Description::new`] and change what differs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Description {
    /// Where the cells are.
    pub shape: Shape,
    /// What a press reaches.
    pub rule: Rule,
    /// How many values a cell can show, dark included: 2 to 10.
    pub colors: u8,
    /// The value at which every cell must end.
    pub goal: u8,
    /// Takes the place of `goal`. A picture that is all one value becomes that `goal`.
    pub target: Option<Target>,
    pub(crate) only: Option<Order>,
    pub(crate) turning: Turning,
    /// If there are any, there is one for each color.
    pub(crate) states: States,
}

impl Description {
    /// The usual game on this shape: [`Rule::Plus`], two colors, and a dark goal.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            rule: Rule::Plus,
            colors: 2,
            goal: 0,
            target: None,
            only: None,
            turning: Turning::default(),
            states: States::default(),
        }
    }

    pub(crate) fn has_dark_goal(&self) -> bool {
        self.goal == 0 && self.target.is_none()
    }

    pub(crate) fn wants_all_same(&self) -> bool {
        self.target == Some(Target::AllSame)
    }

    pub(crate) fn picture(&self) -> Option<&[u8]> {
        if let Some(Target::Picture(values)) = &self.target { Some(values) } else { None }
    }

    /// Whether it can be played as Lit only or as Toggle.
    pub(crate) fn can_be_ordered(&self) -> bool {
        self.colors == 2
            && self.has_dark_goal()
            && self.turning.is_usual()
            && self.rule.switches().is_empty()
            && self.shape.cell_count() <= MAX_ORDERED_CELLS
    }

    /// Whether version 1 of the share code and of the pack can hold it.
    pub(crate) fn fits_version_1(&self) -> bool {
        use Rule::{Diagonal, Hollow, Knight, Plus, Wired};
        let is_old_rule = matches!(self.rule, Plus | Hollow | Diagonal | Knight | Wired(_));
        is_old_rule
            && self.colors <= 6
            && self.target.is_none()
            && self.only.is_none()
            && self.fits_version_2()
    }

    pub(crate) fn fits_version_2(&self) -> bool {
        self.turning.is_usual() && self.states.is_empty()
    }

    /// How many steps bring a cell round to where it was. With stops, none do.
    pub(crate) fn full_circle(&self) -> Option<u8> {
        if self.turning.stops { None } else { Some(self.colors) }
    }
}
