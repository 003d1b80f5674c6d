//! Deep space: a pack from `levels/` for each twist on the classic game.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{Pack, PackLevel, Planet};
use crate::puzzle::{Description, Order, Rule, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum DeepSpacePack {
    #[default]
    Asteroids,
    ThreeColors,
    ManyColors,
    Diagonal,
    Hollow,
    Knight,
    Torus,
    Hex,
    Cube,
    Constellations,
    /// The player reduces the equations before pressing.
    Matrix,
    /// Switches, dials and other goals.
    EngineRoom,
    LitOnly,
    Toggle,
}

static PACKS: LazyLock<[Arc<Pack>; 14]> = LazyLock::new(|| {
    [
        include_str!("../../levels/asteroids.ron"),
        include_str!("../../levels/three-colors.ron"),
        include_str!("../../levels/many-colors.ron"),
        include_str!("../../levels/diagonal.ron"),
        include_str!("../../levels/hollow.ron"),
        include_str!("../../levels/knight.ron"),
        include_str!("../../levels/torus.ron"),
        include_str!("../../levels/hex.ron"),
        include_str!("../../levels/cube.ron"),
        include_str!("../../levels/constellations.ron"),
        include_str!("../../levels/matrix.ron"),
        include_str!("../../levels/engine-room.ron"),
        include_str!("../../levels/lit-only.ron"),
        include_str!("../../levels/toggle.ron"),
    ]
    .map(|text| Arc::new(Pack::from_ron(text).expect("the tests read every embedded pack")))
});

impl DeepSpacePack {
    pub const ALL: [Self; 14] = {
        use DeepSpacePack::*;
        [
            Asteroids,
            ThreeColors,
            ManyColors,
            Diagonal,
            Hollow,
            Knight,
            Torus,
            Hex,
            Cube,
            Constellations,
            Matrix,
            EngineRoom,
            LitOnly,
            Toggle,
        ]
    };

    pub fn pack(self) -> &'static Arc<Pack> {
        &PACKS[self as usize]
    }

    pub fn levels(self) -> impl Iterator<Item = PackLevel> {
        (0..).map_while(move |index| PackLevel::built_in(self, index))
    }

    /// How a variant differs from the classic game: in its order, its shape, its rule and its colors.
    pub fn all_in(description: &Description) -> impl Iterator<Item = Self> + use<> {
        let shape = match description.shape {
            Shape::Grid { .. } => {
                if description.shape.has_holes() {
                    Some(Self::Asteroids)
                } else {
                    None
                }
            }
            Shape::Torus { .. } => Some(Self::Torus),
            Shape::Hex { .. } => Some(Self::Hex),
            Shape::Cube { .. } => Some(Self::Cube),
            Shape::Graph { .. } => Some(Self::Constellations),
        };
        let rule = match description.rule {
            Rule::Hollow => Some(Self::Hollow),
            Rule::Diagonal => Some(Self::Diagonal),
            Rule::Knight => Some(Self::Knight),
            Rule::Geared(_) => Some(Self::EngineRoom),
            Rule::Plus | Rule::Wired(_) | Rule::King | Rule::Rook | Rule::Stamp(_) => None,
        };
        let colors = match description.colors {
            2 => None,
            3 => Some(Self::ThreeColors),
            _ => Some(Self::ManyColors),
        };
        let order = description.only.map(|only| match only {
            Order::Lit => Self::LitOnly,
            Order::Alternate => Self::Toggle,
        });
        [order, shape, rule, colors].into_iter().flatten()
    }
}

/// The scenery of a board, which gives it a picture, a tint and a scale of notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum World {
    Planet(Planet),
    Deep(DeepSpacePack),
}

impl World {
    /// For a board that belongs to no pack of ours.
    pub fn suiting(description: &Description) -> Self {
        let planet = || {
            let (width, height) = description.shape.size();
            Planet::ALL
                .into_iter()
                .find(|planet| planet.side() >= width.max(height))
                .unwrap_or(Planet::Pluto)
        };
        DeepSpacePack::all_in(description).next().map_or_else(|| Self::Planet(planet()), Self::Deep)
    }
}
