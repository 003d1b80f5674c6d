//! Wirings as text: each press, then the cells that it advances, as in `1:1,2; 2:1,2,3; 3:3`.
//!
//! Stability: scripts and packs hold this form. Cells count from 1 in reading order.

use super::Warning;
use crate::puzzle::{Cell, MAX_VARIANT_CELLS};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WiringError {
    #[error("{0:?} needs a press, a colon, and the cells that it changes, as in 2:1,2,3")]
    NoColon(String),
    #[error(
        "{0:?} in the wiring is not a cell: they count from 1 to the limit of {MAX_VARIANT_CELLS}"
    )]
    NotACell(String),
    #[error("the wiring lists press {0} twice")]
    Twice(usize),
    #[error("the wiring leaves out press {0}: write \"{0}:\" if it changes nothing")]
    Missing(usize),
    #[error("the wiring is empty")]
    Empty,
}

pub(crate) fn read(text: &str) -> Result<Vec<Vec<Cell>>, WiringError> {
    let cell = |text: &str| {
        let number =
            text.trim().parse().ok().filter(|number| (1..=MAX_VARIANT_CELLS).contains(number));
        number
            .map(|number| Cell::new(number - 1))
            .ok_or_else(|| WiringError::NotACell(super::excerpt(text)))
    };
    let mut wiring: Vec<Option<Vec<Cell>>> = Vec::new();
    for entry in text.split([';', '\n']).map(str::trim).filter(|entry| !entry.is_empty()) {
        let (press, reach) =
            entry.split_once(':').ok_or_else(|| WiringError::NoColon(super::excerpt(entry)))?;
        let press = cell(press)?.index();
        let reach = reach
            .split([',', ' ', '\t'])
            .filter(|part| !part.is_empty())
            .map(cell)
            .collect::<Result<Vec<_>, _>>()?;
        let cells = reach.iter().map(|cell| cell.index()).fold(press, usize::max) + 1;
        wiring.resize(wiring.len().max(cells), None);
        if wiring[press].replace(reach).is_some() {
            return Err(WiringError::Twice(press + 1));
        }
    }
    if wiring.is_empty() {
        return Err(WiringError::Empty);
    }
    wiring
        .into_iter()
        .zip(1..)
        .map(|(reach, press)| reach.ok_or(WiringError::Missing(press)))
        .collect()
}

/// The first cell that each press names twice. It may have been meant to change twice.
pub(crate) fn repeats(wiring: &[Vec<Cell>]) -> Vec<Warning> {
    let repeat = |(reach, press): (&Vec<Cell>, usize)| {
        let mut seen = std::collections::HashSet::new();
        let cell = reach.iter().find(|&cell| !seen.insert(cell))?;
        Some(Warning::RepeatedCell { press, cell: cell.index() + 1 })
    };
    wiring.iter().zip(1..).filter_map(repeat).collect()
}

pub(crate) fn write(wiring: &[Vec<Cell>]) -> String {
    let entry = |(reach, press): (&Vec<Cell>, usize)| {
        let cells: Vec<_> = reach.iter().map(|cell| (cell.index() + 1).to_string()).collect();
        format!("{press}:{}", cells.join(","))
    };
    wiring.iter().zip(1..).map(entry).collect::<Vec<_>>().join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_and_order_do_not_matter() {
        assert_eq!(write(&read(" 3 : ;\r\n1:1 2; 2: 1, 2,3;").unwrap()), "1:1,2; 2:1,2,3; 3:");
    }

    #[test]
    fn mistakes_are_named() {
        let cases = [
            ("1:1,2", WiringError::Missing(2)),
            ("1:1; 1:", WiringError::Twice(1)),
            ("1:0", WiringError::NotACell("0".into())),
            ("1:9999", WiringError::NotACell("9999".into())),
            ("1,2", WiringError::NoColon("1,2".into())),
            (" ; ", WiringError::Empty),
        ];
        for (text, error) in cases {
            assert_eq!(read(text), Err(error));
        }
    }
}
