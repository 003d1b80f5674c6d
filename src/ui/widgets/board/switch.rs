//! The face of a switch: its name, over a small copy of the board that shows what it changes.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Painter, Rect, Vec2, vec2};

use super::placement::Tile;
use crate::puzzle::{Layout, Switch};
use crate::ui::style::{self, DIM, NIGHT, PENCIL, STARLIGHT, TEXT, signed};

/// A larger board would be only a smudge.
const MAX_COPIED_CELLS: usize = 200;

pub(super) fn paint(painter: &Painter, tile: &Tile, switch: &Switch, layout: &Layout) {
    let side = tile.side();
    let font = style::semibold((0.2 * side).clamp(9.0, 20.0).floor());
    let mut name = LayoutJob::simple_singleline(switch.name.clone(), font, TEXT);
    name.wrap = TextWrapping::truncate_at_width(0.84 * side);
    let name = painter.layout_job(name);
    let is_copied = layout.cells().count() <= MAX_COPIED_CELLS;
    let center = tile.at(vec2(0.0, if is_copied { -0.29 } else { 0.0 }));
    painter.galley(center - name.size() / 2.0, name, TEXT);
    if is_copied {
        let room = Rect::from_center_size(tile.at(vec2(0.0, 0.13)), side * vec2(0.78, 0.54));
        paint_reach(painter, room, switch, layout);
    }
}

fn paint_reach(painter: &Painter, room: Rect, switch: &Switch, layout: &Layout) {
    let size = Vec2::from(layout.board_size.to_array());
    let pitch = (room.size() / size).min_elem();
    for cell in layout.cells() {
        let place = Vec2::from((layout.center(cell) - layout.board_corner).to_array());
        let center = room.center() + pitch * (place - size / 2.0);
        match switch.effect.iter().find(|&&(other, _)| other == cell) {
            None => {
                painter.circle_filled(center, (0.13 * pitch).max(0.6), DIM);
            }
            Some((_, 1)) => {
                painter.circle_filled(center, 0.38 * pitch, STARLIGHT);
            }
            Some(&(_, steps)) => {
                painter.circle_filled(center, 0.49 * pitch, PENCIL);
                let font = style::semibold((0.62 * pitch).floor().max(5.0));
                painter.text(center, Align2::CENTER_CENTER, signed(steps), font, NIGHT);
            }
        }
    }
}
