//! Wirings as text: each press, then the cells that it changes, as in `1:1,2; 2:1,2*-1; A:1,2`.
//!
//! Stability: scripts and packs hold this form. Cells count from 1 in reading order, and a name that
//! starts with a letter is a switch.

use std::collections::BTreeMap;

use super::{Warning, excerpt};
use crate::puzzle::{
    Cell, Effect, MAX_NAME_CHARS, MAX_SWITCHES, MAX_VARIANT_CELLS, Rule, Switch, Wiring,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WiringError {
    #[error("{0:?} needs a press, a colon, and the cells that it changes, as in 2:1,2,3")]
    NoColon(String),
    #[error("{0:?} holds more than one press: put a semicolon between presses, as in 1:1,2; 2:2")]
    NoSemicolon(String),
    #[error(
        "{0:?} in the wiring is not a cell: they count from 1 to the limit of {MAX_VARIANT_CELLS}"
    )]
    NotACell(String),
    #[error("{0:?} in the wiring needs an amount after its *, from 1 to 9 or from -1 to -9")]
    NotAnAmount(String),
    #[error("press {press} of the wiring gives cell {cell} two different amounts")]
    TwoAmounts { press: String, cell: usize },
    #[error("the name of switch {0:?} is limited to {MAX_NAME_CHARS} printable characters")]
    Name(String),
    #[error("a wiring is limited to {MAX_SWITCHES} switches")]
    TooManySwitches,
    #[error("the wiring lists press {0} twice")]
    Twice(String),
    #[error("the wiring leaves out press {0}: write \"{0}:\" if it changes nothing")]
    Missing(usize),
    #[error(
        "{0:?} reads like a row of amounts, but a wiring lists cells, counted from 1: give rows of amounts with --effects"
    )]
    Amounts(String),
    #[error("{0:?} in the effects is not an amount: each is a whole number from -9 to 9")]
    NotAnEffect(String),
    #[error("row {row} of the effects has {found} amounts, and the first has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("the wiring is empty")]
    Empty,
}

/// The result has an entry for each cell up to the last that is named. The rules make it plain if they can.
/// `full_circle` is the number of colors, unless there are stops.
pub(crate) fn read(
    text: &str,
    full_circle: Option<u8>,
    warnings: &mut Vec<Warning>,
) -> Result<Rule, WiringError> {
    let mut wiring = Wiring::default();
    for entry in text.split([';', '\n']).map(str::trim).filter(|entry| !entry.is_empty()) {
        if looks_like_amounts(entry) {
            return Err(WiringError::Amounts(excerpt(entry)));
        }
        let (name, changes) =
            entry.split_once(':').ok_or_else(|| WiringError::NoColon(excerpt(entry)))?;
        if changes.contains(':') {
            return Err(WiringError::NoSemicolon(excerpt(entry)));
        }
        let name = name.trim();
        add_press(&mut wiring, name, effect(&excerpt(name), changes, full_circle, warnings)?)?;
    }
    completed(wiring)
}

/// Whether it has a 0 or a sign where a cell should be, or is a list of numbers with no press before it.
fn looks_like_amounts(entry: &str) -> bool {
    let Some((_, changes)) = entry.split_once(':') else {
        return entry.contains([',', ' '])
            && entry.chars().all(|it| it.is_ascii_digit() || "+-−, ".contains(it));
    };
    let is_amount = |part: &str| part == "0" || part.starts_with(['+', '-', '−']);
    with_plain_signs(changes).split([',', ' ', '\t']).any(is_amount)
}

/// As in `3*-1`, however that was typed.
fn with_plain_signs(text: &str) -> String {
    text.replace('−', "-").split(['*', '×']).map(str::trim).collect::<Vec<_>>().join("*")
}

/// A name that starts with a letter is a switch's, and any other is a cell's number.
pub(super) fn add_press(
    wiring: &mut Wiring,
    name: &str,
    effect: Effect,
) -> Result<(), WiringError> {
    let press = if name.starts_with(char::is_alphabetic) { None } else { Some(cell(name)?) };
    let named = effect.iter().map(|&(cell, _)| cell).chain(press);
    let cell_count = named.map(|cell| cell.index() + 1).fold(wiring.cells.len(), usize::max);
    wiring.cells.resize(cell_count, None);
    let Some(press) = press else {
        return add_switch(wiring, Switch { name: name.into(), effect });
    };
    match wiring.cells[press.index()].replace(effect) {
        Some(_) => Err(WiringError::Twice((press.index() + 1).to_string())),
        None => Ok(()),
    }
}

pub(super) fn completed(wiring: Wiring) -> Result<Rule, WiringError> {
    if wiring == Wiring::default() {
        return Err(WiringError::Empty);
    }
    match wiring.cells.iter().position(Option::is_none) {
        Some(missing) if wiring.switches.is_empty() => Err(WiringError::Missing(missing + 1)),
        _ => Ok(Rule::Geared(wiring)),
    }
}

fn add_switch(wiring: &mut Wiring, switch: Switch) -> Result<(), WiringError> {
    if !Switch::is_valid_name(&switch.name) {
        return Err(WiringError::Name(excerpt(&switch.name)));
    }
    if wiring.switches.iter().any(|other| other.name == switch.name) {
        return Err(WiringError::Twice(switch.name));
    }
    if wiring.switches.len() == MAX_SWITCHES {
        return Err(WiringError::TooManySwitches);
    }
    wiring.switches.push(switch);
    Ok(())
}

