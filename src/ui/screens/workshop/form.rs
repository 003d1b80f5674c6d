//! The draft's variant: its size, and then its shape, rule, states, goal and order.

use egui::Ui;

use crate::editor::{Action, Edit, Tool};
use crate::puzzle::{
    Description, MAX_ORDERED_CELLS, MAX_STOPPED_CELLS, Puzzle, Rule, RuleName, Shape, ShapeName,
    States, Target,
};
use crate::ui::screens::common::variant_form;
use crate::ui::style::{Translations, tr};
use crate::ui::widgets::{Text, controls, field, section};

/// The sizes that the sliders offer. Each fits the window.
fn largest(shape: ShapeName) -> usize {
    match shape {
        ShapeName::Grid | ShapeName::Torus => 32,
        ShapeName::Hex => 18,
        ShapeName::Cube => 13,
        ShapeName::Graph => 24,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum RuleChoice {
    Named(RuleName),
    Stamp,
    Wired,
}

#[derive(Clone, Copy, PartialEq)]
enum GoalChoice {
    Value(u8),
    AllSame,
    Picture,
}

/// A stamp, a wiring and a picture are drawn with the editor's tools, so only the editor offers them.
#[derive(Clone, Copy, PartialEq)]
pub enum Tools {
    AtHand,
    Absent,
}

#[derive(Default)]
pub struct Form {
    /// The draft as it was when the pointer went down.
    drag_start: Option<Puzzle>,
    /// The names of the states, as they are being typed.
    names: String,
}

impl Form {
    /// Returns what the player's choices do to the draft.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        texts: &Translations,
        draft: &Puzzle,
        tools: Tools,
    ) -> Vec<Action> {
        let mut actions = Vec::from_iter(self.size(ui, texts, draft));
        actions.extend(self.rules(ui, texts, draft, tools));
        actions
    }

    pub fn size(&mut self, ui: &mut Ui, texts: &Translations, draft: &Puzzle) -> Option<Action> {
        if ui.input(|input| input.pointer.any_pressed()) {
            self.drag_start = Some(draft.clone());
        } else if !ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
            self.drag_start = None;
        }
        let shape = draft.rules().shape();
        let (mut width, mut height) = shape.size();
        let sides = [&mut width, &mut height];
        section(ui, "size", |ui| {
            variant_form::size(ui, texts, shape.name(), sides, 1..=largest(shape.name()))
        });
        if (width, height) == shape.size() {
            return None;
        }
        // A drag is one step, and must not lose the stars that it passes over on the way.
        let earlier = self.drag_start.as_ref().unwrap_or(draft).clone();
        Some(Action::EditFrom(earlier, Edit::Reshape(shape.name(), width, height)))
    }

    /// All but the size.
    pub fn rules(
        &mut self,
        ui: &mut Ui,
        texts: &Translations,
        draft: &Puzzle,
        tools: Tools,
    ) -> Vec<Action> {
        let description = draft.rules().description();
        let mut actions =
            Vec::from_iter(section(ui, "shape", |ui| shape(ui, texts, &description.shape)));
        actions.extend(section(ui, "rule", |ui| rule(ui, texts, description, tools)));
        let mut colors = description.colors;
        variant_form::colors(ui, texts, &mut colors);
        if colors != description.colors {
            actions.push(Action::Edit(Edit::Colors(colors)));
        }
        if tools == Tools::AtHand {
            actions.extend(section(ui, "names", |ui| self.names(ui, texts, &description.states)));
        }
        actions.extend(section(ui, "goal", |ui| goal(ui, texts, description, tools)));
        actions.extend(section(ui, "turning", |ui| turning(ui, texts, description)));
        actions.extend(section(ui, "order", |ui| order(ui, texts, description)));
        actions
    }

    /// They count once the field is left: half a list would take away colors, and with them part of the board.
    fn names(&mut self, ui: &mut Ui, texts: &Translations, states: &States) -> Option<Action> {
        let typed_before = self.names.clone();
        let field =
            field::name(ui, "states", &tr!(texts, "state-names"), &states.list(), &mut self.names);
        let typed = if field.has_focus() { &self.names } else { &typed_before };
        let named =
            if typed.trim().is_empty() { Ok(States::default()) } else { States::from_list(typed) };
        if field.has_focus() {
            Text::quiet(tr!(texts, "state-names-how")).size(13.0).show(ui);
        }
        let named = named.ok()?;
        if !field.lost_focus() || named == *states {
            return None;
        }
        Some(Action::Edit(Edit::States(named)))
    }
}

