//! Cells, boards and presses: distinct types, so that mixing up `x` and `b` does not compile.

use std::iter;

use crate::algebra::Vector;

/// One cell, numbered from 0 in reading order. Holes are not cells and have no number.
//
// Within the crate a switch is a `Cell` too, numbered after the last one that has a light. So moves,
// marks, hints and charts serve both.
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

    /// A switch is dark.
    pub(crate) fn value(&self, cell: Cell) -> u8 {
        if cell.0 < self.0.len() { self.0.get(cell.0) } else { 0 }
    }

    pub(crate) fn is_lit(&self, cell: Cell) -> bool {
        self.value(cell) != 0
    }

    pub(crate) fn lit_count(&self) -> usize {
        self.0.support().count()
    }
}

/// How often each cell and each switch is pressed. The order of presses changes nothing in what they
/// do, so none is kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Presses {
    /// The cells, and then the switches.
    pub(crate) vector: Vector,
    pub(super) cell_count: usize,
}

impl Presses {
    /// For rules that have no switches.
    pub(crate) fn of_cells(vector: Vector) -> Self {
        Self { cell_count: vector.len(), vector }
    }

    /// The number of presses of each cell in reading order, always below the number of colors.
    pub fn values(&self) -> impl Iterator<Item = u8> + '_ {
        self.vector.values().take(self.cell_count)
    }

    /// The number of presses of each switch, in the order of the wiring.
    pub fn switches(&self) -> impl Iterator<Item = u8> + '_ {
        (self.cell_count..self.vector.len()).map(|index| self.vector.get(index))
    }

    /// The number of moves that these presses take, on cells and on switches.
    pub fn count(&self) -> usize {
        self.vector.weight()
    }

    /// The cells to press in reading order, each as often as it is pressed.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.moves().take_while(|cell| cell.0 < self.cell_count)
    }

    /// The same, and then the switches.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Cell> + '_ {
        let each = self.vector.values().enumerate();
        each.flat_map(|(index, times)| iter::repeat_n(Cell(index), times.into()))
    }

    pub(crate) fn times(&self, cell: Cell) -> u8 {
        self.vector.get(cell.0)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.times(cell) != 0
    }

    pub(crate) fn add(&mut self, cell: Cell) {
        self.vector.add_at(cell.0, 1);
    }

    pub(crate) fn plus(mut self, other: &Self) -> Self {
        self.vector.add(&other.vector);
        self
    }

    pub(crate) fn minus(mut self, other: &Self) -> Self {
        self.vector.subtract(&other.vector);
        self
    }
}
