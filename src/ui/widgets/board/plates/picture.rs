//! Paints a lock: each plate has a hole for every position, and slides under a pin that stays where it is.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::super::{Marks, Shade};
use crate::puzzle::{Cell, Rules};
use crate::ui::art::star;
use crate::ui::style::{
    self, CORAL, DIM, GOLD, LINE, MINT, NIGHT, PANEL, PENCIL, QUIET, STARLIGHT, TEXT, TINT,
};

const STEEL: Color32 = Color32::from_rgb(0x6C, 0x78, 0xAE);
const BRASS: Color32 = Color32::from_rgb(0xC9, 0x9A, 0x45);
const MAX_WIDTH: f32 = 640.0;
const MAX_ROW_HEIGHT: f32 = 84.0;

/// The height of a lock that is this wide.
pub fn height_at(rules: &Rules, width: f32) -> f32 {
    rules.cell_count() as f32 * (width.min(MAX_WIDTH) / 7.5).min(MAX_ROW_HEIGHT)
}

/// Where the parts of one plate's row are.
pub(super) struct Row {
    pub rect: Rect,
    /// Between the stops.
    track: Rect,
    /// From one hole to the next.
    pub unit: f32,
    positions: u8,
    /// For pushing to the left and to the right, in a lock that is being played.
    pub buttons: Option<[Rect; 2]>,
}

impl Row {
    /// In the middle of `room`, from the top down.
    pub fn all(rules: &Rules, room: Rect, has_buttons: bool) -> Vec<Self> {
        let count = rules.cell_count() as f32;
        let width = room.width().clamp(1.0, MAX_WIDTH);
        let height = (room.height() / count).clamp(0.1, MAX_ROW_HEIGHT).min(width / 4.0);
        let whole = Rect::from_center_size(room.center(), vec2(width, count * height));
        let row = |cell: Cell| {
            let rect = Rect::from_min_size(
                whole.min + vec2(0.0, cell.index() as f32 * height),
                vec2(width, height),
            );
            let rest = rect.with_min_x(rect.left() + 0.075 * width);
            let button_width = if has_buttons { 0.115 * width } else { 0.015 * width };
            let track = rest.shrink2(vec2(button_width, 0.0));
            Self {
                rect,
                track,
                unit: track.width() / f32::from(2 * rules.colors() - 1),
                positions: rules.colors(),
                buttons: has_buttons
                    .then(|| [rest.with_max_x(track.left()), rest.with_min_x(track.right())]),
            }
        };
        rules.cells().map(row).collect()
    }

    /// In a lock that is being played, there is room above the plate for its links.
    pub fn pin(&self) -> Pos2 {
        self.track.center()
            + vec2(0.0, if self.buttons.is_some() { 0.15 * self.rect.height() } else { 0.0 })
    }

    /// The hole that is under the pin at position `hole`, while the plate is at `position`.
    fn hole(&self, position: f32, hole: u8) -> Pos2 {
        self.pin() + vec2(self.unit * (position - f32::from(hole)), 0.0)
    }

    /// The position that brings the hole at `x` under the pin. Beside the plate, it is one step that way.
    pub fn position_for_tap(&self, position: u8, x: f32) -> i32 {
        let holes_right = ((x - self.pin().x) / self.unit).round() as i32;
        let wanted = i32::from(position) - holes_right;
        if (0..self.positions.into()).contains(&wanted) {
            wanted
        } else {
            i32::from(position) + holes_right.signum()
        }
    }

    fn plate(&self, position: f32) -> Rect {
        let thickness = (0.5 * self.rect.height()).min(1.25 * self.unit);
        let ends =
            Rect::from_two_pos(self.hole(position, 0), self.hole(position, self.positions - 1));
        ends.expand2(vec2(0.5 * self.unit, 0.5 * thickness))
    }

    pub fn paint_backing(&self, painter: &Painter, marks: &Marks, is_tinted: bool) {
        let (fill, line) = match marks.shade {
            Some(Shade::Wasted) => (PANEL.lerp_to_gamma(CORAL, 0.25), CORAL),
            None if marks.ring == 0 && is_tinted => (TINT, DIM),
            None if marks.ring == 0 => (PANEL, LINE),
            _ => (PANEL.lerp_to_gamma(MINT, 0.16), MINT),
        };
        let gap = (0.04 * self.rect.height()).min(3.0);
        let radius = (0.2 * self.rect.height()).min(12.0);
        painter.rect(
            self.rect.shrink2(vec2(0.0, gap)),
            radius,
            fill.gamma_multiply(0.92),
            (1.0, line),
            StrokeKind::Inside,
        );
    }

