//! Proposes grids where shapes stand in rows and columns: from one shape and two neighbors, it goes on step by step.

use std::collections::{BTreeMap, HashSet, VecDeque};

use glam::{DMat3, DVec3, IVec2, Mat3, Vec2, Vec3, ivec2};

use super::blobs::Blob;
use super::grid::{Grid, MAX_SIDE, Projection};

/// In pixels.
const LEAST_PITCH: f32 = 11.0;
/// How far a shape may be from where the last step points, in cells.
const SLACK: f32 = 0.14;
const MAX_GRIDS: usize = 24;

/// The shape at each row and column, by its place in the list.
type Sites = BTreeMap<(i32, i32), usize>;

/// The largest first. `picture` is the size in pixels.
pub(super) fn find(blobs: &[Blob], picture: Vec2) -> Vec<Grid> {
    let mut blobs: Vec<Blob> =
        blobs.iter().copied().filter(|blob| blob.size.cmplt(0.55 * picture).all()).collect();
    blobs.sort_by(|one, other| one.center.x.total_cmp(&other.center.x));

    let mut grids: Vec<(Grid, f32)> = Vec::new();
    // Shapes that are part of a lattice, each with its rough pitch, need not start that lattice again.
    let mut used = HashSet::new();
    for seed in 0..blobs.len() {
        for steps in
            [1.3, 12.0].into_iter().filter_map(|size_ratio| first_steps(&blobs, seed, size_ratio))
        {
            let pitch = (4.0 * steps[0].perp_dot(steps[1]).ln()).round() as i32;
            if used.contains(&(seed, pitch)) {
                continue;
            }
            let sites = without_sparse_edges(grow(&blobs, seed, steps));
            let Some((grid, fullness)) = fit(&blobs, &sites, picture) else { continue };
            used.extend(sites.values().map(|&blob| (blob, pitch)));
            match grids.iter_mut().find(|(known, _)| known.is_like(&grid)) {
                Some(known) if known.1 < fullness => *known = (grid, fullness),
                Some(_) => {}
                None => grids.push((grid, fullness)),
            }
        }
    }
    let promise = |(grid, fullness): &(Grid, f32)| {
        grid.area(picture) * fullness.powi(4) * (grid.cell_count() as f32).min(16.0)
    };
    grids.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
    grids.into_iter().take(MAX_GRIDS).map(|(grid, _)| grid).collect()
}

/// The places of the shapes whose centers are within `reach` of this x.
fn near(blobs: &[Blob], x: f32, reach: f32) -> std::ops::Range<usize> {
    blobs.partition_point(|blob| blob.center.x < x - reach)
        ..blobs.partition_point(|blob| blob.center.x <= x + reach)
}

/// To the nearest shape beside this one and to the nearest above or below it, of a size within the ratio.
fn first_steps(blobs: &[Blob], seed: usize, size_ratio: f32) -> Option<[Vec2; 2]> {
    let seed = blobs[seed];
    let reach = 12.0 * seed.size.max_element();
    let mut steps = [None::<Vec2>; 2];
    for other in &blobs[near(blobs, seed.center.x, reach)] {
        let offset = other.center - seed.center;
        let axis = usize::from(offset.y.abs() > offset.x.abs());
        let (along, aside) = (offset[axis].abs(), offset[1 - axis].abs());
        let is_apart = along >= (0.42 * (seed.size[axis] + other.size[axis])).max(LEAST_PITCH);
        let is_nearer =
            steps[axis].is_none_or(|step| offset.length_squared() < step.length_squared());
        let is_alike =
            || (seed.size / other.size).max(other.size / seed.size).max_element() <= size_ratio;
        if is_apart && is_nearer && aside < 0.3 * along && along < reach && is_alike() {
            steps[axis] = Some(offset * offset[axis].signum());
        }
    }
    let [across, down] = [steps[0]?, steps[1]?];
    let is_square_enough = (0.45..2.2).contains(&(across.length() / down.length()))
        && across.normalize().dot(down.normalize()).abs() < 0.25;
    is_square_enough.then_some([across, down])
}

