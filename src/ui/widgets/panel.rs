//! Containers: panels, cards, and regions that scroll when their content does not fit.

use egui::{Align, Frame, Key, Layout, Margin, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use crate::ui::keys::pressed_key;
use crate::ui::theme::{LINE, PANEL};

/// A column of widgets in a place of its own.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .scope_id(egui::Id::unique(name))
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min)),
    )
}

/// A panel across the available width.
pub fn panel<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> egui::InnerResponse<R> {
    let padding = match ui.available_width() {
        ..220.0 => 8,
        ..420.0 => 16,
        _ => 24,
    };
    let frame = Frame::NONE.fill(PANEL.gamma_multiply(0.94)).stroke((1.0, LINE)).corner_radius(16);
    frame.inner_margin(Margin::same(padding)).show(ui, |ui| {
        ui.take_available_width();
        content(ui)
    })
}

/// Fills the rest of `ui`. Page Up and Page Down scroll it too.
pub fn scrolling(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui)) {
    /// Room for a focus ring, which would otherwise be clipped.
    const RING: i8 = 4;

    let rect = ui.available_rect_before_wrap().expand(RING.into());
    let area =
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).content_margin(RING);
    area.show(&mut region(ui, name, rect), |ui| {
        content(ui);
        match pressed_key(ui).map(|pressed| pressed.key) {
            Some(Key::PageDown) => ui.scroll_with_delta(vec2(0.0, -0.8 * rect.height())),
            Some(Key::PageUp) => ui.scroll_with_delta(vec2(0.0, 0.8 * rect.height())),
            _ => {}
        }
    });
}

/// A panel of centered widgets in the middle of `around`, kept inside `ui`.
pub fn card(ui: &mut Ui, name: &str, around: Rect, width: f32, content: impl FnOnce(&mut Ui)) {
    let room = ui.available_rect_before_wrap().shrink(8.0);
    // Centering needs the height, which is known only once the card has been laid out.
    let id = egui::Id::unique(name).with("height");
    let known = ui.data(|data| data.get_temp::<f32>(id)).unwrap_or(room.height());
    let size = vec2(width, known + 1.0).min(room.size());
    let center = around.center().max(room.min + size / 2.0).min(room.max - size / 2.0);
    let mut height = known;
    scrolling(
        &mut region(ui, &format!("{name} place"), Rect::from_center_size(center, size)),
        name,
        |ui| {
            height = panel(ui, |ui| ui.vertical_centered(content)).response.rect.height();
        },
    );
    if (height - known).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.request_discard("a card changed its height");
    }
}

/// Side by side where there is room, and otherwise one above the other.
pub fn two_columns(ui: &mut Ui, first: impl FnOnce(&mut Ui), second: impl FnOnce(&mut Ui)) {
    const GAP: f32 = 16.0;

    if ui.available_width() < 720.0 {
        first(ui);
        ui.add_space(GAP / 2.0);
        return second(ui);
    }
    let size = vec2((ui.available_width() - GAP) / 2.0, 0.0);
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), first);
        ui.add_space(GAP - ui.spacing().item_spacing.x);
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), second);
    });
}

/// Takes the room for `count` tiles of one size, in rows of `columns`.
pub fn tiles(ui: &mut Ui, count: usize, columns: usize, size: Vec2, gap: f32) -> Vec<Rect> {
    let pitch = size + Vec2::splat(gap);
    let corner = ui
        .allocate_space(
            pitch * vec2(columns as f32, count.div_ceil(columns) as f32) - Vec2::splat(gap),
        )
        .1
        .min;
    let place = |index| corner + pitch * vec2((index % columns) as f32, (index / columns) as f32);
    (0..count).map(|index| Rect::from_min_size(place(index), size)).collect()
}
