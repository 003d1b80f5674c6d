//! Everything that is painted rather than laid out. It is all made of noise, gradients and simple
//! shapes: the game has no picture files.

pub mod figure;
pub mod fog;
mod gallery;
pub mod globe;
pub mod icon;
pub mod medal;
pub mod meteors;
pub mod milky_way;
pub mod night;
pub mod ripple;
pub mod signs;
pub mod sky;
pub mod star;
pub mod starlight;
mod surface;
pub mod wonders;

use egui::{Color32, Pos2, Rect, pos2};
pub use gallery::{Gallery, Picture};

/// All of a picture, in texture coordinates.
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// The side of a picture that is to be drawn this many pixels wide: 12, 24, 48 and so on, so that resizing
/// the window makes few pictures. None shrinks by more than half, so none needs mipmaps, which cost megabytes.
fn side_for(pixels: f32) -> usize {
    const SMALLEST: usize = 12;
    (pixels as usize).div_ceil(SMALLEST).next_power_of_two() * SMALLEST
}

/// Pictures wait for the second frame: making and uploading them would keep the window from showing.
fn is_first_frame(ctx: &egui::Context) -> bool {
    let is_first = ctx.cumulative_frame_nr() == 0;
    if is_first {
        ctx.request_repaint();
    }
    is_first
}

pub fn premultiplied(color: glam::Vec4) -> Color32 {
    let [red, green, blue, alpha] = (color * 255.0).to_array().map(|part| part as u8);
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

/// 0 up to `from`, 1 past `to`, and smooth between. `to` may be the smaller.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

fn fractal_noise(seed: i32, octaves: i32) -> fastnoise_lite::FastNoiseLite {
    let mut noise = fastnoise_lite::FastNoiseLite::with_seed(seed);
    noise.set_frequency(Some(1.0));
    noise.set_fractal_type(Some(fastnoise_lite::FractalType::FBm));
    noise.set_fractal_octaves(Some(octaves));
    noise
}
