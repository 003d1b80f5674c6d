//! egui's controls that hold a value, with names for screen readers and a ring for the focus.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Checkbox, Key, Rangef, Response, Slider, SliderClamping, Ui};

use super::{Button, Look, Text, focus};
use crate::ui::style::{self, MINT, Translations, tr};

fn paint_handles_mint(ui: &mut Ui) {
    let visuals = ui.visuals_mut();
    visuals.selection.bg_fill = MINT;
    for state in
        [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active]
    {
        state.fg_stroke.color = MINT;
    }
}

pub fn checkbox(ui: &mut Ui, name: &str, is_on: &mut bool) -> Response {
    let shown = ui.scope(|ui| {
        paint_handles_mint(ui);
        let response = ui.add(Checkbox::new(is_on, name));
        focus::show(ui, &response, style::CONTROL_CORNER);
        response
    });
    shown.inner
}

/// The room for a slider's value.
const FIGURE_WIDTH: f32 = 48.0;

/// Where the middle of a slider's handle can be, in a row of this span. egui's handle has a radius of
/// two fifths of the control's height.
pub(super) fn slider_travel(ui: &Ui, row: Rangef) -> Rangef {
    Rangef::new(row.min, row.max - FIGURE_WIDTH).shrink(ui.spacing().interact_size.y / 2.5)
}

/// Across the available width, with its value at the end.
pub fn slider<T: Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    range: RangeInclusive<T>,
    step: f64,
    unit: &str,
) -> Response {
    let shown = ui.horizontal(|ui| {
        paint_handles_mint(ui);
        ui.spacing_mut().slider_width = (ui.available_width() - FIGURE_WIDTH).max(1.0);
        let slider =
            Slider::new(value, range.clone()).step_by(step).clamping(SliderClamping::Edits);
        let response = ui.add(slider.show_value(false).smart_aim(false));
        ui.accesskit_node_builder(response.id, |node| node.set_label(name));
        for (key, end) in [(Key::Home, range.start()), (Key::End, range.end())] {
            if focus::is_on(ui, response.id) && ui.input(|input| input.key_pressed(key)) {
                *value = *end;
            }
        }
        focus::show(ui, &response, style::CONTROL_CORNER);
        Text::body(format!("{}{unit}", value.to_f64())).show(ui);
        response
    });
    shown.inner
}

/// A button for each option, in as many rows as they need. Any click counts as a change.
fn options<T: PartialEq>(
    ui: &mut Ui,
    current: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
    button: impl Fn(String, bool) -> Button,
) -> Response {
    let mut clicked = None;
    let row = ui.horizontal_wrapped(|ui| {
        for (option, label) in options {
            if ui.add(button(label, option == *current)).clicked() {
                clicked = Some(option);
            }
        }
    });
    let mut response = row.response;
    if let Some(option) = clicked {
        *current = option;
        response.mark_changed();
    }
    response
}

pub fn tabs<T: PartialEq>(
    ui: &mut Ui,
    current: &mut T,
    tabs: impl IntoIterator<Item = (T, String)>,
) -> Response {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
        if style::is_narrow(ui) {
            ui.spacing_mut().button_padding.x = 5.0;
        }
        options(ui, current, tabs, |label, is_shown| Button::new(label).look(Look::Tab(is_shown)))
    });
    shown.inner
}

pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Response {
    options(ui, current, choices, |label, is_chosen| {
        Button::new(&label).name(format!("{name}: {label}")).look(Look::Choice(is_chosen))
    })
}

/// The same, under its name.
pub fn captioned_choice<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Response {
    Text::caption(name).show_above(ui);
    choice(ui, name, current, choices)
}

/// Steps through `count` pages, wrapping at both ends.
pub fn pager(ui: &mut Ui, texts: &Translations, page: &mut usize, count: usize) -> Response {
    let row = ui.horizontal(|ui| {
        if ui.add(Button::new("←").name(tr!(texts, "previous"))).clicked() {
            *page = (*page + count - 1) % count;
        }
        Text::quiet(format!("{} / {count}", *page + 1)).show(ui);
        if ui.add(Button::new("→").name(tr!(texts, "following"))).clicked() {
            *page = (*page + 1) % count;
        }
    });
    row.response
}

/// A small number under its name, between a minus and a plus. Returns a new value.
pub fn stepper(
    ui: &mut Ui,
    texts: &Translations,
    name: &str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Option<usize> {
    let mut chosen = None;
    super::labeled_row(ui, Text::body(name), |ui| {
        let up = Button::new("+").name(tr!(texts, "step-up", name = name));
        if ui.add(up.enabled(value < *range.end())).clicked() {
            chosen = Some(value + 1);
        }
        Text::body(value.to_string()).size(17.0).announce(ui);
        let down = Button::new("−").name(tr!(texts, "step-down", name = name));
        if ui.add(down.enabled(value > *range.start())).clicked() {
            chosen = Some(value - 1);
        }
    });
    chosen
}
