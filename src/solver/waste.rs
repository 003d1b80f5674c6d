//! Why a clear took more than the minimum.
//!
//! There are only two ways to waste moves: presses that come full circle on one cell, and a quiet
//! pattern hidden in the rest. So `cancelled + quiet_saving = moves − minimum`, always.

use crate::puzzle::{Cell, Presses, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Waste {
    /// How often each cell was pressed.
    pub times: Vec<usize>,
    /// What is left once presses that cancel are taken out.
    pub kept: Presses,
    /// Added to `kept`, this gives `shortest`.
    pub quiet: Presses,
    pub shortest: Presses,
}

impl Waste {
    /// `moves` and `shortest` must clear the same board.
    pub fn new(rules: &Rules, moves: impl Iterator<Item = Cell>, shortest: &Presses) -> Self {
        let mut times = vec![0; rules.cell_and_switch_count()];
        let mut kept = rules.no_presses();
        for cell in moves {
            times[cell.index()] += 1;
            kept.add(cell);
        }
        // Presses that are already as few as can be are not traded for others.
        let shortest = if kept.count() <= shortest.count() { &kept } else { shortest }.clone();
        Self { quiet: shortest.clone().minus(&kept), times, kept, shortest }
    }

    pub fn moves(&self) -> usize {
        self.times.iter().sum()
    }

    pub fn cancelled(&self) -> usize {
        self.moves() - self.kept.count()
    }

    pub fn quiet_saving(&self) -> usize {
        self.kept.count() - self.shortest.count()
    }
}
