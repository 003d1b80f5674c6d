//! The options that name a variant. The comments on their fields are the text of `--help`.

use std::str::FromStr;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::Failure;
use crate::notation::typed::TypedOptions;
use crate::notation::{Warning, wiring};
use crate::puzzle::{Rule, RuleName, Rules, ShapeName};

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "The variant")]
pub(super) struct Variant {
    /// Width first, as in 7x5, or one number for a square and for the side of a hex or a cube.
    /// It also folds a board typed on one line
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// Where the cells are [default: grid]
    #[arg(long, ignore_case = true)]
    shape: Option<ShapeName>,
    /// What a press reaches [default: plus]
    #[arg(long, ignore_case = true)]
    rule: Option<RuleName>,
    /// In place of a rule: each press, then the cells that it advances, as in '1:1,2; 2:1,2,3; 3:3'
    #[arg(long, conflicts_with = "rule")]
    wiring: Option<String>,
    /// How many values a cell can show, dark included [default: 2]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(2..=6))]
    colors: Option<u8>,
    /// The value at which every cell must end [default: 0]
    #[arg(long, value_name = "N", value_parser = one_value)]
    pub goal: Option<u8>,
}

impl Variant {
    pub fn options(&self) -> Result<TypedOptions, Failure> {
        let shape = self.shape.unwrap_or_default();
        let size = self.size.map(|Size(width, height)| (width, height));
        if !shape.is_rectangular() && size.is_some_and(|(width, height)| width != height) {
            return Err(Failure::bad_input(format!("the size of a {} is one number", shape.key())));
        }
        let rule = match &self.wiring {
            Some(text) => Rule::Wired(wiring::read(text).map_err(Failure::bad_input)?),
            None => self.rule.unwrap_or_default().rule(),
        };
        Ok(TypedOptions {
            shape,
            rule,
            colors: self.colors.unwrap_or(2),
            goal: self.goal.unwrap_or(0),
            size,
            ..TypedOptions::default()
        })
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let links = self.wiring.as_deref().and_then(|text| wiring::read(text).ok());
        wiring::repeats(&links.unwrap_or_default())
    }

    /// For a command with no board to read. A wiring alone makes one row.
    pub fn rules(&self) -> Result<Rules, Failure> {
        let options = self.options()?;
        let (width, height) = match (options.size, &options.rule) {
            (Some(size), _) => size,
            (None, Rule::Wired(wiring)) => (wiring.len(), 1),
            (None, _) => return Err(Failure::bad_input("give a --size, as in --size 5x5")),
        };
        options.rules(options.shape.sized(width, height)).map_err(Failure::bad_input)
    }

    /// The first option, apart from the goal, that says something other than these rules do.
    pub fn contradiction(&self, rules: &Rules) -> Result<Option<&'static str>, Failure> {
        let given = self.options()?;
        let own = TypedOptions::of(rules);
        let same_rule = || {
            given
                .rules(rules.shape().clone())
                .is_ok_and(|given| given.description().rule == own.rule)
        };
        let checks = [
            ("--size", given.size.is_none_or(|size| Some(size) == own.size)),
            ("--shape", self.shape.is_none_or(|shape| shape == own.shape)),
            ("--rule", self.rule.is_none_or(|rule| rule.rule() == own.rule)),
            ("--wiring", self.wiring.is_none() || same_rule()),
            ("--colors", self.colors.is_none_or(|colors| colors == own.colors)),
        ];
        Ok(checks.into_iter().find(|(_, agrees)| !agrees).map(|(option, _)| option))
    }
}

/// `001` is more likely a picture of the goal than the number 1.
fn one_value(text: &str) -> Result<u8, &'static str> {
    match text.as_bytes() {
        [digit @ b'0'..=b'9'] => Ok(digit - b'0'),
        _ => Err("a goal is one value, such as 1, at which every cell must end"),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Size(usize, usize);

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| {
            text.trim().parse().map_err(|_| "a size is written as 7x5, or as 5 for a square")
        };
        Ok(Self(side(width)?, side(height)?))
    }
}

impl ValueEnum for ShapeName {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.key().into())
    }
}

impl ValueEnum for RuleName {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.key().into())
    }
}
