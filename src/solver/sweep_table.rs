//! The sweep table: for what a sweep leaves in the bottom row, what to press in the top row.

use std::ops::ControlFlow;

use super::Sweep;
use crate::algebra::{Effort, Factored, Generator, Vector, lightest, walk};
use crate::puzzle::{Board, Presses, Rectangle};

/// Up to this rank every remainder is listed, which makes at most 15 rows.
const MAX_LISTED_RANK: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableKind {
    /// A sweep leaves nothing, so there are no rows.
    AlwaysClears,
    /// One row for each remainder that occurs.
    EveryRemainder,
    /// One row for each light of the bottom row. The rows add.
    PerLight,
    /// A basis of the remainders. A row applies when its first light is lit, and the rows add.
    Basis,
}

/// Both parts are one row long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableRow {
    pub left: Board,
    pub press: Presses,
}

#[derive(Clone, Debug)]
pub(crate) struct SweepTable {
    pub kind: TableKind,
    pub rows: Vec<TableRow>,
}

/// What the table says about one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableMatch {
    /// The indices of the rows that apply.
    pub rows: Vec<usize>,
    pub sum: TableRow,
}

impl SweepTable {
    pub(super) fn new(top_to_bottom: &Factored) -> Self {
        let basis = top_to_bottom.image();
        let kind = if basis.is_empty() {
            TableKind::AlwaysClears
        } else if top_to_bottom.kernel().is_empty() {
            TableKind::PerLight
        } else if basis.len() <= MAX_LISTED_RANK {
            TableKind::EveryRemainder
        } else {
            TableKind::Basis
        };
        let remainders =
            if kind == TableKind::EveryRemainder { nonzero_sums(basis) } else { basis };
        let row = |left: Vector| {
            // Any top row that works will do, but a short one is easier to remember.
            let any = top_to_bottom.preimage(&left)?;
            let (press, _) = lightest(any, top_to_bottom.kernel(), None, Effort::Work(1 << 12));
            Some(TableRow { left: Board(left), press: Presses::of_cells(press) })
        };
        Self { kind, rows: remainders.into_iter().filter_map(row).collect() }
    }

    /// The rows that apply, once the bottom row and nothing else is lit.
    pub fn read(&self, rectangle: Rectangle, board: &Board) -> Option<TableMatch> {
        let left = Board(rectangle.row(&board.0, rectangle.height - 1));
        (!left.0.is_zero() && left.lit_count() == board.lit_count()).then(|| self.look_up(left))?
    }

    /// The solution that a player gets by sweeping, reading the table, and starting again.
    pub fn solution(&self, rectangle: Rectangle, board: &Board) -> Option<Presses> {
        let plain = Sweep::plain(rectangle, board);
        Some(Sweep::from_top(rectangle, board, &self.look_up(plain.left)?.sum.press).presses)
    }

    fn look_up(&self, left: Board) -> Option<TableMatch> {
        let applies = |row: &TableRow| match self.kind {
            TableKind::EveryRemainder => row.left == left,
            _ => row.left.0.support().next().is_some_and(|first| left.0.get(first) == 1),
        };
        let rows: Vec<usize> =
            (0..self.rows.len()).filter(|&index| applies(&self.rows[index])).collect();
        let nothing = Vector::zero(2, left.0.len());
        let mut sum = TableRow { left: Board(nothing.clone()), press: Presses::of_cells(nothing) };
        for row in rows.iter().map(|&index| &self.rows[index]) {
            sum.left.0.add(&row.left.0);
            sum.press.vector.add(&row.press.vector);
        }
        if sum.left == left { Some(TableMatch { rows, sum }) } else { None }
    }
}

/// In the order of the binary numbers that they spell.
fn nonzero_sums(basis: Vec<Vector>) -> Vec<Vector> {
    let zero = basis[0].times(0);
    let generators: Vec<_> =
        basis.into_iter().map(|vector| Generator { vector, order: 2 }).collect();
    let mut sums = Vec::new();
    walk(zero, &generators, |sum| {
        sums.extend((!sum.is_zero()).then(|| sum.clone()));
        ControlFlow::Continue(())
    });
    sums.sort_by(|a, b| a.values().cmp(b.values()));
    sums
}
