//! An attempt as the sweep sees it.

use super::History;
use crate::puzzle::{Board, Cell, Presses, Rectangle, Rules};
use crate::solver::{Sweep, SweepTable, TableMatch, next_sweep};

#[derive(Clone, Copy)]
pub(crate) struct SweepState<'a> {
    pub table: &'a SweepTable,
    pub rectangle: Rectangle,
    pub(super) rules: &'a Rules,
    pub(super) board: &'a Board,
    pub(super) history: &'a History,
}

impl SweepState<'_> {
    /// The cells under the topmost lit row.
    pub fn next_row(self) -> Vec<Cell> {
        next_sweep(self.rectangle, self.board)
    }

    /// The presses that sweep on from here, if that alone clears the board.
    pub fn clearing(self) -> Option<Presses> {
        let sweep = Sweep::plain(self.rectangle, self.board);
        sweep.clears().then_some(sweep.presses)
    }

    /// The cells of the bottom row that a press in the top row changes, once it has been swept down.
    pub fn reach_below(self, top: Cell) -> Vec<Cell> {
        let pressed = self.rules.scrambled_by(&self.rules.presses([top]));
        let left = Sweep::plain(self.rectangle, &pressed).left;
        left.0
            .support()
            .map(|column| self.rectangle.cell(self.rectangle.height - 1, column))
            .collect()
    }

    /// What the table says about the board, once only its bottom row is lit.
    pub fn table_match(self) -> Option<TableMatch> {
        self.table.read(self.rectangle, self.board)
    }

    /// What the table said to press in the top row, less what has been pressed there since.
    pub fn top_row_to_press(self) -> Option<Presses> {
        let moves: Vec<Cell> = self.history.moves().collect();
        let is_in_top_row = |cell: &Cell| cell.index() < self.rectangle.width;
        let mut latest = moves.into_iter().rev().take_while(is_in_top_row);
        let mut since = self.rules.no_presses();
        loop {
            let before = self.rules.after(self.board, &since);
            if let Some(found) = self.table.read(self.rectangle, &before) {
                let left =
                    found.sum.press.plus(&Presses::of_cells(self.rectangle.row(&since.vector, 0)));
                return (left.count() > 0).then_some(left);
            }
            since.add(latest.next()?);
        }
    }
}
