//! A puzzle's rules as fields of JSON, and as the options that would give them.

use serde::Serialize;

use crate::notation::{rows, stamp, wiring};
use crate::puzzle::{Description, Order, RuleName, ShapeName, States};

#[derive(Serialize)]
pub(super) struct VariantFields {
    shape: &'static str,
    rule: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wiring: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stamp: Option<String>,
    colors: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Goal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    only: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    states: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    both_ways: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stops: bool,
}

/// As `--goal` takes it.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Goal {
    Value(u8),
    Word(String),
}

impl Goal {
    /// By its name, which stays a number if it is one.
    pub fn of_state(states: &States, value: u8) -> Self {
        let name = states.name(value);
        match name.parse::<u8>() {
            Ok(number) if number.to_string() == name => Self::Value(number),
            _ => Self::Word(name),
        }
    }
}

impl VariantFields {
    pub fn new(description: &Description) -> Self {
        let goal = match description.goal {
            _ if description.wants_all_same() => Some(Goal::Word("same".into())),
            0 => None,
            value => Some(Goal::of_state(&description.states, value)),
        };
        Self {
            shape: description.shape.name().key(),
            rule: description.rule.name().map(RuleName::key),
            wiring: wiring::write(&description.rule),
            stamp: stamp::write(&description.rule),
            colors: description.colors,
            goal,
            target: rows::of_picture(description),
            only: description.only.map(Order::key),
            states: description.states.names().into(),
            both_ways: description.turning.both_ways,
            stops: description.turning.stops,
        }
    }

    /// The same, with the goal in digits whatever the states are called.
    pub fn in_digits(description: &Description) -> Self {
        let unnamed = Description { states: States::default(), ..description.clone() };
        Self { states: description.states.names().into(), ..Self::new(&unnamed) }
    }
}

/// What the rows of a board do not say for themselves.
pub(super) fn options_for(description: &Description) -> Vec<String> {
    let Description { shape, rule, colors, goal, only, turning, states, .. } = description;
    let options = [
        (shape.name() != ShapeName::Grid).then(|| format!("--shape {}", shape.name().key())),
        (shape.name().is_rectangular() && shape.row_count() == 1)
            .then(|| format!("--size {}x1", shape.size().0)),
        rule.name()
            .filter(|&name| name != RuleName::Plus)
            .map(|name| format!("--rule {}", name.key())),
        wiring::write(rule).map(|text| format!("--wiring {}", quoted(&text))),
        stamp::write(rule).map(|text| format!("--stamp {text}")),
        (*colors != 2 && states.is_empty()).then(|| format!("--colors {colors}")),
        (!states.is_empty()).then(|| format!("--states {}", quoted_if_needed(&states.list()))),
        turning.both_ways.then(|| "--both-ways".into()),
        turning.stops.then(|| "--stops".into()),
        (*goal != 0).then(|| format!("--goal {}", quoted_if_needed(&states.name(*goal)))),
        description.wants_all_same().then(|| "--goal same".into()),
        rows::of_picture(description).map(|rows| format!("--target {}", quoted(&rows.join("/")))),
        only.map(|only| format!("--only {}", only.key())),
    ];
    options.into_iter().flatten().collect()
}

/// For a shell. A switch's name may hold a quote.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn quoted_if_needed(text: &str) -> String {
    if text.chars().all(|symbol| symbol.is_alphanumeric() || symbol == ',') {
        text.into()
    } else {
        quoted(text)
    }
}
