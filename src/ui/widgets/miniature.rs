//! Boards and presses too small to play on: level tiles, table rows and diagrams.

use egui::{Painter, Pos2, Rect, vec2};

use super::board::Placement;
use crate::puzzle::{Board, Layout, MAX_VARIANT_CELLS, Presses, Puzzle, ShapeName};
use crate::ui::art::star;
use crate::ui::theme::{DIM, MINT, STARLIGHT};

/// A board of any shape and colors. One with too many cells to make out is left blank.
pub fn puzzle(painter: &Painter, rect: Rect, puzzle: &Puzzle) {
    let rules = puzzle.rules();
    if rules.cell_count() > MAX_VARIANT_CELLS {
        return;
    }
    let placement = Placement::flat(&Layout::new(rules.shape()), rect);
    for (cell, tile) in placement.visible().filter(|_| rules.shape().name() == ShapeName::Graph) {
        for other in rules.reach(cell) {
            painter.line_segment([tile.center, placement.tile(other).center], (1.0, DIM));
        }
    }
    for (cell, tile) in placement.visible() {
        match (puzzle.board().value(cell), tile.side()) {
            (0, pitch) => {
                painter.circle_filled(tile.center, (0.12 * pitch).clamp(0.7, 2.0), DIM);
            }
            (value, pitch @ ..13.0) => {
                painter.circle_filled(tile.center, 0.36 * pitch, star::color(value));
            }
            (value, _) => star::paint_color(
                painter,
                tile.center,
                tile.axes.map(|axis| 0.45 * axis),
                value,
                1.0,
            ),
        }
    }
}

pub fn board(painter: &Painter, rect: Rect, columns: usize, board: &Board) {
    grid(painter, rect, columns, &board.values().collect::<Vec<_>>(), |center, pitch| {
        if pitch < 13.0 {
            painter.circle_filled(center, 0.36 * pitch, STARLIGHT);
        } else {
            star::paint(painter, center, 0.45 * pitch, 1.0);
        }
    });
}

pub fn presses(painter: &Painter, rect: Rect, columns: usize, presses: &Presses) {
    grid(painter, rect, columns, &presses.values().collect::<Vec<_>>(), |center, pitch| {
        if pitch < 8.0 {
            painter.circle_filled(center, 0.38 * pitch, MINT);
        } else {
            painter.circle_stroke(center, 0.27 * pitch, ((0.11 * pitch).max(1.5), MINT));
        }
    });
}

/// Centers square cells in `rect`. Those that are not 0 are left to `mark`, with their pitch.
fn grid(painter: &Painter, rect: Rect, columns: usize, values: &[u8], mark: impl Fn(Pos2, f32)) {
    let cells = vec2(columns as f32, (values.len() / columns) as f32);
    let pitch = (rect.size() / cells).min_elem();
    let origin = rect.center() - cells * pitch / 2.0;
    for (index, &value) in values.iter().enumerate() {
        let center =
            origin + pitch * vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
        if value == 0 {
            painter.circle_filled(center, (0.12 * pitch).clamp(0.7, 2.0), DIM);
        } else {
            mark(center, pitch);
        }
    }
}
