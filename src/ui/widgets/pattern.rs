//! A set of presses on a small tile: a recipe, a quiet pattern or a solution.

use egui::{Align2, Color32, Painter, Rect, Response, StrokeKind, Ui, Vec2, vec2};

use super::{PaintedButton, miniature};
use crate::puzzle::{Cell, Presses};
use crate::ui::art::star;
use crate::ui::style::{self, DEEP_MINT, DIM, LINE, MINT, RAISED};

#[must_use]
pub struct PatternTile<'a> {
    presses: &'a Presses,
    columns: usize,
    name: String,
    star: Option<Cell>,
    caption: Option<(String, Color32)>,
    is_chosen: bool,
}

impl<'a> PatternTile<'a> {
    /// The height that a caption adds.
    pub const CAPTION: f32 = 20.0;

    pub fn new(presses: &'a Presses, columns: usize, name: String) -> Self {
        Self { presses, columns, name, star: None, caption: None, is_chosen: false }
    }

    /// The star that a recipe changes.
    pub fn star(self, cell: Cell) -> Self {
        Self { star: Some(cell), ..self }
    }

    pub fn caption(self, text: String, color: Color32) -> Self {
        Self { caption: Some((text, color)), ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    /// `slot` tells the tile from the others in `ui`, whatever it shows.
    pub fn show(self, ui: &Ui, rect: Rect, slot: usize) -> Response {
        let button =
            PaintedButton::new(ui.unique_id().with(("pattern", slot))).toggle(self.is_chosen);
        button.show(
            ui,
            rect,
            || self.name.clone(),
            |painter, hover| self.draw(painter, rect, hover),
        )
    }

    fn draw(&self, painter: &Painter, rect: Rect, hover: f32) {
        let fill = if self.is_chosen { DEEP_MINT } else { RAISED };
        let line = if self.is_chosen { MINT } else { LINE.lerp_to_gamma(DIM, hover) };
        painter.rect(rect, 8, fill, (1.0, line), StrokeKind::Inside);
        let mut face = rect;
        if let Some((text, color)) = &self.caption {
            face.max.y -= Self::CAPTION;
            let foot = rect.center_bottom() - vec2(0.0, 4.0);
            painter.text(foot, Align2::CENTER_BOTTOM, text, style::medium(14.0), *color);
        }
        let picture =
            Rect::from_center_size(face.center(), Vec2::splat(0.82 * face.size().min_elem()));
        miniature::presses(painter, picture, self.columns, self.presses);
        if let Some(cell) = self.star {
            let pitch = picture.width() / self.columns as f32;
            let place =
                vec2((cell.index() % self.columns) as f32, (cell.index() / self.columns) as f32);
            star::paint(
                painter,
                picture.min + pitch * (place + Vec2::splat(0.5)),
                0.42 * pitch,
                1.0,
            );
        }
    }
}