fn grow(blobs: &[Blob], seed: usize, steps: [Vec2; 2]) -> Sites {
    let mut sites = Sites::from([((0, 0), seed)]);
    // Each site has its own steps, which in perspective change across the board.
    let mut queue = VecDeque::from([(IVec2::ZERO, seed, steps)]);
    while let Some((site, blob, steps)) = queue.pop_front() {
        for (axis, sign) in [(0, 1), (0, -1), (1, 1), (1, -1)] {
            let next = site + sign * IVec2::AXES[axis];
            if sites.contains_key(&(next.y, next.x)) || next.abs().max_element() > MAX_SIDE as i32 {
                continue;
            }
            let from = blobs[blob].center;
            let Some(found) =
                shape_at(blobs, from + sign as f32 * steps[axis], steps, blobs[seed].size)
            else {
                continue;
            };
            let mut own_steps = steps;
            own_steps[axis] = steps[axis].midpoint(sign as f32 * (blobs[found].center - from));
            sites.insert((next.y, next.x), found);
            queue.push_back((next, found, own_steps));
        }
    }
    sites
}

/// Of several, the one that is most like `size` and nearest to the point.
fn shape_at(blobs: &[Blob], point: Vec2, steps: [Vec2; 2], size: Vec2) -> Option<usize> {
    let cell = steps[0].abs() + steps[1].abs();
    let miss = |blob: &Blob| ((blob.center - point) / cell).length();
    // Dark cells may be mere dots, but specks of other sizes are noise.
    let is_as_large = |blob: &Blob| (blob.size / size).max(size / blob.size).max_element() < 1.6;
    let fits = |&place: &usize| {
        let share = blobs[place].size / cell;
        miss(&blobs[place]) < SLACK
            && share.max_element() < 1.3
            && (share.min_element() > 0.3 || is_as_large(&blobs[place]))
    };
    let cost =
        |place: usize| 4.0 * miss(&blobs[place]) + ((blobs[place].size - size) / cell).length();
    near(blobs, point.x, SLACK * cell.x)
        .filter(fits)
        .min_by(|&one, &other| cost(one).total_cmp(&cost(other)))
}

/// The least column and row, and the greatest.
fn bounds(sites: &Sites) -> [IVec2; 2] {
    let places = || sites.keys().map(|&(row, column)| ivec2(column, row));
    [places().fold(IVec2::MAX, IVec2::min), places().fold(IVec2::MIN, IVec2::max)]
}

/// A button or a letter may happen to stand in line. An outer row or column goes if it is half empty.
fn without_sparse_edges(mut sites: Sites) -> Sites {
    while sites.len() > 1 {
        let [least, most] = bounds(&sites);
        let is_on =
            |&(row, column): &(i32, i32), axis: usize, line: i32| ivec2(column, row)[axis] == line;
        let fullness = |(axis, line): (usize, i32)| {
            sites.keys().filter(|site| is_on(site, axis, line)).count() as f32
                / (most - least + 1)[1 - axis] as f32
        };
        let edges = [(0, least.x), (0, most.x), (1, least.y), (1, most.y)];
        match edges.into_iter().min_by(|&one, &other| fullness(one).total_cmp(&fullness(other))) {
            Some(edge @ (axis, line)) if fullness(edge) <= 0.5 => {
                sites.retain(|site, _| !is_on(site, axis, line))
            }
            _ => break,
        }
    }
    sites
}

