//! The classic game by day: sweeping, and the telescope's recipes, table and quiet patterns.

mod hints;
mod lesson;

use super::{Workings, plain};
use crate::game::moves::Change;
use crate::game::{Advice, Aid, Analysis, Attempt, Badge, Lesson, Move, Remedy, Review, Step};
use crate::level::{Tool, Topic};
use crate::puzzle::{Board, Cell, Presses, Rectangle};
use crate::solver::{Sweep, SweepTable, TableMatch, Waste, Way, next_sweep};

/// More recipes would not fit in the telescope.
const MAX_RECIPES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SweepMove {
    /// Presses under the topmost lit row.
    OneRow,
    /// Restarts, and marks the top row that a trial sweep and the table would give.
    Survey,
    /// Replaces the pencil marks with the solution that the table gives.
    MarkSweep,
    // Each adds the presses at this place in its list to the pencil marks.
    LayRecipe(usize),
    LayPattern(usize),
    LayRow(usize),
}

/// How much of the top row the table gives away. Two topics leave a step to the player, until it has
/// won gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableHelp {
    Whole,
    LeftHalf,
    /// Only the rows, which the player adds up.
    Rows,
}

#[derive(Clone, Debug)]
pub(crate) struct SweepMethod {
    pub table: SweepTable,
    pub rectangle: Rectangle,
    /// For each cell, the presses that change it alone. Only a small board has them.
    pub recipes: Vec<Presses>,
    /// The solution of the board at the start that the table gives.
    swept: Presses,
}

impl SweepMethod {
    pub(super) fn new(analysis: &Analysis) -> Option<Self> {
        let puzzle = &analysis.solved.puzzle;
        let rectangle = puzzle.rules().sweepable()?;
        let table = analysis.solver.sweep_table()?;
        let is_small = puzzle.rules().cell_count() <= MAX_RECIPES;
        let recipes = if is_small { analysis.solver.recipes() } else { None };
        let swept = table.solution(rectangle, puzzle.board())?;
        Some(Self { table, rectangle, recipes: recipes.unwrap_or_default(), swept })
    }

    /// A sweep with no press in the top row.
    fn sweep_of(&self, board: &Board) -> Sweep {
        Sweep::plain(self.rectangle, board)
    }

    fn is_in_top_row(&self, cell: Cell) -> bool {
        cell.index() < self.rectangle.width
    }

    /// The cells of the bottom row that a press in the top row changes, once it has been swept down.
    pub fn reach_below(&self, attempt: &Attempt, top: Cell) -> Vec<Cell> {
        if !self.is_in_top_row(top) || self.table_match(attempt).is_none() {
            return Vec::new();
        }
        let rules = attempt.rules();
        let left = self.sweep_of(&rules.scrambled_by(&rules.presses([top]))).left;
        left.0
            .support()
            .map(|column| self.rectangle.cell(self.rectangle.height - 1, column))
            .collect()
    }

    /// What the table says about the board, once only its bottom row is lit.
    pub fn table_match(&self, attempt: &Attempt) -> Option<TableMatch> {
        self.table.read(self.rectangle, attempt.board())
    }

    pub fn table_help(&self, attempt: &Attempt) -> TableHelp {
        let kit = attempt.kit();
        match kit.topic {
            Some(Topic::Symmetry) if !kit.is_topic_learned => TableHelp::LeftHalf,
            Some(Topic::TenEquations) if !kit.is_topic_learned => TableHelp::Rows,
            _ => TableHelp::Whole,
        }
    }

    /// What the table said to press in the top row, less what has been pressed there since.
    fn top_row_to_press(&self, attempt: &Attempt) -> Option<Vec<Cell>> {
        let rules = attempt.rules();
        let mut moves: Vec<Cell> = attempt.history().moves().collect();
        let mut since = rules.no_presses();
        loop {
            let before = rules.after(attempt.board(), &since);
            if let Some(found) = self.table.read(self.rectangle, &before) {
                let left = rules.presses(found.sum.press.cells()).plus(&since);
                return if left.count() > 0 { Some(left.cells().collect()) } else { None };
            }
            since.add(moves.pop_if(|last| self.is_in_top_row(*last))?);
        }
    }

    /// The cells of the top row that the open telescope points at.
    pub fn arrows(&self, attempt: &Attempt) -> Vec<Cell> {
        let shown_columns = match self.table_help(attempt) {
            _ if !attempt.is_telescope_open() || !attempt.has(Tool::Table) => 0,
            TableHelp::Whole => self.rectangle.width,
            TableHelp::LeftHalf => self.rectangle.width.div_ceil(2),
            TableHelp::Rows => 0,
        };
        let mut arrows = self.top_row_to_press(attempt).unwrap_or_default();
        arrows.retain(|cell| cell.index() < shown_columns);
        arrows
    }

    /// The places of the recipes that the marks add up to: those of the stars that the marks change.
    pub fn laid_recipes(&self, attempt: &Attempt) -> Vec<usize> {
        attempt.rules().scrambled_by(attempt.marks()).0.support().collect()
    }

