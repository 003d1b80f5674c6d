//! The options that name a variant. The comments on their fields are the text of `--help`.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::target::TargetText;
use super::{Failure, Streams};
use crate::level::{Import, ImportError, Level, presets};
use crate::notation::typed::{Block, Legend, TypedError, TypedOptions};
use crate::notation::{Warning, effects, excerpt, stamp, wiring};
use crate::puzzle::{
    Description, MAX_COLORS, Order, Puzzle, Rule, RuleName, Rules, ShapeName, States, Target,
    Turning,
};

#[derive(Args, Clone)]
#[command(next_help_heading = "The variant")]
pub(super) struct Variant {
    /// The rules of a known game, which the other options can change. `starsout presets` lists them
    #[arg(long, value_name = "NAME", value_parser = preset)]
    preset: Option<&'static Level>,
    /// Width first, as in 7x5, or one number for a square and for the side of a hex or a cube.
    /// It also folds a board typed on one line
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Where the cells are [default: grid]
    #[arg(long, ignore_case = true)]
    shape: Option<ShapeName>,
    /// What a press reaches [default: plus]
    #[arg(long, ignore_case = true)]
    rule: Option<RuleName>,
    /// In place of a rule: each press, then the cells that it advances, as in '1:1,2; 2:1,2,3; 3:3'.
    /// 2*3 is three steps and 2*-1 one back. A name that starts with a letter is a switch, as in 'A:1,2'
    #[arg(long, conflicts_with = "rule")]
    wiring: Option<String>,
    /// In place of a wiring: a row of amounts for each switch, with one amount for each cell, as in
    /// 'left: 1,-1,0; right: 0,1,1'. Rows with no name are A, B, C
    #[arg(long, value_name = "ROWS", conflicts_with_all = ["rule", "wiring", "stamp"], allow_hyphen_values = true)]
    effects: Option<String>,
    /// In place of a rule: the amounts around the pressed cell, as in 111/101/111
    #[arg(long, value_name = "ROWS", conflicts_with_all = ["rule", "wiring"])]
    stamp: Option<String>,
    /// How many values a cell can show, dark included [default: 2]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(2..=i64::from(MAX_COLORS)))]
    colors: Option<u8>,
    /// The names of the states in the order of turning, as in N,E,S,W or 1,2,3. The board, the goal and the
    /// answer are then in those names. In a picture, a cell of each, as in r1c1,r1c2,r3c3
    #[arg(long, value_name = "NAMES", value_parser = States::from_list, allow_hyphen_values = true)]
    states: Option<States>,
    /// A press can also be made backward, as one move
    #[arg(long)]
    both_ways: bool,
    /// Dials do not wrap: a press that would take one past its first or last state cannot be made
    #[arg(long)]
    stops: bool,
    /// The state in which every cell must end, or `same` for any one state [default: the first]
    #[arg(long, value_name = "STATE|same", allow_negative_numbers = true)]
    goal: Option<String>,
    /// In place of a goal: the board to end on, as a file or typed here, as in 111/101/111
    #[arg(long, value_name = "BOARD", conflicts_with = "goal", allow_hyphen_values = true)]
    target: Option<PathBuf>,
    /// Allow presses on lit cells only, or on a lit and a dark one in turn
    #[arg(long, ignore_case = true)]
    only: Option<Order>,
    /// What `target` holds, once it has been read.
    #[arg(skip)]
    target_text: Option<TargetText>,
}

impl Variant {
    /// Reads the target's file, and warns of what the wiring does not do. It comes before all else.
    pub fn prepare(&mut self, streams: &mut Streams) -> Result<(), Failure> {
        if let (Some(states), Some(colors)) = (&self.states, self.colors)
            && states.names().len() != usize::from(colors)
        {
            return Err(Failure::bad_input(format!(
                "--states names {} states, and --colors says {colors}: leave out --colors",
                states.names().len()
            )));
        }
        let mut warnings = Vec::new();
        self.rule(&mut warnings)?;
        streams.warn("", &warnings);
        self.target_text = self.target.as_deref().map(TargetText::read).transpose()?;
        Ok(())
    }

