//! The glow of the Milky Way and of its two small companions. They lie where they truly do, and the
//! clouds in them are noise.

use std::sync::LazyLock;

use fastnoise_lite::FastNoiseLite;
use glam::{Vec3, vec3};

use super::{fractal_noise, smoothstep};
use crate::sky::direction;

pub struct MilkyWay {
    pole: Vec3,
    center: Vec3,
    /// The Magellanic Clouds, each with its radius in radians.
    companions: [(Vec3, f32); 2],
    clouds: FastNoiseLite,
}

pub static MILKY_WAY: LazyLock<MilkyWay> = LazyLock::new(|| MilkyWay {
    pole: direction(192.86, 27.13),
    center: direction(266.40, -28.94),
    companions: [(direction(80.9, -69.8), 0.06), (direction(13.2, -72.8), 0.035)],
    clouds: fractal_noise(5, 3),
});

impl MilkyWay {
    /// Red, green and blue, each from 0 to about 1.
    pub fn glow(&self, toward: Vec3) -> Vec3 {
        let bell = |distance: f32, width: f32| (-(distance / width).powi(2)).exp();
        let height = toward.dot(self.pole);
        let inward = smoothstep(-0.5, 1.0, toward.dot(self.center));
        let bulge = bell(toward.distance(self.center), 0.36);
        let band =
            (0.42 + 0.4 * inward) * bell(height, 0.13 + 0.04 * inward) + 0.16 * bell(height, 0.36);
        let companions: f32 = self
            .companions
            .iter()
            .map(|&(middle, radius)| 0.6 * bell(toward.distance(middle), radius))
            .sum();
        let smooth = band + 0.5 * bulge + companions;
        if smooth < 0.01 {
            return Vec3::ZERO;
        }
        let noise = self.clouds.get_noise_3d(4.5 * toward.x, 4.5 * toward.y, 4.5 * toward.z);
        let dust = 0.75 * inward * bell(height - 0.015 + 0.09 * noise, 0.045);
        let hue = vec3(0.42, 0.5, 1.0)
            .lerp(vec3(1.0, 0.74, 0.66), (0.45 * inward + 0.6 * bulge).min(1.0));
        hue * smooth * (1.0 + 0.65 * noise) * (1.0 - dust)
    }
}
