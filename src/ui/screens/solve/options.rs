//! The few choices that each kind of puzzle has.

use egui::Ui;

use crate::editor::{Action, Edit, Kind, Tool, facing};
use crate::puzzle::{Cell, MAX_COLORS, Rules, ShapeName, States, Target};
use crate::ui::screens::Scene;
use crate::ui::screens::common::variant_form;
use crate::ui::style::tr;
use crate::ui::widgets::controls::{self, captioned_choice, stepper};
use crate::ui::widgets::{Text, section};

/// More would not fit a phone's table.
const MAX_IN_A_ROW: usize = 10;
const MAX_LEVERS: usize = 12;
const MAX_SIDE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    State(u8),
    AllSame,
    Pattern,
}

/// How many there are of each thing.
pub fn counts(ui: &mut Ui, scene: &Scene) {
    let rules = scene.workbench.draft().rules();
    let kind = Kind::of(rules);
    let (width, height) = rules.shape().size();
    let most = if kind == Kind::Grid { MAX_SIDE } else { MAX_IN_A_ROW };
    if let Some(width) =
        stepper(ui, scene.texts, &tr!(scene, "kind-count", kind = kind.key()), width, 1..=most)
    {
        scene.edit(Edit::Reshape(ShapeName::Grid, width, height));
    }
    match kind {
        Kind::Grid => {
            if let Some(height) =
                stepper(ui, scene.texts, &tr!(scene, "rows"), height, 1..=MAX_SIDE)
            {
                scene.edit(Edit::Reshape(ShapeName::Grid, width, height));
            }
        }
        Kind::Dials => positions(ui, scene, rules),
        Kind::Levers => levers(ui, scene, rules, 1),
        Kind::Statues | Kind::Lock => {}
    }
}

fn first_number(rules: &Rules) -> u8 {
    rules.description().states.name(0).parse().unwrap_or(0)
}

fn positions(ui: &mut Ui, scene: &Scene, rules: &Rules) {
    let chosen = stepper(
        ui,
        scene.texts,
        &tr!(scene, "positions"),
        rules.colors().into(),
        2..=MAX_COLORS.into(),
    );
    if let Some(count) = chosen.map(|count| count as u8) {
        scene.edit(Edit::States(States::numbers(first_number(rules), count)));
        if Kind::of(rules) == Kind::Lock {
            scene.work(Action::Amend(Edit::Goal(count / 2)));
        }
    }
}

fn levers(ui: &mut Ui, scene: &Scene, rules: &Rules, least: usize) {
    let count = rules.switches().len();
    match stepper(
        ui,
        scene.texts,
        &tr!(scene, "kind-name", kind = "levers"),
        count,
        least..=MAX_LEVERS,
    ) {
        Some(more) if more > count => scene.edit(Edit::AddSwitch),
        Some(_) => scene.edit(Edit::RemoveSwitch(Cell::new(rules.cell_and_switch_count() - 1))),
        None => {}
    }
}

/// Which cells of a grid a press changes.
pub fn reach(ui: &mut Ui, scene: &Scene) {
    let mut rule = scene.workbench.draft().rules().description().rule.name();
    let rules =
        variant_form::rules(scene.texts, ShapeName::Grid).map(|(rule, name)| (Some(rule), name));
    if captioned_choice(ui, &tr!(scene, "what-a-press-does"), &mut rule, rules).changed() {
        scene.edit(Edit::Rule(rule));
    }
    if let Some(rule) = rule {
        Text::quiet(tr!(scene, "sheet-rule", rule = rule.key())).announce(ui);
    }
}

/// Whether the page has a second board, on which a goal can be drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Patterns {
    Offered,
    Absent,
}

pub fn goal(ui: &mut Ui, scene: &Scene, patterns: Patterns) {
    let description = scene.workbench.draft().rules().description();
    let mut goal = match description.target {
        _ if scene.workbench.tool() == Tool::Goal => Goal::Pattern,
        Some(Target::Picture(_)) => Goal::Pattern,
        Some(Target::AllSame) => Goal::AllSame,
        None => Goal::State(description.goal),
    };
    let states = variant_form::states(scene.texts, description)
        .map(|(value, name)| (Goal::State(value), name));
    let mut others = vec![(Goal::AllSame, tr!(scene, "goal-same"))];
    if patterns == Patterns::Offered {
        others.push((Goal::Pattern, tr!(scene, "goal-pattern")));
    }
    if captioned_choice(ui, &tr!(scene, "goal"), &mut goal, states.chain(others)).changed() {
        scene.work(Action::TakeTool(if goal == Goal::Pattern { Tool::Goal } else { Tool::Stars }));
        match goal {
            Goal::State(value) => scene.edit(Edit::Goal(value)),
            Goal::AllSame => scene.edit(Edit::AllSame),
            Goal::Pattern if description.wants_all_same() => scene.edit(Edit::Goal(0)),
            Goal::Pattern => {}
        }
    }
}

/// Those that most puzzles of the kind do not need.
pub fn rarer(ui: &mut Ui, scene: &Scene) {
    let rules = scene.workbench.draft().rules();
    let kind = Kind::of(rules);
    let mut colors = rules.colors();
    section(ui, "states", |ui| match kind {
        Kind::Grid | Kind::Levers => {
            variant_form::colors(ui, scene.texts, &mut colors);
            if colors != rules.colors() {
                scene.edit(Edit::Colors(colors));
            }
        }
        Kind::Statues => {
            let counts = [3, 4, 6, 8].map(|count| (count, count.to_string()));
            if captioned_choice(ui, &tr!(scene, "directions"), &mut colors, counts).changed() {
                scene.edit(Edit::States(facing(colors)));
            }
        }
        Kind::Dials => {
            let mut first = first_number(rules);
            let firsts = [0, 1].map(|first| (first, first.to_string()));
            if captioned_choice(ui, &tr!(scene, "numbered-from"), &mut first, firsts).changed() {
                scene.edit(Edit::States(States::numbers(first, colors)));
            }
        }
        Kind::Lock => positions(ui, scene, rules),
    });
    if matches!(kind, Kind::Statues | Kind::Dials) {
        let mut turning = rules.turning();
        if controls::checkbox(ui, &tr!(scene, "both-ways"), &mut turning.both_ways).changed() {
            scene.edit(Edit::Turning(turning));
        }
        section(ui, "levers", |ui| levers(ui, scene, rules, 0));
        let mut are_pressable = rules.is_pressable(Cell::new(0));
        if !rules.switches().is_empty()
            && controls::checkbox(ui, &tr!(scene, "turned-by-hand"), &mut are_pressable).changed()
        {
            scene.edit(Edit::PressableCells(are_pressable));
        }
    }
}
