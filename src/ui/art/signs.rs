//! Small signs: a lock, an arc, and the marks that go on cells.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use crate::ui::style::{AZURE, DIM, GOLD, NIGHT, PENCIL, TEXT};

/// `from` and `to` are in turns, clockwise from the top.
pub fn arc(
    painter: &Painter,
    center: Pos2,
    radius: f32,
    (from, to): (f32, f32),
    stroke: impl Into<Stroke>,
) {
    let steps = ((to - from) * (24.0 + radius)).ceil().clamp(4.0, 96.0);
    let point = |step: usize| {
        center + radius * Vec2::angled(TAU * (egui::lerp(from..=to, step as f32 / steps) - 0.25))
    };
    painter.line((0..=steps as usize).map(point).collect(), stroke.into());
}

/// A crescent, filled with arcs from tip to tip, since egui fills only convex shapes.
pub fn moon(painter: &Painter, center: Pos2, radius: f32, color: Color32) {
    const STEPS: u8 = 16;
    let point = |step: u8, bulge: f32| {
        let around = Vec2::angled(TAU * (0.25 + 0.5 * f32::from(step) / f32::from(STEPS)));
        center
            + radius
                * (egui::emath::Rot2::from_angle(-0.5) * vec2(bulge * around.x + 0.25, around.y))
    };
    for bulge in 0..=12_u8 {
        let points = (0..=STEPS).map(|step| point(step, 0.4 + 0.05 * f32::from(bulge)));
        painter.line(points.collect(), (0.1 * radius, color));
    }
}

pub fn lock(painter: &Painter, center: Pos2, size: f32, color: Color32) {
    let body = Rect::from_center_size(center + vec2(0.0, 0.2 * size), vec2(0.8, 0.6) * size);
    painter.rect_filled(body, 0.14 * size, color);
    arc(painter, center - vec2(0.0, 0.2 * size), 0.24 * size, (-0.34, 0.34), (0.13 * size, color));
}

/// A pencil mark: solid while its press is still to be made, and hollow once it is.
pub fn pencil(painter: &Painter, center: Pos2, radius: f32, is_pending: bool) {
    let fill = if is_pending { PENCIL } else { NIGHT };
    let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)]
        .map(|way| center + radius * way);
    painter.add(egui::Shape::convex_polygon(
        corners.into(),
        fill,
        ((0.22 * radius).max(1.0), PENCIL),
    ));
}

/// The naked eye mark: gold and open once earned, and a dim outline while it is on offer.
pub fn eye(painter: &Painter, center: Pos2, radius: f32, is_earned: bool) {
    let color = if is_earned { GOLD } else { DIM };
    let point = |step: u8| {
        let around = Vec2::angled(TAU * f32::from(step) / 20.0);
        center + radius * vec2(around.x, 0.62 * around.y * around.y.abs().sqrt())
    };
    painter.add(egui::Shape::closed_line((0..20).map(point).collect(), (1.3, color)));
    painter.circle_filled(center, if is_earned { 0.36 } else { 0.18 } * radius, color);
}

pub fn cross(painter: &Painter, center: Pos2, radius: f32, color: Color32) {
    for way in [vec2(radius, radius), vec2(radius, -radius)] {
        painter.line_segment([center - way, center + way], ((0.28 * radius).max(1.4), color));
    }
}

/// `color` must be opaque, because its puffs overlap.
pub fn cloud(painter: &Painter, center: Pos2, width: f32, color: Color32) {
    for (offset, radius) in
        [(vec2(-0.3, 0.1), 0.2), (vec2(-0.04, -0.06), 0.28), (vec2(0.27, 0.07), 0.23)]
    {
        painter.circle_filled(center + width * offset, width * radius, color);
    }
    let base = Rect::from_center_size(center + width * vec2(-0.015, 0.2), width * vec2(0.57, 0.2));
    painter.rect_filled(base, 0, color);
}

/// The flawless mark: a cut gem once earned, and its dim outline while it is on offer.
pub fn gem(painter: &Painter, center: Pos2, radius: f32, is_earned: bool) {
    let corners =
        [vec2(-0.5, -0.7), vec2(0.5, -0.7), vec2(0.95, -0.15), vec2(0.0, 0.9), vec2(-0.95, -0.15)];
    let corners = corners.map(|corner| center + radius * corner);
    let fill = if is_earned { AZURE } else { Color32::TRANSPARENT };
    painter.add(egui::Shape::convex_polygon(
        corners.into(),
        fill,
        (1.2, if is_earned { TEXT } else { DIM }),
    ));
}

/// An asteroid, which stands where a board has a hole. Each `kind` has its own outline.
pub fn rock(painter: &Painter, center: Pos2, radius: f32, kind: usize) {
    const STONE: Color32 = Color32::from_rgb(0x4A, 0x46, 0x58);

    let phase = kind as f32 * 2.4;
    let outline = |center: Pos2, radius: f32| {
        let corner = |step: u8| {
            let angle = TAU * f32::from(step) / 9.0;
            center
                + radius
                    * (0.92 + 0.13 * (2.0 * angle + phase).sin() + 0.05 * (5.0 * angle).cos())
                    * Vec2::angled(angle + phase)
        };
        (0..9).map(corner).collect()
    };
    painter.add(egui::Shape::convex_polygon(
        outline(center, radius),
        STONE.lerp_to_gamma(NIGHT, 0.5),
        Stroke::NONE,
    ));
    painter.add(egui::Shape::convex_polygon(
        outline(center - Vec2::splat(0.11 * radius), 0.82 * radius),
        STONE,
        Stroke::NONE,
    ));
    for (turn, size) in [(0.0, 0.2), (2.3, 0.13), (4.0, 0.09)] {
        let crater =
            center - Vec2::splat(0.1 * radius) + 0.38 * radius * Vec2::angled(phase + turn);
        painter.circle_filled(crater, size * radius, STONE.lerp_to_gamma(NIGHT, 0.35));
    }
}
