//! Text in the game's few styles.

use egui::{Color32, FontId, Id, Label, Rect, Response, RichText, Role, Sense, Ui, WidgetInfo};

use crate::ui::theme::{self, QUIET, TEXT};

#[must_use]
pub struct Text {
    text: String,
    font: FontId,
    color: Color32,
    role: Role,
}

impl Text {
    fn new(text: impl Into<String>, font: FontId, color: Color32) -> Self {
        Self { text: text.into(), font, color, role: Role::Label }
    }

    pub fn heading(text: impl Into<String>, size: f32) -> Self {
        Self { role: Role::Heading, ..Self::new(text, theme::semibold(size), TEXT) }
    }

    pub fn body(text: impl Into<String>) -> Self {
        Self::new(text, theme::regular(15.0), TEXT)
    }

    pub fn quiet(text: impl Into<String>) -> Self {
        Self::body(text).color(QUIET)
    }

    /// The small capitals over a figure or a column.
    pub fn caption(text: &str) -> Self {
        Self::new(text.to_uppercase(), theme::semibold(13.0), QUIET)
    }

    pub fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    pub fn size(mut self, size: f32) -> Self {
        self.font.size = size;
        self
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let leading = if self.role == Role::Heading { 1.25 } else { 1.4 };
        let line_height = Some((self.font.size * leading).round());
        let text =
            RichText::new(&self.text).font(self.font).color(self.color).line_height(line_height);
        let response = ui.add(Label::new(text));
        if self.role != Role::Label {
            response.widget_info(|| WidgetInfo::labeled(self.role, true, &self.text));
        }
        response
    }
}

/// Puts into words, for screen readers, what is painted in `rect`.
pub fn describe(ui: &Ui, rect: Rect, id: Id, description: impl Fn() -> String) {
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, description()));
}
