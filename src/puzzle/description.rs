//! The choices that make a variant, before they are checked.

use super::{Cell, Shape};

/// Which cells a press advances by one color. A cell that is reached twice changes once.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// A variant of the game. Start from [`Description::new`] and change what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// Where the cells are.
    pub shape: Shape,
    /// What a press reaches.
    pub rule: Rule,
    /// How many values a cell can show, dark included: 2 to 6.
    pub colors: u8,
    /// The value at which every cell must end.
    pub goal: u8,
}

impl Description {
    /// The usual game on this shape: [`Rule::Plus`], two colors, and a dark goal.
    pub fn new(shape: Shape) -> Self {
        Self { shape, rule: Rule::Plus, colors: 2, goal: 0 }
    }
}
