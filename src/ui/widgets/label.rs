//! Text in the game's few styles.

use crate::game::Medal;
use crate::ui::art::{medal, signs};
use egui::{
    Align, Color32, FontId, Id, Label, Layout, Rect, Response, RichText, Role, Sense, Ui,
    WidgetInfo,
};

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

    /// Shrinks the text toward one line of the room that is left.
    pub fn fitted(self, ui: &Ui) -> Self {
        let width =
            ui.painter().layout_no_wrap(self.text.clone(), self.font.clone(), self.color).size().x;
        let size = (self.font.size * (ui.available_width() - 2.0) / width.max(1.0))
            .floor()
            .clamp(12.0, self.font.size);
        self.size(size)
    }

    /// Shows the text, and has a screen reader speak it when it appears or changes.
    pub fn announce(self, ui: &mut Ui) {
        let id = self.show(ui).id;
        ui.accesskit_node_builder(id, |node| node.set_live(egui::accesskit::Live::Polite));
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

/// Text after a small medal.
pub fn with_medal(ui: &mut Ui, kind: Medal, text: Text) {
    with_sign(ui, text, |painter, center| medal::paint(painter, center, 9.0, Some(kind)));
}

/// Text after the naked eye mark.
pub fn with_eye(ui: &mut Ui, is_earned: bool, text: Text) {
    with_sign(ui, text, |painter, center| signs::eye(painter, center, 9.0, is_earned));
}

fn with_sign(ui: &mut Ui, text: Text, paint: impl FnOnce(&egui::Painter, egui::Pos2)) {
    ui.horizontal_top(|ui| {
        let rect = ui.allocate_space(egui::vec2(18.0, 20.0)).1;
        paint(ui.painter(), rect.center());
        ui.vertical(|ui| text.show(ui));
    });
}

/// A label on the left, wrapped to the room that a control on the right leaves.
pub fn labeled_row<R>(
    ui: &mut Ui,
    label: Text,
    height: f32,
    control: impl FnOnce(&mut Ui) -> R,
) -> R {
    let size = egui::vec2(ui.available_width(), height);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let result = control(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
            label.show(ui);
        });
        result
    });
    row.inner
}
