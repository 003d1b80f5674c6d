//! Reads boards as people type and save them.
//!
//! A text has one reading, or it is refused with its cause. It goes through these stages:
//!
//! 1. `json`, `brackets` or else `lines` cuts it into rows, and `title` sets a title aside. For states
//!    with names, `named` does that and the next stage.
//! 2. `layout` takes away what is around the cells, such as rules, labels and bullets.
//! 3. `cells` cuts each row into cells, `symbols` gives them values, and `outline` finds the shape.
//!
//! A board has one symbol for each state, and a symbol is either a cell or layout. Where a mark could be
//! either, the text is read both ways, and only one way may succeed.
//!
//! Stability: scripts and packs rely on the forms that `docs/formats.md` lists.

mod brackets;
mod cells;
mod doubts;
mod error;
mod json;
mod layout;
mod lines;
mod named;
mod outline;
mod several;
mod symbols;
mod title;

use cells::Table;
pub(crate) use error::TypedError;
use lines::{Line, filled};
pub(crate) use several::{Block, blocks};
use symbols::HOLE;
pub(crate) use symbols::{Legend, is_dark};

use super::Warning;
use crate::puzzle::{
    Description, MAX_COLORS, Order, Puzzle, PuzzleError, Rule, Rules, Shape, ShapeName, States,
    Target, Turning,
};

/// What the text of a board does not say.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TypedOptions {
    pub shape: ShapeName,
    pub rule: Rule,
    pub colors: u8,
    pub goal: u8,
    pub target: Option<Target>,
    pub only: Option<Order>,
    pub turning: Turning,
    /// If there are any, the board is written in them.
    pub states: States,
    /// The size that the board must have. It folds a board that is on one line.
    pub size: Option<(usize, usize)>,
    /// The symbols that the user has named.
    pub legend: Legend,
    /// Whether a board with K colors may have the digits 1 to K. Then K stands for 0, which it is modulo K.
    pub may_count_from_one: bool,
}

/// One way to read a text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub puzzle: Puzzle,
    /// The symbols that the text has, or that the user has named.
    pub legend: Legend,
    /// What this reading skips or assumes. [`TypedOptions::read`] hands them to its caller.
    warnings: Vec<Warning>,
}

type Outcome = Result<Reading, TypedError>;

impl Default for TypedOptions {
    fn default() -> Self {
        Self {
            shape: ShapeName::Grid,
            rule: Rule::Plus,
            colors: 2,
            goal: 0,
            target: None,
            only: None,
            turning: Turning::default(),
            states: States::default(),
            size: None,
            legend: Legend::default(),
            may_count_from_one: false,
        }
    }
}

