//! Shapes and rules by name alone, as options, files and menus give them.
//!
//! Stability: packs and settings hold these names, and scripts use their keys.

use serde::{Deserialize, Serialize};

use super::{Rule, Shape, Switch};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum ShapeName {
    #[default]
    Grid,
    Torus,
    Hex,
    Cube,
    Graph,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum RuleName {
    #[default]
    Plus,
    Hollow,
    Diagonal,
    Knight,
    King,
    Rook,
}

impl ShapeName {
    pub const ALL: [Self; 5] = [Self::Grid, Self::Torus, Self::Hex, Self::Cube, Self::Graph];

    pub fn key(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Torus => "torus",
            Self::Hex => "hex",
            Self::Cube => "cube",
            Self::Graph => "graph",
        }
    }

    /// Whether it has a width and a height. The others have one number for their size.
    pub fn is_rectangular(self) -> bool {
        matches!(self, Self::Grid | Self::Torus)
    }

    /// A graph gets `width` cells in a ring.
    pub fn sized(self, width: usize, height: usize) -> Shape {
        match self {
            Self::Grid => Shape::rectangle(width, height),
            Self::Torus => Shape::Torus { width, height },
            Self::Hex => Shape::Hex { side: width },
            Self::Cube => Shape::Cube { side: width },
            Self::Graph => {
                let place = |index: usize| {
                    let (sine, cosine) =
                        (std::f32::consts::TAU * index as f32 / width as f32).sin_cos();
                    ((128.0 + 127.0 * sine).round() as u8, (128.0 - 127.0 * cosine).round() as u8)
                };
                // One past the limit is enough to be refused.
                Shape::Graph {
                    places: (0..width.min(super::MAX_VARIANT_CELLS + 1)).map(place).collect(),
                }
            }
        }
    }
}

impl RuleName {
    pub const ALL: [Self; 6] =
        [Self::Plus, Self::Hollow, Self::Diagonal, Self::Knight, Self::King, Self::Rook];

    pub fn key(self) -> &'static str {
        match self {
            Self::Plus => "plus",
            Self::Hollow => "hollow",
            Self::Diagonal => "diagonal",
            Self::Knight => "knight",
            Self::King => "king",
            Self::Rook => "rook",
        }
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::Plus => Rule::Plus,
            Self::Hollow => Rule::Hollow,
            Self::Diagonal => Rule::Diagonal,
            Self::Knight => Rule::Knight,
            Self::King => Rule::King,
            Self::Rook => Rule::Rook,
        }
    }

    pub fn fits(self, shape: ShapeName) -> bool {
        shape.is_rectangular()
            || (shape != ShapeName::Graph && matches!(self, Self::Plus | Self::Hollow))
    }
}

impl Shape {
    pub(crate) fn name(&self) -> ShapeName {
        match self {
            Self::Grid { .. } => ShapeName::Grid,
            Self::Torus { .. } => ShapeName::Torus,
            Self::Hex { .. } => ShapeName::Hex,
            Self::Cube { .. } => ShapeName::Cube,
            Self::Graph { .. } => ShapeName::Graph,
        }
    }

    /// What [`ShapeName::sized`] takes.
    pub(crate) fn size(&self) -> (usize, usize) {
        match *self {
            Self::Grid { width, height, .. } | Self::Torus { width, height } => (width, height),
            Self::Hex { side } | Self::Cube { side } => (side, side),
            Self::Graph { ref places } => (places.len(), places.len()),
        }
    }

    pub(crate) fn has_holes(&self) -> bool {
        matches!(self, Self::Grid { holes, .. } if !holes.is_empty())
    }
}

impl Rule {
    /// For a wiring, how many cells it lists or names.
    pub(crate) fn wired_cell_count(&self) -> Option<usize> {
        match self {
            Self::Wired(links) => Some(links.len()),
            Self::Geared(wiring) => Some(wiring.cells.len()),
            _ => None,
        }
    }

    pub(crate) fn is_wiring(&self) -> bool {
        self.wired_cell_count().is_some()
    }

    pub(crate) fn switches(&self) -> &[Switch] {
        if let Self::Geared(wiring) = self { &wiring.switches } else { &[] }
    }

    /// A wiring or a stamp has no name.
    pub(crate) fn name(&self) -> Option<RuleName> {
        RuleName::ALL.into_iter().find(|name| name.rule() == *self)
    }
}
