//! The stars, and glows. Each color has a shape of its own, and the first is the four-point star.
//!
//! The star is one picture, drawn at every size: a hundred of them as meshes would be tens of
//! thousands of triangles, which costs a software renderer time and memory.

use std::f32::consts::TAU;

use egui::{Color32, ColorImage, Id, Mesh, Painter, Pos2, Rect, TextureHandle, Vec2};
use glam::{Vec3, Vec4, vec2};

use super::surface::rgb;
use super::{WHOLE, smoothstep};
use crate::puzzle::MAX_COLORS;

/// How far the glow reaches, in radii of the star.
const GLOW: f32 = 1.4;

/// For each value from 1: the glow, the body, and the number of points. None makes a ringed world.
const LOOKS: [(u32, u32, u8); MAX_COLORS as usize - 1] = [
    (0xFFA046, 0xFFD888, 4),
    (0x3C8CFF, 0x7CD0FF, 6),
    (0xFF3C78, 0xFF90B0, 3),
    (0x50C828, 0xB4EC70, 5),
    (0x8C50FF, 0xC8A4FF, 0),
    (0x10C8B8, 0x70F0E0, 8),
    (0xFF4820, 0xFF9868, 7),
    (0x9098C0, 0xF0F4FF, 10),
    (0xE030E0, 0xF890F8, 9),
];

fn look(value: u8) -> (u32, u32, u8) {
    LOOKS[usize::from(value.clamp(1, MAX_COLORS - 1)) - 1]
}

pub fn color(value: u8) -> Color32 {
    super::premultiplied(rgb(look(value).1).extend(1.0))
}

/// One lit star. `brightness` runs from 0 to 1 as it lights.
pub fn paint(painter: &Painter, center: Pos2, radius: f32, brightness: f32) {
    let mut stars = Stars::default();
    stars.add(1, center, [Vec2::X * radius, Vec2::Y * radius], brightness);
    stars.paint(painter);
}

/// Stars gathered by color, so that all of one color are a single draw call.
#[derive(Default)]
pub struct Stars {
    meshes: [Mesh; LOOKS.len()],
    largest_radius: f32,
}

impl Stars {
    /// The star of a value, with its radii to the right and downward.
    pub fn add(&mut self, value: u8, center: Pos2, [across, down]: [Vec2; 2], brightness: f32) {
        self.largest_radius = self.largest_radius.max(across.length()).max(down.length());
        let mesh = &mut self.meshes[usize::from(value.clamp(1, MAX_COLORS - 1)) - 1];
        let first = mesh.vertices.len();
        let square = Rect::from_center_size(Pos2::ZERO, Vec2::splat(2.0 * GLOW));
        mesh.add_rect_with_uv(square, WHOLE, Color32::WHITE.gamma_multiply(brightness));
        for vertex in &mut mesh.vertices[first..] {
            vertex.pos =
                center + (0.4 + 0.6 * brightness) * (across * vertex.pos.x + down * vertex.pos.y);
        }
    }

    pub fn paint(self, painter: &Painter) {
        let side = super::side_for(2.0 * GLOW * self.largest_radius * painter.pixels_per_point());
        for (mut mesh, value) in self.meshes.into_iter().zip(1..) {
            if !mesh.is_empty() && !super::is_first_frame(painter.ctx()) {
                mesh.texture_id = texture(painter.ctx(), value, side).id();
                painter.add(mesh);
            }
        }
    }
}

fn texture(ctx: &egui::Context, value: u8, side: usize) -> TextureHandle {
    // A larger one would take longer than a frame to paint.
    let side = side.min(if value == 1 { 384 } else { 224 });
    let id = Id::unique(("star picture", value, side));
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let texture =
            ctx.load_texture("star", picture(value, side / 2), egui::TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

/// The premultiplied color at a point of a star of radius 1, seen through pixels of this size.
pub(super) fn shade(at: glam::Vec2, pixel: f32) -> Vec4 {
    const PINCH: f32 = 0.6;

    // The near and far corners of the pixel tell how much of it the star covers.
    let at = (at.abs() - 0.5 * pixel).max(glam::Vec2::ZERO);
    let reach = |at: glam::Vec2| at.powf(PINCH).element_sum().powf(1.0 / PINCH);
    let near = reach(at);
    let far = reach(at + pixel);
    let cover = ((1.0 - near) / (far - near)).clamp(0.0, 1.0);
    let glow = rgb(0xFFA046) * 0.85 * (1.0 - at.length() / GLOW).max(0.0).powi(2);
    let body = rgb(0xFFD888)
        .lerp(rgb(0xFFEFC4), smoothstep(1.0, 0.55, near))
        .lerp(Vec3::ONE, smoothstep(0.62, 0.46, near));
    glow.extend(0.0).lerp(body.extend(1.0), cover)
}

fn shade_color(at: glam::Vec2, pixel: f32, value: u8) -> Vec4 {
    let (glow, body, points) = look(value);
    // How far inside the shape the point is, and how near its heart.
    let (depth, heart) = if points == 0 {
        let tilted = vec2(0.92, 0.39).rotate(at);
        let ring = 0.06 - 0.6 * ((tilted * vec2(1.0, 3.0)).length() - 0.82).abs();
        (ring.max(0.5 - at.length()), smoothstep(0.55, 0.0, at.distance(vec2(-0.12, -0.12))))
    } else {
        let wedge = TAU / f32::from(points);
        let aside = ((at.x.atan2(-at.y) + wedge / 2.0).rem_euclid(wedge) - wedge / 2.0).abs();
        let folded = at.length() * glam::Vec2::from_angle(aside);
        let tip = vec2(0.92, 0.0);
        let notch = (0.18 + 0.042 * f32::from(points)) * glam::Vec2::from_angle(wedge / 2.0);
        let depth = (notch - tip).normalize().perp_dot(folded - tip);
        (depth, smoothstep(0.07, 0.2, depth))
    };
    let glow = rgb(glow) * 0.85 * (1.0 - at.length() / GLOW).max(0.0).powi(2);
    glow.extend(0.0)
        .lerp(rgb(body).lerp(Vec3::ONE, 0.85 * heart).extend(1.0), smoothstep(-pixel, pixel, depth))
}

fn picture(value: u8, half: usize) -> ColorImage {
    let pixel = GLOW / half as f32;
    let at = |index: usize, width: usize| {
        (vec2((index % width) as f32, (index / width) as f32) + 0.5) * pixel
    };
    if value > 1 {
        let color =
            |index| super::premultiplied(shade_color(at(index, 2 * half) - GLOW, pixel, value));
        return ColorImage::new([2 * half; 2], (0..4 * half * half).map(color).collect());
    }
    // The largest picture, and the first one needed, is mirrored from a quarter.
    let quarter: Vec<Color32> =
        (0..half * half).map(|index| super::premultiplied(shade(at(index, half), pixel))).collect();
    let mirrored = || (0..half).rev().chain(0..half);
    let pixels = mirrored().flat_map(|row| mirrored().map(move |column| row * half + column));
    ColorImage::new([2 * half; 2], pixels.map(|index| quarter[index]).collect())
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
            let here = ring * SPOKES + spoke;
            let next = ring * SPOKES + (spoke + 1) % SPOKES;
            mesh.add_triangle(here - SPOKES, here, next);
            mesh.add_triangle(here - SPOKES, next, next - SPOKES);
        }
    }
    painter.add(mesh);
}
