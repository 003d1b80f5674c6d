//! Turns a named rule into the cells that each press reaches.
//!
//! Every shape is a set of points in a lattice and every rule a set of steps, so one lookup serves
//! them all.

use std::collections::HashMap;

use super::{Cell, Rule, Shape};

type Point = [isize; 3];

/// Whether a named rule has a meaning on the shape.
pub(super) fn fits(shape: &Shape, rule: &Rule) -> bool {
    steps(shape, rule).is_some()
}

/// For each press under a rule that fits, the cells that it advances, in order.
pub(super) fn reach_of(shape: &Shape, rule: &Rule) -> Vec<Vec<Cell>> {
    let steps = steps(shape, rule).unwrap_or_default();
    let points: Vec<Point> =
        shape.places().map(|(row, column)| lattice_point(shape, row, column)).collect();
    let cells: HashMap<Point, Cell> = points.iter().copied().zip((0..).map(Cell)).collect();
    let reach = |(index, from): (usize, &Point)| {
        let itself = Cell(index);
        let others = steps.iter().filter_map(|step| cells.get(&land(shape, *from, *step)).copied());
        // On a torus one cell wide a cell borders itself, but a hollow press still spares it.
        let others = others.filter(|&cell| cell != itself);
        let mut reach: Vec<Cell> =
            others.chain((*rule != Rule::Hollow).then_some(itself)).collect();
        reach.sort_unstable();
        reach.dedup();
        reach
    };
    points.iter().enumerate().map(reach).collect()
}

fn steps(shape: &Shape, rule: &Rule) -> Option<Vec<Point>> {
    let flat = |squared_length| {
        within_two().filter(move |&step| step[2] == 0 && norm(step) == squared_length)
    };
    Some(match (shape, rule) {
        (Shape::Grid { .. } | Shape::Torus { .. }, Rule::Plus | Rule::Hollow) => flat(1).collect(),
        (Shape::Grid { .. } | Shape::Torus { .. }, Rule::Diagonal) => flat(2).collect(),
        (Shape::Grid { .. } | Shape::Torus { .. }, Rule::Knight) => flat(5).collect(),
        (Shape::Hex { .. }, Rule::Plus | Rule::Hollow) => {
            flat(2).chain([[2, 0, 0], [-2, 0, 0]]).collect()
        }
        // On the smallest cube a step of two would pass through to the opposite face.
        (Shape::Cube { side: 1 }, Rule::Plus | Rule::Hollow) => {
            within_two().filter(|&step| norm(step) == 2).collect()
        }
        // Two along a face, or one along and one down over an edge.
        (Shape::Cube { .. }, Rule::Plus | Rule::Hollow) => {
            within_two().filter(|&step| matches!(norm(step), 2 | 4)).collect()
        }
        _ => return None,
    })
}

fn within_two() -> impl Iterator<Item = Point> {
    (-2..=2).flat_map(|x| (-2..=2).flat_map(move |y| (-2..=2).map(move |z| [x, y, z])))
}

fn norm(step: Point) -> isize {
    step.iter().map(|part| part * part).sum()
}

fn land(shape: &Shape, from: Point, step: Point) -> Point {
    let [x, y, z] = [from[0] + step[0], from[1] + step[1], from[2] + step[2]];
    match *shape {
        Shape::Torus { width, height } => {
            [x.rem_euclid(width as isize), y.rem_euclid(height as isize), z]
        }
        _ => [x, y, z],
    }
}

/// Hexagons and the cube count in half cells, so that every center is a whole point.
pub(crate) fn lattice_point(shape: &Shape, row: usize, column: usize) -> Point {
    match *shape {
        Shape::Hex { side } => [(2 * column + row.abs_diff(side - 1)) as isize, row as isize, 0],
        Shape::Cube { side } => {
            let edge = side as isize;
            let from_center = |place: usize| 2 * (place % side) as isize + 1 - edge;
            let across = from_center(column);
            let down = from_center(row);
            // x runs right, y down, and z toward the viewer.
            match (row / side, column / side) {
                (0, _) => [across, -edge, down],
                (1, 0) => [-edge, down, across],
                (1, 1) => [across, down, edge],
                (1, 2) => [edge, down, -across],
                (1, _) => [-across, down, -edge],
                _ => [across, edge, -down],
            }
        }
        _ => [column as isize, row as isize, 0],
    }
}
