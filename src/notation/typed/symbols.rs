//! Decides what each symbol of a typed board stands for, and refuses to guess.

use super::{TypedError, TypedOptions};
use crate::notation::{Warning, excerpt};
use crate::puzzle::ShapeName;

/// The value of a place that has no cell.
pub(super) const HOLE: u8 = u8::MAX;
/// More than all the ways to write dark, the digits and a hole together.
const MAX_SYMBOLS: usize = 32;
/// Such a digit is more often a slip, or a drawing of a lamp, than a sign of more colors.
const RARE_DIGITS_FROM: u8 = 6;

pub(super) fn is_dark(symbol: &str) -> bool {
    ["", "0", "０", ".", "-", "_", "·", "⬛", "false", "off"]
        .iter()
        .any(|dark| dark.eq_ignore_ascii_case(symbol))
}

pub(super) fn is_known_word(token: &str) -> bool {
    token.len() > 1
        && ["true", "false", "on", "off", "yes", "no"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(token))
}

#[derive(Clone, Copy)]
struct Symbol<'a> {
    spelling: &'a str,
    first_line: usize,
    count: usize,
}

impl Symbol<'_> {
    fn digit(&self) -> Option<u8> {
        self.spelling.parse().ok().filter(|_| self.spelling.len() == 1)
    }

    fn is(&self, named: Option<&str>) -> bool {
        named.is_some_and(|named| are_alike(self.spelling, named))
    }

    fn is_hole(&self, options: &TypedOptions) -> bool {
        self.spelling == "~"
            && !self.is(options.lit.as_deref())
            && !self.is(options.dark.as_deref())
    }

    fn is_dark(&self, options: &TypedOptions) -> bool {
        self.is(Some(options.dark.as_deref().unwrap_or("0")))
    }

    fn stray(&self) -> TypedError {
        TypedError::Stray { line: self.first_line, symbol: excerpt(self.spelling) }
    }
}

/// The symbols met so far, each spelling apart.
#[derive(Default)]
pub(super) struct Symbols<'a>(Vec<Symbol<'a>>);

impl<'a> Symbols<'a> {
    /// The symbol's place in what [`Self::values`] returns.
    pub fn note(&mut self, spelling: &'a str, line: usize) -> Result<u8, TypedError> {
        // Most cells are one byte, and comparing those directly keeps a huge board quick.
        let is_same = |symbol: &Symbol| match (symbol.spelling.as_bytes(), spelling.as_bytes()) {
            ([known], [new]) => known == new,
            (known, new) => known == new,
        };
        let index = self.0.iter().position(is_same).unwrap_or(self.0.len());
        if index == MAX_SYMBOLS {
            return Err(TypedError::Stray { line, symbol: excerpt(spelling) });
        }
        if index == self.0.len() {
            self.0.push(Symbol { spelling, first_line: line, count: 0 });
        }
        self.0[index].count += 1;
        Ok(index as u8)
    }

    pub fn has_dark(&self) -> bool {
        self.0.iter().any(|symbol| is_dark(symbol.spelling))
    }

    pub fn values(
        &self,
        options: &TypedOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<u8>, TypedError> {
        let kinds = self.kinds(options);
        let lit = if options.colors == 2 { lit_symbol(&kinds, options)? } else { None };
        let value = |symbol: &Symbol| {
            if symbol.is_hole(options) {
                Ok(HOLE)
            } else if options.colors == 2 {
                Ok(u8::from(symbol.is(lit)))
            } else {
                color(symbol, &kinds, options)
            }
        };
        let values = self.0.iter().map(value).collect::<Result<Vec<u8>, _>>()?;

        let is_told = options.lit.is_some() || options.dark.is_some();
        let has_only_holes_for_dark = values.contains(&HOLE)
            && matches!(kinds[..], [only] if !only.is_dark(options))
            && options.shape == ShapeName::Grid;
        if has_only_holes_for_dark && options.dark.is_none() {
            warnings.push(Warning::HolesOrDark);
        }
        if let Some(word) = lit.filter(|lit| !is_told && is_unknown_word(lit)) {
            warnings.push(Warning::LitWord(excerpt(word)));
        }
        Ok(values)
    }

    /// The symbols that are cells, with those that are alike counted as one.
    fn kinds(&self, options: &TypedOptions) -> Vec<Symbol<'a>> {
        let mut kinds: Vec<Symbol> = Vec::new();
        for symbol in self.0.iter().filter(|symbol| !symbol.is_hole(options)) {
            match kinds.iter_mut().find(|kind| kind.is(Some(symbol.spelling))) {
                Some(kind) => kind.count += symbol.count,
                None => kinds.push(*symbol),
            }
        }
        kinds
    }
}

