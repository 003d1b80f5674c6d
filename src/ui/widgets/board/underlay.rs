//! What lies under and between the cells: rocks in the holes, a graph's links, a cube's body.

use egui::{Align2, Color32, Painter, Pos2, Stroke, Vec2, vec2};

use super::placement::{Outline, Placement, Tile};
use crate::puzzle::{Cell, Layout, Rules, Shape};
use crate::ui::art::signs;
use crate::ui::style::{self, DIM, NIGHT, PENCIL, QUIET, signed};

pub(super) fn paint(
    painter: &Painter,
    rules: &Rules,
    placement: &Placement,
    pointed: Option<Cell>,
) {
    match rules.shape() {
        Shape::Grid { holes, width, .. } => {
            let pitch = placement.rect.width() / *width as f32;
            for &(row, column) in holes {
                let center =
                    placement.rect.min + pitch * vec2(column as f32 + 0.5, row as f32 + 0.5);
                signs::rock(painter, center, 0.27 * pitch, 7 * row + 3 * column);
            }
        }
        Shape::Cube { .. } => {
            for (_, tile) in
                placement.visible().filter(|(_, tile)| tile.outline == Outline::Slanted)
            {
                let corners = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)];
                let face = corners.map(|corner| tile.at(corner)).into();
                painter.add(egui::Shape::convex_polygon(face, NIGHT, Stroke::NONE));
            }
        }
        Shape::Graph { .. } => paint_links(painter, rules.layout(), placement, pointed),
        Shape::Torus { .. } | Shape::Hex { .. } => {}
    }
}

/// A line for a link that goes both ways, and an arrow for one that does not. An amount other than one
/// step stands near the cell that it turns.
fn paint_links(painter: &Painter, layout: &Layout, placement: &Placement, pointed: Option<Cell>) {
    let side = placement.tiles[0].side();
    for link in &layout.links {
        let path: Vec<Pos2> =
            link.path.iter().map(|&point| placement.point(layout, point)).collect();
        let is_pointed = pointed == Some(link.from) || pointed == Some(link.to);
        let color = match (link.steps_back, is_pointed) {
            (0, _) => PENCIL,
            (_, true) => QUIET,
            (_, false) => DIM,
        };
        painter.line(path.clone(), (2.0, color));
        if let (0, &[.., before, tip]) = (link.steps_back, &path[..]) {
            arrowhead(painter, tip, (tip - before).normalized(), side, color);
        }
        let is_one_way = link.steps_back == 0;
        for (steps, part) in
            [(link.steps, if is_one_way { 0.42 } else { 0.75 }), (link.steps_back, 0.25)]
        {
            if !matches!(steps, 0 | 1) {
                paint_amount(painter, along(&path, part), side, steps);
            }
        }
    }
}

/// The point at a part of the way, counted in segments.
fn along(path: &[Pos2], part: f32) -> Pos2 {
    let place = part * (path.len() - 1) as f32;
    path[place as usize].lerp(path[place as usize + 1], place.fract())
}

/// Such as "+2", sized for cells of this side.
pub(super) fn paint_amount(painter: &Painter, center: Pos2, side: f32, steps: i8) {
    let size = (0.2 * side).clamp(9.0, 16.0).floor();
    painter.circle(center, 0.95 * size, NIGHT, (1.0, PENCIL));
    painter.text(center, Align2::CENTER_CENTER, signed(steps), style::semibold(size), PENCIL);
}

/// From one cell to another, stopping `inset` cells short of each center.
pub fn arrow(painter: &Painter, from: &Tile, to: &Tile, inset: f32, color: Color32) {
    let heading = (to.center - from.center).normalized();
    let tip = to.center - heading * inset * to.side();
    painter.line_segment(
        [from.center + heading * inset * from.side(), tip - 4.0 * heading],
        (2.0, color),
    );
    arrowhead(painter, tip, heading, to.side(), color);
}

fn arrowhead(painter: &Painter, tip: Pos2, heading: Vec2, side: f32, color: Color32) {
    let length = (0.2 * side).clamp(6.0, 13.0);
    let base = tip - heading * length;
    let wing = 0.55 * length * heading.rot90();
    painter.add(egui::Shape::convex_polygon(
        vec![tip, base - wing, base + wing],
        color,
        Stroke::NONE,
    ));
}
