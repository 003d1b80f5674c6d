//! The voyage: nine planets, each with its own size of board, and a pack from `levels/` for each face.

use serde::{Deserialize, Serialize};

use super::embedded::Embedded;
use super::{Level, Pack};
use crate::sky::Constellation;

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

static PACKS: [Embedded; 9] = [
    Embedded::new(include_str!("../../levels/mercury.ron")),
    Embedded::new(include_str!("../../levels/venus.ron")),
    Embedded::new(include_str!("../../levels/earth.ron")),
    Embedded::new(include_str!("../../levels/mars.ron")),
    Embedded::new(include_str!("../../levels/jupiter.ron")),
    Embedded::new(include_str!("../../levels/saturn.ron")),
    Embedded::new(include_str!("../../levels/uranus.ron")),
    Embedded::new(include_str!("../../levels/neptune.ron")),
    Embedded::new(include_str!("../../levels/pluto.ron")),
];

/// From Venus on, a level for each constellation.
static NIGHTS: [Embedded; 8] = [
    Embedded::new(include_str!("../../levels/stars/venus.ron")),
    Embedded::new(include_str!("../../levels/stars/earth.ron")),
    Embedded::new(include_str!("../../levels/stars/mars.ron")),
    Embedded::new(include_str!("../../levels/stars/jupiter.ron")),
    Embedded::new(include_str!("../../levels/stars/saturn.ron")),
    Embedded::new(include_str!("../../levels/stars/uranus.ron")),
    Embedded::new(include_str!("../../levels/stars/neptune.ron")),
    Embedded::new(include_str!("../../levels/stars/pluto.ron")),
];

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

    /// Mercury, where every voyage begins, and then this face of each planet.
    pub fn way(self) -> impl Iterator<Item = VoyageLevel> + Clone {
        let onward = self.levels().filter(|level| level.planet > Planet::Mercury);
        Planet::Mercury.levels(Self::Day).chain(onward)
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
        &PACKS[self as usize].pack().id
    }

    fn pack(self, face: Face) -> Option<&'static Pack> {
        match face {
            Face::Day => Some(PACKS[self as usize].pack()),
            Face::Night => Some(NIGHTS[self.previous()? as usize].pack()),
        }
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

    /// By its id or its address.
    pub fn find(name: &str) -> Option<Self> {
        let by_id = Self::all().find(|level| level.definition().id.eq_ignore_ascii_case(name));
        by_id.or_else(|| {
            Face::Night.levels().find(|level| level.address().eq_ignore_ascii_case(name))
        })
    }

    /// Such as `mars-stars-3`. Unlike its id, this does not give a constellation away.
    pub fn address(self) -> String {
        format!("{}-{}", self.pack().id, self.number())
    }

    pub fn constellation(self) -> Option<&'static Constellation> {
        match self.face {
            Face::Day => None,
            Face::Night => Constellation::with_id(&self.definition().id),
        }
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

    /// The face that the voyage goes on by. From Mercury, that is the night.
    pub fn face_onward(self) -> Face {
        if self.planet == Planet::Mercury { Face::Night } else { self.face }
    }

    /// `None` at the end of the voyage.
    pub fn following(self) -> Option<Self> {
        self.face_onward().way().skip_while(|&level| level != self).nth(1)
    }
}
