//! Reads boards as people type and save them.
//!
//! Text becomes rows, rows become cells, and the cells' symbols become values. Each stage refuses
//! what it would have to guess at.
//!
//! Stability: scripts and packs rely on this, so what it reads today it must always read.

mod cells;
mod error;
mod lines;
mod symbols;

use cells::Spacing;
pub(crate) use error::TypedError;
use symbols::{HOLE, Symbols};

use crate::puzzle::{
    Description, MAX_CLASSIC_SIDE, MAX_VARIANT_CELLS, Puzzle, PuzzleError, Rule, Rules, Shape,
    ShapeName,
};

/// What the text of a board does not say.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub shape: ShapeName,
    pub rule: Rule,
    pub colors: u8,
    pub goal: u8,
    /// The size that the board must have. It folds a board that is on one line.
    pub size: Option<(usize, usize)>,
    pub lit: Option<String>,
}

impl Default for Reading {
    fn default() -> Self {
        Self { shape: ShapeName::Grid, rule: Rule::Plus, colors: 2, goal: 0, size: None, lit: None }
    }
}

/// The places of a board in reading order, holes included.
struct Places {
    values: Vec<u8>,
    /// Each row's line and length.
    rows: Vec<(usize, usize)>,
}

impl Reading {
    /// How to read back the rows that were written for a puzzle under these rules.
    pub fn of(rules: &Rules) -> Self {
        let Description { shape, rule, colors, goal } = rules.description().clone();
        Self { shape: shape.name(), rule, colors, goal, size: Some(shape.size()), lit: None }
    }

    pub fn rules(&self, shape: Shape) -> Result<Rules, TypedError> {
        if let Rule::Wired(wiring) = &self.rule
            && wiring.len() != shape.cell_count()
        {
            return Err(TypedError::Wiring { cells: shape.cell_count(), presses: wiring.len() });
        }
        Ok(Rules::new(Description {
            shape,
            rule: self.rule.clone(),
            colors: self.colors,
            goal: self.goal,
        })?)
    }

    pub fn read(&self, text: &str) -> Result<Puzzle, TypedError> {
        if !(2..=6).contains(&self.colors) {
            return Err(PuzzleError::Colors(self.colors).into());
        }
        let mut places = self.places(text)?;
        if let [(line, length)] = places.rows[..] {
            places.rows = self.fold(length)?.into_iter().map(|length| (line, length)).collect();
        }
        let shape = self.outline(&places)?;
        if self
            .size
            .is_some_and(|(width, height)| shape.size() != self.shape.sized(width, height).size())
        {
            return Err(TypedError::Size);
        }
        places.values.retain(|&value| value != HOLE);
        Ok(Puzzle::new(self.rules(shape)?, &places.values)?)
    }

    fn places(&self, text: &str) -> Result<Places, TypedError> {
        let (all, has_title) = lines::rows(text)?;
        // A line of text among the rows would otherwise be reported as a heap of strange cells.
        let sample: Vec<_> = all.iter().filter(|row| !row.is_empty()).take(4).copied().collect();
        let spacing = Spacing::of(&all);
        let rows: Vec<_> = all.into_iter().filter(|row| spacing.counts(row)).collect();
        if let Some(first) = rows.first().filter(|first| has_title && first.is_empty()) {
            return Err(TypedError::GapOrRow(first.line));
        }
        let longest = match self.size {
            Some((width, height)) if rows.len() == 1 => {
                width.min(MAX_CLASSIC_SIDE) * height.min(MAX_CLASSIC_SIDE)
            }
            _ => 0,
        }
        .max(MAX_CLASSIC_SIDE);
        if rows.len() > MAX_CLASSIC_SIDE {
            return Err(PuzzleError::SideTooLong.into());
        }
        let (mut symbols, mut places) =
            (Symbols::default(), Places { values: Vec::new(), rows: Vec::new() });
        for (index, row) in rows.iter().enumerate() {
            if index > 0 && row.is_text_beside(&sample[..index.min(sample.len())]) {
                return Err(TypedError::Text(row.line));
            }
            let start = places.values.len();
            spacing.each_cell(row, |cell| {
                places.values.push(symbols.note(cell, row.line)?);
                if places.values.len() - start > longest {
                    Err(PuzzleError::SideTooLong.into())
                } else {
                    Ok(())
                }
            })?;
            places.rows.push((row.line, places.values.len() - start));
        }
        let values = symbols.values(self.colors, self.lit.as_deref())?;
        places.values.iter_mut().for_each(|place| *place = values[usize::from(*place)]);
        Ok(places)
    }

    /// The lengths of the rows of a board that is all on one line.
    fn fold(&self, length: usize) -> Result<Vec<usize>, TypedError> {
        let could_be_folded = (2..length).any(|width| length.is_multiple_of(width));
        match self.size {
            Some((width, height)) => {
                if width.max(height) > MAX_CLASSIC_SIDE {
                    return Err(PuzzleError::SideTooLong.into());
                }
                let shape = self.shape.sized(width, height);
                let rows = if shape.extent() == 0 { 0 } else { shape.row_count() };
                let lengths: Vec<_> = (0..rows).map(|row| shape.row_length(row)).collect();
                if rows > 0 && lengths.iter().sum::<usize>() == length {
                    Ok(lengths)
                } else {
                    Err(TypedError::Size)
                }
            }
            // A wiring says what each press does, so the rows would change nothing.
            None if could_be_folded && !matches!(self.rule, Rule::Wired(_)) => {
                Err(TypedError::OneLine(length))
            }
            None => Ok(vec![length]),
        }
    }

    fn outline(&self, Places { values, rows }: &Places) -> Result<Shape, TypedError> {
        let width = rows.first().map_or(0, |row| row.1);
        if width == 0 {
            return Err(TypedError::Empty);
        }
        if self.shape.is_rectangular() {
            check_rectangular(rows)?;
        }
        let mut shape = match self.shape {
            ShapeName::Cube => Shape::Cube { side: width.div_ceil(4) },
            name => name.sized(width, rows.len()),
        };
        let has_holes = values.contains(&HOLE);
        if (has_holes || self.shape != ShapeName::Grid) && shape.extent() > MAX_VARIANT_CELLS {
            return Err(PuzzleError::TooManyCells.into());
        }
        if let Shape::Grid { holes, .. } = &mut shape {
            if has_holes {
                holes.extend(
                    (0..values.len())
                        .filter(|&index| values[index] == HOLE)
                        .map(|index| (index / width, index % width)),
                );
            }
            return Ok(shape);
        }
        let mut rest = &values[..];
        for (row, &(line, length)) in rows.iter().enumerate() {
            let fits = row < shape.row_count()
                && (row + 1 < rows.len() || rows.len() == shape.row_count())
                && length == shape.row_length(row)
                && (0..length).all(|column| shape.has_cell(row, column) == (rest[column] != HOLE));
            if !fits {
                return Err(TypedError::Outline { line, shape: self.shape });
            }
            rest = &rest[length..];
        }
        Ok(shape)
    }
}

/// Blames a row that differs from most, which may be the first.
fn check_rectangular(rows: &[(usize, usize)]) -> Result<(), TypedError> {
    let mut counts = std::collections::HashMap::new();
    rows.iter().for_each(|row| *counts.entry(row.1).or_insert(0) += 1);
    let expected =
        rows.iter().rev().map(|row| row.1).max_by_key(|length| counts[length]).unwrap_or(0);
    rows.iter()
        .find(|row| row.1 != expected)
        .map_or(Ok(()), |&(line, found)| Err(TypedError::Ragged { line, found, expected }))
}

#[cfg(test)]
mod tests;
