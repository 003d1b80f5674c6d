//! Finds the shapes in a picture: each stretch of even color, and each connected run of edges.
//!
//! It looks several times, from the faintest edges to the sharpest, since a dark cell may barely differ
//! from its window while a lit one glows over its neighbors.

use glam::{Vec2, vec2};
use image::RgbImage;

use super::raster::{Raster, size_of};

/// The level of the raster, and the least difference of color that is an edge there.
const LOOKS: [(usize, u8); 6] = [(0, 4), (0, 13), (0, 40), (0, 110), (1, 8), (1, 24)];
/// Toward each corner.
pub(super) const OUTWARD: [Vec2; 4] =
    [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
const MAX_BLOBS: usize = 2_500;

/// In pixels of the raster's largest level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blob {
    pub center: Vec2,
    pub size: Vec2,
    /// Its points that are farthest to the top left, and so on clockwise.
    pub corners: [Vec2; 4],
}

/// Pixels side by side in a row, that are all edge or all not.
struct Run {
    row: u32,
    start: u32,
    end: u32,
    is_edge: bool,
}

/// The largest first.
pub(super) fn find(raster: &Raster) -> Vec<Blob> {
    let mut blobs = Vec::new();
    for (place, level) in raster.levels.iter().enumerate().take(2) {
        let steps = steps_of(level);
        let scale = raster.size() / size_of(level);
        // In the noise of a photo, the faintest edges are everywhere.
        let noise = usual_step(&steps);
        for (_, least_step) in
            LOOKS.into_iter().filter(|&(own, least_step)| own == place && least_step / 2 > noise)
        {
            let runs = runs_of(&steps, level.width(), least_step);
            blobs.extend(shapes_of(&runs).into_iter().filter_map(|shape| shape.scaled(scale)));
        }
    }
    blobs.sort_by(|one, other| other.size.element_product().total_cmp(&one.size.element_product()));
    without_repeats(blobs)
}

/// For each pixel, the greatest difference between the colors on its two sides.
fn steps_of(image: &RgbImage) -> Vec<u8> {
    let width = image.width() as usize;
    let rows: Vec<&[[u8; 3]]> = image.as_chunks().0.chunks(width).collect();
    let step = |one: [u8; 3], other: [u8; 3]| {
        one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
    };
    let mut steps = Vec::with_capacity(width * rows.len());
    for (y, row) in rows.iter().enumerate() {
        let (above, below) = (rows[y.saturating_sub(1)], rows[(y + 1).min(rows.len() - 1)]);
        steps.extend((0..width).map(|x| {
            let (left, right) = (row[x.saturating_sub(1)], row[(x + 1).min(width - 1)]);
            step(left, right)
                .max(step(above[x], below[x]))
                .max(step(row[x], right))
                .max(step(row[x], below[x]))
        }));
    }
    steps
}

/// Most pixels are on no edge, so theirs is the noise.
fn usual_step(steps: &[u8]) -> u8 {
    let mut some: Vec<u8> = steps.iter().copied().step_by(37).collect();
    let place = some.len() * 2 / 5;
    *some.select_nth_unstable(place).1
}

fn runs_of(steps: &[u8], width: u32, least_step: u8) -> Vec<Run> {
    let mut runs = Vec::new();
    for (pixels, row) in steps.chunks(width as usize).zip(0..) {
        let mut start = 0;
        for same in pixels.chunk_by(|one, next| (*one >= least_step) == (*next >= least_step)) {
            let end = start + same.len() as u32;
            runs.push(Run { row, start, end, is_edge: same[0] >= least_step });
            start = end;
        }
    }
    runs
}

/// Joins each run to those of its sort that it touches in the row above.
fn shapes_of(runs: &[Run]) -> Vec<Shape> {
    let mut parents: Vec<usize> = (0..runs.len()).collect();
    let root = |parents: &mut [usize], mut run: usize| {
        while parents[run] != run {
            parents[run] = parents[parents[run]];
            run = parents[run];
        }
        run
    };
    let mut above = 0;
    for (place, run) in runs.iter().enumerate().filter(|(_, run)| run.row > 0) {
        while runs[above].row + 1 < run.row || runs[above].end <= run.start {
            above += 1;
        }
        let touching = (above..place)
            .take_while(|&other| runs[other].row < run.row && runs[other].start < run.end);
        for other in touching.filter(|&other| runs[other].is_edge == run.is_edge) {
            let (one, other) = (root(&mut parents, place), root(&mut parents, other));
            parents[one.max(other)] = one.min(other);
        }
    }

    // A root comes before the rest of its shape.
    let mut shapes: Vec<Shape> = Vec::new();
    let mut shape_of_root = vec![0; runs.len()];
    for (place, run) in runs.iter().enumerate() {
        let root = root(&mut parents, place);
        if root == place {
            shape_of_root[root] = shapes.len();
            shapes.push(Shape::at(run));
        }
        shapes[shape_of_root[root]].add(run);
    }
    shapes
}

struct Shape {
    is_edge: bool,
    least: Vec2,
    most: Vec2,
    corners: [Vec2; 4],
}

impl Shape {
    fn at(run: &Run) -> Self {
        let point = vec2(run.start as f32, run.row as f32);
        Self { is_edge: run.is_edge, least: point, most: point, corners: [point; 4] }
    }

    fn add(&mut self, run: &Run) {
        let (left, right, top) = (run.start as f32, run.end as f32, run.row as f32);
        let own =
            [vec2(left, top), vec2(right, top), vec2(right, top + 1.0), vec2(left, top + 1.0)];
        self.least = self.least.min(own[0]);
        self.most = self.most.max(own[2]);
        for ((corner, point), outward) in self.corners.iter_mut().zip(own).zip(OUTWARD) {
            if (point - *corner).dot(outward) > 0.0 {
                *corner = point;
            }
        }
    }

    /// `None` for a speck or a line.
    fn scaled(self, scale: Vec2) -> Option<Blob> {
        let size = self.most - self.least;
        if size.min_element() < 4.0 || size.max_element() > 4.0 * size.min_element() {
            return None;
        }
        // An edge covers a pixel on each side of the true one.
        let growth = if self.is_edge { -1.0 } else { 1.0 };
        let corners =
            std::array::from_fn(|place| scale * (self.corners[place] + growth * OUTWARD[place]));
        Some(Blob {
            center: scale * self.least.midpoint(self.most),
            size: scale * (size + 2.0 * growth),
            corners,
        })
    }
}

/// One shape is found in several looks. The list is in order of size.
fn without_repeats(blobs: Vec<Blob>) -> Vec<Blob> {
    let mut kept: Vec<Blob> = Vec::new();
    for blob in blobs {
        let is_as_large =
            |other: &&Blob| other.size.element_product() <= (blob.size + 2.5).element_product();
        let is_same = |other: &Blob| other.center.distance_squared(blob.center) < 2.0;
        if !kept.iter().rev().take_while(is_as_large).any(is_same) {
            kept.push(blob);
        }
        if kept.len() == MAX_BLOBS {
            break;
        }
    }
    kept
}
