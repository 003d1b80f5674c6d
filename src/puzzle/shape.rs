//! Shapes, and the rows of their text form, which fix the numbering of the cells.

use std::collections::BTreeSet;

pub(crate) const MAX_CLASSIC_SIDE: usize = 10_000;
pub(crate) const MAX_VARIANT_CELLS: usize = 2_500;

/// Where the cells are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A rectangle of squares.
    Grid {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
        /// The places that have no cell, as (row, column) from 0.
        holes: BTreeSet<(usize, usize)>,
    },
    /// A rectangle whose opposite edges meet.
    Torus {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// A hexagon of hexagons.
    Hex {
        /// The cells along one edge.
        side: usize,
    },
    /// The six faces of a cube, numbered across its net: the top face, then left, front, right and
    /// back side by side, then the bottom.
    Cube {
        /// The cells along one edge.
        side: usize,
    },
    /// Cells placed freely. A graph always has a wiring.
    Graph {
        /// Each cell's (x, y), with y growing downward.
        places: Vec<(u8, u8)>,
    },
}

impl Shape {
    /// A grid with no holes.
    pub fn rectangle(width: usize, height: usize) -> Self {
        Self::Grid { width, height, holes: BTreeSet::new() }
    }

    /// The cells and holes together. Saturates, so that it is safe on unchecked sizes.
    pub(crate) fn extent(&self) -> usize {
        match *self {
            Self::Grid { width, height, .. } | Self::Torus { width, height } => {
                width.saturating_mul(height)
            }
            Self::Hex { side: 0 } => 0,
            Self::Hex { side } => side.saturating_mul(side - 1).saturating_mul(3).saturating_add(1),
            Self::Cube { side } => side.saturating_mul(side).saturating_mul(6),
            Self::Graph { ref places } => places.len(),
        }
    }

    pub(crate) fn cell_count(&self) -> usize {
        match self {
            Self::Grid { holes, .. } => self.extent().saturating_sub(holes.len()),
            _ => self.extent(),
        }
    }

    pub(crate) fn row_count(&self) -> usize {
        match *self {
            Self::Grid { height, .. } | Self::Torus { height, .. } => height,
            Self::Hex { side } => 2 * side - 1,
            Self::Cube { side } => 3 * side,
            Self::Graph { .. } => 1,
        }
    }

    /// The places in one row of the text form, holes included.
    pub(crate) fn row_length(&self, row: usize) -> usize {
        match *self {
            Self::Grid { width, .. } | Self::Torus { width, .. } => width,
            Self::Hex { side } => 2 * side - 1 - row.abs_diff(side - 1),
            Self::Cube { side } => 4 * side,
            Self::Graph { ref places } => places.len(),
        }
    }

    pub(crate) fn has_cell(&self, row: usize, column: usize) -> bool {
        match self {
            Self::Grid { holes, .. } => !holes.contains(&(row, column)),
            Self::Cube { side } => row / side == 1 || column / side == 1,
            _ => true,
        }
    }

    /// Each cell's (row, column) in the text form, in order.
    pub(crate) fn places(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.row_count())
            .flat_map(|row| (0..self.row_length(row)).map(move |column| (row, column)))
            .filter(|&(row, column)| self.has_cell(row, column))
    }
}
