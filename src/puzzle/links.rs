//! The paths of a graph's links. A link never passes under a cell that it does not touch.
//!
//! Lengths are in cells, and a cell is a disc of radius ½.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::{Cell, Rules};

/// More could not be told apart, so none are drawn.
const MAX_LINKS: usize = 1_000;
/// On a larger graph, trying the bows would hold up a frame.
const MAX_BOWED_CELLS: usize = 64;
/// How far from the center of another cell a straight link or a bow must stay.
const CLEARANCE: f32 = 0.62;
/// The radius of a way around a cell. The layout keeps the next cell farther off than that.
const DETOUR: f32 = 0.58;
/// Where a path begins and ends.
const RIM: f32 = 0.48;

#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub from: Cell,
    pub to: Cell,
    /// How far a press of `from` moves `to`.
    pub steps: i8,
    /// How far a press of `to` moves `from`. It is 0 for a link that goes one way.
    pub steps_back: i8,
    /// From rim to rim, in two points or more.
    pub path: Vec<Vec2>,
}

impl Link {
    /// One for each pair of cells of which either changes the other.
    pub fn all(rules: &Rules, centers: &[Vec2]) -> Vec<Link> {
        let mut links: Vec<Link> = Vec::new();
        for from in rules.cells() {
            for (to, steps) in rules.effect(from).into_iter().filter(|&(to, _)| to != from) {
                match links.iter_mut().find(|link| link.from == to && link.to == from) {
                    Some(link) => link.steps_back = steps,
                    None => links.push(Link { from, to, steps, steps_back: 0, path: Vec::new() }),
                }
                if links.len() > MAX_LINKS {
                    return Vec::new();
                }
            }
        }
        for link in &mut links {
            let others =
                (0..centers.len()).filter(|&index| index != link.from.0 && index != link.to.0);
            let others: Vec<Vec2> = others.map(|index| centers[index]).collect();
            link.path = path(centers[link.from.0], centers[link.to.0], &others);
        }
        links
    }
}

fn path(start: Vec2, end: Vec2, others: &[Vec2]) -> Vec<Vec2> {
    let is_clear =
        |path: &Vec<Vec2>| others.iter().all(|&other| distance(path, other) >= CLEARANCE);
    let bow_count = if others.len() <= MAX_BOWED_CELLS { 12 } else { 0 };
    // The slightest first, to either side by turns.
    let depths = (1..=bow_count).flat_map(|depth| [0.2 * depth as f32, -0.2 * depth as f32]);
    let mut candidates =
        [vec![start, end]].into_iter().chain(depths.map(|depth| bow(start, end, depth)));
    let whole = candidates.find(is_clear).unwrap_or_else(|| with_detours(start, end, others));
    let inner =
        whole.into_iter().filter(|point| point.distance(start) > RIM && point.distance(end) > RIM);
    let inner: Vec<Vec2> = inner.collect();
    let on_rim = |center: Vec2, toward: Vec2| center + RIM * (toward - center).normalize_or_zero();
    let first = on_rim(start, *inner.first().unwrap_or(&end));
    let last = on_rim(end, *inner.last().unwrap_or(&start));
    [vec![first], inner, vec![last]].concat()
}

/// A parabola whose middle is `depth` to the side.
fn bow(start: Vec2, end: Vec2, depth: f32) -> Vec<Vec2> {
    const PARTS: u8 = 24;
    let side = (end - start).normalize_or_zero().perp();
    let point = |part: u8| {
        let along = f32::from(part) / f32::from(PARTS);
        start.lerp(end, along) + 4.0 * along * (1.0 - along) * depth * side
    };
    (0..=PARTS).map(point).collect()
}

/// Straight, but around the rim of each cell that is in the way.
fn with_detours(start: Vec2, end: Vec2, others: &[Vec2]) -> Vec<Vec2> {
    const PARTS: u8 = 10;
    let heading = (end - start).normalize_or_zero();
    let is_in_the_way = |center: &&Vec2| distance(&[start, end], **center) < DETOUR;
    let mut obstacles: Vec<&Vec2> = others.iter().filter(is_in_the_way).collect();
    obstacles.sort_by(|a, b| a.dot(heading).total_cmp(&b.dot(heading)));
    let mut path = vec![start];
    for &center in obstacles {
        let aside = (start - center).reject_from_normalized(heading);
        let half_chord = (DETOUR.powi(2) - aside.length_squared()).max(0.0).sqrt() * heading;
        let entry = (aside - half_chord).to_angle();
        let turn = ((aside + half_chord).to_angle() - entry + PI).rem_euclid(TAU) - PI;
        let angle = |part: u8| entry + turn * f32::from(part) / f32::from(PARTS);
        path.extend((0..=PARTS).map(|part| center + DETOUR * Vec2::from_angle(angle(part))));
    }
    path.push(end);
    path
}

/// From a point to the nearest of a path.
fn distance(path: &[Vec2], point: Vec2) -> f32 {
    let to_segment = |&[from, to]: &[Vec2; 2]| {
        let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON);
        point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
    };
    path.array_windows().map(to_segment).fold(f32::MAX, f32::min)
}

#[cfg(test)]
mod tests {
    use rand::seq::SliceRandom;

    use super::*;
    use crate::puzzle::{Description, Rule, Shape};

    #[test]
    fn no_link_passes_under_a_cell_that_it_does_not_touch() {
        let mut rng = crate::testing::seeded(150);
        // On a lattice many cells are in line, and the fuller it is, the fewer bows fit.
        let mut lattice: Vec<(u8, u8)> =
            (0..36).map(|index| (index % 6 * 51, index / 6 * 51)).collect();
        for count in [3, 4, 6, 9, 14, 20, 28, 36] {
            lattice.shuffle(&mut rng);
            let shape = Shape::Graph { places: lattice[..count].to_vec() };
            let rule = Rule::Wired(vec![(0..count).map(Cell).collect(); count]);
            let rules = Rules::new(Description { rule, ..Description::new(shape) }).unwrap();
            let layout = rules.layout();
            assert_eq!(layout.links.len(), count * (count - 1) / 2);
            for link in &layout.links {
                for other in rules.cells().filter(|cell| ![link.from, link.to].contains(cell)) {
                    assert!(distance(&link.path, layout.center(other)) > 0.5, "{link:?} {other:?}");
                }
                let is_inside =
                    |point: &Vec2| point.min_element() >= 0.0 && point.cmple(layout.size).all();
                assert!(link.path.iter().all(is_inside), "{link:?}");
            }
        }
    }
}
