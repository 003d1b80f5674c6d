//! The facts of a hint: each one's open cells as one shape, in its own color and style of line.

use egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::ChartView;
use crate::deduction::{CellSet, Source};
use crate::ui::style::{self, FACT_COLORS, NIGHT};
use crate::ui::widgets::board::placement::{Outline, Placement, Tile};

impl ChartView<'_> {
    pub(super) fn paint_argument(&self, painter: &Painter, placement: &Placement) {
        let Some(step) = self.argued else { return };
        let side = placement.tiles[0].side();
        let width = (0.04 * side).clamp(2.0, 3.5);
        for (place, fact) in step.facts.iter().enumerate() {
            // The first is innermost, since it is usually the one that lies in the other.
            let inset = (step.facts.len() - 1 - place) as f32 * 2.0 * width + 0.5 * width;
            for path in boundary(placement, fact.open) {
                paint_line(painter, rounded(&inset_by(&path, inset), 0.14 * side), width, place);
            }
            let (Source::Light(cell) | Source::Number(cell)) = fact.source else { continue };
            let tile = placement.tile(cell);
            if tile.is_visible() {
                let ring = (0..=32).map(|point| {
                    tile.at(0.32 * Vec2::angled(point as f32 * std::f32::consts::TAU / 32.0))
                });
                paint_line(painter, ring.collect(), 0.8 * width, place);
                if step.technique.is_none() {
                    paint_letter(
                        painter,
                        tile.at(Vec2::splat(-tile.corner())),
                        (0.13 * side).clamp(7.0, 13.0),
                        place,
                    );
                }
            }
        }
    }
}

/// Solid, dashed or dotted, so that the facts differ with no color too.
fn paint_line(painter: &Painter, path: Vec<Pos2>, width: f32, place: usize) {
    let stroke = Stroke::new(width, FACT_COLORS[place]);
    match place {
        0 => drop(painter.line(path, stroke)),
        1 => painter.extend(Shape::dashed_line(&path, stroke, 3.5 * width, 1.5 * width)),
        _ => painter.extend(Shape::dotted_line(&path, stroke.color, 2.2 * width, 0.65 * width)),
    }
}

/// What stands before a fact's sentence: a sample of its line, or its letter if the sentence uses one.
pub fn paint_key(painter: &Painter, center: Pos2, place: usize, is_lettered: bool) {
    if is_lettered {
        paint_letter(painter, center, 8.0, place);
    } else {
        let corners = [vec2(-7.0, -7.0), vec2(7.0, -7.0), vec2(7.0, 7.0), vec2(-7.0, 7.0)];
        paint_line(painter, rounded(&corners.map(|corner| center + corner), 4.0), 1.7, place);
    }
}

pub(super) fn paint_letter(painter: &Painter, center: Pos2, radius: f32, place: usize) {
    painter.rect_filled(Rect::from_pos(center).expand(radius), 0.35 * radius, FACT_COLORS[place]);
    painter.text(
        center,
        Align2::CENTER_CENTER,
        style::letter(place),
        style::semibold((1.4 * radius).round()),
        NIGHT,
    );
}

/// Clockwise, and so large that neighbors share their edges.
fn corners(tile: &Tile) -> Vec<Pos2> {
    let (count, first_angle) = match tile.outline {
        Outline::Square | Outline::Slanted => (4_u8, 0.5),
        Outline::Hexagon => (6, 0.5),
        Outline::Disc => (16, 0.0),
    };
    let wedge = std::f32::consts::TAU / f32::from(count);
    let corner =
        |index| Vec2::angled(wedge * (f32::from(index) + first_angle)) * 0.5 / (wedge / 2.0).cos();
    (0..count).map(|index| tile.at(corner(index))).collect()
}

/// The closed paths around these cells: all their edges but those that two of them share.
fn boundary(placement: &Placement, cells: CellSet) -> Vec<Vec<Pos2>> {
    let tolerance = 0.04 * placement.tiles[0].side();
    let is_near = |one: Pos2, other: Pos2| one.distance(other) < tolerance;
    let mut edges: Vec<[Pos2; 2]> = Vec::new();
    for tile in cells.iter().map(|cell| placement.tile(cell)).filter(|tile| tile.is_visible()) {
        let corners = corners(tile);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            match edges.iter().position(|edge| is_near(edge[0], to) && is_near(edge[1], from)) {
                Some(shared) => drop(edges.swap_remove(shared)),
                None => edges.push([from, to]),
            }
        }
    }
    let mut paths = Vec::new();
    while let Some([start, mut end]) = edges.pop() {
        let mut path = vec![start];
        while !is_near(end, start) {
            let heading = end - path[path.len() - 1];
            // Where two cells meet only at a corner, turning right keeps their outlines apart.
            let rightness = |place: &usize| -heading.rot90().dot(edges[*place][1] - end);
            let onward = (0..edges.len()).filter(|&place| is_near(edges[place][0], end));
            let Some(next) = onward.max_by(|a, b| rightness(a).total_cmp(&rightness(b))) else {
                break;
            };
            path.push(end);
            end = edges.swap_remove(next)[1];
        }
        paths.push(path);
    }
    paths
}

/// Each corner of a closed path, with the directions in which the path comes to it and leaves it.
fn turns(path: &[Pos2]) -> impl Iterator<Item = (Pos2, Vec2, Vec2)> {
    (0..path.len()).map(|place| {
        let [before, at, after] =
            [path.len() - 1, 0, 1].map(|shift| path[(place + shift) % path.len()]);
        (at, at - before, after - at)
    })
}

fn inset_by(path: &[Pos2], inset: f32) -> Vec<Pos2> {
    let moved = |(at, coming, leaving): (Pos2, Vec2, Vec2)| {
        let [first, second] = [coming, leaving].map(|way| -way.normalized().rot90());
        at + inset * (first + second) / (1.0 + first.dot(second)).max(0.3)
    };
    turns(path).map(moved).collect()
}

/// It ends where it began.
fn rounded(path: &[Pos2], radius: f32) -> Vec<Pos2> {
    let mut points = Vec::new();
    for (at, coming, leaving) in turns(path) {
        let cut = |way: Vec2| way.normalized() * radius.min(0.5 * way.length());
        let (from, to) = (at - cut(coming), at + cut(leaving));
        points.extend(
            [0.0, 0.25, 0.5, 0.75, 1.0]
                .map(|part| from.lerp(at, part).lerp(at.lerp(to, part), part)),
        );
    }
    points.extend(points.first().copied());
    points.dedup_by(|later, earlier| later.distance(*earlier) < 0.05);
    points
}
