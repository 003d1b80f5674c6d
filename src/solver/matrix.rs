//! The matrix A of a variant and its kernel, as tables for other programs.
//!
//! Stability: scripts read these fields.

use serde::Serialize;

use super::Solver;
use crate::algebra::{Generator, Vector};
use crate::puzzle::{Cell, Description, MAX_VARIANT_CELLS, Rules};

#[derive(Debug, Serialize)]
pub(crate) struct Matrix {
    modulus: u8,
    /// The press of each column: a cell's number from 1, or a switch's name.
    columns: Vec<String>,
    /// A row for each cell.
    pub matrix: Vec<Vec<u8>>,
    /// Each row is an x with A x = 0.
    pub kernel: Vec<Vec<u8>>,
    /// How many multiples of each row of the kernel it takes to make every such x once. With a prime
    /// modulus that is the modulus, and the rows are a basis.
    kernel_orders: Vec<u8>,
}

impl Matrix {
    /// `None` for more cells than a variant may have, which only the classic game can.
    pub fn new(rules: &Rules) -> Option<Self> {
        if rules.cell_count() > MAX_VARIANT_CELLS {
            return None;
        }
        // A goal of any color would add its own unknown.
        let plain = Rules::new(Description { target: None, ..rules.description().clone() }).ok()?;
        let solver = Solver::new(&plain);
        let presses: Vec<Cell> = rules.pressable().collect();
        let columns: Vec<Vector> = presses.iter().map(|&press| rules.column(press)).collect();
        let row = |cell: Cell| columns.iter().map(|column| column.get(cell.index())).collect();
        let kernel_row = |generator: &Generator| {
            presses.iter().map(|press| generator.vector.get(press.index())).collect()
        };
        Some(Self {
            modulus: rules.colors(),
            columns: presses.iter().map(|&press| rules.press_name(press)).collect(),
            matrix: rules.cells().map(row).collect(),
            kernel: solver.quiet().iter().rev().map(kernel_row).collect(),
            kernel_orders: solver.quiet().iter().rev().map(|generator| generator.order).collect(),
        })
    }

    /// Only numbers, with no heading, so that `numpy.loadtxt` takes it as it is.
    pub fn csv(rows: &[Vec<u8>]) -> String {
        let line =
            |row: &Vec<u8>| row.iter().map(u8::to_string).collect::<Vec<_>>().join(",") + "\n";
        rows.iter().map(line).collect()
    }
}
