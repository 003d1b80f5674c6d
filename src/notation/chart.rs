//! A chart as packs and JSON spell it. Cells are numbered from 0 in reading order.
//!
//! Stability: players' packs and scripts hold this form.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cell, Chart, Clue};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct StoredChart {
    locks: Vec<usize>,
    clouds: Vec<usize>,
    numbers: Vec<Number>,
    lines: Vec<Line>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fog: Vec<usize>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Number {
    cell: usize,
    presses: usize,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    cells: Vec<usize>,
    presses: usize,
}

impl From<&Chart> for StoredChart {
    fn from(chart: &Chart) -> Self {
        let clouds = chart.clouds.iter().map(|cell| cell.index()).collect();
        let fog = chart.fog.iter().map(|cell| cell.index()).collect();
        let mut stored = Self { clouds, fog, ..Self::default() };
        for clue in &chart.clues {
            match *clue {
                Clue::Lock(cell) => stored.locks.push(cell.index()),
                Clue::Number { cell, presses } => {
                    stored.numbers.push(Number { cell: cell.index(), presses })
                }
                Clue::Line { ref cells, presses } => {
                    stored.lines.push(Line {
                        cells: cells.iter().map(|cell| cell.index()).collect(),
                        presses,
                    });
                }
            }
        }
        stored
    }
}

impl From<StoredChart> for Chart {
    fn from(stored: StoredChart) -> Self {
        let locks = stored.locks.into_iter().map(Cell::new).map(Clue::Lock);
        let number = |Number { cell, presses }| Clue::Number { cell: Cell::new(cell), presses };
        let line = |Line { cells, presses }| Clue::Line {
            cells: cells.into_iter().map(Cell::new).collect(),
            presses,
        };
        let numbers = stored.numbers.into_iter().map(number);
        let lines = stored.lines.into_iter().map(line);
        Self {
            clues: locks.chain(numbers).chain(lines).collect(),
            clouds: stored.clouds.into_iter().map(Cell::new).collect(),
            fog: stored.fog.into_iter().map(Cell::new).collect(),
        }
    }
}
