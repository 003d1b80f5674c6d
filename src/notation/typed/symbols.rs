//! Decides what each symbol of a typed board stands for. A state has one symbol, in either case,
//! unless the two cases of one letter are all that the board has.

use serde::{Deserialize, Serialize};

use super::cells::{Table, UNSEEN};
use super::{TypedError, TypedOptions};
use crate::notation::{Warning, excerpt};
use crate::puzzle::{ShapeName, Target};

/// The number of the symbol that an empty cell has.
pub(super) const EMPTY: u8 = 0;
/// The value of a place that has no cell.
pub(super) const HOLE: u8 = u8::MAX;
/// More than the digits, a hole and a few slips together.
const MAX_SYMBOLS: usize = 32;
/// Such a digit is more often a slip, or a drawing of a lamp, than a sign of more colors.
const RARE_DIGITS_FROM: u8 = 6;

const DARK: [&str; 12] = ["", "0", "０", ".", "-", "_", "·", "⬛", "false", "off", "no", "dark"];
/// These are lit even on a board that has nothing else. Any other symbol could as well be dark there.
const SURELY_LIT: &str = "1１x#*+@■█●★☆⭐🌟💡🟨🟡🟩🟢🟥🔴🟦🔵🟧🟠✓✔✅";
const LIT_WORDS: [&str; 4] = ["true", "on", "yes", "lit"];
/// What programs write for a value that they do not have.
const MISSING: [&str; 7] = ["nan", "null", "none", "nil", "na", "n/a", "#n/a"];

fn is_among(words: &[&str], symbol: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(symbol))
}

pub(crate) fn is_dark(symbol: &str) -> bool {
    is_among(&DARK, symbol)
}

pub(super) fn is_state_word(token: &str) -> bool {
    is_among(&LIT_WORDS, token) || is_among(&["false", "off", "no", "dark"], token)
}

fn is_missing_value(token: &str) -> bool {
    let is_sheet_error = token.starts_with('#') && token.ends_with(['!', '?']) && token.len() > 4;
    is_sheet_error || is_among(&MISSING, token)
}

/// Two letters could be a row of lit and dark cells. Three different ones make a word.
pub(super) fn is_word(token: &str) -> bool {
    if !(2..=12).contains(&token.len()) {
        return false;
    }
    // The low five bits of a letter are its place in the alphabet, in either case.
    let letters = token.bytes().fold(0_u32, |seen, byte| seen | 1 << (byte & 31));
    let is_letters = token.bytes().all(|byte| byte.is_ascii_alphabetic());
    (is_letters && letters.count_ones() >= 3) || is_state_word(token) || is_missing_value(token)
}

fn is_same(first: &str, second: &str) -> bool {
    let letters = |symbol| str::trim_matches(symbol, UNSEEN).chars().flat_map(char::to_lowercase);
    letters(first).eq(letters(second))
}

/// In either case, unless the other state is spelled just so.
fn is_named(symbol: &str, own: &Option<String>, other: &Option<String>) -> bool {
    own.as_deref().is_some_and(|own| {
        own == symbol || (is_same(own, symbol) && other.as_deref() != Some(symbol))
    })
}

/// Such as `X` and `x`.
fn are_twins(first: &str, second: &str) -> bool {
    first != second && first.chars().count() == 1 && first.to_lowercase() == second.to_lowercase()
}

/// Which symbols are lit and dark, as far as that is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Legend {
    pub lit: Option<String>,
    pub dark: Option<String>,
}

impl Legend {
    pub fn is_lit(&self, symbol: &str) -> bool {
        is_named(symbol, &self.lit, &self.dark)
    }

    pub fn is_dark(&self, symbol: &str) -> bool {
        is_named(symbol, &self.dark, &self.lit)
    }

    pub fn counts_from_one(&self, colors: u8) -> bool {
        colors > 2 && self.is_dark(&colors.to_string())
    }

    pub fn has(&self, symbol: &str) -> bool {
        self.is_lit(symbol) || self.is_dark(symbol)
    }
}

/// The symbols met so far, but for the empty one. They are numbered from 1.
#[derive(Clone, Default)]
pub(super) struct Symbols(Vec<String>);

