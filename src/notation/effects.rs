//! A wiring as guides and contests give it: a row of amounts for each switch, as in `left: 1,-1,0; 0,1,1`.
//!
//! Stability: scripts hold this form.

use super::excerpt;
use super::wiring::{WiringError, add_press, completed};
use crate::puzzle::{Cell, MAX_VARIANT_CELLS, Rule, Switch, Wiring};

/// The result has an entry for each cell. A row with no name is called by its place: A, B, C.
pub(crate) fn read(text: &str) -> Result<Rule, WiringError> {
    let mut wiring = Wiring::default();
    let mut width = None;
    let rows = text.split([';', '\n', '/']).filter(|row| !row.trim().is_empty());
    for (place, row) in rows.enumerate() {
        let (name, amounts) = match row.split_once(':') {
            Some((_, rest)) if rest.contains(':') => {
                return Err(WiringError::NoSemicolon(excerpt(row)));
            }
            Some((name, amounts)) => (name.trim().to_owned(), amounts),
            None => (Switch::lettered_name(place), row),
        };
        let amounts = amounts_in(amounts)?;
        let expected = *width.get_or_insert(amounts.len());
        if amounts.len() != expected {
            return Err(WiringError::Ragged { row: place + 1, found: amounts.len(), expected });
        }
        wiring.cells.resize(wiring.cells.len().max(expected), None);
        let effect = (0..).map(Cell::new).zip(amounts).filter(|&(_, amount)| amount != 0);
        add_press(&mut wiring, &name, effect.collect())?;
    }
    completed(wiring)
}

fn amounts_in(row: &str) -> Result<Vec<i8>, WiringError> {
    let row = row.replace(['−', '–'], "-");
    let parts = row.split(|symbol: char| symbol.is_whitespace() || ",[]()".contains(symbol));
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    if parts.len() > MAX_VARIANT_CELLS {
        return Err(WiringError::NotACell(parts.len().to_string()));
    }
    // No amount has two digits, so `1100` is four of them.
    if let [digits] = parts[..]
        && digits.len() <= MAX_VARIANT_CELLS
        && digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Ok(digits.bytes().map(|digit| (digit - b'0') as i8).collect());
    }
    let amount = |part: &&str| match part.parse() {
        Ok(amount @ -9..=9) => Ok(amount),
        _ => Err(WiringError::NotAnEffect(excerpt(part))),
    };
    parts.iter().map(amount).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::wiring;

    fn as_wiring(text: &str) -> Result<String, WiringError> {
        Ok(wiring::write(&read(text)?).unwrap())
    }

    #[test]
    fn rows_are_switches_however_they_are_typed() {
        assert_eq!(
            as_wiring("middle: -1,+1,-1; inner: 1,-1,0").unwrap(),
            "middle:1*-1,2,3*-1; inner:1,2*-1"
        );
        for text in ["1,1,0; 0,1,1", "1 1 0\r\n\r\n0 1 1\r\n", "110/011", "[1, 1, 0]; (0, 1, 1);"] {
            assert_eq!(as_wiring(text).unwrap(), "A:1,2; B:2,3", "{text}");
        }
        assert_eq!(as_wiring("2: 0, 1; 1: 1, −1").unwrap(), "1:1,2*-1; 2:2");
    }

    #[test]
    fn mistakes_are_named() {
        assert_eq!(as_wiring("1,0; 1"), Err(WiringError::Ragged { row: 2, found: 1, expected: 2 }));
        assert_eq!(as_wiring("1,x"), Err(WiringError::NotAnEffect("x".into())));
        assert_eq!(as_wiring("1,12"), Err(WiringError::NotAnEffect("12".into())));
        assert_eq!(as_wiring("B: 1,0; 0,1"), Err(WiringError::Twice("B".into())));
        assert_eq!(as_wiring(" ; "), Err(WiringError::Empty));
    }
}
