//! Cells, boards and presses: distinct types, so that mixing up `x` and `b` does not compile.

use std::iter;

use crate::algebra::Vector;

/// One cell, numbered from 0 in reading order. Holes are not cells and have no number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) usize);

impl Cell {
    /// The cell with this number.
    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    /// This cell's number.
    pub const fn index(self) -> usize {
        self.0
    }
}

/// The color that each cell shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) Vector);

impl Board {
    /// The value of each cell in reading order, where 0 is dark.
    pub fn values(&self) -> impl Iterator<Item = u8> + '_ {
        self.0.values()
    }

    pub(crate) fn value(&self, cell: Cell) -> u8 {
        self.0.get(cell.0)
    }

    pub(crate) fn is_lit(&self, cell: Cell) -> bool {
        self.0.get(cell.0) != 0
    }

    pub(crate) fn lit_count(&self) -> usize {
        self.0.support().count()
    }
}

/// How often each cell is pressed. The order of presses never matters, so none is kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Presses(pub(crate) Vector);

impl Presses {
    /// The number of presses of each cell in reading order, always below the number of colors.
    pub fn values(&self) -> impl Iterator<Item = u8> + '_ {
        self.0.values()
    }

    /// The number of moves that these presses take.
    pub fn count(&self) -> usize {
        self.0.weight()
    }

    /// The cells to press in reading order, each as often as it is pressed.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.values()
            .enumerate()
            .flat_map(|(index, times)| iter::repeat_n(Cell(index), times.into()))
    }

    pub(crate) fn times(&self, cell: Cell) -> u8 {
        self.0.get(cell.0)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell.0) != 0
    }

    pub(crate) fn add(&mut self, cell: Cell) {
        self.0.add_at(cell.0, 1);
    }

    pub(crate) fn plus(mut self, other: &Self) -> Self {
        self.0.add(&other.0);
        self
    }

    pub(crate) fn minus(mut self, other: &Self) -> Self {
        self.0.subtract(&other.0);
        self
    }
}
