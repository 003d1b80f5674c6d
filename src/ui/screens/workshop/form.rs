//! The draft's variant: shape, size, rule, colors and goal.

use egui::Ui;

use crate::editor::{Edit, Editor};
use crate::puzzle::{Puzzle, ShapeName};
use crate::ui::screens::variant_form as form;
use crate::ui::text::{Words, tr};

/// The sizes that the sliders offer. Each fits the window.
fn largest(shape: ShapeName) -> usize {
    match shape {
        ShapeName::Grid | ShapeName::Torus => 32,
        ShapeName::Hex => 18,
        ShapeName::Cube => 13,
        ShapeName::Graph => 24,
    }
}

/// `drag_start` is the draft as it was when the pointer went down.
pub fn show(ui: &mut Ui, words: &Words, editor: &mut Editor, drag_start: &mut Option<Puzzle>) {
    let draft = editor.draft().clone();
    let before = draft.rules().description();
    if ui.input(|input| input.pointer.any_pressed()) {
        *drag_start = Some(draft.clone());
    } else if !ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
        *drag_start = None;
    }
    let (mut shape, (mut width, mut height)) = (before.shape.name(), before.shape.size());
    let (mut rule, mut colors, mut goal) = (before.rule.name(), before.colors, before.goal);

    form::shape(ui, words, &mut shape, &ShapeName::ALL);
    form::size(
        ui,
        words,
        before.shape.name(),
        (&mut width, &mut height),
        1..=largest(before.shape.name()),
    );
    let rules = form::rules(words, before.shape.name()).map(|(rule, label)| (Some(rule), label));
    form::options(ui, &tr!(words, "rule"), &mut rule, rules.chain([(None, words.rule(None))]));
    form::colors(ui, words, &mut colors);
    form::goal(ui, words, before.colors, &mut goal);

    if shape != before.shape.name() {
        let side = if matches!(shape, ShapeName::Hex | ShapeName::Cube) { 3 } else { 5 };
        let keeps_size = shape.is_rectangular() && before.shape.name().is_rectangular();
        editor.apply(if keeps_size {
            Edit::Reshape(shape, width, height)
        } else {
            Edit::Reshape(shape, side, side)
        });
    } else if (width, height) != before.shape.size() {
        // A drag is one step, and must not lose the stars that it passes over on the way.
        editor
            .apply_from(drag_start.as_ref().unwrap_or(&draft), Edit::Reshape(shape, width, height));
    } else if rule != before.rule.name() {
        editor.apply(Edit::Rule(rule));
    } else if colors != before.colors {
        editor.apply(Edit::Colors(colors));
    } else if goal != before.goal {
        editor.apply(Edit::Goal(goal));
    }
}
