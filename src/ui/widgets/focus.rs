//! Keyboard focus: where it rests, how it moves, and the ring that shows it.

use egui::{FocusDirection, Id, Response, Sense, StrokeKind, Ui};

use crate::ui::input::keyboard_leads;
use crate::ui::theme::TEXT;

/// Gives `id` the focus when nothing has it, so that a key always does something. Call it before
/// the widget is made, or the key of this very pass would miss it.
pub fn rest_on(ui: &Ui, id: Id) {
    if ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}

/// Moves the focus in place of egui's own answer to an arrow key.
pub fn move_to(ui: &Ui, id: Id) {
    ui.memory_mut(|memory| {
        memory.request_focus(id);
        memory.move_focus(FocusDirection::None);
    });
    ui.request_repaint();
}

/// Takes the focus away, so that the screen puts it where it rests.
pub fn release(ctx: &egui::Context) {
    ctx.memory_mut(|memory| memory.stop_text_input());
}

pub fn is_on(ui: &Ui, id: Id) -> bool {
    ui.memory(|memory| memory.has_focus(id))
}

/// For a member of a group that Tab enters once, at its current member.
pub fn roving(is_current: bool) -> Sense {
    if is_current { Sense::click() } else { Sense::CLICK }
}

/// Scrolls to a widget when the keyboard has just brought the focus to it, or the window has
/// changed around it.
pub fn follow(ui: &Ui, response: &Response) {
    // `gained_focus` misses a focus that was requested after the widget was made.
    if is_on(ui, response.id)
        && changed(ui, "followed", (response.id, ui.content_rect()))
        && keyboard_leads(ui)
    {
        ui.scroll_to_rect(response.rect.expand(6.0), None);
    }
}

/// Scrolls to the end of what has just opened under the widget `id`.
pub fn follow_growth(ui: &Ui, id: Id) {
    if changed(ui, "grown", (id, ui.min_size())) {
        ui.scroll_to_cursor(None);
    }
}

/// Whether `value` differs from the one last given under this name.
pub fn changed<T: Clone + PartialEq + Send + Sync + 'static>(
    ui: &Ui,
    name: &str,
    value: T,
) -> bool {
    ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<T>>(Id::unique(name)).replace(value.clone())
    }) != Some(value)
}

/// Follows the focus, and rings the widget that has it while the keyboard is in use.
pub fn show(ui: &Ui, response: &Response, corner_radius: f32) {
    follow(ui, response);
    if is_on(ui, response.id) && keyboard_leads(ui) {
        let painter = ui.painter();
        painter.rect_stroke(
            response.rect.expand(1.5),
            corner_radius + 1.5,
            (2.0, TEXT),
            StrokeKind::Outside,
        );
    }
}
