//! The sweep: once a row's presses are made, only the press below a lit cell can still put it out.
//! So the top row's presses decide all others.

use std::mem;

use crate::algebra::words::{self, Word};
use crate::algebra::{Path, Vector};
use crate::puzzle::{Board, Cell, Presses, Rectangle};

/// Presses `top` in the first row, then under whatever is lit, and returns the bottom row that is
/// left. `pressed` sees each row's presses, after the number of its first cell. No board is a dark one.
#[inline]
fn run(
    Rectangle { width, height }: Rectangle,
    board: Option<&Vector>,
    top: Vec<Word>,
    mut pressed: impl FnMut(usize, &[Word]),
) -> Vec<Word> {
    let board = board.map(Vector::bits);
    let mut above = words::zeros(width);
    let mut current = top;
    for start in (0..height).map(|row| row * width) {
        pressed(start, &current);
        if let Some(board) = board {
            words::add_from(&mut above, board, start);
        }
        words::add(&mut above, &current);
        Path { width }.add_power::<1>(&mut above, &current);
        mem::swap(&mut above, &mut current);
    }
    current
}

pub(super) fn remainder(rectangle: Rectangle, board: Option<&Vector>, top: Vec<Word>) -> Vec<Word> {
    run(rectangle, board, top, |_, _| {})
}

pub(super) fn sweep(rectangle: Rectangle, board: Option<&Vector>, top: Vec<Word>) -> Sweep {
    let cells = rectangle.width * rectangle.height;
    let mut presses = words::zeros(cells);
    let left = run(rectangle, board, top, |start, row| words::add_at(&mut presses, start, row));
    Sweep {
        presses: Presses::of_cells(Vector::from_bits(presses, cells)),
        left: Board(Vector::from_bits(left, rectangle.width)),
    }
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
        Self::from_top(rectangle, board, &Presses::of_cells(Vector::zero(2, rectangle.width)))
    }

    /// The sweep that begins with `top`, which is one row long.
    pub fn from_top(rectangle: Rectangle, board: &Board, top: &Presses) -> Self {
        sweep(rectangle, Some(&board.0), top.vector.bits().to_vec())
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
