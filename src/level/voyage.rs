//! The voyage: nine planets, each a pack from `levels/` with its own size of board.

use std::sync::LazyLock;

use super::{Level, Pack};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

impl Planet {
    pub const ALL: [Self; 9] = {
        use Planet::*;
        [Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, Pluto]
    };

    pub fn pack(self) -> &'static Pack {
        &PACKS[self as usize]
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

    pub fn levels(self) -> impl ExactSizeIterator<Item = VoyageLevel> + Clone {
        (0..self.pack().levels.len()).map(move |index| VoyageLevel { planet: self, index })
    }
}

/// A level's place on the voyage. It always names a level that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct VoyageLevel {
    planet: Planet,
    index: usize,
}

impl VoyageLevel {
    pub const FIRST: Self = Self { planet: Planet::Mercury, index: 0 };

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Planet::ALL.into_iter().flat_map(Planet::levels)
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|level| level.definition().id.eq_ignore_ascii_case(id))
    }

    pub fn planet(self) -> Planet {
        self.planet
    }

    /// From 1, within the planet.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn definition(self) -> &'static Level {
        &self.planet.pack().levels[self.index]
    }

    /// `None` at the end of the voyage.
    pub fn following(self) -> Option<Self> {
        Self::all().find(|&level| level > self)
    }
}