fn cell(text: &str) -> Result<Cell, WiringError> {
    let number = text.parse().ok().filter(|number| (1..=MAX_VARIANT_CELLS).contains(number));
    number
        .map(|number: usize| Cell::new(number - 1))
        .ok_or_else(|| WiringError::NotACell(excerpt(text)))
}

/// Such as `3` or `3*-1`.
fn change(text: &str) -> Result<(Cell, i8), WiringError> {
    let (number, amount) = text.split_once('*').unwrap_or((text, "1"));
    let amount = amount.parse().ok().filter(|amount| matches!(amount, -9..=-1 | 1..=9));
    Ok((cell(number)?, amount.ok_or_else(|| WiringError::NotAnAmount(excerpt(text)))?))
}

/// Warns once of a cell that is named twice, and once of an amount that does nothing.
fn effect(
    press: &str,
    text: &str,
    full_circle: Option<u8>,
    warnings: &mut Vec<Warning>,
) -> Result<Effect, WiringError> {
    let text = with_plain_signs(text);
    let mut effect = BTreeMap::new();
    let mut repeated = None;
    for part in text.split([',', ' ', '\t']).map(str::trim).filter(|part| !part.is_empty()) {
        let (cell, amount) = change(part)?;
        let number = cell.index() + 1;
        match effect.insert(cell, amount) {
            Some(earlier) if earlier != amount => {
                return Err(WiringError::TwoAmounts { press: press.into(), cell: number });
            }
            Some(_) => repeated = repeated.or(Some(number)),
            None => {}
        }
    }
    warnings.extend(repeated.map(|cell| Warning::RepeatedCell { press: press.into(), cell }));
    if let Some(colors) = full_circle
        && let Some((cell, _)) =
            effect.iter().find(|(_, amount)| amount.unsigned_abs().is_multiple_of(colors))
    {
        warnings.push(Warning::FullCircle { press: press.into(), cell: cell.index() + 1, colors });
    }
    Ok(effect.into_iter().collect())
}

/// `None` for a rule that is no wiring.
pub(crate) fn write(rule: &Rule) -> Option<String> {
    let number = |cell: &Cell| (cell.index() + 1).to_string();
    let entries: Vec<String> = match rule {
        Rule::Wired(links) => {
            let entry = |(reach, press): (&Vec<Cell>, usize)| {
                format!("{press}:{}", reach.iter().map(number).collect::<Vec<_>>().join(","))
            };
            links.iter().zip(1..).map(entry).collect()
        }
        Rule::Geared(Wiring { cells, switches }) => {
            let of_cell = |(effect, press): (&Option<Effect>, usize)| {
                Some(entry(&press.to_string(), effect.as_ref()?))
            };
            let of_switches = switches.iter().map(|switch| entry(&switch.name, &switch.effect));
            cells.iter().zip(1..).filter_map(of_cell).chain(of_switches).collect()
        }
        _ => return None,
    };
    Some(entries.join("; "))
}

fn entry(press: &str, effect: &Effect) -> String {
    let change = |&(cell, steps): &(Cell, i8)| match steps {
        1 => (cell.index() + 1).to_string(),
        _ => format!("{}*{steps}", cell.index() + 1),
    };
    format!("{press}:{}", effect.iter().map(change).collect::<Vec<_>>().join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(text: &str) -> Result<String, WiringError> {
        Ok(write(&read(text, Some(4), &mut Vec::new())?).unwrap())
    }

    #[test]
    fn spacing_and_order_do_not_matter() {
        assert_eq!(rewritten(" 3 : ;\r\n1:1 2; 2: 1, 2,3;").unwrap(), "1:1,2; 2:1,2,3; 3:");
        assert_eq!(rewritten("Red lever : 3 × −1, 1 * 2; 2:2").unwrap(), "2:2; Red lever:1*2,3*-1");
    }

    #[test]
    fn mistakes_are_named() {
        let cases = [
            ("1:1,2", WiringError::Missing(2)),
            ("1:1; 1:", WiringError::Twice("1".into())),
            ("A:1; A:2", WiringError::Twice("A".into())),
            ("A:1,0,1", WiringError::Amounts("A:1,0,1".into())),
            ("A:+1,-1", WiringError::Amounts("A:+1,-1".into())),
            ("0:1", WiringError::NotACell("0".into())),
            ("1:9999", WiringError::NotACell("9999".into())),
            ("A:B", WiringError::NotACell("B".into())),
            ("1:1*", WiringError::NotAnAmount("1*".into())),
            ("1:1*12", WiringError::NotAnAmount("1*12".into())),
            ("A:1,1*2", WiringError::TwoAmounts { press: "A".into(), cell: 1 }),
            ("A:1, B:2", WiringError::NoSemicolon("A:1, B:2".into())),
            ("1,2", WiringError::Amounts("1,2".into())),
            ("A 1,2", WiringError::NoColon("A 1,2".into())),
            (" ; ", WiringError::Empty),
        ];
        for (text, error) in cases {
            assert_eq!(rewritten(text), Err(error));
        }
    }

    #[test]
    fn what_does_less_than_it_seems_to_is_warned_of() {
        let mut warnings = Vec::new();
        read("A:1,1; B:2*2", Some(2), &mut warnings).unwrap();
        let expected = [
            Warning::RepeatedCell { press: "A".into(), cell: 1 },
            Warning::FullCircle { press: "B".into(), cell: 2, colors: 2 },
        ];
        assert_eq!(warnings, expected);
    }
}
