//! The controls that choose a variant. Each shows one choice, and changes it in place.

use std::ops::RangeInclusive;

use egui::Ui;

use crate::puzzle::{RuleName, ShapeName};
use crate::ui::text::{Words, capitalized, tr};
use crate::ui::widgets::controls::{Slider, choice};
use crate::ui::widgets::{Button, Text, labeled_row};

/// A row of options under a caption.
pub fn options<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    Text::caption(name).show(ui);
    ui.add_space(-4.0);
    if let Some(chosen) = ui.horizontal_wrapped(|ui| choice(ui, name, current, options)).inner {
        *current = chosen;
    }
}

pub fn shape(ui: &mut Ui, words: &Words, shape: &mut ShapeName, shapes: &[ShapeName]) {
    options(
        ui,
        &tr!(words, "shape"),
        shape,
        shapes.iter().map(|&shape| (shape, words.shape(shape))),
    );
}

/// The named rules that have a meaning on the shape.
pub fn rules(words: &Words, shape: ShapeName) -> impl Iterator<Item = (RuleName, String)> {
    RuleName::ALL
        .into_iter()
        .filter(move |rule| rule.fits(shape))
        .map(|rule| (rule, words.rule(Some(rule))))
}

pub fn colors(ui: &mut Ui, words: &Words, colors: &mut u8) {
    options(ui, &tr!(words, "colors"), colors, (2..=6).map(|count| (count, count.to_string())));
}

pub fn goal(ui: &mut Ui, words: &Words, colors: u8, goal: &mut u8) {
    let label = |value: u8| {
        if value > 0 && colors > 2 {
            value.to_string()
        } else {
            capitalized(&words.value(2, value))
        }
    };
    options(ui, &tr!(words, "goal"), goal, (0..colors).map(|value| (value, label(value))));
}

/// A width and a height, or the one number of another shape.
pub fn size(
    ui: &mut Ui,
    words: &Words,
    shape: ShapeName,
    (width, height): (&mut usize, &mut usize),
    range: RangeInclusive<usize>,
) {
    let slider = |ui: &mut Ui, name: String, value: &mut usize| {
        // In a narrow panel a step of the slider is too small to aim at.
        labeled_row(ui, Text::caption(&name), 24.0, |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (sign, step, spoken) in [
                ("+", 1, tr!(words, "step-up", name = name.as_str())),
                ("−", -1, tr!(words, "step-down", name = name.as_str())),
            ] {
                if Button::new(sign).name(spoken).slim().clicked(ui) {
                    *value = value.saturating_add_signed(step).clamp(*range.start(), *range.end());
                }
            }
        });
        ui.add_space(-10.0);
        *value = Slider { name: &name, value: *value, range: range.clone(), step: 1, unit: "" }
            .show(ui)
            .unwrap_or(*value);
    };
    if shape.is_rectangular() {
        slider(ui, tr!(words, "width"), width);
        slider(ui, tr!(words, "height"), height);
    } else {
        slider(ui, tr!(words, "size"), width);
    }
}