/// Such as `null` or `8`, which may well not mean lit.
fn is_unknown_word(symbol: &str) -> bool {
    let is_word = symbol.chars().nth(1).is_some();
    symbol.parse().is_ok_and(|digit: u8| digit >= RARE_DIGITS_FROM)
        || (is_word && !is_known_word(symbol) && !symbol.eq_ignore_ascii_case("lit"))
}

/// The lit symbol of a two-color board, if it has one. All the others are then dark.
fn lit_symbol<'a>(
    kinds: &[Symbol<'a>],
    options: &'a TypedOptions,
) -> Result<Option<&'a str>, TypedError> {
    for named in [&options.lit, &options.dark].into_iter().flatten() {
        if kinds.len() == 2 && !kinds.iter().any(|kind| kind.is(Some(named))) {
            return Err(TypedError::NoSuchSymbol(excerpt(named)));
        }
    }
    if let (Some(lit), Some(dark)) = (&options.lit, &options.dark)
        && are_alike(lit, dark)
    {
        return Err(TypedError::LitAndDark(excerpt(lit)));
    }
    if kinds.len() <= 2 && options.lit.is_some() {
        return Ok(options.lit.as_deref());
    }
    let others: Vec<&Symbol> = kinds.iter().filter(|kind| !kind.is_dark(options)).collect();
    let is_settled = options.dark.is_some() && others.len() <= 1;
    let is_color = |symbol: &&&Symbol| {
        symbol.digit().is_some_and(|value| (2..RARE_DIGITS_FROM).contains(&value))
    };
    if let Some(symbol) = others.iter().find(is_color).filter(|_| !is_settled) {
        let value = symbol.digit().unwrap_or_default();
        return Err(TypedError::NeedsColors { line: symbol.first_line, value, colors: 2 });
    }
    match others[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.spelling)),
        [first, second] if kinds.len() == 2 => {
            Err(TypedError::Ambiguous(excerpt(first.spelling), excerpt(second.spelling)))
        }
        [first, ..] => {
            let rarest = others.iter().rev().min_by_key(|symbol| symbol.count);
            Err(rarest.unwrap_or(&first).stray())
        }
    }
}

/// With more than two colors, a cell is its digit.
fn color(symbol: &Symbol, kinds: &[Symbol], options: &TypedOptions) -> Result<u8, TypedError> {
    let line = symbol.first_line;
    let colors = options.colors;
    if symbol.is_dark(options) || is_dark(symbol.spelling) {
        return Ok(0);
    }
    let Some(value) = symbol.digit() else {
        return Err(TypedError::NotADigit { line, symbol: excerpt(symbol.spelling) });
    };
    let largest = kinds.iter().filter_map(Symbol::digit).max().unwrap_or(value);
    let has_dark = kinds.iter().any(|kind| is_dark(kind.spelling));
    if value < colors {
        Ok(value)
    } else if largest == colors && !has_dark {
        Err(TypedError::NumberedFromOne { line, colors })
    } else if value >= RARE_DIGITS_FROM {
        Err(TypedError::TooHigh { line, value, colors })
    } else {
        Err(TypedError::NeedsColors { line, value, colors })
    }
}

/// Letter case does not matter, and the ways to write dark are all one symbol.
fn are_alike(first: &str, second: &str) -> bool {
    let folded = |text: &str| text.trim_end_matches('\u{FE0F}').to_lowercase();
    folded(first) == folded(second) || (is_dark(first) && is_dark(second))
}
