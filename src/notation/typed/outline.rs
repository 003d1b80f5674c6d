//! Finds the shape that the rows of a typed board make.

use std::collections::HashMap;

use super::cells::{Row, Table};
use super::symbols::HOLE;
use super::{TypedError, TypedOptions};
use crate::notation::Warning;
use crate::puzzle::{MAX_CLASSIC_SIDE, MAX_VARIANT_CELLS, PuzzleError, Shape, ShapeName};

impl Table {
    /// Takes out the gaps, and folds a board that is on one line.
    pub fn shape(&mut self, options: &TypedOptions) -> Result<Shape, TypedError> {
        let blocks = self.rows.split(|row| row.cells.is_empty()).filter(|rows| !rows.is_empty());
        let blocks: Vec<_> = blocks.map(|rows| (rows[0].line, rows.len())).collect();
        self.rows.retain(|row| !row.cells.is_empty());
        if let [only] = &self.rows[..] {
            self.rows = folded(only, options)?;
        }
        let shape = outline(&self.rows, options.shape)?;
        let (width, height) = shape.size();
        if let Some((wanted_width, wanted_height)) = options.size {
            let is_wanted = options.shape.sized(wanted_width, wanted_height).size() == shape.size();
            return if is_wanted { Ok(shape) } else { Err(TypedError::Size) };
        }
        // Blocks of rows may be several boards. Other shapes, and wirings, fit only one number of rows.
        let is_one_board = width == height
            || blocks.len() == self.rows.len()
            || !shape.name().is_rectangular()
            || options.rule.wired_cell_count() == Some(shape.cell_count());
        if let ([(_, first_height), (line, _), ..], false) = (&blocks[..], is_one_board) {
            if blocks.iter().all(|(_, height)| height == first_height) {
                return Err(TypedError::Blocks { count: blocks.len(), width, height });
            }
            self.warnings.push(Warning::Gap(*line));
        }
        Ok(shape)
    }
}

fn outline(rows: &[Row], name: ShapeName) -> Result<Shape, TypedError> {
    let width = rows.first().ok_or(TypedError::Empty)?.cells.len();
    if name.is_rectangular() {
        check_rectangular(rows)?;
    }
    let mut shape = match name {
        ShapeName::Cube => Shape::Cube { side: width.div_ceil(4) },
        name => name.sized(width, rows.len()),
    };
    if name == ShapeName::Grid && !rows.iter().any(|row| row.cells.contains(&HOLE)) {
        return Ok(shape);
    } else if shape.extent() > MAX_VARIANT_CELLS {
        return Err(PuzzleError::TooManyCells.into());
    }
    for (index, Row { line, cells }) in rows.iter().enumerate() {
        let mut columns = 0..cells.len();
        if let Shape::Grid { holes, .. } = &mut shape {
            holes.extend(columns.filter(|&it| cells[it] == HOLE).map(|column| (index, column)));
            continue;
        }
        let fits = index < shape.row_count()
            && (index + 1 < rows.len() || rows.len() == shape.row_count())
            && cells.len() == shape.row_length(index)
            && columns.all(|column| shape.has_cell(index, column) == (cells[column] != HOLE));
        if !fits {
            return Err(TypedError::Outline { line: *line, shape: name });
        }
    }
    Ok(shape)
}

/// Blames a row that differs from most, which may be the first.
fn check_rectangular(rows: &[Row]) -> Result<(), TypedError> {
    let mut counts = HashMap::new();
    for row in rows {
        *counts.entry(row.cells.len()).or_insert(0) += 1;
    }
    let lengths = rows.iter().rev().map(|row| row.cells.len());
    let expected = lengths.max_by_key(|length| counts[length]).unwrap_or(0);
    match rows.iter().find(|row| row.cells.len() != expected) {
        Some(row) => Err(TypedError::Ragged { line: row.line, found: row.cells.len(), expected }),
        None => Ok(()),
    }
}

/// The rows of a board that is all on one line.
fn folded(only: &Row, options: &TypedOptions) -> Result<Vec<Row>, TypedError> {
    let length = only.cells.len();
    let (width, height) = options.size.unwrap_or((length, 1));
    if width.max(height) > MAX_CLASSIC_SIDE {
        return Err(PuzzleError::SideTooLong.into());
    }
    if options.size.is_none() {
        // A wiring says what each press does, so the rows would change nothing.
        let is_open = !options.rule.is_wiring() && (2..length).any(|it| length.is_multiple_of(it));
        return if is_open { Err(TypedError::OneLine(length)) } else { Ok(vec![only.clone()]) };
    }
    let shape = options.shape.sized(width, height);
    let mut rest = &only.cells[..];
    let mut rows = Vec::new();
    for index in 0..if shape.extent() == 0 { 0 } else { shape.row_count() } {
        let cells = rest.split_off(..shape.row_length(index)).ok_or(TypedError::Size)?;
        rows.push(Row { line: only.line, cells: cells.to_vec() });
    }
    if rest.is_empty() { Ok(rows) } else { Err(TypedError::Size) }
}
