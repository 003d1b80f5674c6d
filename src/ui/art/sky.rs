//! The night behind every screen.

use std::sync::LazyLock;

use egui::{Color32, ColorImage, Mesh, Painter, Rect, Vec2, pos2, vec2};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{Gallery, fractal_noise, smoothstep};
use crate::ui::style::{self, DUSK, NIGHT, TEXT};

/// Each far star's place in the unit square, and its magnitude from 0 to 1.
static FAR_STARS: LazyLock<Vec<(Vec2, f32)>> = LazyLock::new(|| {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    (0..260).map(|_| (vec2(rng.random(), rng.random()), rng.random::<f32>().powi(3))).collect()
});

/// How the sky looks at one moment.
pub struct Sky {
    pub tint: Color32,
    /// From 0 to 1: how far a clear has put out the nebula.
    pub darkness: f32,
    /// How far the far stars have streamed by, in widths of the window.
    pub drift: f32,
    /// From 0 to 1: how far speed draws them into streaks.
    pub speed: f32,
}

impl Sky {
    pub fn paint(&self, painter: &Painter, rect: Rect, gallery: &Gallery) {
        let mut gradient = Mesh::default();
        gradient.add_colored_rect(rect, NIGHT);
        for vertex in gradient.vertices.iter_mut().filter(|vertex| vertex.pos.y > rect.center().y) {
            vertex.color = DUSK.lerp_to_gamma(NIGHT, 0.7 * self.darkness);
        }
        painter.add(gradient);
        let tint = self.tint.lerp_to_gamma(Color32::from_rgb(90, 70, 230), 0.45);
        gallery.paint_nebula(painter, rect, style::light(tint, 0.15 * (1.0 - 0.8 * self.darkness)));

        for &(place, magnitude) in FAR_STARS.iter() {
            let nearness = 0.3 + magnitude;
            let across = (place.x - self.drift * nearness).rem_euclid(1.0);
            let center = rect.lerp_inside(vec2(across, place.y));
            let color = TEXT.gamma_multiply((0.16 + 0.5 * magnitude) * (1.0 - 0.4 * self.darkness));
            let radius = 0.55 + 0.65 * magnitude;
            if self.speed > 0.02 {
                let tail = pos2(center.x + 90.0 * self.speed * nearness, center.y);
                painter.line_segment([center, tail], (1.5 * radius, color));
            } else {
                painter.circle_filled(center, radius, color);
            }
        }
    }
}

/// Gray clouds of added light, small and soft enough to be stretched over any window.
pub(super) fn nebula() -> ColorImage {
    const SIZE: [usize; 2] = [300, 200];
    let noise = fractal_noise(11, 5);
    let pixel = |index: usize| {
        let x = (index % SIZE[0]) as f32 / 170.0;
        let y = (index / SIZE[0]) as f32 / 170.0;
        let curl = 0.12 * noise.get_noise_2d(y + 5.0, x);
        style::light(Color32::WHITE, smoothstep(-0.4, 0.85, noise.get_noise_2d(x + curl, y - curl)))
    };
    ColorImage::new(SIZE, (0..SIZE[0] * SIZE[1]).map(pixel).collect())
}
