//! An attempt as its chart sees it, and the hints that the chart gives.

use std::sync::Arc;

use crate::deduction::{CellSet, Charted, Deduction, Position, Source};
use crate::puzzle::{Cell, Presses};

#[derive(Clone, Debug)]
pub(crate) struct ChartState {
    pub charted: Arc<Charted>,
    /// It knows only what the player can see.
    pub position: Position,
    pub ruled_out: CellSet,
    pressed: Presses,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ChartHint {
    /// Only what kind of step is next. It is free.
    Kind(Option<Deduction>),
    /// Only that an earlier step is wrong. It is free too.
    Astray,
    Facts(Deduction),
    Conclusion(Deduction),
    /// The presses and the crosses that the chart's solution does not have.
    Mistakes(CellSet),
    /// Nothing follows from an unfair chart, so here is a press of its solution.
    Guess(Cell),
}

impl ChartState {
    pub(super) fn new(charted: Arc<Charted>, pressed: &Presses, ruled_out: CellSet) -> Self {
        Self {
            position: charted.position(pressed, ruled_out),
            charted,
            ruled_out,
            pressed: pressed.clone(),
        }
    }

    /// A lock lets back a press that was made before the chart was shown.
    pub fn allows_press(&self, cell: Cell) -> bool {
        !self.ruled_out.contains(cell)
            && (self.pressed.contains(cell) || !self.charted.chart.is_locked(cell))
    }

    pub fn allows_cross(&self, cell: Cell) -> bool {
        self.ruled_out.contains(cell) || self.position.open().contains(cell)
    }

    /// The open cells of a number or a line that needs no more presses.
    pub fn spare_cells(&self, source: Source) -> CellSet {
        let is_count = matches!(source, Source::Number(_) | Source::Line(_));
        let spent = self.position.fact(source).filter(|fact| is_count && fact.need == 0);
        spent.map(|fact| fact.open).unwrap_or_default()
    }

    /// The presses from here to the chart's solution.
    pub(super) fn rest(&self) -> Presses {
        self.charted.solution.clone().minus(&self.pressed)
    }

    pub(super) fn is_wrong_press(&self, cell: Cell) -> bool {
        self.pressed.times(cell) >= self.charted.solution.times(cell)
    }

    fn is_overpressed(&self, cell: Cell) -> bool {
        self.pressed.times(cell) > self.charted.solution.times(cell)
    }

    pub(super) fn mistakes(&self) -> CellSet {
        let rest = self.rest();
        rest.moves()
            .filter(|&cell| self.ruled_out.contains(cell) || self.is_overpressed(cell))
            .collect()
    }

    pub(super) fn first_hint(&self) -> ChartHint {
        if self.mistakes().is_empty() {
            ChartHint::Kind(self.position.next_deduction())
        } else {
            ChartHint::Astray
        }
    }

    /// `None` after the last.
    pub(super) fn hint_after(&self, hint: &ChartHint) -> Option<ChartHint> {
        match hint {
            ChartHint::Astray => Some(ChartHint::Mistakes(self.mistakes())),
            ChartHint::Kind(Some(step)) => Some(ChartHint::Facts(step.clone())),
            ChartHint::Kind(None) => self.rest().moves().next().map(ChartHint::Guess),
            ChartHint::Facts(step) => Some(ChartHint::Conclusion(step.clone())),
            ChartHint::Conclusion(_) | ChartHint::Mistakes(_) | ChartHint::Guess(_) => None,
        }
    }

    /// The crosses and then the presses that a deduction calls for.
    pub(super) fn steps_for(&self, deduction: &Deduction) -> [Vec<Cell>; 2] {
        let most = self.pressed.vector.modulus() - 1;
        let mut crosses = Vec::new();
        let mut presses = Vec::new();
        for &(cell, times) in &deduction.settled {
            presses.extend(vec![cell; times.into()]);
            if self.pressed.times(cell) + times < most {
                crosses.push(cell);
            }
        }
        [crosses, presses]
    }

    /// Each press that the solution does not have, as often as it is one too many.
    pub(super) fn wrong_presses(&self) -> Vec<Cell> {
        let excess =
            |cell| self.pressed.times(cell).saturating_sub(self.charted.solution.times(cell));
        self.pressed.cells().flat_map(|cell| vec![cell; excess(cell).into()]).collect()
    }
}
