//! Other games' puzzles in their own words: statues, dials, levers and plates.

use super::{Translations, tr};
use crate::puzzle::{Appearance, Description, Layout, Rules, Run, Target};

/// What the cells of a layout are called. Only a single row has names that count from the left.
pub(super) fn part_of(layout: &Layout) -> &'static str {
    part(layout.appearance, layout.shape.row_count() == 1 && !layout.shape.has_holes())
}

fn part(appearance: Appearance, is_one_row: bool) -> &'static str {
    match appearance {
        Appearance::Plates => "plate",
        Appearance::Arrows if is_one_row => "statue",
        Appearance::Dials if is_one_row => "dial",
        _ => "cell",
    }
}

impl Translations {
    /// It picks the case of a message: `plate`, `statue`, `dial` or `cell`.
    pub fn part_key(&self, description: &Description) -> &'static str {
        part(description.appearance(), description.is_one_row())
    }

    /// Such as "dark", "north" or "3".
    pub fn state(&self, description: &Description, value: u8) -> String {
        let name = description.states.name(value);
        match description.appearance() {
            Appearance::Stars => self.value(description.colors, value),
            Appearance::Arrows => tr!(self, "heading", name = name),
            Appearance::Dials | Appearance::Plates => name,
        }
    }

    /// Such as "A press turns: north → east → south → west → north".
    pub fn cycle(&self, description: &Description) -> String {
        let states = (0..description.colors).chain([0]).map(|value| self.state(description, value));
        tr!(self, "state-cycle", states = states.collect::<Vec<_>>().join(" → "))
    }

    /// Such as "Hit statue 2 three times."
    pub fn step(&self, rules: &Rules, run: Run) -> String {
        let press = run.turn.press;
        let times = tr!(self, "times", count = run.times);
        let way = if run.turn.is_backward { "backward" } else { "forward" };
        let name = rules.press_name(press);
        match self.part_key(rules.description()) {
            _ if rules.switch(press).is_some() => {
                tr!(self, "step-lever", way = way, name = name, times = times)
            }
            "plate" => tr!(self, "step-plate", way = way, name = name, times = times),
            "statue" => tr!(self, "step-statue", way = way, name = name, times = times),
            "dial" => tr!(self, "step-dial", way = way, name = name, times = times),
            _ => tr!(
                self,
                "step-cell",
                way = way,
                place = self.whereabouts(rules.layout(), press),
                times = times
            ),
        }
    }

    /// Such as "They all end facing north." `value` is the state that the first cell ends in.
    pub fn ending(&self, description: &Description, value: u8) -> String {
        let state = self.state(description, value);
        match description.appearance() {
            _ if matches!(description.target, Some(Target::Picture(_))) => {
                tr!(self, "ends-as-goal")
            }
            Appearance::Plates if is_middle(description, value) => tr!(self, "ends-in-middle"),
            Appearance::Arrows => tr!(self, "ends-facing", state = state),
            Appearance::Stars if description.colors == 2 => tr!(self, "ends-lit", value = value),
            _ => tr!(self, "ends-on", state = state),
        }
    }

    /// What a cleared board looks like, as a sentence.
    pub fn goal(&self, description: &Description) -> String {
        let state = self.state(description, description.goal);
        match (&description.target, description.appearance()) {
            (Some(Target::Picture(_)), _) => tr!(self, "goal-is-picture"),
            (Some(Target::AllSame), Appearance::Stars) => tr!(self, "goal-is-same"),
            (Some(Target::AllSame), _) => tr!(self, "goal-is-alike"),
            (None, Appearance::Stars) => tr!(self, "goal-is", value = state),
            (None, Appearance::Plates) if is_middle(description, description.goal) => {
                tr!(self, "goal-is-middle")
            }
            (None, _) => tr!(self, "goal-is-state", state = state),
        }
    }
}

fn is_middle(description: &Description, value: u8) -> bool {
    2 * value + 1 == description.colors
}
