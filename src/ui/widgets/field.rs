//! Fields for the player's own text.

use egui::{Frame, Id, Response, TextEdit, Ui};

use super::{Text, focus};
use crate::ui::theme::{self, LINE, MINT, NIGHT};

const MAX_NAME_CHARS: usize = 60;

fn framed(ui: &mut Ui, name: &str, field: TextEdit) -> Response {
    let id = Id::unique(("field", name));
    let line = if focus::is_on(ui, id) { MINT } else { LINE };
    let frame = Frame::NONE.fill(NIGHT).stroke((1.0, line)).corner_radius(8).inner_margin(8);
    let response =
        ui.add(field.id(id).font(theme::regular(15.0)).frame(frame).desired_width(f32::INFINITY));
    ui.accesskit_node_builder(id, |node| node.set_label(name));
    focus::follow(ui, &response);
    response
}

/// One line under a caption.
pub fn name(ui: &mut Ui, caption: &str, text: &mut String) -> Response {
    Text::caption(caption).show(ui);
    ui.add_space(-4.0);
    framed(ui, caption, TextEdit::singleline(text).char_limit(MAX_NAME_CHARS))
}

/// A name that is stored elsewhere. Returns the new one once the player leaves the field.
pub fn rename(ui: &mut Ui, caption: &str, current: &str) -> Option<String> {
    let id = Id::unique(("renaming", caption));
    // The edit belongs to the name that it began with, should the choice change under it.
    let edit = ui
        .data(|data| data.get_temp::<(String, String)>(id))
        .filter(|(before, _)| before == current);
    let mut text = edit.map_or_else(|| current.into(), |(_, text)| text);
    let response = name(ui, caption, &mut text);
    let is_editing = focus::is_on(ui, response.id);
    ui.data_mut(|data| {
        data.insert_temp(
            id,
            (current.to_owned(), if is_editing { text.clone() } else { current.into() }),
        )
    });
    (!is_editing && text != current && !text.trim().is_empty()).then_some(text)
}

pub fn lines(ui: &mut Ui, name: &str, text: &mut String) -> Response {
    egui::ScrollArea::vertical()
        .id_salt(name)
        .max_height(240.0)
        .min_scrolled_height(240.0)
        .show(ui, |ui| framed(ui, name, TextEdit::multiline(text).desired_rows(8)))
        .inner
}
