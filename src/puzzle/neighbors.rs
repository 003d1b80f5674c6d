//! Turns a named rule or a stamp into the cells that each press reaches.
//!
//! Every shape is a set of points in a lattice and every rule a set of steps, so one lookup serves
//! them all.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::wiring::shortest_turn;
use super::{Cell, Effect, PuzzleError, Rule, Rules, Shape};

pub(crate) const MAX_STAMP_SIDE: usize = 15;

type Point = [isize; 3];

/// Refuses a rule that has no meaning on the shape. It is not for wirings.
pub(super) fn check(shape: &Shape, rule: &Rule) -> Result<(), PuzzleError> {
    if let Rule::Stamp(rows) = rule {
        let is_side = |side: usize| side % 2 == 1 && side <= MAX_STAMP_SIDE;
        let is_row = |row: &Vec<u8>| {
            is_side(row.len()) && row.len() == rows[0].len() && row.iter().all(|&digit| digit <= 9)
        };
        if !is_side(rows.len()) || !rows.iter().all(is_row) {
            return Err(PuzzleError::Stamp);
        }
    }
    steps(shape, rule).map(drop).ok_or(PuzzleError::RuleDoesNotFit)
}

impl Rules {
    /// For each cell, itself and those that touch it, corners included. Then for each switch, those that
    /// it changes. On a graph, cells touch where they are linked.
    pub(crate) fn touching(&self) -> Vec<Vec<Cell>> {
        let shape = self.shape();
        let steps: Vec<Point> = match shape {
            Shape::Graph { .. } => Vec::new(),
            Shape::Cube { side: 2.. } => within_two().filter(|&step| norm(step) <= 8).collect(),
            _ => steps_away(shape, &Rule::King)
                .or_else(|| steps_away(shape, &Rule::Plus))
                .unwrap_or_default(),
        };
        let points: Vec<Point> =
            shape.places().map(|(row, column)| lattice_point(shape, row, column)).collect();
        let cells: HashMap<Point, Cell> = points.iter().copied().zip(self.cells()).collect();
        let mut touching: Vec<Vec<Cell>> =
            self.cells_and_switches().map(|cell| vec![cell]).collect();
        for (near, &from) in touching.iter_mut().zip(&points) {
            near.extend(steps.iter().filter_map(|&step| cells.get(&land(shape, from, step))));
        }
        for press in self.pressable() {
            if self.switch(press).is_some() || matches!(shape, Shape::Graph { .. }) {
                for cell in self.reach(press) {
                    touching[press.index()].push(cell);
                    touching[cell.index()].push(press);
                }
            }
        }
        touching
    }
}

/// For each press under a rule that fits, what it does, in the order of the cells.
pub(super) fn effects(shape: &Shape, rule: &Rule, full_circle: Option<u8>) -> Vec<Effect> {
    let steps = steps(shape, rule).unwrap_or_default();
    let points: Vec<Point> =
        shape.places().map(|(row, column)| lattice_point(shape, row, column)).collect();
    let cells: HashMap<Point, Cell> = points.iter().copied().zip((0..).map(Cell)).collect();
    let effect = |(index, from): (usize, &Point)| {
        let landed = |&(step, amount)| Some((*cells.get(&land(shape, *from, step))?, amount));
        let mut effect: Effect = steps.iter().filter_map(landed).collect();
        // On a torus one cell wide a cell borders itself, but a hollow press still spares it.
        effect.retain(|&(cell, _)| *rule != Rule::Hollow || cell != Cell(index));
        // Where a stamp overlaps itself around a torus, the larger amount counts.
        effect.sort_unstable_by_key(|&(cell, amount)| (cell, Reverse(amount)));
        effect.dedup_by_key(|&mut (cell, _)| cell);
        let turns =
            effect.into_iter().map(|(cell, amount)| (cell, shortest_turn(amount, full_circle)));
        turns.filter(|&(_, turn)| turn != 0).collect()
    };
    points.iter().enumerate().map(effect).collect()
}

/// Each with the amount by which the cell there changes.
fn steps(shape: &Shape, rule: &Rule) -> Option<Vec<(Point, i8)>> {
    if let Rule::Stamp(rows) = rule {
        return shape.name().is_rectangular().then(|| stamped(rows));
    }
    let itself = if *rule != Rule::Hollow { Some([0; 3]) } else { None };
    Some(steps_away(shape, rule)?.into_iter().chain(itself).map(|step| (step, 1)).collect())
}

fn stamped(rows: &[Vec<u8>]) -> Vec<(Point, i8)> {
    let mut steps = Vec::new();
    for (row, down) in rows.iter().zip(-(rows.len() as isize / 2)..) {
        for (&amount, across) in row.iter().zip(-(row.len() as isize / 2)..) {
            steps.push(([across, down, 0], amount as i8));
        }
    }
    steps
}

fn steps_away(shape: &Shape, rule: &Rule) -> Option<Vec<Point>> {
    let flat = |squared_length| {
        within_two().filter(move |&step| step[2] == 0 && norm(step) == squared_length)
    };
    Some(match (shape, rule) {
        (Shape::Grid { .. } | Shape::Torus { .. }, Rule::Plus | Rule::Hollow) => flat(1).collect(),
        (Shape::Grid { .. } | Shape::Torus { .. }, Rule::Diagonal) => flat(2).collect(),
        (Shape::Grid { .. } | Shape::Torus { .. }, Rule::Knight) => flat(5).collect(),
        (Shape::Grid { .. } | Shape::Torus { .. }, Rule::King) => flat(1).chain(flat(2)).collect(),
        (&Shape::Grid { width, height, .. } | &Shape::Torus { width, height }, Rule::Rook) => {
            let both_ways = |side: usize| 1 - side as isize..side as isize;
            let along_row = both_ways(width).map(|across| [across, 0, 0]);
            along_row.chain(both_ways(height).map(|down| [0, down, 0])).collect()
        }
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
