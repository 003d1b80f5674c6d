//! Finds the shape that the rows of a typed board make.

use std::collections::HashMap;

use super::symbols::HOLE;
use super::{TypedError, TypedOptions};
use crate::notation::Warning;
use crate::puzzle::{MAX_CLASSIC_SIDE, MAX_VARIANT_CELLS, PuzzleError, Rule, Shape, ShapeName};

#[derive(Clone, Copy)]
pub(super) struct RowSize {
    pub line: usize,
    pub length: usize,
    pub follows_gap: bool,
}

/// The places of a board in reading order, holes included.
#[derive(Default)]
pub(super) struct Places {
    pub values: Vec<u8>,
    pub rows: Vec<RowSize>,
}

impl Places {
    pub fn shape(
        &mut self,
        options: &TypedOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Shape, TypedError> {
        if let [only] = self.rows[..] {
            let row = |length| RowSize { length, follows_gap: false, ..only };
            self.rows = fold(only.length, options)?.into_iter().map(row).collect();
        }
        let shape = self.outline(options.shape)?;
        let wanted = options.size.map(|(width, height)| options.shape.sized(width, height).size());
        if wanted != Some(shape.size()) {
            self.check_blocks(&shape, &options.rule, warnings)?;
            if wanted.is_some() {
                return Err(TypedError::Size);
            }
        }
        Ok(shape)
    }

    /// Blames a row whose length does not suit the shape.
    pub fn misfit(&self, shape: ShapeName) -> Option<TypedError> {
        match self.outline(shape) {
            Err(error @ TypedError::Ragged { .. }) => Some(error),
            Err(error @ TypedError::Outline { .. }) if shape == ShapeName::Hex => Some(error),
            _ => None,
        }
    }

    /// Gaps between blocks of rows may mean that there are several boards.
    fn check_blocks(
        &self,
        shape: &Shape,
        rule: &Rule,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), TypedError> {
        let blocks: Vec<&[RowSize]> = self.rows.chunk_by(|_, next| !next.follows_gap).collect();
        let [first, second, ..] = blocks[..] else { return Ok(()) };
        let (width, height) = shape.size();
        let is_double_spaced = blocks.len() == self.rows.len();
        // Other shapes, and wirings, fit only one number of rows.
        let is_certain =
            !shape.name().is_rectangular() || rule.wired_cell_count() == Some(shape.cell_count());
        if is_double_spaced || is_certain || width == height {
            return Ok(());
        }
        if blocks.iter().all(|block| block.len() == first.len()) {
            return Err(TypedError::Blocks { count: blocks.len(), width, height });
        }
        warnings.push(Warning::Gap(second[0].line));
        Ok(())
    }

    fn outline(&self, name: ShapeName) -> Result<Shape, TypedError> {
        let width = self.rows.first().map_or(0, |row| row.length);
        if width == 0 {
            return Err(TypedError::Empty);
        }
        if name.is_rectangular() {
            self.check_rectangular()?;
        }
        let mut shape = match name {
            ShapeName::Cube => Shape::Cube { side: width.div_ceil(4) },
            name => name.sized(width, self.rows.len()),
        };
        let has_holes = self.values.contains(&HOLE);
        if (has_holes || name != ShapeName::Grid) && shape.extent() > MAX_VARIANT_CELLS {
            return Err(PuzzleError::TooManyCells.into());
        }
        match &mut shape {
            Shape::Grid { holes, .. } if has_holes => {
                let indices = (0..self.values.len()).filter(|&index| self.values[index] == HOLE);
                holes.extend(indices.map(|index| (index / width, index % width)));
            }
            Shape::Grid { .. } => {}
            other => self.check_fits(other)?,
        }
        Ok(shape)
    }

    fn check_fits(&self, shape: &Shape) -> Result<(), TypedError> {
        let mut rest = &self.values[..];
        for (index, row) in self.rows.iter().enumerate() {
            let is_last = index + 1 == self.rows.len();
            let has_its_holes = || {
                (0..row.length)
                    .all(|column| shape.has_cell(index, column) == (rest[column] != HOLE))
            };
            let fits = index < shape.row_count()
                && (!is_last || self.rows.len() == shape.row_count())
                && row.length == shape.row_length(index)
                && has_its_holes();
            if !fits {
                return Err(TypedError::Outline { line: row.line, shape: shape.name() });
            }
            rest = &rest[row.length..];
        }
        Ok(())
    }

    /// Blames a row that differs from most, which may be the first.
    fn check_rectangular(&self) -> Result<(), TypedError> {
        let mut counts = HashMap::new();
        for row in &self.rows {
            *counts.entry(row.length).or_insert(0) += 1;
        }
        let lengths = self.rows.iter().rev().map(|row| row.length);
        let expected = lengths.max_by_key(|length| counts[length]).unwrap_or(0);
        match self.rows.iter().find(|row| row.length != expected) {
            Some(row) => Err(TypedError::Ragged { line: row.line, found: row.length, expected }),
            None => Ok(()),
        }
    }
}

/// The lengths of the rows of a board that is all on one line.
fn fold(length: usize, options: &TypedOptions) -> Result<Vec<usize>, TypedError> {
    let Some((width, height)) = options.size else {
        let could_be_folded = (2..length).any(|width| length.is_multiple_of(width));
        // A wiring says what each press does, so the rows would change nothing.
        if could_be_folded && !options.rule.is_wiring() {
            return Err(TypedError::OneLine(length));
        }
        return Ok(vec![length]);
    };
    if width.max(height) > MAX_CLASSIC_SIDE {
        return Err(PuzzleError::SideTooLong.into());
    }
    let shape = options.shape.sized(width, height);
    let rows = if shape.extent() == 0 { 0 } else { shape.row_count() };
    let lengths: Vec<_> = (0..rows).map(|row| shape.row_length(row)).collect();
    if rows > 0 && lengths.iter().sum::<usize>() == length {
        Ok(lengths)
    } else {
        Err(TypedError::Size)
    }
}
