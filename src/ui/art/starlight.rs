//! The stars of the real sky, each with its true brightness and color.

use egui::{Color32, ColorImage, Id, Mesh, Painter, Pos2, Rect, TextureHandle, Vec2, vec2};

use super::WHOLE;
use crate::sky::Star;
use crate::ui::style;

/// From blue to red, by color index. They are stronger than the eye sees them, so that they can be told apart.
const COLORS: [(f32, Color32); 5] = [
    (-0.2, Color32::from_rgb(0x8C, 0xB4, 0xFF)),
    (0.2, Color32::from_rgb(0xD4, 0xE0, 0xFF)),
    (0.6, Color32::from_rgb(0xFF, 0xF2, 0xD0)),
    (1.1, Color32::from_rgb(0xFF, 0xC8, 0x80)),
    (1.7, Color32::from_rgb(0xFF, 0x8A, 0x50)),
];

fn color(star: &Star) -> Color32 {
    let mut color = COLORS[0].1;
    for [(from, _), (to, next)] in COLORS.array_windows() {
        color =
            color.lerp_to_gamma(*next, egui::remap_clamp(star.color_index, *from..=*to, 0.0..=1.0));
    }
    color
}

/// Gathers spots of light, so that thousands are a single draw call.
#[derive(Default)]
pub struct Starlight(Mesh);

impl Starlight {
    /// At a `scale` of 1, a star of the first magnitude glows for about 20 points around.
    pub fn add(&mut self, star: &Star, center: Pos2, scale: f32, strength: f32) {
        let brilliance = (6.3 - star.magnitude).max(0.0);
        let radius = 2.2 + scale * 2.2 * brilliance.powf(1.3);
        let light = style::light(color(star), strength * (0.45 + 0.2 * brilliance).min(1.0));
        self.add_spot(center, Vec2::splat(radius), light);
        if radius > 8.0 {
            self.add_spot(
                center,
                Vec2::splat(0.6 * radius),
                style::light(Color32::WHITE, 0.8 * strength),
            );
        }
        if star.magnitude < 2.1 {
            for spike in [vec2(3.6, 0.14), vec2(0.14, 3.6)] {
                self.add_spot(center, radius * spike, light.gamma_multiply(0.7));
            }
        }
    }

    fn add_spot(&mut self, center: Pos2, radii: Vec2, light: Color32) {
        self.0.add_rect_with_uv(Rect::from_center_size(center, 2.0 * radii), WHOLE, light);
    }

    pub fn paint(mut self, painter: &Painter) {
        if !self.0.is_empty() && !super::is_first_frame(painter.ctx()) {
            self.0.texture_id = spot(painter.ctx()).id();
            painter.add(self.0);
        }
    }
}

/// A sharp core in a soft halo.
fn spot(ctx: &egui::Context) -> TextureHandle {
    const SIDE: usize = 48;
    let id = Id::unique("spot of starlight");
    if let Some(texture) = ctx.data(|data| data.get_temp(id)) {
        return texture;
    }
    let pixel = |index: usize| {
        let place = vec2((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        let distance = (2.0 * place / SIDE as f32 - Vec2::splat(1.0)).length();
        let core = 1.3 * (-22.0 * distance * distance).exp();
        let halo = 0.42 * (1.0 - distance).max(0.0).powi(2);
        style::light(Color32::WHITE, core + halo)
    };
    let image = ColorImage::new([SIDE; 2], (0..SIDE * SIDE).map(pixel).collect());
    let texture = ctx.load_texture("spot", image, egui::TextureOptions::LINEAR);
    ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
    texture
}
