//! The real sky: the stars that the naked eye can see, and the figures of the 88 constellations.
//!
//! The data are in `assets/sky`, with their credit.

mod facing;

use std::collections::HashMap;
use std::sync::LazyLock;

use glam::Vec3;
use serde::de::DeserializeOwned;

pub(crate) use facing::{Facing, direction};

#[derive(Debug, PartialEq)]
pub(crate) struct Star {
    /// Its number in the Hipparcos catalog.
    pub hip: u32,
    /// Of length 1.
    pub direction: Vec3,
    /// The brighter the star, the smaller this is: from −1.4 to 6.
    pub magnitude: f32,
    /// Astronomers' B−V: below 0 for a blue star, and above 1.5 for a red one.
    pub color_index: f32,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Constellation {
    /// The three letters that astronomers know it by, such as `UMa`.
    pub iau: String,
    pub latin: String,
    /// That of its level, such as `ursa-major`.
    pub id: String,
    /// Each line of the figure runs through these stars.
    pub lines: Vec<Vec<&'static Star>>,
    /// Those of the figure, the brightest first.
    pub stars: Vec<&'static Star>,
    /// The direction of the figure's middle.
    pub center: Vec3,
}

fn rows<Row: DeserializeOwned>(table: &str) -> Vec<Row> {
    let reader = csv::ReaderBuilder::new().delimiter(b'\t').from_reader(table.as_bytes());
    reader.into_deserialize().map(|row| row.expect("the tests read the whole sky")).collect()
}

static STARS: LazyLock<Vec<Star>> = LazyLock::new(|| {
    let star = |(hip, right_ascension, declination, magnitude, color_index)| Star {
        hip,
        direction: direction(right_ascension, declination),
        magnitude,
        color_index,
    };
    rows(include_str!("../../assets/sky/stars.tsv")).into_iter().map(star).collect()
});

static STARS_BY_HIP: LazyLock<HashMap<u32, &Star>> =
    LazyLock::new(|| STARS.iter().map(|star| (star.hip, star)).collect());

static CONSTELLATIONS: LazyLock<Vec<Constellation>> = LazyLock::new(|| {
    let rows = rows(include_str!("../../assets/sky/constellations.tsv"));
    rows.into_iter().map(Constellation::from_row).collect()
});

impl Star {
    /// The brightest first.
    pub fn all() -> &'static [Self] {
        &STARS
    }

    pub fn numbered(hip: u32) -> Option<&'static Self> {
        STARS_BY_HIP.get(&hip).copied()
    }
}

impl Constellation {
    pub fn all() -> &'static [Self] {
        &CONSTELLATIONS
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|constellation| constellation.id == id)
    }

    fn from_row((iau, latin, lines): (String, String, String)) -> Self {
        let star = |hip: &str| {
            hip.parse().ok().and_then(Star::numbered).expect("the tests read the whole sky")
        };
        let line = |text: &str| text.split_whitespace().map(star).collect();
        let lines: Vec<Vec<&Star>> = lines.split(',').map(line).collect();
        let mut stars = lines.concat();
        stars.sort_by(|one, other| {
            one.magnitude.total_cmp(&other.magnitude).then(one.hip.cmp(&other.hip))
        });
        stars.dedup();
        let id = latin.to_lowercase().replace(' ', "-").replace('ö', "o");
        let center = Facing::framing(&stars).ahead;
        Self { iau, latin, id, lines, stars, center }
    }

    /// The ends of each stroke of the figure, in the order in which it is drawn.
    pub fn strokes(&self) -> impl Iterator<Item = [&'static Star; 2]> {
        self.lines.iter().flat_map(|line| line.array_windows().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BETELGEUSE: u32 = 27989;
    const RIGEL: u32 = 24436;
    const SIRIUS: u32 = 32349;

    #[test]
    fn the_sky_has_its_88_constellations_and_begins_with_sirius() {
        assert_eq!(Constellation::all().len(), 88);
        assert_eq!(Star::all()[0].hip, SIRIUS);
        assert!(Star::all().is_sorted_by_key(|star| star.magnitude));
        for id in ["ursa-major", "bootes", "corona-australis"] {
            assert!(Constellation::with_id(id).is_some(), "{id}");
        }
    }

    #[test]
    fn orion_is_seen_as_from_earth_with_red_betelgeuse_at_the_upper_left() {
        let facing = Facing::framing(&Constellation::with_id("orion").unwrap().stars);
        let [betelgeuse, rigel] = [BETELGEUSE, RIGEL].map(|hip| Star::numbered(hip).unwrap());
        let toward_rigel = facing.flat(rigel.direction) - facing.flat(betelgeuse.direction);
        assert!(toward_rigel.x > 0.0 && toward_rigel.y > 0.0);
        assert!((toward_rigel.length().to_degrees() - 18.6).abs() < 0.3);
        assert!(betelgeuse.color_index > 1.4 && rigel.color_index < 0.1);
    }
}
