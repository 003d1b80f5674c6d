//! `starsout info`.

use serde::Serialize;

use super::arguments::{Format, Info, MatrixPart};
use super::{Exit, Failure, Streams, readable, write_json};
use crate::notation::rows::digit;
use crate::puzzle::MAX_VARIANT_CELLS;
use crate::solver::{Matrix, Solver, TableKind};

/// Nobody reads a wider table.
const MAX_TABLE_COLUMNS: usize = 64;

#[derive(Serialize)]
struct Report {
    cells: usize,
    nullity: Option<usize>,
    solutions: String,
    sweep: Option<Vec<SweepRow>>,
    #[serde(flatten)]
    matrix: Option<Matrix>,
}

#[derive(Serialize)]
struct SweepRow {
    left: String,
    press: String,
}

pub(super) fn run(options: &Info, streams: &mut Streams) -> Result<Exit, Failure> {
    let rules = &options.variant.rules(streams)?;
    if rules.turning().stops {
        return Err(Failure::bad_input(
            "these figures hold only for dials that wrap: leave out --stops, or use `solve`",
        ));
    }
    let format = options.json.format();
    let too_large =
        || Failure::bad_input(format!("--matrix is limited to {MAX_VARIANT_CELLS} cells"));
    let matrix = options.matrix.map(|_| Matrix::new(rules).ok_or_else(too_large)).transpose()?;
    if let (Some(matrix), Some(part), Format::Text) = (&matrix, options.matrix, format) {
        return write_csv(matrix, part, streams);
    }
    let out = &mut *streams.out;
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
        matrix,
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

/// One table only, since a second under it would be read as more rows of the first.
fn write_csv(matrix: &Matrix, part: MatrixPart, streams: &mut Streams) -> Result<Exit, Failure> {
    let rows = match part {
        MatrixPart::A => &matrix.matrix,
        MatrixPart::Kernel => &matrix.kernel,
    };
    write!(streams.out, "{}", Matrix::csv(rows))?;
    streams.out.flush()?;
    match part {
        _ if matrix.kernel.is_empty() => {
            streams.say("the kernel holds only 0, so its basis has no rows")
        }
        MatrixPart::A => streams.say("this is A; `--matrix kernel` prints a basis of its kernel"),
        MatrixPart::Kernel => {}
    }
    Ok(Exit::Done)
}