fn shape(ui: &mut Ui, texts: &Translations, before: &Shape) -> Option<Action> {
    let mut shape = before.name();
    variant_form::shape(ui, texts, &mut shape, &ShapeName::ALL);
    let (width, height) = match (shape, before.size()) {
        _ if shape == before.name() => return None,
        (_, size) if shape.is_rectangular() && before.name().is_rectangular() => size,
        (ShapeName::Hex | ShapeName::Cube, _) => (3, 3),
        // A row bent into a ring keeps its cells.
        (ShapeName::Graph, (length, 1)) => (length.min(largest(shape)), 1),
        _ => (5, 5),
    };
    Some(Action::Edit(Edit::Reshape(shape, width, height)))
}

fn turning(ui: &mut Ui, texts: &Translations, description: &Description) -> Option<Action> {
    let mut turning = description.turning;
    controls::checkbox(ui, &tr!(texts, "both-ways"), &mut turning.both_ways);
    if description.shape.cell_count() <= MAX_STOPPED_CELLS {
        controls::checkbox(ui, &tr!(texts, "stops"), &mut turning.stops);
    } else {
        Text::quiet(tr!(texts, "stops-do-not-fit", limit = MAX_STOPPED_CELLS)).size(13.0).show(ui);
    }
    if turning == description.turning { None } else { Some(Action::Edit(Edit::Turning(turning))) }
}

fn rule(ui: &mut Ui, texts: &Translations, description: &Description, tools: Tools) -> Vec<Action> {
    let Description { shape, rule, .. } = description;
    let before = match rule {
        Rule::Stamp(_) => RuleChoice::Stamp,
        _ => rule.name().map_or(RuleChoice::Wired, RuleChoice::Named),
    };
    let named = variant_form::rules(texts, shape.name())
        .map(|(name, label)| (RuleChoice::Named(name), label));
    let stamp = shape.name().is_rectangular().then(|| (RuleChoice::Stamp, tr!(texts, "stamp")));
    let drawn = stamp.into_iter().chain([(RuleChoice::Wired, texts.rule(None))]);
    let choices =
        named.chain(drawn.filter(|(choice, _)| tools == Tools::AtHand || *choice == before));
    let mut choice = before;
    controls::captioned_choice(ui, &tr!(texts, "rule"), &mut choice, choices);
    let to_draw = |edit| vec![Action::Edit(edit), Action::TakeTool(Tool::Links)];
    match choice {
        _ if choice == before => Vec::new(),
        RuleChoice::Named(name) => vec![Action::Edit(Edit::Rule(Some(name)))],
        RuleChoice::Stamp => {
            to_draw(Edit::Stamp(vec![vec![0, 1, 0], vec![1, 1, 1], vec![0, 1, 0]]))
        }
        RuleChoice::Wired => to_draw(Edit::Rule(None)),
    }
}

fn goal(
    ui: &mut Ui,
    texts: &Translations,
    description: &Description,
    tools: Tools,
) -> Option<Action> {
    let mut choice = match description.target {
        None => GoalChoice::Value(description.goal),
        Some(Target::AllSame) => GoalChoice::AllSame,
        Some(Target::Picture(_)) => GoalChoice::Picture,
    };
    let before = choice;
    let values = variant_form::states(texts, description)
        .map(|(value, label)| (GoalChoice::Value(value), label));
    let mut others = vec![(GoalChoice::AllSame, tr!(texts, "goal-same"))];
    if tools == Tools::AtHand || before == GoalChoice::Picture {
        others.push((GoalChoice::Picture, tr!(texts, "goal-picture")));
    }
    let is_clicked =
        controls::captioned_choice(ui, &tr!(texts, "goal"), &mut choice, values.chain(others))
            .changed();
    match choice {
        GoalChoice::Picture if is_clicked => Some(Action::TakeTool(Tool::Goal)),
        GoalChoice::Value(value) if choice != before => Some(Action::Edit(Edit::Goal(value))),
        GoalChoice::AllSame if choice != before => Some(Action::Edit(Edit::AllSame)),
        _ => None,
    }
}

fn order(ui: &mut Ui, texts: &Translations, description: &Description) -> Option<Action> {
    if !description.can_be_ordered() {
        Text::quiet(tr!(texts, "order-does-not-fit", limit = MAX_ORDERED_CELLS))
            .size(13.0)
            .show(ui);
        return None;
    }
    let mut only = description.only;
    variant_form::order(ui, texts, &mut only);
    if only == description.only { None } else { Some(Action::Edit(Edit::Order(only))) }
}
