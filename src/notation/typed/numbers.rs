//! Catches numbers that are not values, before they are cut into a cell for each character.

use super::TypedError;
use super::cells::{number, tokens};
use super::lines::Row;
use crate::notation::{Warning, excerpt};

/// Checks a row of several numbers. Digits in groups, as in `11010 01101`, pass with a warning.
pub(super) fn check(row: &Row) -> Result<Option<Warning>, TypedError> {
    let is_longer = |token: &&str| token.len() > 1 && number(token).is_none();
    let is_one_run = row.text.trim().bytes().all(|byte| byte.is_ascii_alphanumeric());
    if is_one_run || tokens(row.text).nth(1).is_none() {
        return Ok(None);
    }
    let Some(longer) = tokens(row.text).find(is_longer) else { return Ok(None) };
    if !tokens(row.text).all(is_numeric) {
        return Ok(None);
    }
    let are_digits = tokens(row.text).all(|token| token.bytes().all(|byte| byte.is_ascii_digit()));
    // Only the last group may be a digit alone, and only after groups too long to be values.
    let count = tokens(row.text).count();
    let are_groups = match tokens(row.text).position(|token| token.len() == 1) {
        Some(place) => place + 1 == count && longer.len() > 2,
        None => true,
    };
    if are_digits && are_groups {
        Ok(Some(Warning::DigitGroup { line: row.line, group: excerpt(longer) }))
    } else {
        Err(TypedError::NotAValue { line: row.line, number: excerpt(longer) })
    }
}

fn is_numeric(token: &str) -> bool {
    token.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
        && token.parse::<f64>().is_ok()
}

/// A board written as the bits of one number, such as `0x5400`. `0x00` could be four cells.
pub(super) fn find_mask(row: &Row) -> Option<TypedError> {
    const SAMPLE_TOKENS: usize = 8;

    let is_mask = |token: &&str| match token.split_at_checked(2) {
        Some(("0x" | "0X" | "0b", digits)) => {
            digits.bytes().all(|byte| byte.is_ascii_hexdigit())
                && digits.bytes().any(|byte| byte != b'0')
        }
        _ => false,
    };
    let unbracketed = tokens(row.text).map(|token| token.trim_matches(['[', ']']));
    let mask = unbracketed.take(SAMPLE_TOKENS).find(is_mask)?;
    Some(TypedError::Mask { line: row.line, mask: excerpt(mask) })
}