    /// In a picture these are cells, one in each state.
    pub fn state_names(&self) -> Option<&[String]> {
        self.states.as_ref().map(States::names)
    }

    /// The options for the digits that were read from a picture. The goal may be named by a cell too.
    pub fn for_digits(&self, size: (usize, usize)) -> Self {
        let goal = self.goal.as_ref().map(|goal| {
            self.states().value_of(goal).map_or(goal.clone(), |value| value.to_string())
        });
        Self {
            colors: Some(self.colors()),
            states: None,
            goal,
            size: Some(Size(size.0, size.1)),
            ..self.clone()
        }
    }

    pub fn has_target(&self) -> bool {
        self.target.is_some()
    }

    /// Whether the preset's game ends on 1 if it is numbered from 1, and no option says otherwise.
    pub fn goal_hangs_on_numbering(&self) -> bool {
        self.preset.is_some_and(presets::counts_from_one)
            && self.goal.is_none()
            && !self.has_target()
    }

    fn wants_all_same(&self) -> bool {
        match &self.goal {
            Some(goal) => matches!(Goal::named(goal, &self.states()), Ok(Goal::Same)),
            None => !self.has_target() && self.base().target == Some(Target::AllSame),
        }
    }

    /// Reads a puzzle. Once the goal is known, its states may be numbered from 1.
    pub fn import(
        &self,
        block: Block,
        options: &TypedOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Import, ImportError> {
        let is_goal_known = match &self.goal {
            Some(goal) => goal != "0",
            None => {
                self.has_target() || self.goal_hangs_on_numbering() || self.base().target.is_some()
            }
        };
        let target = self.wants_all_same().then_some(Target::AllSame);
        let options = TypedOptions { may_count_from_one: is_goal_known, target, ..options.clone() };
        let import = Import::read_from(block.text, block.first_line, &options, warnings);

        // A preset's board may be in digits, or else in the names of its own game.
        let states = self.preset_states();
        if !matches!(import, Err(ImportError::Typed(_)))
            || states.is_empty()
            || !options.states.is_empty()
        {
            return import;
        }
        let has_a_name = block.text.split(|it: char| it.is_whitespace() || it == ',').any(|word| {
            states.value_of(word).is_some()
                || word.chars().any(|it| states.value_of(&it.to_string()).is_some())
        });
        let mut own_warnings = Vec::new();
        match Import::read_from(
            block.text,
            block.first_line,
            &TypedOptions { states, ..options },
            &mut own_warnings,
        ) {
            Err(ImportError::Typed(TypedError::NotAState { .. })) if !has_a_name => import,
            named => {
                *warnings = own_warnings;
                named
            }
        }
    }

    /// A board is numbered from 1 if it has its last state, or has no 0 and the options point that way.
    pub fn is_numbered_from_one(&self, puzzle: &Puzzle, legend: &Legend) -> bool {
        let colors = puzzle.rules().colors();
        let description = puzzle.rules().description();
        if description.turning.stops || !description.states.is_empty() {
            return false;
        }
        let is_meant = self.goal_hangs_on_numbering() || self.goal == Some(colors.to_string());
        let is_typed_without_dark =
            legend.dark.is_none() && !puzzle.board().values().any(|it| it == 0);
        legend.counts_from_one(colors)
            || (is_typed_without_dark && is_meant && (3..10).contains(&colors))
    }

    fn base(&self) -> TypedOptions {
        self.preset.map(|preset| TypedOptions::of(preset.puzzle.rules())).unwrap_or_default()
    }

    fn colors(&self) -> u8 {
        let named = self.states.as_ref().map(|states| states.names().len() as u8);
        named.or(self.colors).unwrap_or(self.base().colors)
    }

    fn turning(&self) -> Turning {
        let base = self.base().turning;
        Turning { both_ways: self.both_ways || base.both_ways, stops: self.stops || base.stops }
    }

    /// None, if other options have changed how many there are.
    fn preset_states(&self) -> States {
        let base = self.base();
        if base.colors == self.colors() { base.states } else { States::default() }
    }

    /// Those that the board must be written in. A goal that is named by the preset's calls for them.
    fn states(&self) -> States {
        let of_preset = self.preset_states();
        match (&self.states, &self.goal) {
            (Some(states), _) => states.clone(),
            (None, Some(goal)) if of_preset.value_of(goal).is_some() => of_preset,
            (None, _) => States::default(),
        }
    }

    fn rule(&self, warnings: &mut Vec<Warning>) -> Result<Rule, Failure> {
        if let Some(text) = &self.wiring {
            let full_circle = if self.turning().stops { None } else { Some(self.colors()) };
            return wiring::read(text, full_circle, warnings).map_err(Failure::bad_input);
        }
        if let Some(text) = &self.effects {
            return effects::read(text).map_err(Failure::bad_input);
        }
        if let Some(text) = &self.stamp {
            return stamp::read(text).map_err(Failure::bad_input);
        }
        if self.rule.is_none() && self.preset.is_some_and(presets::is_a_lock) {
            return Err(Failure::bad_input(
                "a lock needs a --wiring that says which plates move with each, and with *-1 against it, as in '1:1,3*-1; 2:2; 3:2,3'",
            ));
        }
        let rule = self.rule.map_or(self.base().rule, RuleName::rule);
        if rule.switches().iter().any(|switch| switch.effect.is_empty()) {
            return Err(Failure::bad_input(
                "this preset needs a --wiring that says what each switch does, as in 'A:1,2; B:2,3'",
            ));
        }
        Ok(rule)
    }

    /// How to read a board. [`Variant::aim`] then gives it the goal and the order that are asked for.
    pub fn options(&self) -> Result<TypedOptions, Failure> {
        let base = self.base();
        let shape = self.shape.unwrap_or(base.shape);
        let preset_size =
            if self.preset.is_some_and(presets::is_a_lock) { None } else { base.size };
        let size = self.size.map(|Size(width, height)| (width, height)).or(preset_size);
        if !shape.is_rectangular() && size.is_some_and(|(width, height)| width != height) {
            return Err(Failure::bad_input(format!("the size of a {} is one number", shape.key())));
        }
        let rule = self.rule(&mut Vec::new())?;
        Ok(TypedOptions {
            shape,
            rule,
            colors: self.colors(),
            turning: self.turning(),
            states: self.states(),
            size,
            ..TypedOptions::default()
        })
    }

    /// For a command with no board to read. A wiring alone makes one row.
    pub fn rules(&self, streams: &mut Streams) -> Result<Rules, Failure> {
        let options = self.options()?;
        let size = options.size.or(options.rule.wired_cell_count().map(|cells| (cells, 1)));
        let (width, height) =
            size.ok_or_else(|| Failure::bad_input("give a --size, as in --size 5x5"))?;
        let rules =
            options.rules(options.shape.sized(width, height)).map_err(Failure::bad_input)?;
        self.aim(&rules, &Legend::default(), streams)
    }

    /// The rules with any goal and order that the options give. `legend` has the board's symbols.
    pub fn aim(
        &self,
        rules: &Rules,
        legend: &Legend,
        streams: &mut Streams,
    ) -> Result<Rules, Failure> {
        let before = rules.description();
        let counts_from_one = legend.counts_from_one(before.colors);
        self.check_effects_fit(rules)?;
        let asked = self.goal.as_ref().map(|goal| Goal::named(goal, &before.states)).transpose()?;
        let (goal, target) = match (asked, &self.target_text, self.preset) {
            (Some(Goal::Value(value)), ..) if counts_from_one && value == before.colors => {
                (0, None)
            }
            (Some(Goal::Value(value)), ..) => (value, None),
            (Some(Goal::Same), ..) => (0, Some(Target::AllSame)),
            (None, Some(text), _) => (0, Some(text.picture(rules, legend, streams)?)),
            (None, None, Some(_)) if counts_from_one && self.goal_hangs_on_numbering() => (1, None),
            (None, None, Some(preset)) if presets::is_a_lock(preset) => {
                if before.colors.is_multiple_of(2) {
                    return Err(Failure::bad_input(
                        "an even number of positions has no middle: give a --goal",
                    ));
                }
                (before.colors / 2, None)
            }
            (None, None, Some(_)) => (self.base().goal, self.base().target),
            (None, None, None) => (before.goal, before.target.clone()),
        };
        let only = self.only.or(before.only);
        if (goal, &target, only) == (before.goal, &before.target, before.only) {
            return Ok(rules.clone());
        }
        Rules::new(Description { goal, target, only, ..before.clone() }).map_err(Failure::bad_input)
    }

    /// A wiring's switches need not reach every cell, but a short row of amounts has left one out.
    fn check_effects_fit(&self, rules: &Rules) -> Result<(), Failure> {
        let width =
            self.effects.as_deref().and_then(|text| effects::read(text).ok()?.wired_cell_count());
        match width {
            Some(width) if width != rules.cell_count() => Err(Failure::bad_input(format!(
                "the board has {} cells, and each row of --effects has {width} amounts",
                rules.cell_count()
            ))),
            _ => Ok(()),
        }
    }

    /// The first option, apart from the goal and the order, that says something other than these rules do.
    pub fn contradiction(&self, rules: &Rules) -> Result<Option<&'static str>, Failure> {
        let given = self.options()?;
        let own = TypedOptions::of(rules);
        let in_own_colors = TypedOptions {
            colors: own.colors,
            turning: own.turning,
            states: own.states.clone(),
            ..given.clone()
        };
        let same_rule = || {
            in_own_colors
                .rules(rules.shape().clone())
                .is_ok_and(|given| given.description().rule == own.rule)
        };
        let same_variant = || {
            (given.size.or(own.size), given.shape, given.colors, given.turning)
                == (own.size, own.shape, own.colors, own.turning)
                && same_rule()
        };
        let checks = [
            ("--size", self.size.is_none() || given.size == own.size),
            ("--shape", self.shape.is_none_or(|shape| shape == own.shape)),
            ("--rule", self.rule.is_none_or(|rule| rule.rule() == own.rule)),
            ("--wiring", self.wiring.is_none() || same_rule()),
            ("--effects", self.effects.is_none() || same_rule()),
            ("--states", self.states.as_ref().is_none_or(|states| *states == own.states)),
            ("--both-ways", !self.both_ways || own.turning.both_ways),
            ("--stops", !self.stops || own.turning.stops),
            ("--stamp", self.stamp.is_none() || same_rule()),
            ("--colors", self.colors.is_none_or(|colors| colors == own.colors)),
            ("--preset", self.preset.is_none() || same_variant()),
        ];
        Ok(checks.into_iter().find(|(_, agrees)| !agrees).map(|(option, _)| option))
    }
}

fn preset(name: &str) -> Result<&'static Level, String> {
    presets::find(name).ok_or_else(|| {
        let names: Vec<&str> = presets::all().iter().map(|preset| preset.id.as_str()).collect();
        format!("the presets are {}", names.join(", "))
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Value(u8),
    Same,
}

impl Goal {
    /// `001` is more likely a picture of the goal than the number 1.
    fn named(text: &str, states: &States) -> Result<Self, Failure> {
        if let Some(value) = states.value_of(text) {
            return Ok(Self::Value(value));
        }
        match text.to_ascii_lowercase().as_bytes() {
            b"same" => Ok(Self::Same),
            _ if !states.is_empty() => Err(Failure::bad_input(format!(
                "--goal is {:?}, but must be `same` or one of {}: give a picture with --target",
                excerpt(text),
                states.list()
            ))),
            [digit @ b'0'..=b'9'] => Ok(Self::Value(digit - b'0')),
            _ => Err(Failure::bad_input(
                "--goal is one value, such as 1, or `same`: name other states with --states, and give a picture with --target",
            )),
        }
    }
}

#[derive(Clone, Copy)]
struct Size(usize, usize);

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

impl ValueEnum for Order {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.key().into())
    }
}
