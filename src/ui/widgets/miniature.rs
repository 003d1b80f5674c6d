//! Boards and presses too small to play on: level tiles, table rows and diagrams.

use std::borrow::Cow;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};

use super::board::{Placement, faces, plates};
use crate::puzzle::{
    Appearance, Board, Description, Layout, MAX_VARIANT_CELLS, Presses, Puzzle, Rule, Rules,
};
use crate::ui::art::signs;
use crate::ui::art::star::{self, Stars};
use crate::ui::style::{CLOUD, DIM, FOG, MINT, QUIET};

/// Gathers the cells of a miniature, each as plain as its size demands.
#[derive(Default)]
struct Cells {
    specks: Mesh,
    stars: Stars,
}

impl Cells {
    fn add(&mut self, painter: &Painter, center: Pos2, pitch: f32, value: u8) {
        match (value, pitch) {
            (0, _) => self.dot(painter, center, (0.12 * pitch).clamp(0.4, 2.0), DIM),
            (_, ..13.0) => self.dot(painter, center, 0.36 * pitch, star::color(value)),
            _ => self.stars.add(
                value,
                center,
                [Vec2::X, Vec2::Y].map(|axis| 0.45 * pitch * axis),
                1.0,
            ),
        }
    }

    /// So small a dot shows no shape, and a square is far cheaper than a circle.
    fn dot(&mut self, painter: &Painter, center: Pos2, radius: f32, color: Color32) {
        if radius < 0.9 {
            self.specks.add_colored_rect(Rect::from_pos(center).expand(radius), color);
        } else {
            painter.circle_filled(center, radius, color);
        }
    }

    fn paint(self, painter: &Painter) {
        painter.add(self.specks);
        self.stars.paint(painter);
    }
}

/// A board of any shape and colors. One with too many cells to make out is left blank.
pub fn puzzle(painter: &Painter, rect: Rect, puzzle: &Puzzle) {
    /// More links or switches would be only a smudge.
    const MAX_DETAILED: usize = 40;
    let rules = puzzle.rules();
    if rules.cell_count() > MAX_VARIANT_CELLS {
        return;
    }
    let appearance = rules.description().appearance();
    if appearance == Appearance::Plates {
        return plates::paint_miniature(painter, rect, rules, puzzle.board().values());
    }
    // The rules keep their layout, and scrolling a pack of large boards would pile up thousands.
    let is_detailed = rules.cell_and_switch_count() <= MAX_DETAILED;
    let layout = if is_detailed {
        Cow::Borrowed(rules.layout())
    } else {
        Cow::Owned(Layout::new(rules.shape()))
    };
    let placement = Placement::flat(&layout, rect);
    for link in &layout.links {
        painter.line(
            link.path.iter().map(|&point| placement.point(&layout, point)).collect(),
            (1.0, DIM),
        );
    }
    let mut cells = Cells::default();
    for (cell, tile) in placement.visible() {
        if rules.switch(cell).is_some() {
            paint_lever(painter, tile.center, tile.side());
        } else if puzzle.is_fogged(cell) {
            let patch = Rect::from_center_size(tile.center, Vec2::splat(0.92 * tile.side()));
            painter.rect_filled(patch, 0.25 * tile.side(), FOG);
        } else if puzzle.is_clouded(cell) {
            signs::cloud(painter, tile.center, 0.95 * tile.side(), CLOUD);
        } else if has_faces(appearance, tile.side()) {
            faces::paint(painter, tile, rules.description(), puzzle.board().value(cell), None);
        } else {
            cells.add(painter, tile.center, tile.side(), puzzle.board().value(cell));
        }
    }
    cells.paint(painter);
}

/// Small arrows can be made out, but small names cannot, and stars then stand in for them.
fn has_faces(appearance: Appearance, side: f32) -> bool {
    match appearance {
        Appearance::Arrows => side >= 10.0,
        Appearance::Dials => side >= 24.0,
        Appearance::Stars | Appearance::Plates => false,
    }
}

fn paint_lever(painter: &Painter, center: Pos2, side: f32) {
    let foot = center + side * vec2(0.0, 0.22);
    let knob = center + side * vec2(0.16, -0.2);
    painter.line_segment([foot, knob], ((0.06 * side).max(1.0), QUIET));
    painter.rect_filled(Rect::from_center_size(foot, side * vec2(0.5, 0.14)), 0.05 * side, DIM);
    painter.circle_filled(knob, 0.1 * side, MINT);
}

/// The cleared board.
pub fn goal(painter: &Painter, rect: Rect, rules: &Rules) {
    // The same cells with no switches, which have no goal.
    let description = rules.description();
    let rule = Rule::Wired(vec![Vec::new(); rules.cell_count()]);
    let bare = Rules::new(Description { rule, only: None, ..description.clone() });
    if let Ok(bare) = bare {
        puzzle(painter, rect, &Puzzle::from_board(bare, rules.cleared_board()));
    }
}

pub fn board(painter: &Painter, rect: Rect, columns: usize, board: &Board) {
    let (pitch, centers) = grid(rect, columns, board.0.len());
    let mut cells = Cells::default();
    for (center, value) in centers.zip(board.values()) {
        cells.add(painter, center, pitch, value);
    }
    cells.paint(painter);
}

pub fn presses(painter: &Painter, rect: Rect, columns: usize, presses: &Presses) {
    let (pitch, centers) = grid(rect, columns, presses.vector.len());
    let mut cells = Cells::default();
    for (center, times) in centers.zip(presses.values()) {
        if times == 0 {
            cells.add(painter, center, pitch, 0);
        } else if pitch < 8.0 {
            cells.dot(painter, center, 0.38 * pitch, MINT);
        } else {
            painter.circle_stroke(center, 0.27 * pitch, ((0.11 * pitch).max(1.5), MINT));
        }
    }
    cells.paint(painter);
}

/// The pitch and the centers of square cells in the middle of `rect`.
fn grid(rect: Rect, columns: usize, count: usize) -> (f32, impl Iterator<Item = Pos2>) {
    let size = vec2(columns as f32, (count / columns) as f32);
    let pitch = (rect.size() / size).min_elem();
    let origin = rect.center() - size * pitch / 2.0;
    let center = move |index: usize| {
        origin + pitch * vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5)
    };
    (pitch, (0..count).map(center))
}
