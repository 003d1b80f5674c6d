//! Reads boards as people type and save them.
//!
//! Text becomes rows, rows become cells, and the cells' symbols become values. Each stage refuses
//! what it would have to guess at.
//!
//! Stability: scripts and packs rely on this, so what it reads today it must always read.

mod brackets;
mod cells;
mod error;
mod lines;
mod numbers;
mod outline;
mod several;
mod symbols;
mod title;

use cells::Spacing;
pub(crate) use error::TypedError;
use lines::Row;
use outline::{Places, RowSize};
pub(crate) use several::{Block, blocks};
use symbols::{HOLE, Symbols};
use title::{LineKind, Sample};

use super::Warning;
use crate::puzzle::{
    Description, MAX_CLASSIC_SIDE, MAX_COLORS, Only, Puzzle, PuzzleError, Rule, Rules, Shape,
    ShapeName, Target,
};

/// What the text of a board does not say.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct TypedOptions {
    pub shape: ShapeName,
    pub rule: Rule,
    pub colors: u8,
    pub goal: u8,
    pub target: Option<Target>,
    pub only: Option<Only>,
    /// The size that the board must have. It folds a board that is on one line.
    pub size: Option<(usize, usize)>,
    pub lit: Option<String>,
    pub dark: Option<String>,
}

impl Default for TypedOptions {
    fn default() -> Self {
        Self {
            shape: ShapeName::Grid,
            rule: Rule::Plus,
            colors: 2,
            goal: 0,
            target: None,
            only: None,
            size: None,
            lit: None,
            dark: None,
        }
    }
}

impl TypedOptions {
    /// How to read back the rows that were written for a puzzle under these rules.
    pub fn of(rules: &Rules) -> Self {
        let Description { shape, rule, colors, goal, target, only } = rules.description().clone();
        Self {
            shape: shape.name(),
            rule,
            colors,
            goal,
            target,
            only,
            size: Some(shape.size()),
            ..Self::default()
        }
    }

    pub fn rules(&self, shape: Shape) -> Result<Rules, TypedError> {
        let cells = shape.cell_count();
        if let Some(presses) = self.rule.wired_cell_count() {
            // Switches need not reach every cell.
            let fits = presses == cells || (presses < cells && !self.rule.switches().is_empty());
            if !fits {
                return Err(TypedError::Wiring { cells, presses });
            }
        }
        Ok(Rules::new(Description {
            shape,
            rule: self.rule.clone(),
            colors: self.colors,
            goal: self.goal,
            target: self.target.clone(),
            only: self.only,
        })?)
    }

    /// Adds to `warnings` all that it skips or assumes, even if it then fails.
    pub fn read(&self, text: &str, warnings: &mut Vec<Warning>) -> Result<Puzzle, TypedError> {
        self.read_from(text, 1, warnings)
    }

    /// The same, for text that begins on a later line of its file.
    pub fn read_from(
        &self,
        text: &str,
        first_line: usize,
        warnings: &mut Vec<Warning>,
    ) -> Result<Puzzle, TypedError> {
        /// A mask is looked for near the top.
        const SAMPLE_LINES: usize = 16;

        self.puzzle(text, first_line, warnings).map_err(|error| {
            // A mask breaks many rules, and none of them is the cause.
            let mut top = lines::numbered(text, first_line).take(SAMPLE_LINES);
            top.find_map(|row| numbers::find_mask(&row)).unwrap_or(error)
        })
    }

