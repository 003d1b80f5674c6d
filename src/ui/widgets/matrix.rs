//! A matrix of digits, with labels, bands that pick out rows and columns, and a ringed pivot.

use egui::{Align2, Color32, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{describe, focus};
use crate::algebra::Vector;
use crate::ui::theme::{self, DIM, GOLD, LINE, QUIET, TEXT};

pub struct Matrix<'a> {
    pub rows: &'a [Vector],
    pub row_label: &'a dyn Fn(usize) -> String,
    pub column_label: &'a dyn Fn(usize) -> String,
    pub accents: Accents<'a>,
}

#[derive(Default)]
pub struct Accents<'a> {
    pub rows: Vec<(usize, Color32)>,
    pub columns: Vec<(usize, Color32)>,
    /// As (row, column).
    pub pivot: Option<(usize, usize)>,
    /// Sets the last column apart, as the b of `[A | b]`.
    pub augmented: bool,
    /// Rules off square blocks of this side.
    pub blocks: Option<usize>,
    /// The color of an entry that is not 0, by (row, column).
    pub ink: Option<&'a dyn Fn(usize, usize) -> Color32>,
}

/// Where the entries lie.
struct Grid {
    body: Rect,
    pitch: Vec2,
}

impl Grid {
    fn center(&self, row: usize, column: usize) -> egui::Pos2 {
        self.body.min + self.pitch * vec2(column as f32 + 0.5, row as f32 + 0.5)
    }
}

impl Matrix<'_> {
    /// As large as fits in `max_height`. It scrolls sideways rather than become illegible.
    pub fn show(&self, ui: &mut Ui, max_height: f32) {
        self.show_rows(ui, max_height, |ui, index, band| {
            describe(ui, band, ui.unique_id().with(index), || {
                let digits: Vec<_> =
                    self.rows[index].values().map(|value| value.to_string()).collect();
                format!("{}: {}", (self.row_label)(index), digits.join(" "))
            });
        });
    }

    /// The same, leaving each row's band to `each_row`, which may make it a control.
    pub fn show_rows(
        &self,
        ui: &mut Ui,
        max_height: f32,
        mut each_row: impl FnMut(&Ui, usize, Rect),
    ) {
        const LABELS: Vec2 = vec2(36.0, 26.0);

        let count = vec2(self.rows.first().map_or(0, Vector::len) as f32, self.rows.len() as f32);
        let room = vec2(ui.available_width() - 2.0, max_height) - LABELS;
        let pitch = (room / count)
            .clamp(vec2(if count.x > 10.0 { 22.0 } else { 15.0 }, 16.0), vec2(72.0, 48.0))
            .floor();
        ScrollArea::horizontal().id_salt("matrix").auto_shrink([false, true]).show(ui, |ui| {
            let (rect, _) = ui.allocate_exact_size(
                (LABELS + pitch * count).max(vec2(room.x + LABELS.x, 0.0)),
                Sense::hover(),
            );
            let left = rect.center().x + (LABELS.x - pitch.x * count.x) / 2.0;
            let grid = Grid {
                body: Rect::from_min_size(pos2(left, rect.top() + LABELS.y), pitch * count),
                pitch,
            };
            self.paint_accents(ui, &grid);
            self.paint_entries(ui, &grid);
            for index in 0..self.rows.len() {
                let band = Rect::from_center_size(
                    pos2(grid.body.center().x, grid.center(index, 0).y),
                    vec2(grid.body.width(), pitch.y),
                );
                each_row(
                    ui,
                    index,
                    band.intersect(ui.clip_rect().with_min_y(band.top()).with_max_y(band.bottom())),
                );
            }
        });
    }

    fn paint_accents(&self, ui: &Ui, grid: &Grid) {
        let (painter, body, accents) = (ui.painter(), grid.body, &self.accents);
        let band = |rect: Rect, color: Color32| {
            painter.rect(
                rect.shrink(1.0),
                (0.25 * grid.pitch.min_elem()) as u8,
                color.gamma_multiply(0.2),
                (1.0, color),
                StrokeKind::Inside,
            );
        };
        for &(row, color) in &accents.rows {
            band(
                Rect::from_center_size(
                    pos2(body.center().x, grid.center(row, 0).y),
                    vec2(body.width(), grid.pitch.y),
                ),
                color,
            );
        }
        for &(column, color) in &accents.columns {
            band(
                Rect::from_center_size(
                    pos2(grid.center(0, column).x, body.center().y),
                    vec2(grid.pitch.x, body.height()),
                ),
                color,
            );
        }
        for edge in accents.blocks.iter().flat_map(|&side| (side..self.rows.len()).step_by(side)) {
            painter.hline(body.x_range(), body.top() + grid.pitch.y * edge as f32, (1.0, LINE));
            painter.vline(body.left() + grid.pitch.x * edge as f32, body.y_range(), (1.0, LINE));
        }
        if accents.augmented {
            painter.vline(body.right() - grid.pitch.x, body.y_range(), (1.0, QUIET));
        }
        if let Some((row, column)) = accents.pivot {
            let (center, radius) =
                (grid.center(row, column), (0.36 * grid.pitch.min_elem()).max(8.0));
            painter.circle_stroke(center, radius, (1.5, GOLD));
            if focus::changed(ui, "pivot in view", column) {
                ui.scroll_to_rect(
                    Rect::from_center_size(center, grid.pitch * vec2(4.0, 1.0)),
                    None,
                );
            }
        }
    }

    fn paint_entries(&self, ui: &Ui, grid: &Grid) {
        let painter = ui.painter();
        let size = (0.5 * grid.pitch.y).clamp(13.0, 20.0).floor();
        let label =
            |at, align, text| painter.text(at, align, text, theme::regular(size.min(16.0)), QUIET);
        for column in 0..self.rows.first().map_or(0, Vector::len) {
            label(
                pos2(grid.center(0, column).x, grid.body.top() - 4.0),
                Align2::CENTER_BOTTOM,
                (self.column_label)(column),
            );
        }
        for (row, entries) in self.rows.iter().enumerate() {
            label(
                pos2(grid.body.left() - 8.0, grid.center(row, 0).y),
                Align2::RIGHT_CENTER,
                (self.row_label)(row),
            );
            for (column, value) in entries.values().enumerate() {
                let (font, color) = match value {
                    0 => (theme::regular(size), DIM.lerp_to_gamma(QUIET, 0.3)),
                    _ => (
                        theme::semibold(size),
                        self.accents.ink.map_or(TEXT, |ink| ink(row, column)),
                    ),
                };
                painter.text(grid.center(row, column), Align2::CENTER_CENTER, value, font, color);
            }
        }
    }
}
