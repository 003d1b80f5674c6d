//! The voyage: nine planets, each with its own size of board, and a pack from `levels/` for each face.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Level, Pack};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Planet {
    Mercury,
    Venus,
    Earth,
    Mars,
    Jupiter,
    Saturn,
    Uranus,
    Neptune,
    Pluto,
}

static PACKS: LazyLock<[Pack; 9]> = LazyLock::new(|| {
    [
        include_str!("../../levels/mercury.ron"),
        include_str!("../../levels/venus.ron"),
        include_str!("../../levels/earth.ron"),
        include_str!("../../levels/mars.ron"),
        include_str!("../../levels/jupiter.ron"),
        include_str!("../../levels/saturn.ron"),
        include_str!("../../levels/uranus.ron"),
        include_str!("../../levels/neptune.ron"),
        include_str!("../../levels/pluto.ron"),
    ]
    .map(|text| Pack::from_ron(text).expect("the tests read every embedded pack"))
});

/// From Venus on.
static NIGHTS: LazyLock<[Pack; 8]> = LazyLock::new(|| {
    [
        include_str!("../../levels/venus-night.ron"),
        include_str!("../../levels/earth-night.ron"),
        include_str!("../../levels/mars-night.ron"),
        include_str!("../../levels/jupiter-night.ron"),
        include_str!("../../levels/saturn-night.ron"),
        include_str!("../../levels/uranus-night.ron"),
        include_str!("../../levels/neptune-night.ron"),
        include_str!("../../levels/pluto-night.ron"),
    ]
    .map(|text| Pack::from_ron(text).expect("the tests read every embedded pack"))
});

/// By day a board is solved by a method, and by night from its chart.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub(crate) enum Face {
    #[default]
    Day,
    Night,
}

impl Face {
    pub const BOTH: [Self; 2] = [Self::Day, Self::Night];

    pub fn other(self) -> Self {
        if self == Self::Day { Self::Night } else { Self::Day }
    }

    /// In the order of the voyage.
    pub fn levels(self) -> impl Iterator<Item = VoyageLevel> + Clone {
        Planet::ALL.into_iter().flat_map(move |planet| planet.levels(self))
    }
}

impl Planet {
    pub const ALL: [Self; 9] = {
        use Planet::*;
        [Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, Pluto]
    };

    /// As ids and translations spell it.
    pub fn key(self) -> &'static str {
        &PACKS[self as usize].id
    }

    fn pack(self, face: Face) -> Option<&'static Pack> {
        match face {
            Face::Day => Some(&PACKS[self as usize]),
            Face::Night => Some(&NIGHTS[self.previous()? as usize]),
        }
    }

    /// The faces of which clearing half opens the next planet.
    pub fn ways_onward(self) -> &'static [Face] {
        if self < Self::Mars { &[Face::Day] } else { &Face::BOTH }
    }

    /// The side of this planet's boards.
    pub fn side(self) -> usize {
        self as usize + 2
    }

    pub fn previous(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// Mercury has none by night.
    pub fn levels(self, face: Face) -> impl ExactSizeIterator<Item = VoyageLevel> + Clone {
        let count = self.pack(face).map_or(0, |pack| pack.levels.len());
        (0..count).map(move |index| VoyageLevel { face, planet: self, index })
    }
}

/// A level's place on the voyage. It always names a level that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct VoyageLevel {
    face: Face,
    planet: Planet,
    index: usize,
}

impl VoyageLevel {
    pub const FIRST: Self = Self { face: Face::Day, planet: Planet::Mercury, index: 0 };

    /// Those by day, and then those by night.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Face::BOTH.into_iter().flat_map(Face::levels)
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|level| level.definition().id.eq_ignore_ascii_case(id))
    }

    pub fn planet(self) -> Planet {
        self.planet
    }

    pub fn face(self) -> Face {
        self.face
    }

    /// From 1, within the planet's face.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn pack(self) -> &'static Pack {
        self.planet.pack(self.face).expect("only a face that has a pack has levels")
    }

    pub fn definition(self) -> &'static Level {
        &self.pack().levels[self.index]
    }

    /// On the same face. `None` at the end of the voyage.
    pub fn following(self) -> Option<Self> {
        self.face.levels().find(|&level| level > self)
    }
}
