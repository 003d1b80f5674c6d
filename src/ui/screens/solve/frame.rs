//! What every step has: the way back, a title, and a row of buttons that stays in view.

use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use crate::ui::screens::Scene;
use crate::ui::screens::common::header;
use crate::ui::style;
use crate::ui::widgets::{Button, COLUMN_GAP, RING, Text, columns, page_frame, scrolling, section};

const MAX_WIDTH: f32 = 1040.0;

/// With no buttons.
pub fn page(ui: &mut Ui, scene: &Scene, title: String, content: impl FnOnce(&mut Ui)) {
    page_with_buttons(ui, scene, title, Vec::new(), content);
}

/// The last of the buttons is the widest. Returns the place of the one that is clicked.
pub fn page_with_buttons(
    ui: &mut Ui,
    scene: &Scene,
    title: String,
    buttons: Vec<Button>,
    content: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let shown = page_frame(ui).show(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let room =
            Rect::from_center_size(room.center(), vec2(room.width().min(MAX_WIDTH), room.height()));
        let button_height = if style::is_tiny(ui) { ui.spacing().interact_size.y } else { 48.0 };
        let bar_height =
            if buttons.is_empty() { 0.0 } else { button_height + 2.0 * f32::from(RING) };
        let (above, bar) = room.split_top_bottom_at_y(room.bottom() - bar_height);
        ui.scope_builder(UiBuilder::new().max_rect(above), |ui| {
            scrolling(ui, "solve", |ui| {
                heading(ui, scene, title);
                content(ui);
            });
        });
        let bar = Rect::from_center_size(bar.center(), vec2(bar.width().min(520.0), bar.height()))
            .shrink(RING.into());
        let from_the_right =
            UiBuilder::new().max_rect(bar).layout(Layout::left_to_right(Align::Center));
        ui.scope_builder(from_the_right, |ui| {
            section(ui, "buttons", |ui| show_buttons(ui, buttons, button_height))
        })
        .inner
    });
    shown.inner
}

fn heading(ui: &mut Ui, scene: &Scene, title: String) {
    let is_narrow = style::is_narrow(ui);
    ui.horizontal(|ui| {
        header::back(ui, scene, !is_narrow);
        ui.vertical(|ui| {
            let size = if is_narrow { 20.0 } else { 26.0 };
            ui.add_space(((ui.spacing().interact_size.y - 1.25 * size) / 2.0).max(0.0));
            Text::heading(title, size).fitted(ui).announce(ui);
        });
    });
    ui.add_space(if is_narrow { 0.0 } else { 12.0 });
}

fn show_buttons(ui: &mut Ui, buttons: Vec<Button>, height: f32) -> Option<usize> {
    ui.spacing_mut().interact_size.y = height;
    let last = buttons.len().checked_sub(1)?;
    let narrow_width = (0.25 * ui.available_width()).floor();
    let mut clicked = None;
    for (place, button) in buttons.into_iter().enumerate() {
        let width = if place == last { f32::INFINITY } else { narrow_width };
        let size = if style::is_tiny(ui) { 13.0 } else { 17.0 };
        if ui.add(button.text_size(size).min_width(width)).clicked() {
            clicked = Some(place);
        }
    }
    clicked
}

pub enum Part {
    /// With the room for it.
    Picture(Rect),
    Panel,
}

/// A picture that is as large as leaves the start of a panel in view, beside it or under it.
pub fn picture_and_panel(ui: &mut Ui, mut content: impl FnMut(&mut Ui, Part)) {
    const PANEL_WIDTH: f32 = 300.0;

    let width = ui.available_width().floor();
    let height = (ui.clip_rect().height() - ui.min_rect().height() - 24.0).max(80.0).floor();
    let mut show = |ui: &mut Ui, picture_height: Option<f32>| match picture_height {
        Some(height) => {
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
            content(ui, Part::Picture(room));
        }
        None => section(ui, "beside the picture", |ui| content(ui, Part::Panel)),
    };
    if width >= 2.0 * PANEL_WIDTH {
        columns(ui, &[width - PANEL_WIDTH - COLUMN_GAP, PANEL_WIDTH], |ui, column| {
            show(ui, (column == 0).then_some(height))
        });
    } else {
        show(ui, Some((0.72 * height).min(1.1 * width).max(80.0)));
        show(ui, None);
    }
}
