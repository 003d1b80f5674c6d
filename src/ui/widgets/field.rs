//! Fields for the player's own text.

use egui::{Id, Response, ScrollArea, TextEdit, Ui};

use super::{Text, focus};

const MAX_NAME_CHARS: usize = 60;

fn show(ui: &mut Ui, id: Id, name: &str, field: TextEdit) -> Response {
    let response = ui.add(field.id(id).desired_width(f32::INFINITY));
    ui.accesskit_node_builder(id, |node| node.set_label(name));
    focus::follow(ui, &response);
    response
}

/// One line under a caption. It shows `stored` unless it is being edited, and leaves the edit in `text`.
pub fn name(ui: &mut Ui, key: &str, caption: &str, stored: &str, text: &mut String) -> Response {
    let id = Id::unique(("field", key));
    if !focus::is_on(ui, id) {
        *text = stored.chars().take(MAX_NAME_CHARS).collect();
    }
    Text::caption(caption).show_above(ui);
    let field = TextEdit::singleline(text).char_limit(MAX_NAME_CHARS);
    show(ui, id, caption, field.align(egui::Align2::LEFT_CENTER))
}

pub fn lines(ui: &mut Ui, key: &str, name: &str, text: &mut String) -> Response {
    const ROW_HEIGHT: f32 = 20.0;

    let height = (0.4 * ui.content_rect().height()).min(240.0);
    let field = TextEdit::multiline(text)
        .desired_rows((height / ROW_HEIGHT - 1.0).clamp(1.0, 8.0) as usize);
    let area = ScrollArea::vertical().id_salt(key).max_height(height).min_scrolled_height(height);
    focus::nested(ui, |ui| area.show(ui, |ui| show(ui, Id::unique(("field", key)), name, field)))
}
