//! What lies under and between the cells: rocks in the holes, a graph's links, a cube's body.

use egui::{Color32, Painter, Stroke, vec2};

use super::placement::{Outline, Placement, Tile};
use crate::puzzle::{Cell, Rules, Shape};
use crate::ui::art::signs;
use crate::ui::style::{DIM, NIGHT, PENCIL, QUIET};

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
        Shape::Graph { .. } => paint_links(painter, rules, placement, pointed),
        Shape::Torus { .. } | Shape::Hex { .. } => {}
    }
}

/// A line for a link that goes both ways, and an arrow for one that does not.
fn paint_links(painter: &Painter, rules: &Rules, placement: &Placement, pointed: Option<Cell>) {
    let reach: Vec<_> = rules.cells().map(|cell| rules.reach(cell)).collect();
    for (from, start) in placement.visible() {
        for &to in &reach[from.index()] {
            let end = placement.tile(to);
            if reach[to.index()].binary_search(&from).is_err() {
                arrow(painter, start, end, 0.48, PENCIL);
            } else if from < to {
                let heading = (end.center - start.center).normalized() * 0.47 * start.side();
                let color = if pointed == Some(from) || pointed == Some(to) { QUIET } else { DIM };
                painter.line_segment([start.center + heading, end.center - heading], (2.0, color));
            }
        }
    }
}

/// From one cell to another, stopping `inset` cells short of each center.
pub fn arrow(painter: &Painter, from: &Tile, to: &Tile, inset: f32, color: Color32) {
    let heading = (to.center - from.center).normalized();
    let head = (0.2 * to.side()).clamp(6.0, 13.0);
    let tip = to.center - heading * inset * to.side();
    let base = tip - heading * head;
    let wing = 0.55 * head * heading.rot90();
    painter.line_segment([from.center + heading * inset * from.side(), base], (2.0, color));
    painter.add(egui::Shape::convex_polygon(
        vec![tip, base - wing, base + wing],
        color,
        Stroke::NONE,
    ));
}
