//! A button whose face is a picture: a level, a planet, a day, a row of a matrix.

use egui::{CursorIcon, Id, Painter, Rect, Response, Role, Sense, Ui, WidgetInfo};

use super::focus;
use crate::ui::style::CONTROL_CORNER;
use crate::ui::style::motion::ease;

#[must_use]
pub struct PaintedButton {
    id: Id,
    role: Role,
    is_on: Option<bool>,
    is_enabled: bool,
    is_tab_stop: bool,
}

impl PaintedButton {
    pub fn new(id: Id) -> Self {
        Self { id, role: Role::Button, is_on: None, is_enabled: true, is_tab_stop: true }
    }

    /// As one of a few options.
    pub fn choice(self, is_chosen: bool) -> Self {
        Self { role: Role::RadioButton, ..self.toggle(is_chosen) }
    }

    pub fn toggle(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Tab enters a group once, at its current member, and the arrows move within it.
    pub fn tab_stop(self, is_tab_stop: bool) -> Self {
        Self { is_tab_stop, ..self }
    }

    /// `paint` is told how far the button has lit up under the pointer, from 0 to 1.
    pub fn show(
        self,
        ui: &Ui,
        rect: Rect,
        name: impl Fn() -> String,
        paint: impl FnOnce(&Painter, f32),
    ) -> Response {
        let mut sense = Sense::empty();
        sense.set(Sense::CLICK, self.is_enabled);
        sense.set(Sense::FOCUSABLE, self.is_tab_stop);
        let response = ui.interact(rect, self.id, sense);
        response.widget_info(|| WidgetInfo {
            selected: self.is_on,
            ..WidgetInfo::labeled(self.role, self.is_enabled, name())
        });
        let is_hovered = self.is_enabled && response.hovered();
        if ui.is_rect_visible(rect) {
            paint(ui.painter(), ease(ui, self.id, is_hovered, 0.1));
        }
        if is_hovered {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        focus::show(ui, &response, CONTROL_CORNER);
        response
    }
}
