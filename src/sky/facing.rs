//! A way to look at the sky from Earth, with north up, and so with east to the left.

use glam::{Vec2, Vec3, vec2, vec3};

use super::Star;

/// From degrees. The north pole of the sky is along z.
pub(crate) fn direction(right_ascension: f32, declination: f32) -> Vec3 {
    let around = Vec2::from_angle(right_ascension.to_radians());
    let height = Vec2::from_angle(declination.to_radians());
    (around * height.x).extend(height.y)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Facing {
    pub ahead: Vec3,
    right: Vec3,
    down: Vec3,
}

impl Facing {
    pub fn toward(ahead: Vec3) -> Self {
        let right = ahead.cross(Vec3::Z).normalize_or(Vec3::Y);
        Self { ahead, right, down: ahead.cross(right) }
    }

    /// Toward the middle of the box around these stars.
    pub fn framing(stars: &[&Star]) -> Self {
        let sum: Vec3 = stars.iter().map(|star| star.direction).sum();
        let rough = Self::toward(sum.normalize_or(Vec3::X));
        let [least, most] = rough.bounds(stars);
        let middle = least.midpoint(most);
        // The inverse of `flat`.
        let local = middle.extend(1.0 - middle.length_squared() / 4.0).normalize();
        Self::toward(rough.global(local))
    }

    /// How far a direction is to the right, down and ahead.
    pub fn local(&self, direction: Vec3) -> Vec3 {
        vec3(direction.dot(self.right), direction.dot(self.down), direction.dot(self.ahead))
    }

    pub fn global(&self, local: Vec3) -> Vec3 {
        local.x * self.right + local.y * self.down + local.z * self.ahead
    }

    /// To the right and down, in radians near the middle. The projection is stereographic, which keeps
    /// the shape of a figure.
    pub fn flat(&self, direction: Vec3) -> Vec2 {
        let local = self.local(direction);
        2.0 * vec2(local.x, local.y) / (1.0 + local.z).max(1e-6)
    }

    /// The corners of the flat box around these stars.
    pub fn bounds(&self, stars: &[&Star]) -> [Vec2; 2] {
        let points = stars.iter().map(|star| self.flat(star.direction));
        [points.clone().fold(Vec2::INFINITY, Vec2::min), points.fold(Vec2::NEG_INFINITY, Vec2::max)]
    }
}
