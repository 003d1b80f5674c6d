//! The atlas's picture of the sky. It is veiled at first, and clears around each constellation that is found.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Shape, Vec2, vec2};
use glam::{Quat, Vec3, vec3};

use super::lens::Lens;
use crate::sky::{Constellation, Star, direction};
use crate::ui::art::milky_way::MILKY_WAY;
use crate::ui::art::starlight::Starlight;
use crate::ui::art::{premultiplied, smoothstep};
use crate::ui::style::{self, AZURE, GOLD};

/// The clear sky around a constellation. Both are cosines of angles from its middle.
struct Clearing {
    center: Vec3,
    inner: f32,
    outer: f32,
}

pub struct Heavens<'a> {
    lens: &'a Lens,
    found: &'a [&'static Constellation],
    clearings: Vec<Clearing>,
}

impl<'a> Heavens<'a> {
    pub fn new(lens: &'a Lens, found: &'a [&'static Constellation]) -> Self {
        let clearing = |constellation: &&Constellation| {
            let center = constellation.center;
            let angles =
                constellation.stars.iter().map(|star| star.direction.angle_between(center));
            let radius = angles.fold(0.0, f32::max).min(0.45);
            Clearing { center, inner: (0.6 * radius).cos(), outer: (radius + 0.26).cos() }
        };
        Self { lens, found, clearings: found.iter().map(clearing).collect() }
    }

    pub fn paint(&self, painter: &Painter) {
        self.paint_depths(painter);
        self.paint_graticule(painter);
        self.paint_rim(painter);
        self.paint_stars(painter);
    }

    /// From 0 under the veil to 1 in a clearing.
    fn clarity(&self, toward: Vec3) -> f32 {
        let mut sum = 0.0;
        for clearing in &self.clearings {
            let nearness = toward.dot(clearing.center);
            if nearness > clearing.outer {
                sum += smoothstep(clearing.outer, clearing.inner, nearness).powi(2);
            }
        }
        sum.min(1.0)
    }

    /// The sky itself, and the Milky Way. The mesh is a grid over the page, whose points outside the
    /// ellipse are drawn in to its rim.
    fn paint_depths(&self, painter: &Painter) {
        const COLUMNS: u32 = 128;
        const ROWS: u32 = 72;
        const VEILED: Vec3 = vec3(0.05, 0.048, 0.125);
        const CLEAR: Vec3 = vec3(0.045, 0.095, 0.24);

        let lens = self.lens;
        let center = lens.rect.center();
        let area = lens.rect.intersect(egui::Rect::from_center_size(center, 2.0 * lens.radii()));
        let mut mesh = Mesh::default();
        for row in 0..=ROWS {
            for column in 0..=COLUMNS {
                let on_grid = area
                    .lerp_inside(vec2(column as f32 / COLUMNS as f32, row as f32 / ROWS as f32));
                let place = center + (on_grid - center) / lens.reach(on_grid).max(1.0);
                let toward = lens.direction_at(place);
                let clarity = self.clarity(toward);
                let color =
                    VEILED.lerp(CLEAR, clarity) + (0.24 + 0.16 * clarity) * MILKY_WAY.glow(toward);
                mesh.colored_vertex(place, premultiplied(color.extend(1.0)));
                if row > 0 && column > 0 {
                    let here = row * (COLUMNS + 1) + column;
                    let above = here - COLUMNS - 1;
                    mesh.add_triangle(here, here - 1, above);
                    mesh.add_triangle(here - 1, above - 1, above);
                }
            }
        }
        painter.add(mesh);
    }

    /// A line for every two hours and every thirty degrees, and the path of the Sun in dashes.
    fn paint_graticule(&self, painter: &Painter) {
        const TILT_OF_THE_EARTH: f32 = 23.44;

        let trace = |steps: std::ops::Range<i16>,
                     every: usize,
                     color: Color32,
                     point: &dyn Fn(f32) -> Vec3| {
            for step in steps.step_by(every) {
                let ends = [step, step + 1].map(|step| point(2.5 * f32::from(step)));
                if let Some(ends) = self.lens.segment(ends)
                    && ends.iter().any(|&end| self.lens.rect.contains(end))
                {
                    painter.line_segment(ends, (1.0, color));
                }
            }
        };
        let faint = style::light(AZURE, 0.085);
        for meridian in (0..360_u16).step_by(30) {
            trace(-32..32, 1, faint, &|degrees| direction(meridian.into(), degrees));
        }
        for parallel in [-80.0, -60.0, -30.0, 0.0, 30.0, 60.0, 80.0] {
            trace(0..144, 1, faint, &|degrees| direction(degrees, parallel));
        }
        let tilt = Quat::from_rotation_x(TILT_OF_THE_EARTH.to_radians());
        trace(0..144, 2, style::light(GOLD, 0.2), &|degrees| tilt * direction(degrees, 0.0));
    }

    /// Gilded and graduated, as on an old plate.
    fn paint_rim(&self, painter: &Painter) {
        const STEPS: u16 = 360;
        let point = |step: u16, beyond: f32| -> Pos2 {
            let around = Vec2::angled(TAU * f32::from(step) / f32::from(STEPS));
            self.lens.rect.center() + (self.lens.radii() + Vec2::splat(beyond)) * around
        };
        for (beyond, width, strength) in [(0.0, 2.0, 0.7), (9.0, 1.0, 0.45)] {
            let points = (0..STEPS).map(|step| point(step, beyond)).collect();
            painter.add(Shape::closed_line(points, (width, GOLD.gamma_multiply(strength))));
        }
        for step in (0..STEPS).step_by(3) {
            let length = if step.is_multiple_of(15) { 9.0 } else { 4.5 };
            painter.line_segment(
                [point(step, 0.0), point(step, length)],
                (1.0, GOLD.gamma_multiply(0.45)),
            );
        }
    }

    fn paint_stars(&self, painter: &Painter) {
        let scale = (self.lens.points_per_radian / 800.0).sqrt().min(1.3);
        let mut light = Starlight::default();
        for star in Star::all() {
            let place = self.lens.place(star.direction);
            if self.lens.rect.contains(place) {
                let clarity = self.clarity(star.direction);
                light.add(star, place, (0.3 + 0.25 * clarity) * scale, 0.5 + 0.4 * clarity);
            }
        }
        for star in self.found.iter().flat_map(|constellation| &constellation.stars) {
            light.add(star, self.lens.place(star.direction), 0.85 * scale, 1.0);
        }
        light.paint(painter);
    }
}
