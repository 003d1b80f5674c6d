//! Text in the game's few styles.

use egui::{Color32, FontId, Id, Label, Rect, Response, RichText, Role, Sense, Ui, WidgetInfo};

use crate::game::Medal;
use crate::ui::art::{medal, signs};
use crate::ui::style::{self, QUIET, TEXT};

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
        Self { role: Role::Heading, ..Self::new(text, style::semibold(size), TEXT) }
    }

    pub fn body(text: impl Into<String>) -> Self {
        Self::new(text, style::regular(15.0), TEXT)
    }

    pub fn quiet(text: impl Into<String>) -> Self {
        Self::body(text).color(QUIET)
    }

    /// The small capitals over a figure or a column.
    pub fn caption(text: &str) -> Self {
        Self::new(text.to_uppercase(), style::semibold(13.0), QUIET)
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
        const SMALLEST: f32 = 12.0;

        let line = ui.painter().layout_no_wrap(self.text.clone(), self.font.clone(), self.color);
        let size = self.font.size * (ui.available_width() - 2.0) / line.size().x.max(1.0);
        let size = size.floor().max(SMALLEST).min(self.font.size);
        self.size(size)
    }

    /// Shows the text, and has a screen reader speak it when it appears or changes.
    pub fn announce(self, ui: &mut Ui) {
        let id = self.show(ui).id;
        ui.accesskit_node_builder(id, |node| node.set_live(egui::accesskit::Live::Polite));
    }

    /// The same, and a screen reader also hears `unseen`: what others see on the board.
    pub fn announce_with(self, ui: &mut Ui, unseen: &str) {
        let spoken = format!("{unseen} {}", self.text);
        let id = self.show(ui).id;
        ui.accesskit_node_builder(id, |node| {
            node.set_value(spoken);
            node.set_live(egui::accesskit::Live::Polite);
        });
    }

    /// Shows the text close to what follows, which it belongs to.
    pub fn show_above(self, ui: &mut Ui) {
        self.show(ui);
        ui.add_space(-0.5 * ui.spacing().item_spacing.y);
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

/// Text after the flawless mark.
pub fn with_gem(ui: &mut Ui, is_earned: bool, text: Text) {
    with_sign(ui, text, |painter, center| signs::gem(painter, center, 8.0, is_earned));
}

pub fn with_sign(ui: &mut Ui, text: Text, paint: impl FnOnce(&egui::Painter, egui::Pos2)) {
    ui.horizontal_top(|ui| {
        let rect = ui.allocate_space(egui::vec2(18.0, 20.0)).1;
        paint(ui.painter(), rect.center());
        ui.vertical(|ui| text.show(ui));
    });
}
