//! Decides what each symbol of a typed board stands for, and refuses to guess.

use super::TypedError;
use crate::notation::excerpt;

/// The value of a place that has no cell.
pub(super) const HOLE: u8 = u8::MAX;
/// More than all the ways to write dark, the digits and a hole together.
const MAX_SYMBOLS: usize = 32;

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

struct Symbol<'a> {
    spelling: &'a str,
    first_line: usize,
    count: usize,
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

    pub fn values(&self, colors: u8, lit: Option<&str>) -> Result<Vec<u8>, TypedError> {
        let lit = if colors == 2 { self.lit(lit)? } else { None };
        let value = |symbol: &Symbol| match (symbol.spelling, digit(symbol.spelling)) {
            ("~", _) => Ok(HOLE),
            (spelling, _) if colors == 2 => {
                Ok(u8::from(lit.is_some_and(|lit| are_alike(lit, spelling))))
            }
            (spelling, _) if is_dark(spelling) => Ok(0),
            (_, Some(value)) if value < colors => Ok(value),
            (_, Some(value)) => {
                Err(TypedError::NeedsColors { line: symbol.first_line, value, colors })
            }
            (spelling, None) => {
                Err(TypedError::NotADigit { line: symbol.first_line, symbol: excerpt(spelling) })
            }
        };
        self.0.iter().map(value).collect()
    }

    /// The lit symbol of a two-color board, if it has one. All the others are then dark.
    fn lit<'b>(&'b self, named: Option<&'b str>) -> Result<Option<&'b str>, TypedError> {
        let count = |symbol: &Symbol| {
            self.0
                .iter()
                .filter(|other| are_alike(other.spelling, symbol.spelling))
                .map(|other| other.count)
                .sum::<usize>()
        };
        let mut others: Vec<&Symbol> = Vec::new();
        for symbol in
            self.0.iter().filter(|symbol| symbol.spelling != "~" && !is_dark(symbol.spelling))
        {
            if !others.iter().any(|other| are_alike(other.spelling, symbol.spelling)) {
                others.push(symbol);
            }
        }
        let has_dark = self.0.iter().any(|symbol| is_dark(symbol.spelling));
        let kinds = others.len() + usize::from(has_dark);
        let color = others.iter().find_map(|symbol| {
            Some((
                symbol.first_line,
                digit(symbol.spelling).filter(|value| (2..6).contains(value))?,
            ))
        });
        match (named, color, &others[..]) {
            (Some(named), ..) if kinds < 2 => Ok(Some(named)),
            (Some(named), ..) if kinds == 2 => {
                let is_there = self.0.iter().any(|symbol| are_alike(symbol.spelling, named));
                if is_there { Ok(Some(named)) } else { Err(TypedError::NoSuchLit(excerpt(named))) }
            }
            (_, Some((line, value)), _) => Err(TypedError::NeedsColors { line, value, colors: 2 }),
            (.., []) => Ok(None),
            (.., [only]) => Ok(Some(only.spelling)),
            (.., [first, second]) if !has_dark => {
                Err(TypedError::Ambiguous(excerpt(first.spelling), excerpt(second.spelling)))
            }
            (.., [first, ..]) => {
                let rarest =
                    others.iter().rev().min_by_key(|symbol| count(symbol)).unwrap_or(first);
                Err(TypedError::Stray { line: rarest.first_line, symbol: excerpt(rarest.spelling) })
            }
        }
    }
}

fn digit(spelling: &str) -> Option<u8> {
    spelling.parse().ok().filter(|_| spelling.len() == 1)
}

/// Letter case does not matter, and the ways to write dark are all one symbol.
fn are_alike(first: &str, second: &str) -> bool {
    let folded = |text: &str| text.trim_end_matches('\u{FE0F}').to_lowercase();
    folded(first) == folded(second) || (is_dark(first) && is_dark(second))
}
