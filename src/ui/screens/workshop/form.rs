//! The draft's variant: shape, size, rule, colors and goal.

use egui::Ui;

use crate::editor::{Edit, Editor};
use crate::puzzle::{Puzzle, ShapeName};
use crate::ui::screens::common::variant_form;
use crate::ui::style::{Translations, tr};
use crate::ui::widgets::{controls, section};

/// The sizes that the sliders offer. Each fits the window.
fn largest(shape: ShapeName) -> usize {
    match shape {
        ShapeName::Grid | ShapeName::Torus => 32,
        ShapeName::Hex => 18,
        ShapeName::Cube => 13,
        ShapeName::Graph => 24,
    }
}

#[derive(Default)]
pub struct Form {
    /// The draft as it was when the pointer went down.
    drag_start: Option<Puzzle>,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, texts: &Translations, editor: &mut Editor) {
        let draft = editor.draft().clone();
        if ui.input(|input| input.pointer.any_pressed()) {
            self.drag_start = Some(draft.clone());
        } else if !ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
            self.drag_start = None;
        }
        let before = draft.rules().description();
        let old_shape = before.shape.name();
        let mut shape = old_shape;
        let (mut width, mut height) = before.shape.size();
        let mut rule = before.rule.name();
        let mut colors = before.colors;
        let mut goal = before.goal;

        variant_form::shape(ui, texts, &mut shape, &ShapeName::ALL);
        let sides = [&mut width, &mut height];
        section(ui, "size", |ui| {
            variant_form::size(ui, texts, old_shape, sides, 1..=largest(old_shape))
        });
        let named = variant_form::rules(texts, old_shape).map(|(rule, label)| (Some(rule), label));
        controls::captioned_choice(
            ui,
            &tr!(texts, "rule"),
            &mut rule,
            named.chain([(None, texts.rule(None))]),
        );
        variant_form::colors(ui, texts, &mut colors);
        variant_form::goal(ui, texts, before.colors, &mut goal);

        if shape != old_shape && !(shape.is_rectangular() && old_shape.is_rectangular()) {
            let side = if matches!(shape, ShapeName::Hex | ShapeName::Cube) { 3 } else { 5 };
            editor.apply(Edit::Reshape(shape, side, side));
        } else if shape != old_shape || (width, height) != before.shape.size() {
            // A drag is one step, and must not lose the stars that it passes over on the way.
            editor.apply_from(
                self.drag_start.as_ref().unwrap_or(&draft),
                Edit::Reshape(shape, width, height),
            );
        } else if rule != before.rule.name() {
            editor.apply(Edit::Rule(rule));
        } else if colors != before.colors {
            editor.apply(Edit::Colors(colors));
        } else if goal != before.goal {
            editor.apply(Edit::Goal(goal));
        }
    }
}
