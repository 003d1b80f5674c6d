//! Formulas as text, with real raised and lowered figures that a screen reader can read too.

use crate::algebra::{Polynomial, Vector};

fn figures(number: usize, digits: [char; 10]) -> String {
    number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}

pub fn lowered(number: usize) -> String {
    figures(number, ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'])
}

pub fn raised(number: usize) -> String {
    figures(number, ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'])
}

/// The unknown of a column, counted from 0.
pub fn unknown(column: usize) -> String {
    format!("x{}", lowered(column + 1))
}

/// The label of a column of `[A | b]`.
pub fn augmented_label(column: usize, unknowns: usize) -> String {
    if column < unknowns { unknown(column) } else { "b".into() }
}

/// A row of `[A | b]`, such as `x₁ + x₄ = 0`.
pub fn equation(row: &Vector) -> String {
    let last = row.len() - 1;
    let terms: Vec<_> = row.support().filter(|&column| column < last).map(unknown).collect();
    format!("{} = {}", if terms.is_empty() { "0".into() } else { terms.join(" + ") }, row.get(last))
}

pub fn polynomial(polynomial: &Polynomial) -> String {
    let term = |power| match power {
        0 => "1".into(),
        1 => "x".into(),
        _ => format!("x{}", raised(power)),
    };
    polynomial.powers().map(term).collect::<Vec<String>>().join(" + ")
}

pub fn tuple(vector: &Vector) -> String {
    format!("({})", vector.values().map(|value| value.to_string()).collect::<Vec<_>>().join(", "))
}