    /// `goal` is `None` where any position will do.
    pub fn paint_plate(&self, painter: &Painter, position: f32, goal: Option<u8>) {
        let plate = self.plate(position);
        let groove = plate.with_min_x(self.track.left()).with_max_x(self.track.right());
        painter.rect_filled(groove.shrink2(vec2(0.0, 0.36 * plate.height())), 2, NIGHT);
        for x in [groove.left(), groove.right()] {
            painter.vline(x, groove.y_range(), ((0.14 * self.unit).max(1.0), DIM));
        }
        let distance = goal.map_or(1.0, |goal| (position - f32::from(goal)).abs().min(1.0));
        let metal = BRASS.lerp_to_gamma(STEEL, distance);
        let radius = 0.25 * plate.height();
        painter.rect(
            plate,
            radius,
            metal,
            (1.0, metal.lerp_to_gamma(TEXT, 0.45)),
            StrokeKind::Inside,
        );
        let hole_radius = 0.27 * self.unit.min(plate.height());
        for hole in 0..self.positions {
            let rim = if Some(hole) == goal {
                Stroke::new((0.1 * self.unit).min(3.0), GOLD)
            } else {
                Stroke::NONE
            };
            painter.circle(self.hole(position, hole), hole_radius, NIGHT, rim);
        }
        star::paint_glow(
            painter,
            self.pin(),
            3.0 * hole_radius,
            GOLD.gamma_multiply(0.7 - 0.45 * distance),
        );
        painter.circle_filled(self.pin(), 0.8 * hole_radius, STARLIGHT);
    }

    fn font_size(&self, share: f32) -> f32 {
        (share * self.rect.height()).clamp(8.0, 60.0 * share).floor()
    }

    pub fn paint_number(&self, painter: &Painter, cell: Cell) {
        let center = pos2(self.rect.left() + 0.042 * self.rect.width(), self.rect.center().y);
        let size = self.font_size(0.4).min((0.06 * self.rect.width()).floor().max(8.0));
        painter.text(center, Align2::CENTER_CENTER, cell.index() + 1, style::semibold(size), TEXT);
    }

    /// Where each other plate goes when this one goes right, as in "3→ ←5".
    pub fn paint_links(&self, painter: &Painter, rules: &Rules, cell: Cell) {
        let mut at = pos2(self.track.left(), self.rect.top() + 0.23 * self.rect.height());
        let size = self.font_size(0.28);
        for (other, steps) in rules.effect(cell).into_iter().filter(|&link| link != (cell, 1)) {
            let (number, count) = (other.index() + 1, usize::from(steps.unsigned_abs()));
            let (text, color) = match steps {
                1.. => (format!("{number}{}", "→".repeat(count)), QUIET),
                _ => (format!("{}{number}", "←".repeat(count)), PENCIL),
            };
            at.x =
                painter.text(at, Align2::LEFT_CENTER, text, style::semibold(size), color).right()
                    + 0.8 * size;
        }
    }

    /// A hint's label, or else how far its ring says to push.
    pub fn paint_advice(&self, painter: &Painter, marks: &Marks, position: f32) {
        let text = match (&marks.label, marks.ring, marks.is_backward) {
            (Some(label), ..) => label.clone(),
            (None, 0, _) => return,
            (None, times, true) => format!("← ×{times}"),
            (None, times, false) => format!("×{times} →"),
        };
        // It goes on the side of the track that the plate leaves free.
        let is_left_free = 2.0 * position >= f32::from(self.positions - 1);
        let x = if is_left_free {
            self.track.left() + 1.5 * self.unit
        } else {
            self.track.right() - 1.5 * self.unit
        };
        let words = painter.layout_no_wrap(text, style::semibold(self.font_size(0.36)), NIGHT);
        let rect = Rect::from_center_size(pos2(x, self.pin().y), words.size());
        painter.rect_filled(rect.expand2(vec2(6.0, 1.0)), 10, MINT);
        painter.galley(rect.min, words, NIGHT);
    }
}

/// `way` is −1 for left and 1 for right.
pub(super) fn paint_chevron(painter: &Painter, rect: Rect, way: f32, color: Color32) {
    let size = 0.16 * rect.size().min_elem();
    let points = [vec2(-0.5, -1.0), vec2(0.5, 0.0), vec2(-0.5, 1.0)];
    let points = points.map(|point: Vec2| rect.center() + size * vec2(way * point.x, point.y));
    painter.line(points.into(), ((0.3 * size).clamp(1.5, 3.0), color));
}

/// The plates alone, too small to be played.
pub fn paint_miniature(
    painter: &Painter,
    rect: Rect,
    rules: &Rules,
    positions: impl Iterator<Item = u8>,
) {
    let units = f32::from(2 * rules.colors() - 1);
    let pitch = (rect.height() / rules.cell_count() as f32).min(rect.width() / 5.0);
    let unit = rect.width().min(14.0 * pitch) / units;
    let top = rect.center().y - pitch * rules.cell_count() as f32 / 2.0;
    let goal = rules.cleared_board();
    for (cell, position) in rules.cells().zip(positions) {
        let pin = pos2(rect.center().x, top + pitch * (cell.index() as f32 + 0.5));
        let shift = unit * (f32::from(position) - f32::from(rules.colors() - 1) / 2.0);
        let plate = Rect::from_center_size(
            pin + vec2(shift, 0.0),
            vec2(unit * f32::from(rules.colors()), 0.66 * pitch),
        );
        painter.rect_filled(
            plate,
            0.2 * pitch,
            if position == goal.value(cell) { BRASS } else { STEEL },
        );
        let radius = 0.28 * unit.min(0.8 * pitch);
        for hole in (0..rules.colors()).filter(|_| radius > 1.5) {
            painter.circle_filled(
                pin + vec2(unit * (f32::from(position) - f32::from(hole)), 0.0),
                radius,
                NIGHT,
            );
        }
        painter.circle_filled(pin, radius.max(1.2), STARLIGHT);
    }
}