    /// The same, for a table with a row for each light of the bottom row.
    pub fn laid_rows(&self, attempt: &Attempt) -> Vec<usize> {
        self.sweep_of(&attempt.rules().scrambled_by(attempt.marks())).left.0.support().collect()
    }

    /// The places of the quiet patterns that have been laid over a pencilled sweep.
    pub fn laid_patterns(&self, attempt: &Attempt) -> Vec<usize> {
        let patterns = &attempt.analysis().quiet_patterns;
        // Each bit of a choice stands for one pattern.
        for choice in 0_usize..1 << patterns.len() {
            let places: Vec<usize> =
                (0..patterns.len()).filter(|place| choice >> place & 1 == 1).collect();
            let sum =
                places.iter().fold(self.swept.clone(), |sum, &place| sum.plus(&patterns[place]));
            if sum == *attempt.marks() {
                return places;
            }
        }
        Vec::new()
    }

    fn own_changes(&self, attempt: &Attempt, sweep_move: SweepMove) -> Option<Vec<Change>> {
        let rules = attempt.rules();
        let lay = |presses: &Presses| vec![Change::SetMarks(attempt.marks().clone().plus(presses))];
        Some(match sweep_move {
            SweepMove::OneRow => {
                let row = next_sweep(self.rectangle, attempt.board());
                if row.is_empty() || !attempt.has(Tool::Sweep) {
                    return None;
                }
                vec![Change::Take(Step::Presses(row))]
            }
            SweepMove::Survey if attempt.has(Tool::Survey) => {
                let top_row =
                    rules.presses(self.swept.cells().filter(|&cell| self.is_in_top_row(cell)));
                let mut changes = vec![Change::SetMarks(top_row)];
                if !attempt.history().current().is_empty() {
                    changes.push(Change::Restart);
                }
                changes
            }
            SweepMove::Survey => return None,
            SweepMove::MarkSweep => vec![Change::SetMarks(self.swept.clone())],
            SweepMove::LayRecipe(place) => lay(self.recipes.get(place)?),
            SweepMove::LayPattern(place) => lay(attempt.analysis().quiet_patterns.get(place)?),
            SweepMove::LayRow(place) => {
                lay(&rules.presses(self.table.rows.get(place)?.press.cells()))
            }
        })
    }

    /// The case of the message that says what to do next time, with the tools that the level has.
    fn remedy(&self, attempt: &Attempt, waste: &Waste) -> Remedy {
        if attempt.badge().is_some() || !attempt.has_telescope() {
            Remedy::Undo
        } else if attempt.has(Tool::Recipes) {
            Remedy::Recipes
        } else if attempt.has(Tool::QuietPatterns) && waste.quiet_saving() > waste.cancelled() {
            Remedy::QuietPatterns
        } else if self.table.rows.is_empty() {
            Remedy::Sweep
        } else {
            Remedy::Table
        }
    }
}

impl Workings for SweepMethod {
    fn tools(&self, attempt: &Attempt) -> Vec<Tool> {
        let mut tools = attempt.kit().tools.clone();
        tools.retain(|tool| match tool {
            // Where a sweep is all that it takes, the key would leave the player nothing to do.
            Tool::Sweep => self.swept.cells().any(|cell| self.is_in_top_row(cell)),
            Tool::QuietPatterns => !attempt.analysis().quiet_patterns.is_empty(),
            Tool::Survey => {
                !self.table.rows.is_empty() && self.table_help(attempt) == TableHelp::Whole
            }
            _ => true,
        });
        tools
    }

    fn badge(&self, attempt: &Attempt) -> Option<Badge> {
        let level = attempt.challenge().voyage_level()?;
        if level.definition().by_eye { Some(Badge::NakedEye) } else { None }
    }

    fn changes(&self, attempt: &Attempt, next_move: Move) -> Option<Vec<Change>> {
        let mut changes = match next_move {
            Move::Sweep(sweep_move) => self.own_changes(attempt, sweep_move)?,
            _ => plain::changes(attempt, next_move)?,
        };
        match next_move {
            // Only the naked eye mark cares, so other levels need not remember it.
            Move::Sweep(_) | Move::ToggleTelescope if attempt.badge().is_some() => {
                changes.push(Change::Use(Aid::Instruments));
            }
            // Hints speak of the sweep wherever it is as short, so the overlay must show it too.
            Move::Hint => {
                let sweep = self.sweep_of(attempt.board());
                if sweep.clears() {
                    changes.push(Change::Prefer(Way::in_any_order(sweep.presses)));
                }
            }
            _ => {}
        }
        Some(changes)
    }

    fn hints(&self, attempt: &Attempt) -> Vec<Advice> {
        hints::hints(self, attempt)
    }

    fn lesson(&self, attempt: &Attempt) -> Option<Lesson> {
        lesson::lesson(self, attempt)
    }

    fn review(&self, attempt: &Attempt) -> Review {
        plain::review(attempt, |waste| self.remedy(attempt, waste))
    }
}

#[cfg(test)]
mod student;
