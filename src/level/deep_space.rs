//! Deep space: a pack from `levels/` for each twist on the classic game.

use std::sync::{Arc, LazyLock};

use super::{Level, Pack, Planet};
use crate::puzzle::{Description, Rule, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Twist {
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
}

static PACKS: LazyLock<[Arc<Pack>; 11]> = LazyLock::new(|| {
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
    ]
    .map(|text| Arc::new(Pack::from_ron(text).expect("the tests read every embedded pack")))
});

impl Twist {
    pub const ALL: [Self; 11] = {
        use Twist::*;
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
        ]
    };

    pub fn pack(self) -> &'static Arc<Pack> {
        &PACKS[self as usize]
    }

    pub fn entries(self) -> impl Iterator<Item = Entry> {
        Entry::all_of(self.pack().clone(), Some(self))
    }

    /// How a variant differs from the classic game: in its shape, its rule and its colors.
    pub fn all_in(description: &Description) -> impl Iterator<Item = Self> + use<> {
        let shape = match description.shape {
            Shape::Grid { .. } => description.shape.has_holes().then_some(Self::Asteroids),
            Shape::Torus { .. } => Some(Self::Torus),
            Shape::Hex { .. } => Some(Self::Hex),
            Shape::Cube { .. } => Some(Self::Cube),
            Shape::Graph { .. } => Some(Self::Constellations),
        };
        let rule = match description.rule {
            Rule::Hollow => Some(Self::Hollow),
            Rule::Diagonal => Some(Self::Diagonal),
            Rule::Knight => Some(Self::Knight),
            Rule::Plus | Rule::Wired(_) => None,
        };
        let colors = match description.colors {
            2 => None,
            3 => Some(Self::ThreeColors),
            _ => Some(Self::ManyColors),
        };
        [shape, rule, colors].into_iter().flatten()
    }
}

/// A level of a pack outside the voyage. It always names a level that exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pack: Arc<Pack>,
    index: usize,
    /// `None` in the player's own packs.
    pub twist: Option<Twist>,
}

impl Entry {
    pub fn all_of(pack: Arc<Pack>, twist: Option<Twist>) -> impl Iterator<Item = Self> {
        (0..pack.levels.len()).map(move |index| Self { pack: pack.clone(), index, twist })
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn level(&self) -> &Level {
        &self.pack.levels[self.index]
    }

    /// From 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    pub fn following(&self) -> Option<Self> {
        Self::all_of(self.pack.clone(), self.twist).nth(self.number())
    }
}

/// The scenery of a board, which gives it a picture, a tint and a scale of notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum World {
    Planet(Planet),
    Deep(Twist),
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
        Twist::all_in(description).next().map_or_else(|| Self::Planet(planet()), Self::Deep)
    }
}
