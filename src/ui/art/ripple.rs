//! The ring of light that spreads from a press.
//!
//! It is one picture, drawn at every size. A swept row makes ten, and as outlines a few rows of them
//! would have more triangles than all the rest of the screen.

use egui::emath::easing::quadratic_out;
use egui::{Color32, ColorImage, Id, Painter, Pos2, Rect, TextureHandle, vec2};

use super::{WHOLE, smoothstep};
use crate::ui::style::{self, STARLIGHT};

/// Around a cell of this side. `spread` runs from 0 to 1.
pub fn paint(painter: &Painter, center: Pos2, side: f32, spread: f32) {
    let rect = Rect::from_pos(center).expand(side * (0.32 + 1.1 * quadratic_out(spread)));
    let color = style::light(STARLIGHT, 0.7 * (1.0 - spread).powi(2));
    painter.image(texture(painter.ctx()).id(), rect, WHOLE, color);
}

fn texture(ctx: &egui::Context) -> TextureHandle {
    const SIDE: usize = 128;
    let id = Id::unique("ripple picture");
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let pixel = |index: usize| {
            let at =
                vec2((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5) / (SIDE / 2) as f32;
            let off_ring = ((at - vec2(1.0, 1.0)).length() - 0.93).abs();
            Color32::WHITE.gamma_multiply(smoothstep(0.06, 0.01, off_ring))
        };
        let picture = ColorImage::new([SIDE; 2], (0..SIDE * SIDE).map(pixel).collect());
        let texture = ctx.load_texture("ripple", picture, egui::TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}
