//! `starsout info`.

use std::io::Write;

use serde::Serialize;

use super::arguments::Format;
use super::{Exit, Failure, readable, write_json};
use crate::notation::rows::digit;
use crate::puzzle::Rules;
use crate::solver::{Solver, TableKind};

/// Nobody reads a wider table.
const MAX_TABLE_COLUMNS: usize = 64;

#[derive(Serialize)]
struct Report {
    cells: usize,
    nullity: Option<usize>,
    solutions: String,
    sweep: Option<Vec<SweepRow>>,
}

#[derive(Serialize)]
struct SweepRow {
    left: String,
    press: String,
}

pub(super) fn run(rules: &Rules, format: Format, out: &mut dyn Write) -> Result<Exit, Failure> {
    let solver = Solver::new(rules);
    let is_narrow = rules.rectangle().is_some_and(|rectangle| rectangle.width <= MAX_TABLE_COLUMNS);
    let table = is_narrow.then(|| solver.sweep_table()).flatten();
    let sweep = table.as_ref().map(|table| {
        let rows = table.rows.iter();
        rows.map(|row| SweepRow {
            left: row.left.values().map(digit).collect(),
            press: row.press.values().map(digit).collect(),
        })
        .collect()
    });
    let report = Report {
        cells: rules.cell_count(),
        nullity: solver.nullity(),
        solutions: solver.solution_count().to_string(),
        sweep,
    };
    if format == Format::Json {
        write_json(out, &report)?;
        return Ok(Exit::Done);
    }

    writeln!(out, "Cells: {}", report.cells)?;
    if let Some(nullity) = report.nullity {
        writeln!(out, "Nullity: {nullity}")?;
    }
    writeln!(
        out,
        "Solutions of each board that can be cleared: {}",
        readable(solver.solution_count())
    )?;
    let advice = match table.map(|table| table.kind) {
        None => return Ok(Exit::Done),
        Some(TableKind::AlwaysClears) => "Sweeping clears every board that can be cleared.",
        Some(TableKind::EveryRemainder) => {
            "Sweep, find what is left, press its top row, and sweep again."
        }
        Some(TableKind::PerLight) => {
            "Sweep, press the top row of each light that is left, and sweep again."
        }
        Some(TableKind::Basis) => {
            "Sweep, press the top row of each line whose first light is left, and sweep again."
        }
    };
    writeln!(out, "\n{advice}")?;
    for SweepRow { left, press } in report.sweep.iter().flatten() {
        writeln!(out, "  left {left}  press {press}")?;
    }
    Ok(Exit::Done)
}
