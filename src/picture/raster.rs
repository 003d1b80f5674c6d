//! A picture at the size at which it is read, and at each half of that.

use glam::{Vec2, Vec3, vec2};
use image::RgbImage;
use image::imageops::{self, FilterType};

use super::patch::{Patch, SIDE};
use super::{Grid, Picture};

/// Every picture is brought to between half this many pixels a side and this many, so that sizes in pixels mean the same in all.
const WORKING_SIDE: u32 = 1000;

pub(super) struct Raster {
    /// The largest first.
    pub levels: Vec<RgbImage>,
}

impl Raster {
    pub fn new(picture: &Picture) -> Self {
        let [width, height] = picture.size;
        let whole = RgbImage::from_raw(width, height, picture.rgb.clone())
            .unwrap_or_else(|| RgbImage::new(1, 1));
        let side = width.max(height);
        let first = if side > WORKING_SIDE {
            shrunk(&whole, side.div_ceil(WORKING_SIDE))
        } else if side < WORKING_SIDE / 2 {
            let factor = (WORKING_SIDE / 2).div_ceil(side);
            imageops::resize(&whole, factor * width, factor * height, FilterType::Nearest)
        } else {
            whole
        };
        let halved =
            |level: &RgbImage| (level.width().min(level.height()) >= 16).then(|| shrunk(level, 2));
        Self { levels: std::iter::successors(Some(first), halved).collect() }
    }

    /// Of the largest level.
    pub fn size(&self) -> Vec2 {
        size_of(&self.levels[0])
    }

    /// The level whose pixels are about this far apart in the largest.
    pub fn level_for(&self, spacing: f32) -> &RgbImage {
        let halvings = (spacing / 0.9).log2().max(0.0) as usize;
        &self.levels[halvings.min(self.levels.len() - 1)]
    }

    /// Of each cell in reading order.
    pub fn patches(&self, grid: &Grid) -> Vec<Patch> {
        self.patches_at(grid, (0..grid.cell_count()).map(|index| grid.place(index)))
    }

    /// Of the cells with these top left corners, which may lie outside the grid.
    pub fn patches_at(&self, grid: &Grid, places: impl Iterator<Item = Vec2>) -> Vec<Patch> {
        let pitch = (grid.area(self.size()) / grid.cell_count() as f32).sqrt();
        let level = self.level_for(pitch / SIDE as f32);
        let projection = grid.projection();
        places
            .map(|place| Patch::from_fn(|within| color_at(level, projection.at(place + within))))
            .collect()
    }
}

pub(super) fn size_of(image: &RgbImage) -> Vec2 {
    vec2(image.width() as f32, image.height() as f32)
}

fn shrunk(image: &RgbImage, factor: u32) -> RgbImage {
    imageops::thumbnail(image, image.width().div_ceil(factor), image.height().div_ceil(factor))
}

/// As brightness, red less green, and yellow less blue. Glare adds to the first, and leaves the others.
///
/// The point is in parts of the picture. Outside it, the nearest pixel counts.
pub(super) fn color_at(image: &RgbImage, point: Vec2) -> Vec3 {
    let inside = (point * size_of(image) - 0.5).max(Vec2::ZERO).min(size_of(image) - 1.0);
    let (left, top) = (inside.x as u32, inside.y as u32);
    let (right, bottom) = ((left + 1).min(image.width() - 1), (top + 1).min(image.height() - 1));
    let part = inside - vec2(left as f32, top as f32);
    let pixel = |x, y| Vec3::from(image.get_pixel(x, y).0.map(f32::from));
    let along = |y| pixel(left, y).lerp(pixel(right, y), part.x);
    let [red, green, blue] = along(top).lerp(along(bottom), part.y).to_array();
    Vec3::new((red + green + blue) / 3.0, 0.8 * (red - green), 0.8 * ((red + green) / 2.0 - blue))
}
