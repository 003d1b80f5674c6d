//! Deep space: a pack from `levels/` for each twist on the classic game, and the clear nights.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::embedded::Embedded;
use super::{Pack, PackLevel, Planet};
use crate::puzzle::{Appearance, Description, Order, Rule, Shape};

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
    /// Plates that slide both ways between stops.
    Locks,
}

static PACKS: [Embedded; 15] = [
    Embedded::new(include_str!("../../levels/asteroids.ron")),
    Embedded::new(include_str!("../../levels/three-colors.ron")),
    Embedded::new(include_str!("../../levels/many-colors.ron")),
    Embedded::new(include_str!("../../levels/diagonal.ron")),
    Embedded::new(include_str!("../../levels/hollow.ron")),
    Embedded::new(include_str!("../../levels/knight.ron")),
    Embedded::new(include_str!("../../levels/torus.ron")),
    Embedded::new(include_str!("../../levels/hex.ron")),
    Embedded::new(include_str!("../../levels/cube.ron")),
    Embedded::new(include_str!("../../levels/constellations.ron")),
    Embedded::new(include_str!("../../levels/matrix.ron")),
    Embedded::new(include_str!("../../levels/engine-room.ron")),
    Embedded::new(include_str!("../../levels/lit-only.ron")),
    Embedded::new(include_str!("../../levels/toggle.ron")),
    Embedded::new(include_str!("../../levels/locks.ron")),
];

/// From Venus on. They have charts with no fog.
static CLEAR_NIGHTS: [Embedded; 8] = [
    Embedded::new(include_str!("../../levels/venus-night.ron")),
    Embedded::new(include_str!("../../levels/earth-night.ron")),
    Embedded::new(include_str!("../../levels/mars-night.ron")),
    Embedded::new(include_str!("../../levels/jupiter-night.ron")),
    Embedded::new(include_str!("../../levels/saturn-night.ron")),
    Embedded::new(include_str!("../../levels/uranus-night.ron")),
    Embedded::new(include_str!("../../levels/neptune-night.ron")),
    Embedded::new(include_str!("../../levels/pluto-night.ron")),
];

impl DeepSpacePack {
    /// The order to play them in: from those most like the classic game to those least like it.
    pub const SUGGESTED: [Self; 15] = {
        use DeepSpacePack::*;
        [
            Asteroids,
            Constellations,
            Hex,
            Diagonal,
            Torus,
            Hollow,
            Knight,
            Cube,
            ThreeColors,
            ManyColors,
            EngineRoom,
            Locks,
            LitOnly,
            Toggle,
            Matrix,
        ]
    };

    pub const ALL: [Self; 15] = {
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
            Locks,
        ]
    };

    pub fn pack(self) -> &'static Arc<Pack> {
        PACKS[self as usize].pack()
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
        if description.appearance() == Appearance::Plates {
            return [Some(Self::Locks), None, None, None].into_iter().flatten();
        }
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
    /// The planets that have clear nights.
    pub fn of_clear_nights() -> impl Iterator<Item = Self> + Clone {
        Planet::ALL.into_iter().skip(1).map(Self::Planet)
    }

    /// What deep space has of it: a twist's pack, or a planet's clear nights.
    pub fn pack(self) -> Option<&'static Arc<Pack>> {
        match self {
            Self::Planet(planet) => Some(CLEAR_NIGHTS[planet.previous()? as usize].pack()),
            Self::Deep(twist) => Some(twist.pack()),
        }
    }

    /// Those of its pack.
    pub fn levels(self) -> impl Iterator<Item = PackLevel> {
        (0..).map_while(move |index| PackLevel::built_in(self, index))
    }

    /// The world whose pack is suggested after this one's.
    pub fn following(self) -> Option<Self> {
        match self {
            Self::Planet(planet) => planet.next().map(Self::Planet),
            Self::Deep(twist) => {
                let mut later = DeepSpacePack::SUGGESTED.into_iter().skip_while(|&it| it != twist);
                later.nth(1).map(Self::Deep)
            }
        }
    }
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
