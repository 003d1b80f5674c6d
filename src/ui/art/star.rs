//! The four-point star, and the glow around it. Both are meshes, so they are sharp at any size.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use egui::{Color32, Mesh, Painter, Pos2, Vec2, vec2};

use crate::ui::theme::{self, STARLIGHT};

const EMBER: Color32 = Color32::from_rgb(255, 160, 70);

/// Points around a star of radius 1, each with its outward normal.
static OUTLINE: LazyLock<Vec<(Vec2, Vec2)>> = LazyLock::new(|| {
    const POINTS: usize = 40;
    let point = |index: usize| {
        let around = Vec2::angled(TAU * (index % POINTS) as f32 / POINTS as f32);
        let pinch = |part: f32| part.signum() * part.abs().powf(3.3);
        vec2(pinch(around.x), pinch(around.y))
    };
    (0..POINTS)
        .map(|index| {
            (point(index), (point(index + 1) - point(index + POINTS - 1)).normalized().rot90())
        })
        .collect()
});

/// A lit star. `brightness` runs from 0 to 1 as it lights.
pub fn paint(painter: &Painter, center: Pos2, radius: f32, brightness: f32) {
    let mut mesh = Mesh::default();
    add_glow(&mut mesh, center, 1.45 * radius, theme::light(EMBER, 0.8 * brightness), 16);
    let pixel = 1.0 / painter.pixels_per_point();
    let radius = radius * (0.35 + 0.65 * brightness);
    let faded = |color: Color32| color.gamma_multiply(brightness);
    add_star(&mut mesh, center, radius, pixel, [Color32::WHITE, STARLIGHT].map(faded));
    add_star(&mut mesh, center, 0.56 * radius, 0.07 * radius, [faded(Color32::WHITE); 2]);
    painter.add(mesh);
}

/// Light that is `color` at the center and gone at `radius`.
pub fn paint_glow(painter: &Painter, center: Pos2, radius: f32, color: Color32) {
    let mut mesh = Mesh::default();
    add_glow(&mut mesh, center, radius, color, 64);
    painter.add(mesh);
}

fn add_star(mesh: &mut Mesh, center: Pos2, radius: f32, feather: f32, [core, edge]: [Color32; 2]) {
    let ring = |outset: f32, color| {
        OUTLINE
            .iter()
            .map(move |&(point, normal)| (center + radius * point + outset * normal, color))
    };
    add_rings(
        mesh,
        (center, core),
        OUTLINE.len(),
        ring(0.0, edge).chain(ring(feather, Color32::TRANSPARENT)),
    );
}

fn add_glow(mesh: &mut Mesh, center: Pos2, radius: f32, color: Color32, spokes: usize) {
    let rings = spokes / 3;
    let vertex = |index: usize| {
        let part = (index / spokes + 1) as f32 / rings as f32;
        let around = Vec2::angled(TAU * (index % spokes) as f32 / spokes as f32);
        (center + radius * part * around, color.gamma_multiply((1.0 - part).powi(2)))
    };
    add_rings(mesh, (center, color), spokes, (0..rings * spokes).map(vertex));
}

/// Fills a fan from the center to the first ring of `spokes` vertices, and a band to each later one.
fn add_rings(
    mesh: &mut Mesh,
    center: (Pos2, Color32),
    spokes: usize,
    rings: impl Iterator<Item = (Pos2, Color32)>,
) {
    let (hub, spokes) = (mesh.vertices.len() as u32, spokes as u32);
    mesh.colored_vertex(center.0, center.1);
    for (index, (position, color)) in (0..).zip(rings) {
        mesh.colored_vertex(position, color);
        let here = hub + 1 + index;
        let next = here - index % spokes + (index + 1) % spokes;
        if index < spokes {
            mesh.add_triangle(hub, here, next);
        } else {
            mesh.add_triangle(here - spokes, here, next);
            mesh.add_triangle(here - spokes, next, next - spokes);
        }
    }
}
