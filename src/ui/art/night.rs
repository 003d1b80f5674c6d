//! A planet's dark side, and the figure that a night leaves when it is no real constellation.

use std::f32::consts::TAU;

use egui::{Mesh, Painter, Pos2, Vec2, vec2};

use super::{smoothstep, star};
use crate::ui::style::{self, NIGHT, STARLIGHT};

/// Darkens a planet that has been painted, all but a crescent toward the Sun.
pub fn shade(painter: &Painter, center: Pos2, radius: f32, strength: f32) {
    const SPOKES: u32 = 64;
    const RINGS: u32 = 12;
    if strength <= 0.0 {
        return;
    }
    let mut mesh = Mesh::default();
    for ring in 0..=RINGS {
        for spoke in 0..SPOKES {
            let way = Vec2::angled(TAU * spoke as f32 / SPOKES as f32)
                * (ring as f32 / RINGS as f32).sqrt();
            let depth = smoothstep(1.3, 0.85, (way - vec2(0.3, 0.2)).length());
            mesh.colored_vertex(
                center + 1.01 * radius * way,
                NIGHT.gamma_multiply(0.8 * strength * depth),
            );
            if ring > 0 {
                let here = ring * SPOKES + spoke;
                let next = ring * SPOKES + (spoke + 1) % SPOKES;
                mesh.add_triangle(here, next, here - SPOKES);
                mesh.add_triangle(next, next - SPOKES, here - SPOKES);
            }
        }
    }
    painter.add(mesh);
}

/// Joins the stars by the shortest lines that link them all, one after another as `progress` runs to 1.
pub fn constellation(painter: &Painter, stars: &[Pos2], radius: f32, progress: f32) {
    let Some((&first, others)) = stars.split_first() else { return };
    // Each star that is still to be joined, with the nearest one that has been.
    let mut waiting: Vec<(Pos2, Pos2)> = others.iter().map(|&star| (star, first)).collect();
    let mut joined = vec![(first, first)];
    let length = |(star, nearest): (Pos2, Pos2)| star.distance(nearest);
    while let Some(next) =
        (0..waiting.len()).min_by(|&a, &b| length(waiting[a]).total_cmp(&length(waiting[b])))
    {
        let link = waiting.remove(next);
        for (star, nearest) in &mut waiting {
            if star.distance(link.0) < star.distance(*nearest) {
                *nearest = link.0;
            }
        }
        joined.push(link);
    }
    let drawn = |place: usize| (progress * stars.len() as f32 - place as f32).clamp(0.0, 1.0);
    for (place, &(to, from)) in joined.iter().enumerate() {
        painter
            .line_segment([from, from.lerp(to, drawn(place))], (1.5, style::light(STARLIGHT, 0.5)));
    }
    for (place, &(center, _)) in joined.iter().enumerate() {
        star::paint(painter, center, radius, drawn(place));
    }
}
