//! Fog: a soft puff for each cell. The puffs overlap, and each shows its own part of one picture of wisps,
//! so that together they are a single bank.

use egui::{Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, TextureHandle, Vec2, vec2};

use super::smoothstep;
use crate::ui::style::FOG;

const PICTURE_SIDE: usize = 128;
/// The picture is mirrored across the board, once in so many cells.
const CELLS_PER_PICTURE: f32 = 5.0;
/// From a puff's center, in cells: where it begins to thin, and where it ends.
const CORE: f32 = 0.51;
const REACH: f32 = 0.68;
const SPOKES: usize = 20;

#[derive(Default)]
pub struct Fog(Mesh);

impl Fog {
    /// `place` is in cells from the board's corner, and `axes` are one cell's width to the right and
    /// downward. As `lifted` goes from 0 to 1 the puff swells, thins and drifts off along `wind`.
    pub fn add(
        &mut self,
        center: Pos2,
        [across, down]: [Vec2; 2],
        place: Vec2,
        lifted: f32,
        wind: Vec2,
    ) {
        let swell = 1.0 + 0.45 * lifted;
        let drift = 0.6 * lifted * wind;
        let first = self.0.vertices.len() as u32;
        let mut vertex = |offset: Vec2, density: f32| {
            let moved = swell * offset + drift;
            let uv = ((place + offset) / CELLS_PER_PICTURE).to_pos2();
            let color = Color32::WHITE.gamma_multiply(density * (1.0 - lifted).powi(2));
            self.0.vertices.push(egui::epaint::Vertex {
                pos: center + across * moved.x + down * moved.y,
                uv,
                color,
            });
        };
        vertex(Vec2::ZERO, 1.0);
        for spoke in 0..SPOKES {
            let way = Vec2::angled(std::f32::consts::TAU * (spoke as f32 + 0.5) / SPOKES as f32);
            // Nearly a square at rest, so that corners are covered, and round as it leaves.
            let square = way / (way.x.powi(6) + way.y.powi(6)).powf(1.0 / 6.0);
            let way = square + (way - square) * lifted;
            let edge = place + way;
            let ragged = 0.05 * (3.1 * edge.x + 1.7 * edge.y).sin()
                + 0.04 * (5.3 * edge.y - 2.3 * edge.x).sin();
            vertex(way * CORE * (1.0 - 0.6 * lifted), 1.0);
            vertex(way * (REACH + ragged), 0.0);
        }
        for spoke in 0..SPOKES as u32 {
            let inner = first + 1 + 2 * spoke;
            let next = first + 1 + 2 * ((spoke + 1) % SPOKES as u32);
            self.0.indices.extend([
                first,
                inner,
                next,
                inner,
                inner + 1,
                next,
                next,
                inner + 1,
                next + 1,
            ]);
        }
    }

    pub fn paint(mut self, painter: &Painter) {
        if !self.0.is_empty() {
            self.0.texture_id = texture(painter.ctx()).id();
            painter.add(self.0);
        }
    }
}

fn texture(ctx: &Context) -> TextureHandle {
    let id = Id::unique("fog picture");
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let texture =
            ctx.load_texture("fog", wisps(), egui::TextureOptions::LINEAR_MIRRORED_REPEAT);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

fn wisps() -> ColorImage {
    let noise = super::fractal_noise(22, 4);
    let pixel = |index: usize| {
        let at = vec2((index % PICTURE_SIDE) as f32, (index / PICTURE_SIDE) as f32)
            / PICTURE_SIDE as f32;
        let at = at * vec2(2.2, 4.6);
        let thickness = smoothstep(-0.8, 0.9, noise.get_noise_2d(at.x, at.y));
        Color32::from_rgb(0x2E, 0x2C, 0x62).lerp_to_gamma(FOG, thickness)
    };
    ColorImage::new([PICTURE_SIDE; 2], (0..PICTURE_SIDE.pow(2)).map(pixel).collect())
}
