//! Where the cells are drawn, and where the arrow keys lead. The solver never sees this.

use super::{Cell, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// The cells as unit squares, placed as in the shape's text form.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    places: Vec<(usize, usize)>,
    pub rows: usize,
    pub columns: usize,
}

impl Layout {
    pub fn new(shape: &Shape) -> Self {
        let rows = shape.row_count();
        let columns = (0..rows).map(|row| shape.row_length(row)).max().unwrap_or(0);
        Self { places: shape.places().collect(), rows, columns }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.places.len()).map(Cell)
    }

    /// The cell's (row, column), from 0.
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        self.places[cell.0]
    }

    /// The cell's center as (x, y), from the top left corner of the layout.
    pub fn center(&self, cell: Cell) -> (f32, f32) {
        let (row, column) = self.place(cell);
        (column as f32 + 0.5, row as f32 + 0.5)
    }

    /// The nearest cell in a straight line, over any holes.
    pub fn neighbor(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (row, column) = self.place(cell);
        let distance = |other: Cell| {
            let (other_row, other_column) = self.place(other);
            let steps = match direction {
                Direction::Up if other_column == column => row.checked_sub(other_row),
                Direction::Down if other_column == column => other_row.checked_sub(row),
                Direction::Left if other_row == row => column.checked_sub(other_column),
                Direction::Right if other_row == row => other_column.checked_sub(column),
                _ => None,
            };
            steps.filter(|&steps| steps > 0).map(|steps| (steps, other))
        };
        self.cells().filter_map(distance).min().map(|(_, nearest)| nearest)
    }
}
