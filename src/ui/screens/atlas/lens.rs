//! How the whole sky is spread on the page.
//!
//! The projection is Hammer's ellipse, always centered on where the player looks. So all the sky fits when
//! zoomed out, and whatever is in the middle has its true shape, at the poles too.

use std::f32::consts::SQRT_2;

use egui::{Pos2, Rect, Vec2, vec2};
use glam::{Vec3, vec3};

use crate::sky::{Facing, direction};

/// Of the ellipse, in the projection's own units, which are radians near its middle.
const RADII: Vec2 = Vec2::new(2.0 * SQRT_2, SQRT_2);
const MAX_ZOOM: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub ahead: Vec3,
    /// At 1 the whole sky just fits.
    pub zoom: f32,
}

impl Camera {
    pub fn zoomed(self, factor: f32) -> Self {
        Self { zoom: (self.zoom * factor).clamp(1.0, MAX_ZOOM), ..self }
    }

    /// `part` of the way to the other.
    pub fn toward(self, other: Self, part: f32) -> Self {
        let ahead = self.ahead.slerp(other.ahead, part).normalize_or(other.ahead);
        Self { ahead, zoom: self.zoom * (other.zoom / self.zoom).powf(part) }
    }

    /// Once the sky has been dragged so many radians to the right and down.
    pub fn dragged(self, by: Vec2) -> Self {
        let right_ascension = self.ahead.y.atan2(self.ahead.x);
        let declination = self.ahead.z.clamp(-1.0, 1.0).asin();
        // Near a pole a step sideways is a wide turn, which must not become a spin.
        let turn = by.x / declination.cos().max(0.3);
        let declination = (declination + by.y).to_degrees().clamp(-89.0, 89.0);
        Self { ahead: direction((right_ascension + turn).to_degrees(), declination), ..self }
    }
}

pub struct Lens {
    facing: Facing,
    pub rect: Rect,
    pub points_per_radian: f32,
}

impl Lens {
    pub fn new(camera: Camera, rect: Rect) -> Self {
        let whole = (0.47 * rect.size() / RADII).min_elem().max(1.0);
        Self { facing: Facing::toward(camera.ahead), rect, points_per_radian: whole * camera.zoom }
    }

    /// Of the ellipse, in points.
    pub fn radii(&self) -> Vec2 {
        self.points_per_radian * RADII
    }

    pub fn place(&self, direction: Vec3) -> Pos2 {
        let local = self.facing.local(direction);
        let half_turn = local.x.hypot(local.z) * Vec2::angled(local.x.atan2(local.z) / 2.0);
        self.rect.center() + self.radii() * vec2(half_turn.y, local.y) / (1.0 + half_turn.x).sqrt()
    }

    /// How far out a place is: 1 on the rim.
    pub fn reach(&self, place: Pos2) -> f32 {
        ((place - self.rect.center()) / self.radii()).length()
    }

    /// What is drawn at this place. Outside the ellipse, it is what is on the nearest rim.
    pub fn direction_at(&self, place: Pos2) -> Vec3 {
        let unit = (place - self.rect.center()) / self.radii() / self.reach(place).max(1.0);
        let depth = (1.0 - unit.length_sq() / 2.0).sqrt();
        let turn = 2.0 * (SQRT_2 * depth * unit.x).atan2(2.0 * depth * depth - 1.0);
        let down = SQRT_2 * depth * unit.y;
        let around = (1.0 - down * down).max(0.0).sqrt() * Vec2::angled(turn);
        self.facing.global(vec3(around.y, down, around.x))
    }

    /// `None` if it would leave by one side of the ellipse and come in at the other.
    pub fn segment(&self, ends: [Vec3; 2]) -> Option<[Pos2; 2]> {
        let [from, to] = ends.map(|end| self.facing.local(end));
        if from.z.min(to.z) < 0.0 && from.x * to.x <= 0.0 {
            return None;
        }
        Some(ends.map(|end| self.place(end)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sky::Star;

    const PAGE: Rect = Rect::from_min_max(Pos2::ZERO, egui::pos2(1000.0, 500.0));

    #[test]
    fn every_star_is_on_the_page_and_is_found_again_at_its_place() {
        let lens = Lens::new(Camera { ahead: direction(80.0, 35.0), zoom: 1.0 }, PAGE);
        for star in Star::all() {
            let place = lens.place(star.direction);
            assert!(PAGE.contains(place));
            assert!(lens.direction_at(place).distance(star.direction) < 0.002, "{star:?}");
        }
    }

    #[test]
    fn the_sky_follows_a_drag() {
        let camera = Camera { ahead: direction(200.0, -30.0), zoom: 6.0 };
        let drag = vec2(20.0, -12.0);
        let after = camera.dragged(drag / Lens::new(camera, PAGE).points_per_radian);
        assert!(Lens::new(after, PAGE).place(camera.ahead).distance(PAGE.center() + drag) < 1.0);
    }
}
