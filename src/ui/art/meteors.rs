//! The shower of meteors that greets gold.

use std::f32::consts::PI;

use egui::{Color32, Mesh, Painter, Rect, Vec2, vec2};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::star;
use crate::ui::style::{self, STARLIGHT};

pub const SECONDS: f32 = 2.4;

/// `progress` runs from 0 to 1, and at both ends the sky is empty.
pub fn paint(painter: &Painter, rect: Rect, progress: f32) {
    const COUNT: usize = 26;
    /// The part of the shower that one meteor lasts.
    const LIFE: f32 = 0.36;

    let heading = Vec2::angled(0.8 * PI);
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for index in 0..COUNT {
        let start =
            rect.lerp_inside(vec2(rng.random_range(0.15..1.25), rng.random_range(-0.15..0.5)));
        let size: f32 = rng.random_range(0.5..1.0);
        let age = (progress - (1.0 - LIFE) * index as f32 / COUNT as f32) / LIFE;
        if age <= 0.0 || age >= 1.0 {
            continue;
        }
        let glow = (PI * age).sin();
        let head = start + heading * age * size * 0.55 * rect.width();
        let mut trail = Mesh::default();
        for side in [-1.0, 1.0] {
            trail.colored_vertex(head + heading.rot90() * side * 2.2 * size, Color32::TRANSPARENT);
        }
        trail.colored_vertex(head, style::light(STARLIGHT, glow));
        trail.colored_vertex(head - heading * 220.0 * size * glow, Color32::TRANSPARENT);
        trail.add_triangle(0, 2, 3);
        trail.add_triangle(1, 2, 3);
        painter.add(trail);
        star::paint(painter, head, 9.0 * size, glow);
    }
}
