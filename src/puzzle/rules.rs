//! A checked description, compiled into what each press does.

use std::sync::{Arc, OnceLock};

use super::neighbors;
use super::shape::{MAX_CLASSIC_SIDE, MAX_VARIANT_CELLS};
use super::{Board, Cell, Description, Layout, Presses, PuzzleError, Rectangle, Rule, Shape};
use crate::algebra::Vector;

pub(crate) const MAX_COLORS: u8 = 6;

/// A variant that is known to be valid. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Rules(Arc<Compiled>);

#[derive(Debug)]
struct Compiled {
    description: Description,
    /// Only the classic game has one, and it needs no table.
    rectangle: Option<Rectangle>,
    /// What a named rule reaches. It is made on first use, so that a large pack opens quickly.
    table: OnceLock<Vec<Vec<Cell>>>,
    layout: OnceLock<Layout>,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.description() == other.description()
    }
}

impl Eq for Rules {}

impl Rules {
    /// Checks a description.
    ///
    /// # Errors
    /// When its parts do not fit together, or it is past a limit: 10,000 cells a side for the
    /// classic game and 2,500 cells for every other.
    pub fn new(mut description: Description) -> Result<Self, PuzzleError> {
        let Description { colors, goal, .. } = description;
        if !(2..=MAX_COLORS).contains(&colors) {
            return Err(PuzzleError::Colors(colors));
        }
        if goal >= colors {
            return Err(PuzzleError::ValueOutOfRange { value: goal, colors });
        }
        let rectangle = check_shape(&description)?;
        let cells = description.shape.cell_count();
        match &mut description.rule {
            Rule::Wired(wiring) => check_wiring(wiring, cells)?,
            named if neighbors::fits(&description.shape, named) => {}
            _ => return Err(PuzzleError::RuleDoesNotFit),
        }
        Ok(Self(Arc::new(Compiled {
            description,
            rectangle,
            table: OnceLock::new(),
            layout: OnceLock::new(),
        })))
    }

    /// The classic game: a full rectangle, the plus rule, two colors and a dark goal.
    ///
    /// # Errors
    /// When a side is 0 or above 10,000.
    pub fn classic(width: usize, height: usize) -> Result<Self, PuzzleError> {
        Self::new(Description::new(Shape::rectangle(width, height)))
    }

    /// The description that these rules were made from.
    pub fn description(&self) -> &Description {
        &self.0.description
    }

    /// The number of cells, which does not include holes.
    pub fn cell_count(&self) -> usize {
        self.shape().cell_count()
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.description().shape
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.0.layout.get_or_init(|| Layout::new(self.shape()))
    }

    pub(crate) fn colors(&self) -> u8 {
        self.description().colors
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.cell_count()).map(Cell)
    }

    pub(crate) fn has(&self, cell: Cell) -> bool {
        cell.0 < self.cell_count()
    }

    /// The rectangle, if this is the classic game. The goal may be either value.
    pub(crate) fn rectangle(&self) -> Option<Rectangle> {
        self.0.rectangle
    }

    /// The rectangle, if this is the classic game with a dark goal, which sweeping clears.
    pub(crate) fn sweepable(&self) -> Option<Rectangle> {
        self.rectangle().filter(|_| self.description().goal == 0)
    }

    /// The cells that a press advances, in order.
    pub(crate) fn reach(&self, cell: Cell) -> Vec<Cell> {
        match self.rectangle() {
            Some(rectangle) => rectangle.reach(cell),
            None => self.table()[cell.0].clone(),
        }
    }

    /// For each press, the cells that it advances: sorted, distinct and on the board.
    fn table(&self) -> &[Vec<Cell>] {
        match &self.description().rule {
            Rule::Wired(wiring) => wiring,
            named => self.0.table.get_or_init(|| neighbors::reach_of(self.shape(), named)),
        }
    }

    pub(crate) fn uniform_board(&self, value: u8) -> Board {
        Board(Vector::filled(self.colors(), self.cell_count(), value))
    }

    pub(crate) fn cleared_board(&self) -> Board {
        self.uniform_board(self.description().goal)
    }

    pub(crate) fn is_cleared(&self, board: &Board) -> bool {
        *board == self.cleared_board()
    }

    pub(crate) fn no_presses(&self) -> Presses {
        Presses(Vector::zero(self.colors(), self.cell_count()))
    }

    pub(crate) fn presses(&self, cells: impl IntoIterator<Item = Cell>) -> Presses {
        let mut presses = self.no_presses();
        for cell in cells {
            presses.add(cell);
        }
        presses
    }

    /// The board that `presses` leave.
    pub(crate) fn after(&self, board: &Board, presses: &Presses) -> Board {
        let mut board = board.clone();
        match self.rectangle() {
            Some(rectangle) => board.0.add(&rectangle.effect(&presses.0)),
            None => {
                let table = self.table();
                for cell in presses.cells().flat_map(|pressed| &table[pressed.0]) {
                    board.0.add_at(cell.0, 1);
                }
            }
        }
        board
    }

    /// The board that `presses` clear. With more than two colors that takes backward presses.
    pub(crate) fn scrambled_by(&self, presses: &Presses) -> Board {
        self.after(&self.cleared_board(), &self.no_presses().minus(presses))
    }
}

/// Returns the rectangle, if this is the classic game.
fn check_shape(description: &Description) -> Result<Option<Rectangle>, PuzzleError> {
    let Description { shape, rule, colors, .. } = description;
    if shape.cell_count() == 0 {
        return Err(PuzzleError::NoCells);
    }
    if let &Shape::Grid { width, height, ref holes } = shape {
        if holes.iter().any(|&(row, column)| row >= height || column >= width) {
            return Err(PuzzleError::HoleOutside);
        }
        if holes.is_empty() && *rule == Rule::Plus && *colors == 2 {
            if width.max(height) > MAX_CLASSIC_SIDE {
                return Err(PuzzleError::SideTooLong);
            }
            return Ok(Some(Rectangle { width, height }));
        }
    }
    if shape.extent() > MAX_VARIANT_CELLS {
        return Err(PuzzleError::TooManyCells);
    }
    Ok(None)
}

/// Also sorts it, so that equal wirings compare equal however they were listed.
fn check_wiring(wiring: &mut [Vec<Cell>], cells: usize) -> Result<(), PuzzleError> {
    if wiring.len() != cells {
        return Err(PuzzleError::WrongCellCount { expected: cells, found: wiring.len() });
    }
    if wiring.iter().flatten().any(|cell| cell.0 >= cells) {
        return Err(PuzzleError::NoSuchCell);
    }
    for reach in wiring {
        reach.sort_unstable();
        reach.dedup();
    }
    Ok(())
}
