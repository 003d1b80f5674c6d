//! egui's containers, in the few arrangements that the screens share.

use std::ops::RangeInclusive;

use egui::{
    Align, Align2, Aligned, Context, Frame, Id, Key, Layout, Rect, ScrollArea, Shape, Sides, Ui,
    UiBuilder, vec2,
};

use super::{Button, Look, Text};
use crate::ui::style::{self, LINE, NIGHT, PANEL};

/// Room for a focus ring, which a scroll area would otherwise clip.
pub const RING: i8 = 4;

/// Keeps the ids, and so the focus, of the controls inside it whatever changes around it.
pub fn section<R>(ui: &mut Ui, key: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.scope_builder(UiBuilder::new().scope_id(Id::unique(key)), content).inner
}

/// A rounded panel across the available width.
pub fn panel<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let padding = match ui.available_width() {
        ..220.0 => 6,
        ..420.0 => 14,
        _ => 24,
    };
    let frame = Frame::NONE
        .fill(PANEL.gamma_multiply(0.94))
        .stroke((1.0, LINE))
        .corner_radius(padding.min(12) + 4);
    let shown = frame.inner_margin(padding as i8).show(ui, |ui| {
        ui.take_available_width();
        content(ui)
    });
    shown.inner
}

/// For loose text that may have a picture behind it. On the empty sky its backing is hard to see.
pub fn backed<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let backing = ui.painter().add(Shape::Noop);
    let shown = ui.scope(content);
    if shown.response.rect.height() > 0.0 {
        let rect = shown.response.rect.expand(RING.into());
        ui.painter().set(backing, Shape::rect_filled(rect, 8, NIGHT.gamma_multiply(0.82)));
    }
    shown.inner
}

/// A button that shows and hides what is under it. It starts out hidden.
pub fn fold(ui: &mut Ui, key: &str, label: String, content: impl FnOnce(&mut Ui)) {
    section(ui, key, |ui| {
        let id = Id::unique(("fold", key));
        let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
        let sign = String::from(if is_open { "−" } else { "+" });
        if ui.add(Button::new(label).key(sign).look(Look::Toggle(is_open)).full_width()).clicked() {
            is_open = !is_open;
            ui.data_mut(|data| data.insert_temp(id, is_open));
            ui.request_discard("a fold has opened or closed");
        }
        if is_open {
            content(ui);
        }
    });
}

/// Fills the rest of `ui`.
pub fn scrolling<R>(ui: &mut Ui, key: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    scroll(ui, key, ScrollArea::vertical().auto_shrink(false), content)
}

/// Makes every scroll area start at its top again, as is due when the player comes to another place.
pub fn rewind_scrolling(ctx: &Context) {
    ctx.data_mut(|data| data.remove_by_type::<HasBeenShown>());
}

/// Kept in egui's memory for each scroll area.
#[derive(Clone, Default)]
struct HasBeenShown(bool);

/// Page Up and Page Down scroll it too.
fn scroll<R>(ui: &mut Ui, key: &str, area: ScrollArea, content: impl FnOnce(&mut Ui) -> R) -> R {
    let page = 0.8 * ui.available_height();
    let mut area = area.id_salt(key).min_scrolled_height(0.0).content_margin(RING);
    let HasBeenShown(has_been_shown) = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(Id::unique(key)), HasBeenShown(true))
    });
    if !has_been_shown {
        area = area.vertical_scroll_offset(0.0);
    }
    let shown = area.show(ui, |ui| {
        let result = section(ui, key, content);
        for (key, distance) in [(Key::PageDown, -page), (Key::PageUp, page)] {
            if ui.input(|input| input.key_pressed(key)) {
                ui.scroll_with_delta(vec2(0.0, distance));
            }
        }
        result
    });
    shown.inner
}

/// The screen's margin, less what a scroll area inside it adds.
pub fn page_frame(ui: &Ui) -> Frame {
    Frame::NONE.inner_margin(style::page_margin(ui) - RING)
}

/// A panel of centered widgets, no taller than they are. It scrolls if it must.
pub fn card<R>(ui: &mut Ui, key: &str, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.set_width(width.min(ui.available_width()));
    scroll(ui, key, ScrollArea::vertical(), |ui| {
        panel(ui, |ui| ui.vertical_centered(content).inner)
    })
}

