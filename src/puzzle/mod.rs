//! What a puzzle is: its cells, what a press does, and the board to clear.
//!
//! A [`Description`] is plain data that anyone may fill in. [`Rules::new`] checks it once, and
//! everything after that can rely on it.

mod board;
mod chart;
mod description;
mod error;
mod layout;
mod links;
mod names;
mod neighbors;
mod rectangle;
mod rules;
mod shape;
mod states;
mod text;
mod turning;
mod wiring;

pub use board::{Board, Cell, Presses};
pub(crate) use chart::{Chart, ChartError, Clue, MAX_CHART_CELLS, MAX_LINES};
pub(crate) use description::Order;
pub use description::{Description, Rule, Target};
pub use error::PuzzleError;
pub(crate) use layout::{Direction, Layout};
pub(crate) use links::Link;
pub(crate) use names::{RuleName, ShapeName};
pub(crate) use neighbors::{MAX_STAMP_SIDE, lattice_point};
pub(crate) use rectangle::Rectangle;
pub use rules::Rules;
pub(crate) use rules::{Forbidden, MAX_COLORS, MAX_ORDERED_CELLS};
pub use shape::Shape;
pub(crate) use shape::{MAX_CLASSIC_SIDE, MAX_VARIANT_CELLS};
pub(crate) use states::{Appearance, States, StatesError};
pub(crate) use text::is_command;
pub(crate) use turning::{MAX_STOPPED_CELLS, MAX_STOPPED_PRESSES, Run, Turn, Turning};
pub(crate) use wiring::{Effect, MAX_NAME_CHARS, MAX_SWITCHES};
pub use wiring::{Switch, Wiring};

use std::sync::{Arc, OnceLock};

use crate::algebra::Vector;

/// A board together with the rules under which it is to be cleared.
#[derive(Clone, Debug)]
pub struct Puzzle {
    rules: Rules,
    board: Board,
    chart: Option<Arc<Chart>>,
    /// Its share code, once that has been asked for.
    pub(crate) code: OnceLock<Arc<str>>,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.chart == other.chart && self.rules == other.rules
    }
}

impl Eq for Puzzle {}

impl Puzzle {
    /// Makes a puzzle from the value of each cell in reading order, where 0 is dark.
    ///
    /// # Errors
    /// When there is not one value for each cell, or a value is not below the number of colors.
    pub fn new(rules: Rules, values: &[u8]) -> Result<Self, PuzzleError> {
        let cells = rules.cell_count();
        let colors = rules.colors();
        if values.len() != cells {
            return Err(PuzzleError::WrongCellCount { expected: cells, found: values.len() });
        }
        if let Some(&value) = values.iter().find(|&&value| value >= colors) {
            return Err(PuzzleError::ValueOutOfRange { value, colors });
        }
        Ok(Self::from_board(rules, Board(Vector::from_values(colors, values))))
    }

    /// `board` must have been made under `rules`.
    pub(crate) fn from_board(rules: Rules, board: Board) -> Self {
        Self { rules, board, chart: None, code: OnceLock::new() }
    }

    /// Keeps one copy of the rules for both puzzles, if they have the same.
    pub(crate) fn share_rules(&mut self, other: &Self) {
        if self.rules == other.rules {
            self.rules = other.rules.clone();
        }
    }

    /// Whether version 1 of the share code and of the pack can hold it.
    pub(crate) fn fits_version_1(&self) -> bool {
        self.chart.is_none() && self.rules.description().fits_version_1()
    }

    pub(crate) fn all_lit(rules: Rules) -> Self {
        let board = rules.uniform_board(1);
        Self::from_board(rules, board)
    }

    /// What the presses do, and what counts as cleared.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The board at the start.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Replays `presses` and says whether every cell then shows the goal.
    pub fn is_cleared_by(&self, presses: &Presses) -> bool {
        let fits = presses.cell_count == self.rules.cell_count()
            && presses.vector.len() == self.rules.cell_and_switch_count()
            && presses.vector.modulus() == self.rules.colors();
        fits && presses.moves().all(|cell| self.rules.is_pressable(cell))
            && self.rules.is_cleared(&self.rules.after(&self.board, presses))
    }

    /// The same for moves in order, each of which the rules must allow when it is made.
    #[cfg(test)]
    pub(crate) fn is_cleared_in_order(&self, turns: &[Turn]) -> bool {
        let mut board = self.board.clone();
        for (moves_made, &turn) in turns.iter().enumerate() {
            if self.rules.check_turn(&board, moves_made, turn).is_err() {
                return false;
            }
            board = self.rules.after_turns(&board, [turn]);
        }
        self.rules.is_cleared(&board)
    }
}

#[cfg(test)]
mod tests;
