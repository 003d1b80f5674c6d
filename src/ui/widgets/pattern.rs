//! A set of presses on a small tile: a recipe, a quiet pattern or a solution.

use egui::{
    Align2, Color32, CursorIcon, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use super::{describe, focus, miniature, tiles};
use crate::puzzle::{Cell, Presses};
use crate::ui::theme::{self, DEEP_MINT, DIM, LINE, MINT, RAISED};

const GAP: f32 = 6.0;

/// Takes the room for square tiles in rows, each with `extra` height for a caption.
pub fn tile_grid(ui: &mut Ui, count: usize, columns: usize, extra: f32) -> Vec<Rect> {
    let side = ((ui.available_width() + GAP) / columns as f32 - GAP).min(120.0);
    tiles(ui, count, columns, vec2(side, side + extra), GAP)
}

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
    pub fn new(presses: &'a Presses, columns: usize, name: String) -> Self {
        Self { presses, columns, name, star: None, caption: None, is_chosen: false }
    }

    /// The star that a recipe changes.
    pub fn star(self, cell: Cell) -> Self {
        Self { star: Some(cell), ..self }
    }

    pub fn caption(self, caption: (String, Color32)) -> Self {
        Self { caption: Some(caption), ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    pub fn paint(self, ui: &Ui, rect: Rect) {
        self.draw(ui, rect, LINE);
        describe(ui, rect, ui.unique_id().with(&self.name), || self.name.clone());
    }

    /// `slot` tells the tile from the others in `ui`, whatever it shows.
    pub fn button(self, ui: &Ui, rect: Rect, slot: usize) -> Response {
        let response = ui.interact(rect, ui.unique_id().with(("pattern", slot)), Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(Role::Button, true, self.is_chosen, &self.name));
        self.draw(ui, rect, if response.hovered() { DIM } else { LINE });
        focus::show(ui, &response, 8.0);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    fn draw(&self, ui: &Ui, rect: Rect, line: Color32) {
        let painter = ui.painter();
        let (fill, line) = if self.is_chosen { (DEEP_MINT, MINT) } else { (RAISED, line) };
        painter.rect(rect, 8, fill, (1.0, line), StrokeKind::Inside);
        let picture =
            Rect::from_min_size(rect.min, Vec2::splat(rect.width())).shrink(0.09 * rect.width());
        miniature::presses(painter, picture, self.columns, self.presses);
        if let Some(cell) = self.star {
            let pitch = picture.width() / self.columns as f32;
            let place =
                vec2((cell.index() % self.columns) as f32, (cell.index() / self.columns) as f32);
            crate::ui::art::star::paint(
                painter,
                picture.min + pitch * (place + Vec2::splat(0.5)),
                0.42 * pitch,
                1.0,
            );
        }
        if let Some((text, color)) = &self.caption {
            painter.text(
                rect.center_bottom() - vec2(0.0, 4.0),
                Align2::CENTER_BOTTOM,
                text,
                theme::medium(14.0),
                *color,
            );
        }
    }
}