/// Puts the content in the middle of the rest of `ui`.
pub fn centered<R>(ui: &mut Ui, key: &str, content: impl FnOnce(&mut Ui) -> R) -> R {
    Aligned::new(Align2::CENTER_CENTER).id_salt(key).show(ui, content).inner
}

/// A label on the left, wrapped to the room that controls on the right leave.
pub fn labeled_row<R>(ui: &mut Ui, label: Text, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, result) = Sides::new().shrink_left().wrap().show(ui, |ui| label.show(ui), controls);
    result
}

pub const COLUMN_GAP: f32 = 16.0;

/// Columns of these widths. `content` is called for each, with its place.
pub fn columns(ui: &mut Ui, widths: &[f32], mut content: impl FnMut(&mut Ui, usize)) {
    ui.horizontal_top(|ui| {
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, COLUMN_GAP);
        for (index, &width) in widths.iter().enumerate() {
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.x = spacing;
                content(ui, index);
            });
        }
    });
}

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Left,
    Right,
}

/// Side by side where there is room, the left taking `share` of it. Otherwise one above the other.
pub fn two_columns(ui: &mut Ui, share: f32, mut content: impl FnMut(&mut Ui, Column)) {
    let mut column = |ui: &mut Ui, index: usize| match index {
        0 => section(ui, "left column", |ui| content(ui, Column::Left)),
        _ => section(ui, "right column", |ui| content(ui, Column::Right)),
    };
    let room = ui.available_width().floor() - COLUMN_GAP;
    if room < 690.0 {
        column(ui, 0);
        column(ui, 1);
    } else {
        let left = (share * room).floor();
        columns(ui, &[left, room - left], column);
    }
}

/// Takes the room for `count` tiles in rows of `columns`. `height` is given a tile's width.
pub fn tiles(ui: &mut Ui, count: usize, columns: usize, height: impl Fn(f32) -> f32) -> Vec<Rect> {
    let gap = ui.spacing().item_spacing.x;
    let width = ((ui.available_width() + gap) / columns as f32 - gap).floor().max(1.0);
    let mut rects = Vec::new();
    for first in (0..count).step_by(columns) {
        ui.horizontal_top(|ui| {
            let row = first..count.min(first + columns);
            rects.extend(row.map(|_| ui.allocate_space(vec2(width, height(width))).1));
        });
    }
    rects
}

/// How many tiles of at least `width` stand in a row: the first of `choices` that fits.
pub fn columns_that_fit(ui: &Ui, width: f32, choices: &[usize]) -> usize {
    let gap = ui.spacing().item_spacing.x;
    let fits = |&count: &usize| count as f32 * (width + gap) <= ui.available_width() + gap;
    choices.iter().copied().find(fits).unwrap_or(1)
}

/// Gives a picture the height that the rest of a scrolling page leaves it.
pub struct Filler {
    id: Id,
    pub height: f32,
    /// Where the content below the picture begins.
    bottom: f32,
}

impl Filler {
    pub fn new(ui: &Ui, key: &str, range: RangeInclusive<f32>) -> Self {
        let id = Id::unique(("filler", key, ui.available_width() as u32));
        // Too tall a first guess would have the page scroll to its focus for nothing.
        let below: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(f32::INFINITY);
        let used = ui.cursor().top() - ui.min_rect().top();
        let room = ui.clip_rect().height() - 2.0 * f32::from(RING) - used - below - 1.0;
        let height = room.floor().clamp(*range.start(), *range.end());
        Self { id, height, bottom: ui.cursor().top() + height }
    }

    /// Call it at the end of the page, whose height is known only then.
    pub fn finish(self, ui: &Ui) {
        let below = ui.min_rect().bottom() - self.bottom;
        let before: Option<f32> = ui.data(|data| data.get_temp(self.id));
        if before.is_none_or(|before| (before - below).abs() > 2.0) {
            ui.data_mut(|data| data.insert_temp(self.id, below));
            ui.request_discard("what is under a picture changed its height");
        }
    }
}
