//! The four-point star, and glows.
//!
//! The star is one picture, drawn at every size: a hundred of them as meshes would be tens of
//! thousands of triangles, which costs a software renderer time and memory.

use std::f32::consts::TAU;

use egui::{Color32, ColorImage, Id, Mesh, Painter, Pos2, Rect, TextureHandle, Vec2};
use glam::{Vec3, Vec4, vec2};

use super::surface::rgb;
use super::{SMOOTH, WHOLE, smoothstep};

/// How far the glow reaches, in radii of the star.
const GLOW: f32 = 1.4;

/// A lit star. `brightness` runs from 0 to 1 as it lights.
pub fn paint(painter: &Painter, center: Pos2, radius: f32, brightness: f32) {
    let (ctx, id) = (painter.ctx(), Id::unique("star picture"));
    if super::is_first_frame(ctx) {
        return;
    }
    let texture = ctx.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let texture = ctx.load_texture("star", picture(), SMOOTH);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    let rect =
        Rect::from_center_size(center, Vec2::splat(2.0 * GLOW * radius * (0.4 + 0.6 * brightness)));
    painter.image(texture.id(), rect, WHOLE, Color32::WHITE.gamma_multiply(brightness));
}

/// The premultiplied color at a point of a star of radius 1, seen through pixels of this size.
pub(super) fn shade(at: glam::Vec2, pixel: f32) -> Vec4 {
    const PINCH: f32 = 0.6;

    // The near and far corners of the pixel tell how much of it the star covers.
    let at = (at.abs() - 0.5 * pixel).max(glam::Vec2::ZERO);
    let reach = |at: glam::Vec2| at.powf(PINCH).element_sum().powf(1.0 / PINCH);
    let (near, far) = (reach(at), reach(at + pixel));
    let cover = ((1.0 - near) / (far - near)).clamp(0.0, 1.0);
    let glow = rgb(0xFFA046) * 0.85 * (1.0 - at.length() / GLOW).max(0.0).powi(2);
    let body = rgb(0xFFD888)
        .lerp(rgb(0xFFEFC4), smoothstep(1.0, 0.55, near))
        .lerp(Vec3::ONE, smoothstep(0.62, 0.46, near));
    glow.extend(0.0).lerp(body.extend(1.0), cover)
}

fn picture() -> ColorImage {
    const HALF: usize = 192;
    let pixel = GLOW / HALF as f32;
    let color = |index: usize| {
        super::premultiplied(shade(
            (vec2((index % HALF) as f32, (index / HALF) as f32) + 0.5) * pixel,
            pixel,
        ))
    };
    let quarter: Vec<Color32> = (0..HALF * HALF).map(color).collect();
    let mirrored = || (0..HALF).rev().chain(0..HALF);
    let pixels = mirrored().flat_map(|row| mirrored().map(move |column| row * HALF + column));
    ColorImage::new([2 * HALF; 2], pixels.map(|index| quarter[index]).collect())
}

/// Light that is `color` at the center and gone at `radius`.
pub fn paint_glow(painter: &Painter, center: Pos2, radius: f32, color: Color32) {
    const SPOKES: u32 = 40;
    const RINGS: u32 = 12;

    if color == Color32::TRANSPARENT {
        return;
    }
    let mut mesh = Mesh::default();
    for (ring, spoke) in (0..=RINGS).flat_map(|ring| (0..SPOKES).map(move |spoke| (ring, spoke))) {
        let part = ring as f32 / RINGS as f32;
        let around = Vec2::angled(TAU * spoke as f32 / SPOKES as f32);
        mesh.colored_vertex(
            center + radius * part * around,
            color.gamma_multiply((1.0 - part).powi(2)),
        );
        if ring > 0 {
            let (here, next) = (ring * SPOKES + spoke, ring * SPOKES + (spoke + 1) % SPOKES);
            mesh.add_triangle(here - SPOKES, here, next);
            mesh.add_triangle(here - SPOKES, next, next - SPOKES);
        }
    }
    painter.add(mesh);
}