    fn puzzle(
        &self,
        text: &str,
        first_line: usize,
        warnings: &mut Vec<Warning>,
    ) -> Result<Puzzle, TypedError> {
        if !(2..=MAX_COLORS).contains(&self.colors) {
            return Err(PuzzleError::Colors(self.colors).into());
        }
        let mut has_title = false;
        let rows = match brackets::start(text) {
            Some(start) => brackets::read(text, first_line, start, warnings)?,
            None => {
                let mut rows = lines::read(text, first_line, warnings)?;
                has_title = title::remove(&mut rows, self, warnings)?;
                rows
            }
        };
        let rows = lines::split_single(rows)?;
        let spacing = Spacing::of(&rows);
        let first = rows.iter().find(|row| spacing.counts(row));
        if let Some(first) = first.filter(|first| has_title && first.is_empty()) {
            return Err(TypedError::GapOrRow(first.line));
        }

        let mut places = self.places(&rows, &spacing, warnings)?;
        let shape = places.shape(self, warnings)?;
        places.values.retain(|&value| value != HOLE);
        Ok(Puzzle::new(self.rules(shape)?, &places.values)?)
    }

    fn places(
        &self,
        rows: &[Row],
        spacing: &Spacing,
        warnings: &mut Vec<Warning>,
    ) -> Result<Places, TypedError> {
        let row_count = rows.iter().filter(|row| spacing.counts(row)).count();
        if row_count > MAX_CLASSIC_SIDE {
            return Err(PuzzleError::SideTooLong.into());
        }
        let longest = self.longest_row(row_count);
        check_for_text(rows)?;

        let mut symbols = Symbols::default();
        let mut places = Places::default();
        let mut digit_group = None;
        let mut follows_gap = false;
        for row in rows {
            if !spacing.counts(row) {
                follows_gap = true;
                continue;
            }
            let start = places.values.len();
            spacing.each_cell(row, |cell| {
                places.values.push(symbols.note(cell, row.line)?);
                let is_too_long = places.values.len() - start > longest;
                if is_too_long { Err(PuzzleError::SideTooLong.into()) } else { Ok(()) }
            })?;
            if matches!(spacing, Spacing::Loose) {
                digit_group = digit_group.or(numbers::check(row)?);
            }
            places.rows.push(RowSize {
                line: row.line,
                length: places.values.len() - start,
                follows_gap: std::mem::take(&mut follows_gap) || row.follows_gap,
            });
        }
        warnings.extend(digit_group);
        // With no other way to write dark, an empty row of a spreadsheet may have been meant so.
        if matches!(spacing, Spacing::Fields { .. }) && !symbols.has_dark() {
            let skipped = rows.iter().filter(|row| !spacing.counts(row));
            warnings.extend(skipped.map(|row| Warning::skipped(row.line, row.text)));
        }

        let values = symbols.values(self, warnings).map_err(|error| match error {
            // More colors would not help a line that does not fit the board.
            TypedError::NeedsColors { .. } => places.misfit(self.shape).unwrap_or(error),
            other => other,
        })?;
        for place in &mut places.values {
            *place = values[usize::from(*place)];
        }
        Ok(places)
    }

    /// A board on one line is as long as all its rows together.
    fn longest_row(&self, row_count: usize) -> usize {
        match self.size {
            Some((width, height)) if row_count == 1 => {
                (width.min(MAX_CLASSIC_SIDE) * height.min(MAX_CLASSIC_SIDE)).max(MAX_CLASSIC_SIDE)
            }
            _ => MAX_CLASSIC_SIDE,
        }
    }
}

/// A line of text among the rows would otherwise be reported as a heap of strange cells.
fn check_for_text(rows: &[Row]) -> Result<(), TypedError> {
    /// The rows that show what a row looks like.
    const SAMPLE_ROWS: usize = 4;

    let filled: Vec<&Row> = rows.iter().filter(|row| !row.is_empty()).collect();
    let mut sample = Sample::of([]);
    for (index, row) in filled.iter().enumerate().skip(1) {
        if index <= SAMPLE_ROWS {
            sample = Sample::of(filled[..index].iter().copied());
        }
        match sample.classify(row) {
            LineKind::Cells => {}
            LineKind::Text => return Err(TypedError::Text(row.line)),
            LineKind::Both => return Err(TypedError::CellsAndText(row.line)),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
