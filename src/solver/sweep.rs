//! Solves the classic game by sweeping.
//!
//! Once a row's presses are made, only the press below a lit cell can still put it out. So the top
//! row's presses `t` decide all others, and leave `r + C t` in the bottom row, where `r` is what a
//! plain sweep leaves. The system shrinks from one unknown a cell to one a column.

use std::mem;

use super::Witness;
use super::dense::violated_by;
use crate::algebra::{Factored, Generator, Vector};
use crate::puzzle::{Board, Cell, Presses, Rectangle};

#[derive(Debug)]
pub(super) struct Sweeper {
    rectangle: Rectangle,
    top_to_bottom: Factored,
}

/// The presses of a sweep, row by row, and the bottom row that they leave.
struct Swept {
    presses: Vec<Vector>,
    remainder: Vector,
}

impl Sweeper {
    pub fn new(rectangle: Rectangle) -> Self {
        let width = rectangle.width;
        // C is a polynomial in the matrix M that adds a row's side neighbors, so it commutes with M.
        // Unit j+1 is M·(unit j) + unit j−1, and the columns of C follow the same recurrence.
        let mut column = sweep(&dark_rows(rectangle), Vector::unit(2, width, 0)).remainder;
        let mut before = Vector::zero(2, width);
        let mut columns = Vec::with_capacity(width);
        for _ in 0..width {
            columns.push(column.clone());
            before.add_beside(&column);
            mem::swap(&mut before, &mut column);
        }
        Self { rectangle, top_to_bottom: Factored::new(columns) }
    }

    /// The matrix C.
    pub fn top_to_bottom(&self) -> &Factored {
        &self.top_to_bottom
    }

    pub fn quiet_patterns(&self) -> impl Iterator<Item = Generator> + '_ {
        let tops = self.top_to_bottom.kernel().iter();
        tops.map(|top| Generator {
            vector: Vector::join(2, &self.quiet_rows(&top.vector)),
            order: 2,
        })
    }

    pub fn any_solution(&self, change: &Vector) -> Result<Vector, Witness> {
        let rows = self.rectangle.rows(change);
        let remainder = sweep(&rows, Vector::zero(2, self.rectangle.width)).remainder;
        match self.top_to_bottom.preimage(&remainder) {
            Some(top) => Ok(Vector::join(2, &sweep(&rows, top).presses)),
            None => {
                // C is symmetric. The remainder lies in the bottom row, so the quiet pattern that
                // it violates is turned upside down.
                let mut pattern = self.quiet_rows(violated_by(&self.top_to_bottom, &remainder));
                pattern.reverse();
                Err(Witness(Vector::join(2, &pattern)))
            }
        }
    }

    fn quiet_rows(&self, top: &Vector) -> Vec<Vector> {
        sweep(&dark_rows(self.rectangle), top.clone()).presses
    }
}

fn dark_rows(rectangle: Rectangle) -> Vec<Vector> {
    vec![Vector::zero(2, rectangle.width); rectangle.height]
}

/// Presses `top` in the first row, then under whatever is lit.
fn sweep(rows: &[Vector], top: Vector) -> Swept {
    let mut presses: Vec<Vector> = Vec::with_capacity(rows.len());
    let mut pressed = top;
    for row in rows {
        let mut still_lit = row.clone();
        still_lit.add(&pressed);
        still_lit.add_beside(&pressed);
        if let Some(above) = presses.last() {
            still_lit.add(above);
        }
        presses.push(mem::replace(&mut pressed, still_lit));
    }
    Swept { presses, remainder: pressed }
}

/// A whole sweep of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sweep {
    pub presses: Presses,
    /// The bottom row that it leaves.
    pub left: Board,
}

impl Sweep {
    /// The sweep with no press in the top row.
    pub fn plain(rectangle: Rectangle, board: &Board) -> Self {
        Self::from_top(rectangle, board, &Presses(Vector::zero(2, rectangle.width)))
    }

    /// The sweep that begins with `top`, which is one row long.
    pub fn from_top(rectangle: Rectangle, board: &Board, top: &Presses) -> Self {
        let Swept { presses, remainder } = sweep(&rectangle.rows(&board.0), top.0.clone());
        Self { presses: Presses(Vector::join(2, &presses)), left: Board(remainder) }
    }

    pub fn clears(&self) -> bool {
        self.left.0.is_zero()
    }
}

/// The cells under the topmost lit row: none when that is the bottom row, or the board is dark.
pub(crate) fn next_sweep(rectangle: Rectangle, board: &Board) -> Vec<Cell> {
    (1..rectangle.height)
        .map(|below| {
            let lit = rectangle.row(&board.0, below - 1);
            lit.support().map(|column| rectangle.cell(below, column)).collect::<Vec<_>>()
        })
        .find(|cells| !cells.is_empty())
        .unwrap_or_default()
}
