//! Keyboard focus: where it rests, how it moves, and the ring that shows it.

use egui::scroll_area::ScrollAreaOutput;
use egui::{FocusDirection, Id, Rect, Response, StrokeKind, Ui};

use crate::ui::style::{InputMode, TEXT};

/// Gives `id` the focus when nothing has it, so that a key always does something. Call it before
/// the widget is made, or the key of this very pass would miss it.
pub fn rest_on(ui: &Ui, id: Id) {
    let is_key_spent =
        ui.data(|data| data.get_temp(Id::unique("released in"))) == Some(ui.cumulative_pass_nr());
    if !is_key_spent && ui.memory(|memory| memory.focused().is_none()) {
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
    // If that control has been drawn, it has had this pass's key, which must not work another one too.
    let focused = ctx.memory(|memory| memory.focused());
    if focused.is_some_and(|id| ctx.viewport(|viewport| viewport.this_pass.widgets.contains(id))) {
        let pass = ctx.cumulative_pass_nr();
        ctx.data_mut(|data| data.insert_temp(Id::unique("released in"), pass));
        ctx.request_discard("the focus has yet to come to rest");
    }
    ctx.memory_mut(|memory| memory.stop_text_input());
}

pub fn is_on(ui: &Ui, id: Id) -> bool {
    ui.memory(|memory| memory.has_focus(id))
}

/// Scrolls to a widget when the keyboard has just brought the focus to it, or the window has
/// changed around it.
pub fn follow(ui: &Ui, response: &Response) {
    // `gained_focus` misses a focus that was requested after the widget was made.
    if is_on(ui, response.id)
        && changed(ui, "followed", (response.id, ui.content_rect(), InputMode::of(ui)))
        && InputMode::of(ui) == InputMode::Keyboard
    {
        let rect = response.rect.expand(4.0);
        ui.scroll_to_rect(rect, None);
        ui.data_mut(|data| data.insert_temp(Id::unique("scrolled to"), rect));
    }
}

/// For a scroll area within a scrolling page. It keeps [`follow`] to itself, so the page is asked too.
pub fn nested<R>(ui: &mut Ui, area: impl FnOnce(&mut Ui) -> ScrollAreaOutput<R>) -> R {
    let take = |ui: &Ui| {
        ui.data_mut(|data| {
            let rect: Option<Rect> = data.get_temp(Id::unique("scrolled to"));
            data.remove::<Rect>(Id::unique("scrolled to"));
            rect
        })
    };
    take(ui);
    let shown = ui.scope(area);
    if let Some(rect) = take(ui) {
        // Where the control will be once the area has scrolled.
        let view = shown.response.rect;
        let top = rect.top().min(view.bottom() - rect.height()).max(view.top());
        let height = rect.height().min(view.height());
        ui.scroll_to_rect(Rect::from_x_y_ranges(view.x_range(), top..=top + height), None);
    }
    shown.inner.inner
}

/// Scrolls to the end of what has just opened in `ui`.
pub fn follow_growth(ui: &Ui) {
    let id = ui.unique_id().with("grown");
    let pass = ui.cumulative_pass_nr();
    let size = ui.min_size().round();
    if ui.data(|data| data.get_temp(id)) != Some((pass, size)) {
        ui.scroll_to_cursor(None);
    }
    ui.data_mut(|data| data.insert_temp(id, (pass + 1, size)));
}

/// Scrolls as little as brings `rect` into view, or else as much of its top as fits. It gives way to a [`hold`].
pub fn reveal(ui: &Ui, rect: Rect) {
    if ui.data(|data| data.get_temp(Id::unique("held"))) != Some(view_in_this_pass(ui)) {
        scroll_to(ui, rect);
    }
}

/// For what the player is to read or do next. It comes into view whenever `subject` or the window is new, and nothing
/// after it in this scroll area can [`reveal`] itself in its place. The player can still scroll away.
pub fn hold<T: Clone + PartialEq + Send + Sync + 'static>(ui: &Ui, name: &str, subject: T) {
    let pass = ui.cumulative_pass_nr();
    let id = Id::unique(("held", name));
    let state = (subject, ui.clip_rect());
    let before: Option<(u64, (T, Rect))> = ui.data(|data| data.get_temp(id));
    if before.is_none_or(|(shown_in, shown)| shown_in + 1 != pass || shown != state) {
        scroll_to(ui, ui.min_rect());
    }
    let view = view_in_this_pass(ui);
    ui.data_mut(|data| {
        data.insert_temp(id, (pass, state));
        data.insert_temp(Id::unique("held"), view);
    });
}

fn scroll_to(ui: &Ui, rect: Rect) {
    let lowest = rect.top() + ui.clip_rect().height() - 16.0;
    ui.scroll_to_rect(rect.with_max_y(rect.bottom().min(lowest)), None);
}

fn view_in_this_pass(ui: &Ui) -> (u64, Rect) {
    (ui.cumulative_pass_nr(), ui.clip_rect())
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
pub fn show(ui: &Ui, response: &Response, corner_radius: u8) {
    follow(ui, response);
    if is_on(ui, response.id) && InputMode::of(ui) == InputMode::Keyboard {
        let painter = ui.painter();
        painter.rect_stroke(
            response.rect.expand(1.5),
            corner_radius + 1,
            (2.0, TEXT),
            StrokeKind::Outside,
        );
    }
}
