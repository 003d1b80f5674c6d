//! The face of each planet: a color and a height for every point of the unit sphere.
//!
//! y is north, and longitude 0 faces the viewer. Latitudes and longitudes are in degrees.

use fastnoise_lite::FastNoiseLite;
use glam::{Vec3, vec3};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{fractal_noise, smoothstep};
use crate::level::Planet;

pub(super) fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    vec3(red.into(), green.into(), blue.into()) / 255.0
}

pub(super) struct Surface {
    planet: Planet,
    noise: FastNoiseLite,
    /// Each crater's center and radius.
    craters: Vec<(Vec3, f32)>,
}

impl Surface {
    pub fn new(planet: Planet) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(planet as u64);
        let count = match planet {
            Planet::Mercury => 150,
            Planet::Mars | Planet::Pluto => 36,
            _ => 0,
        };
        let crater = |_| {
            let center = vec3(
                rng.random_range(-1.0..1.0),
                rng.random_range(-1.0..1.0),
                rng.random_range(0.05..1.0),
            );
            (center.normalize(), 0.02 + 0.13 * rng.random::<f32>().powi(4))
        };
        Self {
            planet,
            noise: fractal_noise(planet as i32, 5),
            craters: (0..count).map(crater).collect(),
        }
    }

    pub fn at(&self, point: Vec3) -> (Vec3, f32) {
        match self.planet {
            Planet::Mercury => self.mercury(point),
            Planet::Venus => (self.venus(point), 0.0),
            Planet::Earth => (self.earth(point), 0.0),
            Planet::Mars => self.mars(point),
            Planet::Jupiter => (self.jupiter(point), 0.0),
            Planet::Saturn => (
                self.banded(
                    point,
                    0.015,
                    &[
                        0x8C8468, 0xC8AE7C, 0xE6CE9C, 0xCCAA74, 0xF4E2B4, 0xF0DAA8, 0xC8A470,
                        0xE2C894, 0xBCA478, 0x8E9084,
                    ],
                ),
                0.0,
            ),
            Planet::Uranus => (
                self.banded(
                    point,
                    0.02,
                    &[0x6CB8CC, 0x7CCCDA, 0x8CD8E2, 0x82D0DE, 0x9CE2E8, 0xD4F6F2],
                ),
                0.0,
            ),
            Planet::Neptune => (self.neptune(point), 0.0),
            Planet::Pluto => self.pluto(point),
        }
    }

    fn noise(&self, point: Vec3) -> f32 {
        self.noise.get_noise_3d(point.x, point.y, point.z)
    }

    /// Noise drawn out along the parallels, as winds draw out clouds.
    fn streaks(&self, point: Vec3, across: f32, down: f32) -> f32 {
        self.noise(point * vec3(across, down, across))
    }

    fn crater_height(&self, point: Vec3) -> f32 {
        let near = self
            .craters
            .iter()
            .filter(|(center, radius)| center.distance_squared(point) < 2.25 * radius * radius);
        near.map(|&(center, radius)| {
            let part = center.distance(point) / radius;
            radius * (0.07 * smoothstep(1.5, 0.95, part) - 0.2 * smoothstep(1.0, 0.45, part))
        })
        .sum()
    }

    fn mercury(&self, point: Vec3) -> (Vec3, f32) {
        let broad = self.noise(point * 1.3);
        let fine = self.noise(point * 6.0);
        let craters = self.crater_height(point);
        let color =
            ramp(&[0x625C5C, 0x968E88, 0xC4BAAE], 0.55 + 0.55 * broad + 0.2 * fine + 6.0 * craters);
        (color, craters + 0.003 * fine)
    }

    fn venus(&self, point: Vec3) -> Vec3 {
        let swept = point
            + Vec3::X * 0.7 * (point.y * point.y + 0.04).sqrt()
            + 0.16 * self.noise(point * 1.4);
        ramp(&[0xB87C3C, 0xE2B46C, 0xF6DCA4, 0xFFF4D8], 0.55 + 0.6 * self.streaks(swept, 0.6, 1.9))
    }

    fn earth(&self, point: Vec3) -> Vec3 {
        /// The lands around the Atlantic, as ovals.
        const LANDS: [[f32; 4]; 13] = [
            [20.0, 24.0, 15.0, 23.0],
            [12.0, 48.0, 17.0, 19.0],
            [-14.0, 46.0, 22.0, 13.0],
            [24.0, 68.0, 10.0, 12.0],
            [50.0, 44.0, 9.0, 22.0],
            [41.0, 17.0, 4.5, 7.0],
            [54.0, 100.0, 22.0, 52.0],
            [73.0, -18.0, 10.0, 18.0],
            [-7.0, -35.0, 16.0, 20.0],
            [-30.0, -41.0, 23.0, 10.0],
            [52.0, -74.0, 17.0, 36.0],
            [34.0, -72.0, 11.0, 18.0],
            [16.0, -66.0, 6.0, 10.0],
        ];
        let coast = self.noise(point * 3.6);
        let land =
            LANDS.into_iter().map(|oval| inside(point, oval)).fold(-1.0, f32::max) + 0.5 * coast;
        let desert = smoothstep(-0.3, 0.5, inside(point, [22.0, 42.0, 12.0, 46.0]) + 0.5 * coast);
        let ground = ramp(&[0x24602C, 0x5C8C40, 0xD8B878], 0.25 + 0.4 * coast + 0.75 * desert);
        let sea = ramp(&[0x0C3484, 0x1450B4, 0x2C88CC], 1.0 + 0.9 * land);
        let ice = smoothstep(0.9, 0.93, point.y.abs() + 0.06 * coast);
        let swirled = point + 0.22 * self.noise(point * 1.7 + 9.0);
        let clouds = 0.9 * smoothstep(0.08, 0.55, self.streaks(swirled, 1.6, 3.4));
        sea.lerp(ground, smoothstep(-0.02, 0.02, land)).lerp(Vec3::splat(0.98), ice.max(clouds))
    }

    fn mars(&self, point: Vec3) -> (Vec3, f32) {
        let broad = self.noise(point * 1.25 + 4.0);
        let fine = self.noise(point * 5.0);
        let dust =
            ramp(&[0x5C3028, 0x8C402A, 0xC45C32, 0xE4884C], 0.62 + 0.7 * broad + 0.14 * fine);
        let canyon = smoothstep(
            0.0,
            0.8,
            inside(point + 0.06 * fine + Vec3::Y * 0.45 * point.x, [26.0, 20.0, 2.4, 24.0]),
        );
        let ice = smoothstep(0.935, 0.955, point.y + 0.035 * fine + 0.03 * broad);
        let height = 0.5 * self.crater_height(point) + 0.003 * fine - 0.008 * canyon;
        ((dust * (1.0 - 0.25 * canyon)).lerp(rgb(0xFFF8F4), ice), height)
    }

    /// `bands` run from the south pole to the north.
    fn banded(&self, point: Vec3, turbulence: f32, bands: &[u32]) -> Vec3 {
        let height = point.y + turbulence * self.streaks(point, 2.6, 5.0);
        ramp(bands, 0.5 + 0.5 * height)
            * (1.0 + 0.09 * self.noise(vec3(0.3 * point.x, 7.0 * height, 0.0)))
    }

    fn jupiter(&self, point: Vec3) -> Vec3 {
        const BANDS: [u32; 20] = [
            0x7C6C5C, 0x9C8468, 0xC8B090, 0xB08860, 0xE8D8BC, 0xF0E4CC, 0xC08458, 0xAC6840,
            0xE0C4A0, 0xF6ECD8, 0xF0DCBC, 0xB06840, 0xA45C38, 0xEEDFC4, 0xE8D4B4, 0xB88458,
            0xDCC8A8, 0xB09474, 0x98846C, 0x7C7064,
        ];
        let storm = inside(point + 0.012 * self.noise(point * 7.0), [-15.0, 8.0, 8.5, 16.0]);
        // The bands part to flow around the storm.
        let parted = point - Vec3::Y * 0.8 * (point.y + 0.26) * smoothstep(-0.9, 0.1, storm);
        let spot = ramp(&[0xF4E4C8, 0xC8542E, 0xE07C4C, 0xB84426], 0.15 + 1.1 * storm);
        self.banded(parted, 0.06, &BANDS).lerp(spot, smoothstep(-0.25, -0.08, storm))
    }

    fn neptune(&self, point: Vec3) -> Vec3 {
        let sky = self.banded(
            point,
            0.05,
            &[0x2848B0, 0x2444BC, 0x3868E4, 0x3060DC, 0x4880F4, 0x3464DC, 0x3C70E4, 0x2848B0],
        );
        let wisps = self.streaks(point, 1.8, 13.0);
        let storm = smoothstep(-0.2, 0.4, inside(point, [2.0, -4.0, 9.0, 18.0]) + 0.2 * wisps);
        let lanes =
            [[-9.0, 2.0, 3.5, 24.0], [32.0, 6.0, 5.0, 44.0]].map(|oval| inside(point, oval));
        let clouds = smoothstep(0.25, 1.2, lanes[0].max(lanes[1]) + 0.9 * wisps);
        sky.lerp(rgb(0x182C88), 0.8 * storm).lerp(rgb(0xE8F4FF), 0.8 * clouds)
    }

    fn pluto(&self, point: Vec3) -> (Vec3, f32) {
        let broad = self.noise(point * 1.8);
        let fine = self.noise(point * 6.0);
        let plains =
            ramp(&[0x8C5C44, 0xBC9470, 0xD8C4A4], 0.45 + 0.5 * broad + 0.2 * fine + 0.35 * point.y);
        let dark_lands =
            inside(point, [-14.0, -52.0, 20.0, 44.0]).max(inside(point, [-18.0, 66.0, 13.0, 30.0]));
        let ground = plains.lerp(
            rgb(0x4C241C),
            0.9 * smoothstep(-0.15, 0.3, dark_lands + 0.5 * broad + 0.2 * fine),
        );
        // A circle whose sides are lifted is a heart.
        let x = (point.x - 0.1) / 0.44;
        let y = (point.y + 0.02) / 0.4;
        let heart =
            smoothstep(1.1, 0.86, x.hypot(1.1 * y + 0.25 - 0.7 * x.abs().powf(0.7)) + 0.08 * fine);
        let height = (0.6 * self.crater_height(point) + 0.004 * fine) * (1.0 - 0.9 * heart);
        (ground.lerp(rgb(0xFFF0D8) * (1.08 + 0.12 * broad + 0.04 * fine), heart), height)
    }
}

/// 1 at the center of an oval, 0 on its edge and negative outside. The oval is its latitude and
/// longitude, then its radius in each.
fn inside(point: Vec3, [latitude, longitude, tall, wide]: [f32; 4]) -> f32 {
    let north = point.y.clamp(-1.0, 1.0).asin().to_degrees() - latitude;
    let east = point.x.atan2(point.z).to_degrees() - longitude;
    1.0 - (north / tall).hypot(east / wide)
}

/// The color at `along`, from 0 to 1, of a gradient through evenly spaced stops.
pub(super) fn ramp(levels: &[u32], along: f32) -> Vec3 {
    let place = along.clamp(0.0, 1.0) * (levels.len() - 1) as f32;
    let before = (place as usize).min(levels.len() - 2);
    rgb(levels[before]).lerp(rgb(levels[before + 1]), place - before as f32)
}
