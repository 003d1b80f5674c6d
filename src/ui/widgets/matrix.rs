//! A matrix of digits, with labels, bands that pick out rows and columns, and a ringed pivot.

use egui::{
    Align2, Color32, Painter, Pos2, Rect, Response, ScrollArea, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::{describe, focus};
use crate::algebra::Vector;
use crate::ui::style::{self, DIM, GOLD, LINE, QUIET, TEXT};

/// The room for the labels, left of the entries and above them.
const LABELS: Vec2 = vec2(32.0, 26.0);

pub struct Matrix<'a> {
    pub rows: &'a [Vector],
    pub row_label: &'a dyn Fn(usize) -> String,
    pub column_label: &'a dyn Fn(usize) -> String,
    pub accents: Accents<'a>,
    /// It is as large as fits in this and the available width, and scrolls rather than be illegible.
    pub max_height: f32,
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
    fn center(&self, row: usize, column: usize) -> Pos2 {
        self.body.min + self.pitch * vec2(column as f32 + 0.5, row as f32 + 0.5)
    }

    /// With its label.
    fn row(&self, row: usize) -> Rect {
        let top = self.body.top() + self.pitch.y * row as f32;
        Rect::from_x_y_ranges(
            self.body.left() - LABELS.x..=self.body.right(),
            top..=top + self.pitch.y,
        )
    }

    fn column(&self, column: usize) -> Rect {
        let left = self.body.left() + self.pitch.x * column as f32;
        Rect::from_x_y_ranges(left..=left + self.pitch.x, self.body.y_range())
    }
}

impl Matrix<'_> {
    pub fn show(&self, ui: &mut Ui) -> Response {
        self.show_rows(ui, |ui, index, band| {
            describe(ui, band, ui.unique_id().with(index), || {
                let digits: Vec<_> =
                    self.rows[index].values().map(|value| value.to_string()).collect();
                format!("{}: {}", (self.row_label)(index), digits.join(" "))
            });
        })
    }

    /// The same, leaving each row's band to `each_row`, which may make it a control.
    pub fn show_rows(&self, ui: &mut Ui, mut each_row: impl FnMut(&Ui, usize, Rect)) -> Response {
        let count = vec2(self.width() as f32, self.rows.len() as f32);
        let room = vec2(ui.available_width() - 2.0, self.max_height) - LABELS;
        let least = vec2(if count.x > 10.0 { 22.0 } else { 15.0 }, 16.0);
        let pitch = (room / count).clamp(least, vec2(72.0, 48.0)).floor();
        let area = ScrollArea::horizontal().id_salt("matrix").auto_shrink([false, true]);
        let content = |ui: &mut Ui| {
            let size = LABELS + (pitch * count).max(vec2(room.x, 0.0));
            let response = ui.allocate_response(size, egui::Sense::hover());
            let entries = Rect::from_min_max(response.rect.min + LABELS, response.rect.max);
            let grid =
                Grid { body: Rect::from_center_size(entries.center(), pitch * count), pitch };
            self.paint_accents(ui, &grid);
            self.paint_entries(ui.painter(), &grid);
            for index in 0..self.rows.len() {
                let band = grid.row(index);
                let in_view = band.x_range().intersection(ui.clip_rect().x_range());
                each_row(ui, index, Rect::from_x_y_ranges(in_view, band.y_range()));
            }
            response
        };
        focus::nested(ui, |ui| area.show(ui, content))
    }

    fn width(&self) -> usize {
        self.rows.first().map_or(0, Vector::len)
    }

    fn paint_accents(&self, ui: &Ui, grid: &Grid) {
        let painter = ui.painter();
        let body = grid.body;
        let rows = self.accents.rows.iter().map(|&(row, color)| (grid.row(row), color));
        let columns =
            self.accents.columns.iter().map(|&(column, color)| (grid.column(column), color));
        for (band, color) in rows.chain(columns) {
            let corner = 0.25 * grid.pitch.min_elem();
            let fill = color.gamma_multiply(0.2);
            painter.rect(band.shrink(1.0), corner, fill, (1.0, color), StrokeKind::Inside);
        }
        for edge in
            self.accents.blocks.iter().flat_map(|&side| (side..self.rows.len()).step_by(side))
        {
            painter.hline(body.x_range(), grid.row(edge).top(), (1.0, LINE));
            painter.vline(grid.column(edge).left(), body.y_range(), (1.0, LINE));
        }
        if self.accents.augmented {
            painter.vline(body.right() - grid.pitch.x, body.y_range(), (1.0, QUIET));
        }
        if let Some((row, column)) = self.accents.pivot {
            let center = grid.center(row, column);
            painter.circle_stroke(center, (0.36 * grid.pitch.min_elem()).max(8.0), (1.5, GOLD));
            if focus::changed(ui, "pivot in view", column) {
                ui.scroll_to_rect(
                    Rect::from_center_size(center, grid.pitch * vec2(4.0, 1.0)),
                    None,
                );
            }
        }
    }

    fn paint_entries(&self, painter: &Painter, grid: &Grid) {
        let size = (0.5 * grid.pitch.y).min(0.7 * grid.pitch.x).clamp(13.0, 20.0).floor();
        let label_font = style::regular(size.min(16.0));
        let label = |at, align, text| painter.text(at, align, text, label_font.clone(), QUIET);
        for column in 0..self.width() {
            let above = pos2(grid.center(0, column).x, grid.body.top() - 4.0);
            label(above, Align2::CENTER_BOTTOM, (self.column_label)(column));
        }
        for (row, entries) in self.rows.iter().enumerate() {
            let beside = pos2(grid.body.left() - 4.0, grid.center(row, 0).y);
            label(beside, Align2::RIGHT_CENTER, (self.row_label)(row));
            for (column, value) in entries.values().enumerate() {
                let (font, color) = match (value, self.accents.ink) {
                    (0, _) => (style::regular(size), DIM.lerp_to_gamma(QUIET, 0.3)),
                    (_, Some(ink)) => (style::semibold(size), ink(row, column)),
                    (_, None) => (style::semibold(size), TEXT),
                };
                painter.text(grid.center(row, column), Align2::CENTER_CENTER, value, font, color);
            }
        }
    }
}
