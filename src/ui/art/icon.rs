//! The app's icon: one lit star on a tile of night.

use glam::vec2;

use super::smoothstep;
use super::surface::rgb;

pub fn render() -> egui::IconData {
    const SIDE: u32 = 128;
    let pixel = 2.0 / SIDE as f32;
    let color = |index: u32| {
        let at = (vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5) * pixel - 1.0;
        let outside_tile = (at.abs() - 0.54).max(vec2(0.0, 0.0)).length() - 0.4;
        let night = rgb(0x0A0D24).lerp(rgb(0x262C6C), 0.5 + 0.5 * at.y);
        let star = super::star::shade(at / 0.82, pixel / 0.82);
        let color = night * (1.0 - star.w) + star.truncate();
        (color.extend(smoothstep(pixel, -pixel, outside_tile)) * 255.0)
            .to_array()
            .map(|part| part as u8)
    };
    egui::IconData { rgba: (0..SIDE * SIDE).flat_map(color).collect(), width: SIDE, height: SIDE }
}
