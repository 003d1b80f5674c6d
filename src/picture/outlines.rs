//! Proposes grids for boards whose cells run into each other: one large shape, whose inner edges all lie on the lines
//! of a grid.

use glam::{Vec2, vec2};

use super::blobs::{Blob, OUTWARD};
use super::grid::{Grid, MAX_SIDE};
use super::kinds::Kinds;
use super::raster::{Raster, color_at};

const MAX_OUTLINES: usize = 14;
/// How many points are looked at across a board, and along each of its lines.
const ACROSS: usize = 240;
const ALONG: usize = 40;

/// `size` is the columns and rows, if those are known.
pub(super) fn find(raster: &Raster, blobs: &[Blob], size: Option<(usize, usize)>) -> Vec<Grid> {
    let of_blobs = blobs.iter().map(|blob| straightened(blob).map(|corner| corner / raster.size()));
    let mut outlines: Vec<Grid> = Vec::new();
    for corners in [Grid::UNIT_SQUARE].into_iter().chain(of_blobs).take(8 * MAX_OUTLINES) {
        // With so many cells, only outlines that are nearly the same are alike.
        let outline = Grid { corners, columns: MAX_SIDE, rows: MAX_SIDE };
        if outline.is_convex()
            && outlines.len() < MAX_OUTLINES
            && !outlines.iter().any(|known| known.is_like(&outline))
        {
            outlines.push(outline);
        }
    }
    let divided = |outline: Grid| {
        let (columns, rows) = divisions(raster, outline.corners, size)?;
        Some(Grid { columns, rows, ..outline })
    };
    outlines.into_iter().filter_map(divided).collect()
}

/// Rounded corners would make an upright shape seem smaller than it is.
fn straightened(blob: &Blob) -> [Vec2; 4] {
    let upright = OUTWARD.map(|corner| blob.center + corner * blob.size / 2.0);
    let [first, second, third, fourth] = blob.corners;
    let slant = [first.y - second.y, second.x - third.x, third.y - fourth.y, fourth.x - first.x];
    if slant.iter().all(|slant| slant.abs() < 3.0) { upright } else { blob.corners }
}

/// The fewest columns and rows whose lines account for the edges inside, and leave the cells about square.
fn divisions(
    raster: &Raster,
    corners: [Vec2; 4],
    size: Option<(usize, usize)>,
) -> Option<(usize, usize)> {
    let [across, down] = [0, 1].map(|axis| edges_along(raster, corners, axis));

    let counts = |edges: &[f32]| -> Vec<usize> {
        let best = (2..=MAX_SIDE).map(|count| share_on_lines(edges, count)).fold(0.0, f32::max);
        (2..=MAX_SIDE)
            .filter(|&count| share_on_lines(edges, count) > (0.85 * best).max(0.62))
            .collect()
    };
    let (columns, rows) = (counts(&across), counts(&down));
    let mut sizes =
        columns.iter().flat_map(|&columns| rows.iter().map(move |&rows| (columns, rows)));
    let skew = |(columns, rows)| Grid { corners, columns, rows }.cell_skew(raster.size());
    if size.is_some() {
        return sizes.find(|&own| Some(own) == size);
    }
    sizes.clone().find(|&size| skew(size) < 0.12).or_else(|| sizes.find(|&size| skew(size) < 0.6))
}

/// How sharply the color changes at each step from one side to the other.
fn edges_along(raster: &Raster, corners: [Vec2; 4], axis: usize) -> Vec<f32> {
    /// Noise, and the shading within a cell, change it by less.
    const LEAST_EDGE: f32 = 5.0;

    let grid = Grid { corners, columns: 1, rows: 1 };
    let projection = grid.projection();
    let level = raster.level_for(grid.area(raster.size()).sqrt() / ACROSS as f32);
    let mut edges = vec![0.0; ACROSS];
    for line in 0..ALONG {
        let color = |step: usize| {
            let place = vec2(step as f32 / ACROSS as f32, (line as f32 + 0.5) / ALONG as f32);
            color_at(level, projection.at(if axis == 0 { place } else { vec2(place.y, place.x) }))
        };
        let mut before = color(0);
        for (step, edge) in edges.iter_mut().enumerate() {
            let here = color(step + 1);
            *edge += (here.distance(before) - LEAST_EDGE).clamp(0.0, 25.0);
            before = here;
        }
    }
    edges
}

/// Of the edges inside the board, the part that lies on the lines between so many cells. The board's own rim does not count.
fn share_on_lines(edges: &[f32], count: usize) -> f32 {
    let reach = (0.09 * ACROSS as f32 / count as f32).max(2.0);
    let (mut on_lines, mut all) = (0.0, 0.0);
    for (step, edge) in edges.iter().enumerate() {
        let place = (step as f32 + 0.5) * count as f32 / ACROSS as f32;
        let is_on_a_line = (place - place.round()).abs() * ACROSS as f32 / count as f32 <= reach;
        if is_on_a_line && (place.round() == 0.0 || place.round() == count as f32) {
            continue;
        }
        all += edge;
        on_lines += if is_on_a_line { *edge } else { 0.0 };
    }
    // A few faint edges are no evidence of anything.
    on_lines / (all + ALONG as f32)
}

/// For corners that the user has given: the size at which the cells are most like each other.
pub(super) fn size_between(raster: &Raster, corners: [Vec2; 4]) -> Option<(usize, usize)> {
    const MAX_TRIED: usize = 12;

    if let Some(size) = divisions(raster, corners, None) {
        return Some(size);
    }

    let mut scored = Vec::new();
    for (columns, rows) in
        (2..=MAX_TRIED).flat_map(|columns| (2..=MAX_TRIED).map(move |rows| (columns, rows)))
    {
        let grid = Grid { corners, columns, rows };
        if grid.cell_skew(raster.size()) < 0.45 {
            let patches = raster.patches(&grid);
            let outlines: Vec<_> = patches.iter().map(|patch| patch.outline()).collect();
            let likeness =
                outlines.array_windows().map(|[one, next]| one.likeness(next)).sum::<f32>()
                    / outlines.len() as f32;
            scored.push((likeness + Kinds::of(&patches).neatness(&patches), (columns, rows)));
        }
    }
    let (score, size) = scored.into_iter().max_by(|one, other| one.0.total_cmp(&other.0))?;
    (score > 0.6).then_some(size)
}
