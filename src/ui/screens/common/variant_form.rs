//! The controls that choose a variant. Each shows one choice, and changes it in place.

use std::ops::RangeInclusive;

use egui::Ui;

use crate::puzzle::{Appearance, Description, MAX_COLORS, Order, RuleName, ShapeName};
use crate::ui::style::{Translations, capitalized, tr};
use crate::ui::widgets::controls::{self, captioned_choice};
use crate::ui::widgets::{Button, Text, labeled_row};

pub fn shape(ui: &mut Ui, texts: &Translations, shape: &mut ShapeName, shapes: &[ShapeName]) {
    let shapes = shapes.iter().map(|&shape| (shape, texts.shape(shape)));
    captioned_choice(ui, &tr!(texts, "shape"), shape, shapes);
}

/// The named rules that have a meaning on the shape.
pub fn rules(texts: &Translations, shape: ShapeName) -> impl Iterator<Item = (RuleName, String)> {
    let fitting = RuleName::ALL.into_iter().filter(move |rule| rule.fits(shape));
    fitting.map(|rule| (rule, texts.rule(Some(rule))))
}

pub fn colors(ui: &mut Ui, texts: &Translations, colors: &mut u8) {
    let counts = (2..=MAX_COLORS).map(|count| (count, count.to_string()));
    captioned_choice(ui, &tr!(texts, "colors"), colors, counts);
}

/// Each value that every cell could be asked to end at.
pub fn goals(texts: &Translations, colors: u8) -> impl Iterator<Item = (u8, String)> {
    let label = move |value: u8| {
        if value > 0 && colors > 2 {
            value.to_string()
        } else {
            capitalized(&texts.value(2, value))
        }
    };
    (0..colors).map(move |value| (value, label(value)))
}

/// The same, by the names that the states have.
pub fn states(
    texts: &Translations,
    description: &Description,
) -> impl Iterator<Item = (u8, String)> {
    let has_stars = description.appearance() == Appearance::Stars;
    goals(texts, description.colors).map(move |(value, of_star)| {
        (value, if has_stars { of_star } else { capitalized(&texts.state(description, value)) })
    })
}

pub fn order(ui: &mut Ui, texts: &Translations, only: &mut Option<Order>) {
    let orders =
        [None, Some(Order::Lit), Some(Order::Alternate)].map(|only| (only, texts.order(only)));
    captioned_choice(ui, &tr!(texts, "order"), only, orders);
}

/// A width and a height, or the one number of another shape.
pub fn size(
    ui: &mut Ui,
    texts: &Translations,
    shape: ShapeName,
    [width, height]: [&mut usize; 2],
    range: RangeInclusive<usize>,
) {
    if shape.is_rectangular() {
        side(ui, texts, &tr!(texts, "width"), width, &range);
        side(ui, texts, &tr!(texts, "height"), height, &range);
    } else {
        side(ui, texts, &tr!(texts, "size"), width, &range);
    }
}

fn side(
    ui: &mut Ui,
    texts: &Translations,
    name: &str,
    value: &mut usize,
    range: &RangeInclusive<usize>,
) {
    // In a narrow panel a step of the slider is too small to aim at.
    labeled_row(ui, Text::caption(name), |ui| {
        if ui.add(Button::new("+").name(tr!(texts, "step-up", name = name))).clicked() {
            *value = (*value + 1).min(*range.end());
        }
        if ui.add(Button::new("−").name(tr!(texts, "step-down", name = name))).clicked() {
            *value = value.saturating_sub(1).max(*range.start());
        }
    });
    ui.add_space(2.0 - ui.spacing().item_spacing.y);
    controls::slider(ui, name, value, range.clone(), 1.0, "");
}