impl TypedOptions {
    /// How to read back the rows that were written for a puzzle under these rules.
    pub fn of(rules: &Rules) -> Self {
        let Description { shape, rule, colors, goal, target, only, turning, states } =
            rules.description().clone();
        let size = Some(shape.size());
        Self {
            shape: shape.name(),
            rule,
            colors,
            goal,
            target,
            only,
            turning,
            states,
            size,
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
            turning: self.turning,
            states: self.states.clone(),
        })?)
    }

    /// Reads a text that begins on `first_line` of its file, and adds to `warnings` what it skips or assumes.
    pub fn read(&self, text: &str, first_line: usize, warnings: &mut Vec<Warning>) -> Outcome {
        if !(2..=MAX_COLORS).contains(&self.colors) {
            return Err(PuzzleError::Colors(self.colors).into());
        }
        if !self.states.is_empty() {
            let rows = named::rows(text, first_line, &self.states, warnings)?;
            let in_digits =
                Self { legend: Legend::default(), may_count_from_one: false, ..self.clone() };
            let mut reading = in_digits.read_cells(&rows)?;
            warnings.append(&mut reading.warnings);
            return Ok(Reading { legend: Legend::default(), ..reading });
        }
        let text = &*brackets::squared(text);
        let outcome = if let Some(rows) = json::rows(text, first_line, warnings) {
            self.read_cells(&rows)
        } else if let Some(rows) = brackets::rows(text, first_line, warnings)? {
            self.read_cells(&rows)
        } else {
            self.read_lines(text, first_line, warnings)
        };
        // A mask breaks many rules, and none of them is the cause.
        let mut reading =
            outcome.map_err(|error| cells::find_mask(text, first_line).unwrap_or(error))?;
        warnings.append(&mut reading.warnings);
        Ok(reading)
    }

    fn read_lines(&self, text: &str, first_line: usize, warnings: &mut Vec<Warning>) -> Outcome {
        let lines = lines::read(text, first_line)?;
        let (title, body) = lines.split_at(title::length(&lines)?);
        warnings.extend(filled(title).map(Line::skipped));
        let as_rows = self.read_rows(body, title);
        let outcome = match self.read_under_size(body) {
            // Above a single row or column, two numbers are hardly ever a size.
            Some((_, Ok(sized))) if as_rows.is_ok() && matches!(sized.size(), (1, _) | (_, 1)) => {
                as_rows
            }
            Some((line, sized)) => one_of(line, as_rows, sized),
            None => as_rows,
        };
        // A line of text among the rows would otherwise be reported as a heap of strange cells.
        outcome.map_err(|error| title::find_text_among(body).unwrap_or(error))
    }

    /// The inputs of programming contests give the size first. Returns its line, and the board below.
    fn read_under_size(&self, lines: &[Line]) -> Option<(usize, Outcome)> {
        let (first, rest) =
            lines[lines.iter().position(|line| !line.is_empty())?..].split_first()?;
        let (one, other) = title::size(&first.text)?;
        match self.read_rows(rest, &[]) {
            Ok(mut reading) if [(one, other), (other, one)].contains(&reading.size()) => {
                reading.warnings.insert(0, first.skipped());
                Some((first.number, Ok(reading)))
            }
            Err(error) if [one, other].contains(&filled(rest).count()) => {
                Some((first.number, Err(error)))
            }
            Ok(_) if first.text.contains(['x', 'X', '×']) => {
                Some((first.number, Err(TypedError::OtherSize(first.number))))
            }
            _ => None,
        }
    }

    fn read_rows(&self, lines: &[Line], title: &[Line]) -> Outcome {
        let lines = layout::without_borders(lines.to_vec());
        let mut rows = lines::split_single(&lines)?;
        // The rows of other shapes are indented, and could pass for labeled or oddly spaced ones.
        if self.shape.is_rectangular() {
            rows = layout::without_labels(&rows, title).unwrap_or(rows);
            if let Some(line) = layout::line_with_spaces_for_cells(&rows) {
                return Err(TypedError::Spaces(line));
            }
        }
        let mut outcome = self.read_cells(&rows);
        // One row is too little to show a pattern.
        if filled(&rows).count() > 1 || outcome.is_err() {
            for (line, bare) in layout::without_marks(&rows, &self.legend) {
                outcome = one_of(line, outcome, self.read_cells(&bare));
            }
        }
        if self.shape.is_rectangular() {
            for (line, bare) in doubts::other_readings(&rows, title) {
                outcome = match (outcome, self.read_cells(&bare)) {
                    (as_cells, Err(_)) => as_cells,
                    (as_cells, as_layout) => one_of(line, as_cells, as_layout),
                };
            }
        }
        let reading = outcome?;
        let could_be_gap = !title.is_empty() && reading.legend.is_dark("") && self.size.is_none();
        match rows.iter().find(|row| !row.text.trim_matches(' ').is_empty()) {
            Some(first) if could_be_gap && first.is_empty() => {
                Err(TypedError::GapOrRow(first.number))
            }
            _ => Ok(reading),
        }
    }

    fn read_cells(&self, rows: &[Line]) -> Outcome {
        let mut table = Table::read(rows, self.size)?;
        table.merge_cases();
        match table.line_with_empty_cell() {
            Some(_) if table.spells_dark(self) => self.read_table(table.without_margin()),
            Some(line) if table.has_doubtful_margin() => one_of(
                line,
                self.read_table(table.clone()),
                self.read_table(table.without_margin()),
            ),
            _ => self.read_table(table),
        }
    }

    fn read_table(&self, mut table: Table) -> Outcome {
        let (legend, shape) = match (table.evaluate(self), table.shape(self)) {
            // More colors would not help a line that does not fit the board.
            (Err(TypedError::NeedsColors { .. }), Err(error @ TypedError::Ragged { .. })) => {
                return Err(error);
            }
            (legend, shape) => (legend?, shape?),
        };
        let mut values: Vec<u8> = table.rows.into_iter().flat_map(|row| row.cells).collect();
        values.retain(|&value| value != HOLE);
        Ok(Reading {
            puzzle: Puzzle::new(self.rules(shape)?, &values)?,
            legend,
            warnings: table.warnings,
        })
    }
}

impl Reading {
    fn size(&self) -> (usize, usize) {
        self.puzzle.rules().shape().size()
    }
}

/// Something on `line` could be cells or layout. The text has a reading if only one of the two works.
fn one_of(line: usize, as_cells: Outcome, as_layout: Outcome) -> Outcome {
    match (as_cells, as_layout) {
        (Ok(first), Ok(second)) if first.puzzle != second.puzzle => {
            Err(TypedError::TwoReadings { line, as_cells: first.size(), as_layout: second.size() })
        }
        (Err(error @ TypedError::TwoReadings { .. }), _) => Err(error),
        (_, Err(error @ TypedError::TwoReadings { .. })) => Err(error),
        (Ok(only), _) | (_, Ok(only)) => Ok(only),
        (Err(_), Err(error)) => Err(error),
    }
}

#[cfg(test)]
mod decorated;
#[cfg(test)]
mod tests;
