//! The lines that the game draws of its own accord. A chart that is brought in may have any.

use crate::puzzle::{Cell, Layout, ShapeName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Row,
    Column,
    /// Any closed loop. That through a cell has all the cells at its distance from the edge.
    Ring,
    /// A diagonal, down to the right.
    Falling,
    /// A diagonal, up to the right.
    Rising,
}

impl LineKind {
    pub const ALL: [Self; 5] = [Self::Row, Self::Column, Self::Ring, Self::Falling, Self::Rising];

    /// As the translations spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Ring => "ring",
            Self::Falling => "falling",
            Self::Rising => "rising",
        }
    }

    pub fn fits(self, shape: ShapeName) -> bool {
        shape.is_rectangular() || (shape == ShapeName::Hex && self == Self::Row)
    }

    /// The kind of line that these cells are, if they are all of one.
    pub fn of(layout: &Layout, cells: &[Cell]) -> Option<Self> {
        let &[first, _, ..] = cells else { return None };
        if cells.iter().any(|&cell| layout.switch_name(cell).is_some()) {
            return None;
        }
        let is_step = |from: Cell, to: Cell| layout.center(from).distance(layout.center(to)) < 1.01;
        let mut steps = cells.iter().zip(cells.iter().cycle().skip(1));
        if cells.len() > 3 && steps.all(|(&from, &to)| is_step(from, to)) {
            return Some(Self::Ring);
        }
        let straight = [Self::Row, Self::Column, Self::Falling, Self::Rising];
        straight.into_iter().filter(|kind| kind.fits(layout.shape.name())).find(|kind| {
            let whole = kind.through(layout, first);
            whole.len() == cells.len() && cells.iter().all(|cell| whole.contains(cell))
        })
    }

    /// In the order of its path.
    pub fn through(self, layout: &Layout, cell: Cell) -> Vec<Cell> {
        let (width, height) = layout.shape.size();
        let line_of = |cell: Cell| {
            let (row, column) = layout.place(cell);
            match self {
                Self::Row => row,
                Self::Column => column,
                Self::Ring => row.min(column).min(height - 1 - row).min(width - 1 - column),
                Self::Falling => height + column - row,
                Self::Rising => row + column,
            }
        };
        let line = line_of(cell);
        let mut cells: Vec<Cell> = layout.cells().filter(|&other| line_of(other) == line).collect();
        if self == Self::Ring {
            // Along the top and down the right side, and then back by the bottom and the left.
            cells.sort_by_key(|&cell| {
                let (row, column) = layout.place(cell);
                let is_outward = row == line || column == width - 1 - line;
                if is_outward { row + column } else { 2 * (width + height) - row - column }
            });
        }
        cells
    }
}