/// The grid through the shapes, and the part of its cells that have one.
fn fit(blobs: &[Blob], sites: &Sites, picture: Vec2) -> Option<(Grid, f32)> {
    if sites.len() < 4 {
        return None;
    }
    let [least, most] = bounds(sites);
    let size = (most - least + 1).as_uvec2();
    let (columns, rows) = (size.x as usize, size.y as usize);
    if columns.min(rows) < 2 || columns.max(rows) > MAX_SIDE {
        return None;
    }
    let pair = |(&(row, column), &blob): (&(i32, i32), &usize)| {
        ((ivec2(column, row) - least).as_vec2() + 0.5, blobs[blob].center)
    };
    let mut pairs: Vec<(Vec2, Vec2)> = sites.iter().map(pair).collect();

    let mut projection = best_projection(&pairs)?;
    let pitch = projection.at(Vec2::ONE).distance(projection.at(Vec2::ZERO)) / 2_f32.sqrt();
    for tolerance in [0.09, 0.05] {
        pairs.retain(|&(place, point)| {
            projection.at(place).distance(point) < (tolerance * pitch).max(1.5)
        });
        projection = best_projection(&pairs)?;
    }
    let grid = Projection(Mat3::from_scale(picture.recip()) * projection.0).grid(
        Vec2::ZERO,
        columns,
        rows,
    );
    let fullness = pairs.len() as f32 / grid.cell_count() as f32;
    (fullness > 0.5 && grid.is_convex()).then_some((grid, fullness))
}

/// Upright, unless perspective fits far better: with more freedom, a few shapes that are off center would bend the grid.
fn best_projection(pairs: &[(Vec2, Vec2)]) -> Option<Projection> {
    let misses = |projection: &Projection| {
        let mut misses: Vec<f32> =
            pairs.iter().map(|&(place, point)| projection.at(place).distance(point)).collect();
        *misses.select_nth_unstable_by(pairs.len() / 2, f32::total_cmp).1
    };
    let upright = upright(pairs)?;
    match in_perspective(pairs) {
        Some(tilted) if 2.0 * misses(&tilted) + 0.5 < misses(&upright) => Some(tilted),
        _ => Some(upright),
    }
}

/// By least squares, each axis by itself.
fn upright(pairs: &[(Vec2, Vec2)]) -> Option<Projection> {
    let mean = |part: &dyn Fn(Vec2, Vec2) -> Vec2| {
        pairs.iter().map(|&(place, point)| part(place, point)).sum::<Vec2>() / pairs.len() as f32
    };
    let (middle, center) = (mean(&|place, _| place), mean(&|_, point| point));
    let pitch = mean(&|place, point| (place - middle) * (point - center))
        / mean(&|place, _| (place - middle).powf(2.0));
    let projection = Mat3::from_scale_angle_translation(pitch, 0.0, center - pitch * middle);
    (pairs.len() >= 4 && projection.is_finite()).then_some(Projection(projection))
}

/// By least squares. A point is (a·p, b·p) ÷ (c·p) for the place p = (column, row, 1). For a given c the best a
/// and b follow at once, and putting those in leaves two equations for c.
fn in_perspective(pairs: &[(Vec2, Vec2)]) -> Option<Projection> {
    let moments = |weight: &dyn Fn(Vec2) -> f32| -> DMat3 {
        let term = |&(place, point): &(Vec2, Vec2)| {
            let place = place.extend(1.0).as_dvec3();
            DMat3::from_cols(place * place.x, place * place.y, place) * f64::from(weight(point))
        };
        pairs.iter().map(term).sum()
    };
    let inverse = moments(&|_| 1.0).try_inverse()?;
    let (by_x, by_y) = (moments(&|point| point.x), moments(&|point| point.y));
    let rest =
        moments(&|point| point.length_squared()) - by_x * inverse * by_x - by_y * inverse * by_y;
    let depth = DMat3::from_cols(rest.x_axis.with_z(0.0), rest.y_axis.with_z(0.0), DVec3::Z)
        .try_inverse()?
        * -rest.z_axis.with_z(-1.0);
    let rows: [Vec3; 3] =
        [inverse * by_x * depth, inverse * by_y * depth, depth].map(|row| row.as_vec3());
    let projection = Mat3::from_cols(rows[0], rows[1], rows[2]).transpose();
    (pairs.len() >= 7 && projection.is_finite()).then_some(Projection(projection))
}
