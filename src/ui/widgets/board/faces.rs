//! What a cell shows in place of a star, where the states have names: an arrow, or a dial.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Id, Painter, Pos2, Shape, Stroke, Ui, Vec2, vec2};

use super::placement::Tile;
use crate::puzzle::{Appearance, Description};
use crate::ui::art::star;
use crate::ui::style::{self, DIM, GOLD, NIGHT, QUIET, STARLIGHT, TEXT, motion};

/// How far from the center the marks of the states stand, in cells.
const RIM: f32 = 0.37;
/// A smaller cell has no room for them.
const LEAST_SIDE_FOR_MARKS: f32 = 50.0;

/// Where a state is around the cell, in turns clockwise from the top.
fn bearing(description: &Description, value: u8) -> f32 {
    match (description.appearance(), description.states.heading(value)) {
        (Appearance::Arrows, Some(eighths)) => eighths as f32 / 8.0,
        _ => f32::from(value) / f32::from(description.colors),
    }
}

fn toward(bearing: f32) -> Vec2 {
    Vec2::angled(TAU * (bearing - 0.25))
}

/// The state whose mark is at this point. `None` near the center, or where the cell shows no marks.
pub fn state_at(description: &Description, tile: &Tile, point: Pos2) -> Option<u8> {
    let offset = point - tile.center;
    if !has_marks(description, tile) || offset.length() < 0.2 * tile.side() {
        return None;
    }
    let nearness = |value: &u8| toward(bearing(description, *value)).dot(offset);
    (0..description.colors).max_by(|one, other| nearness(one).total_cmp(&nearness(other)))
}

fn has_marks(description: &Description, tile: &Tile) -> bool {
    let is_short = |name: &String| name.chars().count() <= 2;
    tile.side() >= LEAST_SIDE_FOR_MARKS
        && match description.appearance() {
            Appearance::Arrows => true,
            Appearance::Dials => {
                description.colors > 2 && description.states.names().iter().all(is_short)
            }
            Appearance::Stars | Appearance::Plates => false,
        }
}

/// The bearing that is shown, which turns to a new one by the shorter way.
pub(super) fn shown_bearing(ui: &Ui, id: Id, description: &Description, value: u8) -> f32 {
    let wanted = bearing(description, value);
    let unwound = ui.data_mut(|data| {
        let last = data.get_temp_mut_or(id, wanted);
        *last = wanted + (*last - wanted + 0.01).round();
        *last
    });
    motion::glide(ui, id, unwound)
}

/// `bearing` is `None` for a face that is at rest.
pub fn paint(
    painter: &Painter,
    tile: &Tile,
    description: &Description,
    value: u8,
    bearing: Option<f32>,
) {
    let heading = toward(bearing.unwrap_or(self::bearing(description, value)));
    let has_marks = has_marks(description, tile);
    let side = tile.side();
    let marks = (0..description.colors).filter(|_| has_marks);
    let mark_at = |state| tile.at(RIM * toward(self::bearing(description, state)));

    if description.appearance() == Appearance::Arrows {
        for state in marks {
            painter.circle_filled(
                mark_at(state),
                (0.03 * side).min(4.0),
                if state == value { GOLD } else { DIM },
            );
        }
        star::paint_glow(painter, tile.center, 0.4 * side, GOLD.gamma_multiply(0.25));
        return paint_arrow(painter, tile, heading * if has_marks { 0.27 } else { 0.38 });
    }
    if !has_marks {
        // The color tells two names apart even if the fonts lack them.
        let color = if value == 0 { TEXT } else { star::color(value) };
        return write(
            painter,
            tile.center,
            &description.states.name(value),
            0.42 * side,
            0.84 * side,
            color,
        );
    }
    painter.circle(tile.center, 0.24 * side, NIGHT, (1.5, DIM));
    let pointer = [
        0.3 * heading,
        0.22 * heading + 0.06 * heading.rot90(),
        0.22 * heading - 0.06 * heading.rot90(),
    ];
    painter.add(Shape::convex_polygon(
        pointer.map(|corner| tile.at(corner)).into(),
        GOLD,
        Stroke::NONE,
    ));
    for state in marks {
        let color = if state == value { GOLD } else { QUIET };
        write(
            painter,
            mark_at(state),
            &description.states.name(state),
            (0.14 * side).min(20.0),
            side,
            color,
        );
    }
    write(
        painter,
        tile.center,
        &description.states.name(value),
        0.28 * side,
        0.4 * side,
        STARLIGHT,
    );
}

/// `tip` is from the center, in cells.
fn paint_arrow(painter: &Painter, tile: &Tile, tip: Vec2) {
    let at = |along: f32, aside: f32| tile.at(along * tip + aside * tip.rot90());
    let head = vec![at(1.0, 0.0), at(0.05, -0.72), at(0.05, 0.72)];
    let shaft = vec![at(0.15, 0.26), at(0.15, -0.26), at(-0.9, -0.26), at(-0.9, 0.26)];
    for part in [head, shaft] {
        painter.add(Shape::convex_polygon(part, STARLIGHT, Stroke::NONE));
    }
}

/// As large as `size`, or else as fits in `width`.
fn write(painter: &Painter, center: Pos2, text: &str, size: f32, width: f32, color: Color32) {
    let font = |size: f32| style::semibold(size.floor().clamp(5.0, 72.0));
    let natural = painter.layout_no_wrap(text.into(), font(size), color).size().max(vec2(1.0, 1.0));
    painter.text(
        center,
        Align2::CENTER_CENTER,
        text,
        font(size * (width / natural.x).min(1.0)),
        color,
    );
}
