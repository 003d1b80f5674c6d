//! A chart: a few facts about one shortest solution, from which a person can work it out.
//!
//! This is only the data. Whether a chart is true, and whether it is fair, is for `deduction`.

use std::collections::BTreeSet;
use std::fmt;

use super::{Cell, Puzzle, Rules};

/// Past this, a fair chart can take seconds to find.
pub(crate) const MAX_CHART_CELLS: usize = 256;
pub(crate) const MAX_LINES: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Chart {
    pub clues: BTreeSet<Clue>,
    /// The cells whose lights are hidden.
    pub clouds: BTreeSet<Cell>,
    /// The cells on which everything is hidden until a right press beside them.
    pub fog: BTreeSet<Cell>,
}

/// Says how many presses fall on some cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Clue {
    /// None on this cell.
    Lock(Cell),
    /// On the cells whose press reaches this one.
    Number { cell: Cell, presses: usize },
    /// On any cells. Their order is the path that is drawn.
    Line { cells: Vec<Cell>, presses: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ChartError {
    #[error("a chart is limited to {MAX_CHART_CELLS} cells and {MAX_LINES} lines")]
    TooLarge,
    #[error(
        "a chart counts single steps toward one goal in any order, so it has no meaning with amounts, a goal of any color, lit only or toggle"
    )]
    Meaningless,
    #[error("the chart's cloud on cell {} is not on the board", .0.index())]
    StrayCloud(Cell),
    #[error("the chart's fog on cell {} is not on the board", .0.index())]
    StrayFog(Cell),
    #[error("fog is for two colors only")]
    FogNeedsTwoColors,
    #[error(
        "a chart with fog must be fair, and this one takes a guess: clear some fog, or add a clue"
    )]
    UnfairFog,
    #[error("the chart's {0} must name cells of the board, each once")]
    Malformed(Clue),
    #[error("the chart's {0} is false: no shortest solution fits it and the clues before it")]
    False(Clue),
    #[error("the chart leaves too much open to be checked: the search gave up at its {0}")]
    Unchecked(Clue),
}

impl Clue {
    /// The cells that it is drawn on.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Lock(cell) | Self::Number { cell, .. } => std::slice::from_ref(cell),
            Self::Line { cells, .. } => cells,
        }
    }

    /// Numbered from 0, and cut short where there are many.
    pub fn listed_cells(&self) -> String {
        const SHOWN: usize = 16;
        let numbers = self.cells().iter().take(SHOWN).map(|cell| cell.index().to_string());
        let rest = (self.cells().len() > SHOWN).then(|| "…".into());
        numbers.chain(rest).collect::<Vec<_>>().join(", ")
    }
}

/// With cells numbered from 0, as a pack has them.
impl fmt::Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lock(cell) => write!(out, "lock on cell {}", cell.index()),
            Self::Number { cell, presses } => {
                write!(out, "number {presses} on cell {}", cell.index())
            }
            Self::Line { presses, .. } => {
                write!(out, "line of {presses} on cells [{}]", self.listed_cells())
            }
        }
    }
}

impl Chart {
    pub fn is_locked(&self, cell: Cell) -> bool {
        self.clues.contains(&Clue::Lock(cell))
    }

    pub fn toggle(&mut self, clue: Clue) {
        if !self.clues.remove(&clue) {
            self.clues.insert(clue);
        }
    }

    fn check_form(&self, rules: &Rules) -> Result<(), ChartError> {
        rules.check_chartable()?;
        let cell_count = rules.cell_count();
        let lines = self.clues.iter().filter(|clue| matches!(clue, Clue::Line { .. }));
        if lines.count() > MAX_LINES {
            return Err(ChartError::TooLarge);
        }
        if let Some(&cloud) = self.clouds.last().filter(|cell| cell.index() >= cell_count) {
            return Err(ChartError::StrayCloud(cloud));
        }
        if let Some(&fog) = self.fog.last().filter(|cell| cell.index() >= cell_count) {
            return Err(ChartError::StrayFog(fog));
        }
        if !self.fog.is_empty() && rules.colors() > 2 {
            return Err(ChartError::FogNeedsTwoColors);
        }
        for clue in &self.clues {
            let cells: BTreeSet<_> = clue.cells().iter().collect();
            // A switch has no light for a number to stand on.
            let end = if matches!(clue, Clue::Number { .. }) {
                cell_count
            } else {
                rules.cell_and_switch_count()
            };
            let is_on_board = cells.last().is_some_and(|last| last.index() < end);
            if !is_on_board || cells.len() < clue.cells().len() {
                return Err(ChartError::Malformed(clue.clone()));
            }
            if let &Clue::Number { presses, .. } | &Clue::Line { presses, .. } = clue
                && presses > rules.cell_and_switch_count() * usize::from(super::MAX_COLORS)
            {
                return Err(ChartError::False(clue.clone()));
            }
        }
        Ok(())
    }
}

impl Rules {
    /// Whether its puzzles can have charts.
    pub(crate) fn check_chartable(&self) -> Result<(), ChartError> {
        if self.cell_and_switch_count() > MAX_CHART_CELLS {
            Err(ChartError::TooLarge)
        } else if self.has_amounts()
            || self.description().wants_all_same()
            || self.order().is_some()
            || !self.turning().is_usual()
            || self.description().appearance() != super::Appearance::Stars
        {
            Err(ChartError::Meaningless)
        } else {
            Ok(())
        }
    }
}

impl Puzzle {
    /// The chart that the puzzle carries, which is shown throughout its play.
    pub(crate) fn chart(&self) -> Option<&Chart> {
        self.chart.as_deref()
    }

    pub(crate) fn is_clouded(&self, cell: Cell) -> bool {
        self.chart().is_some_and(|chart| chart.clouds.contains(&cell))
    }

    pub(crate) fn is_fogged(&self, cell: Cell) -> bool {
        self.chart().is_some_and(|chart| chart.fog.contains(&cell))
    }

    pub(crate) fn has_fog(&self) -> bool {
        self.chart().is_some_and(|chart| !chart.fog.is_empty())
    }

    /// Whether a cloud or fog hides this light at the start.
    pub(crate) fn hides(&self, cell: Cell) -> bool {
        self.is_clouded(cell) || self.is_fogged(cell)
    }

    pub(crate) fn with_chart(&self, chart: Chart) -> Result<Self, ChartError> {
        chart.check_form(&self.rules)?;
        Ok(Self { chart: Some(chart.into()), ..self.without_chart() })
    }

    pub(crate) fn without_chart(&self) -> Self {
        Self::from_board(self.rules.clone(), self.board.clone())
    }
}