impl Symbols {
    pub fn number(&mut self, spelling: &str, line: usize) -> Result<u8, TypedError> {
        // Most cells are one byte, and comparing those directly keeps a huge board quick.
        let is_exact = |known: &String| matches!((known.as_bytes(), spelling.as_bytes()), ([old], [new]) if old == new);
        let exact = self.0.iter().position(is_exact);
        let is_alike = |known: &String| is_same(known, spelling) && !are_twins(known, spelling);
        match exact.or_else(|| self.0.iter().position(is_alike)) {
            Some(index) => Ok(index as u8 + 1),
            None if spelling.is_empty() => Ok(EMPTY),
            None if self.0.len() == MAX_SYMBOLS => Err(Symbol { spelling, line, count: 1 }.stray()),
            None => {
                self.0.push(spelling.into());
                Ok(self.0.len() as u8)
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Symbol<'a> {
    spelling: &'a str,
    /// The first that has it.
    line: usize,
    count: usize,
}

impl Symbol<'_> {
    fn digit(&self) -> Option<u8> {
        self.spelling.parse().ok()
    }

    fn is_hole(&self, named: &Legend) -> bool {
        self.spelling == "~" && !named.has("~")
    }

    fn stray(&self) -> TypedError {
        TypedError::Stray { line: self.line, symbol: excerpt(self.spelling) }
    }
}

impl Table {
    /// Makes one symbol of the two cases of a letter, unless they must be lit and dark.
    pub fn merge_cases(&mut self) {
        let spellings = &self.symbols.0;
        let has_only_two = spellings.iter().filter(|it| *it != "~").count() == 2;
        if has_only_two && self.line_with_empty_cell().is_none() {
            return;
        }
        for (later, spelling) in (1..).zip(spellings) {
            if let Some((earlier, _)) =
                (1..later).zip(spellings).find(|(_, it)| are_twins(it, spelling))
            {
                let cells = self.rows.iter_mut().flat_map(|row| &mut row.cells);
                cells.filter(|cell| **cell == later).for_each(|cell| *cell = earlier);
            }
        }
    }

    /// Each symbol at the place of its number, and then only those that stand for states.
    fn census(&self, named: &Legend) -> (Vec<Symbol<'_>>, Vec<Symbol<'_>>) {
        let spellings = [""].into_iter().chain(self.symbols.0.iter().map(String::as_str));
        let mut all: Vec<_> =
            spellings.map(|spelling| Symbol { spelling, line: 0, count: 0 }).collect();
        for row in self.rows.iter().rev() {
            for &cell in &row.cells {
                all[usize::from(cell)].count += 1;
                all[usize::from(cell)].line = row.line;
            }
        }
        let states = all.iter().filter(|symbol| symbol.count > 0 && !symbol.is_hole(named));
        let states = states.copied().collect();
        (all, states)
    }

    /// Whether dark has a symbol of its own, so that an empty cell cannot be dark.
    pub fn spells_dark(&self, options: &TypedOptions) -> bool {
        let (_, mut states) = self.census(&options.legend);
        states.retain(|state| !state.spelling.is_empty());
        states.iter().any(|state| is_dark(state.spelling) || options.legend.is_dark(state.spelling))
            || (options.colors == 2 && states.len() == 2)
    }

    /// Puts each cell's value in place of its symbol, and returns the legend that gives them.
    pub fn evaluate(&mut self, options: &TypedOptions) -> Result<Legend, TypedError> {
        let named = &options.legend;
        let (all, states) = self.census(named);
        let legend = legend_of(&states, options)?;
        let value = |symbol: &Symbol| match options.colors {
            _ if symbol.is_hole(named) => Ok(HOLE),
            _ if symbol.count == 0 || legend.is_dark(symbol.spelling) => Ok(0),
            2 => Ok(1),
            colors if options.turning.stops && symbol.digit() == Some(colors) => {
                Err(TypedError::StopsFromOne { line: symbol.line, colors })
            }
            colors => color(symbol, &states, colors),
        };
        let values = all.iter().map(value).collect::<Result<Vec<u8>, _>>()?;

        let could_be_dark = options.shape == ShapeName::Grid && states.len() == 1;
        if values.contains(&HOLE) && could_be_dark && legend.dark.is_none() {
            self.warnings.push(Warning::HolesOrDark);
        }
        if let (Some(lit), true) = (&legend.lit, *named == Legend::default())
            && (lit.parse().is_ok_and(|digit: u8| digit > 1)
                || (is_word(lit) && !is_state_word(lit)))
        {
            self.warnings.push(Warning::LitWord(excerpt(lit)));
        }
        for cell in self.rows.iter_mut().flat_map(|row| &mut row.cells) {
            *cell = values[usize::from(*cell)];
        }
        Ok(legend)
    }
}

/// Completes what the user has named, from the symbols that the board has.
fn legend_of(states: &[Symbol], options: &TypedOptions) -> Result<Legend, TypedError> {
    let named = &options.legend;
    if let Some(legend) = legend_for_any_goal(states, options) {
        return Ok(legend);
    }
    if let ([first, second], 2) = (states, options.colors)
        && are_twins(first.spelling, second.spelling)
    {
        return legend_of_twins(first.spelling, second.spelling, named);
    }
    let mut legend = named.clone();
    let mut unnamed: Vec<&Symbol> = states.iter().filter(|it| !named.has(it.spelling)).collect();
    if let Some(missing) = unnamed.iter().find(|state| is_missing_value(state.spelling)) {
        return Err(missing.stray());
    }
    // The commonest come first, so that a slip is what gets the blame.
    unnamed.sort_by_key(|state| std::cmp::Reverse(state.count));
    let mut darks = unnamed.iter().filter(|state| is_dark(state.spelling));
    if legend.dark.is_none() {
        legend.dark = darks.next().map(|dark| dark.spelling.into());
    }
    let is_settled = options.colors == 2 && *named != Legend::default() && states.len() <= 2;
    if let (Some(second), Some(first), false) = (darks.next(), &legend.dark, is_settled) {
        let (line, second) = (second.line, excerpt(second.spelling));
        return Err(TypedError::TwoDarks { line, first: excerpt(first), second });
    }
    if options.colors > 2 {
        let has_last = states.iter().any(|state| state.digit() == Some(options.colors));
        // Between stops the last state is not also the first.
        if has_last && options.may_count_from_one && !options.turning.stops {
            legend.dark.get_or_insert(options.colors.to_string());
        }
        return Ok(Legend { lit: None, ..legend });
    }
    for symbol in [&named.lit, &named.dark].into_iter().flatten() {
        if named.is_lit(symbol) && named.is_dark(symbol) {
            return Err(TypedError::LitAndDark(excerpt(symbol)));
        } else if states.len() == 2 && !states.iter().any(|it| is_same(it.spelling, symbol)) {
            return Err(TypedError::NoSuchSymbol(excerpt(symbol)));
        }
    }
    unnamed.retain(|state| !legend.has(state.spelling));
    for state in &unnamed {
        if let (Some(value @ 2..RARE_DIGITS_FROM), false) = (state.digit(), is_settled) {
            return Err(TypedError::NeedsColors { line: state.line, value, colors: 2 });
        }
    }
    match (&unnamed[..], &legend.lit, &legend.dark) {
        ([], ..) => {}
        ([only], Some(_), None) => legend.dark = Some(only.spelling.into()),
        ([only], None, None) if !is_surely_lit(only.spelling) => {
            return Err(TypedError::LitOrDark(excerpt(only.spelling)));
        }
        ([only], None, _) => legend.lit = Some(only.spelling.into()),
        ([_, _], None, None) => {
            return Err(TypedError::Ambiguous(
                excerpt(states[0].spelling),
                excerpt(states[1].spelling),
            ));
        }
        ([.., rarest], ..) => return Err(rarest.stray()),
    }
    Ok(legend)
}

/// Where either color will do as the goal, it makes no difference which of two symbols is called lit.
fn legend_for_any_goal(states: &[Symbol], options: &TypedOptions) -> Option<Legend> {
    let is_free = options.target == Some(Target::AllSame)
        && options.colors == 2
        && options.legend == Legend::default();
    let is_unknown = |state: &Symbol| {
        !is_dark(state.spelling) && !is_missing_value(state.spelling) && state.digit().is_none()
    };
    if !is_free || states.len() > 2 || !states.iter().all(is_unknown) {
        return None;
    }
    let mut spellings = states.iter().map(|state| state.spelling.to_owned());
    Some(Legend { dark: spellings.next(), lit: spellings.next() })
}

/// Only the user can say which case of a letter is lit.
fn legend_of_twins(first: &str, second: &str, named: &Legend) -> Result<Legend, TypedError> {
    for (lit, dark) in [(first, second), (second, first)] {
        let fits = named.lit.as_deref().is_none_or(|it| it == lit)
            && named.dark.as_deref().is_none_or(|it| it == dark);
        if fits && *named != Legend::default() {
            return Ok(Legend { lit: Some(lit.into()), dark: Some(dark.into()) });
        }
    }
    Err(TypedError::Ambiguous(first.into(), second.into()))
}

fn is_surely_lit(symbol: &str) -> bool {
    is_among(&LIT_WORDS, symbol) || SURELY_LIT.contains(&symbol.to_lowercase())
}

/// With more than two colors, a cell is its digit.
fn color(symbol: &Symbol, states: &[Symbol], colors: u8) -> Result<u8, TypedError> {
    let line = symbol.line;
    let counts_from_one =
        states.iter().all(|it| matches!(it.digit(), Some(digit @ 1..) if digit <= colors));
    match symbol.digit() {
        None => Err(TypedError::NotADigit { line, symbol: excerpt(symbol.spelling) }),
        Some(value) if value < colors => Ok(value),
        Some(_) if counts_from_one => Err(TypedError::NumberedFromOne { line, colors }),
        Some(value @ RARE_DIGITS_FROM..) => Err(TypedError::TooHigh { line, value, colors }),
        Some(value) => Err(TypedError::NeedsColors { line, value, colors }),
    }
}
