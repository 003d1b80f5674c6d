//! A checked description, compiled into what each press does.

use std::mem;
use std::sync::{Arc, OnceLock};

use super::shape::{MAX_CLASSIC_SIDE, MAX_VARIANT_CELLS};
use super::{
    Board, Cell, Description, Effect, Layout, MAX_STOPPED_CELLS, MAX_STOPPED_PRESSES, Order,
    Presses, PuzzleError, Rectangle, Rule, Shape, Switch, Target, Wiring, neighbors, wiring,
};
use crate::algebra::Vector;

pub(crate) const MAX_COLORS: u8 = 10;
/// Where order matters, a search goes through whole boards.
pub(crate) const MAX_ORDERED_CELLS: usize = 25;

/// Why a cell cannot be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forbidden {
    /// Only other presses change it.
    Lamp,
    Dark,
    Lit,
    /// Presses go forward only.
    Backward,
    /// It would take this cell past its first or last state.
    Stop(Cell),
}

/// A variant that is known to be valid. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Rules(Arc<Compiled>);

#[derive(Debug)]
struct Compiled {
    description: Description,
    /// Only the classic game has one, and it needs no table.
    rectangle: Option<Rectangle>,
    /// What each press of a named rule or a stamp does. It is made on first use, so that a large pack opens quickly.
    table: OnceLock<Vec<Effect>>,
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
        if !description.states.is_empty() && description.states.names().len() != usize::from(colors)
        {
            return Err(PuzzleError::StateCount);
        }
        let rectangle = check_shape(&description)?;
        let full_circle = description.full_circle();
        let cells = description.shape.cell_count();
        match &mut description.rule {
            Rule::Wired(links) => wiring::check_links(links, cells)?,
            Rule::Geared(wiring) => {
                description.rule = mem::take(wiring).checked(cells, full_circle)?
            }
            other => neighbors::check(&description.shape, other)?,
        }
        check_target(&mut description)?;
        check_order(&description)?;
        let rules = Self(Arc::new(Compiled {
            description,
            rectangle,
            table: OnceLock::new(),
            layout: OnceLock::new(),
        }));
        check_stops(&rules)?;
        Ok(rules)
    }

    /// The classic game: a full rectangle, the plus rule, two colors and a dark goal.
    ///
    /// # Errors
    /// When a side is 0 or above 10,000.
    pub fn classic(width: usize, height: usize) -> Result<Self, PuzzleError> {
        Self::new(Description::new(Shape::rectangle(width, height)))
    }

    /// The description that these rules were made from, in its simplest form.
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
        self.0.layout.get_or_init(|| Layout::of(self))
    }

    pub(crate) fn colors(&self) -> u8 {
        self.description().colors
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.cell_count()).map(Cell)
    }

    pub(crate) fn switches(&self) -> &[Switch] {
        self.description().rule.switches()
    }

    pub(crate) fn cell_and_switch_count(&self) -> usize {
        self.cell_count() + self.switches().len()
    }

    pub(crate) fn cells_and_switches(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.cell_and_switch_count()).map(Cell)
    }

    /// The switch that has this number.
    pub(crate) fn switch(&self, cell: Cell) -> Option<&Switch> {
        self.switches().get(cell.0.checked_sub(self.cell_count())?)
    }

    /// Whether it is one of the cells or of the switches.
    pub(crate) fn has(&self, cell: Cell) -> bool {
        cell.0 < self.cell_and_switch_count()
    }

    pub(crate) fn is_pressable(&self, cell: Cell) -> bool {
        match &self.description().rule {
            Rule::Geared(wiring) => wiring.effect(cell).is_some(),
            _ => self.has(cell),
        }
    }

    /// There is always at least one.
    pub(crate) fn pressable(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells_and_switches().filter(|&cell| self.is_pressable(cell))
    }

    pub(crate) fn order(&self) -> Option<Order> {
        self.description().only
    }

    /// What the wiring calls it: a switch by its name, and a cell by its number from 1.
    pub(crate) fn press_name(&self, press: Cell) -> String {
        match self.switch(press) {
            Some(switch) => switch.name.clone(),
            None => (press.0 + 1).to_string(),
        }
    }

    /// The rectangle, if this is the classic game. The goal may be any one board.
    pub(crate) fn rectangle(&self) -> Option<Rectangle> {
        self.0.rectangle
    }

    /// The rectangle, if this is the classic game with a dark goal and any order, which sweeping clears.
    pub(crate) fn sweepable(&self) -> Option<Rectangle> {
        if self.description().has_dark_goal() && self.order().is_none() {
            self.rectangle()
        } else {
            None
        }
    }

    /// The cells that a press changes, in order.
    pub(crate) fn reach(&self, press: Cell) -> Vec<Cell> {
        match self.rectangle() {
            Some(rectangle) => rectangle.reach(press),
            None => self.effect(press).into_iter().map(|(cell, _)| cell).collect(),
        }
    }

    /// The same, each with its steps: by the shorter way round, unless there are stops.
    pub(crate) fn effect(&self, press: Cell) -> Effect {
        if let Some(rectangle) = self.rectangle() {
            return wiring::single_steps(&rectangle.reach(press));
        }
        match &self.description().rule {
            Rule::Wired(links) => wiring::single_steps(&links[press.0]),
            Rule::Geared(wiring) => wiring.effect(press).cloned().unwrap_or_default(),
            other => {
                let table =
                    || neighbors::effects(self.shape(), other, self.description().full_circle());
                self.0.table.get_or_init(table)[press.0].clone()
            }
        }
    }

    /// The column of A for a press: what it adds to the board.
    pub(crate) fn column(&self, press: Cell) -> Vector {
        let mut column = Vector::zero(self.colors(), self.cell_count());
        for (cell, steps) in self.effect(press) {
            column.set(cell.0, self.forward(steps));
        }
        column
    }

    fn forward(&self, steps: i8) -> u8 {
        steps.rem_euclid(self.colors() as i8) as u8
    }

    /// Whether some press moves a cell by other than one step forward.
    pub(crate) fn has_amounts(&self) -> bool {
        let has_amount = |press| self.effect(press).iter().any(|&(_, steps)| steps != 1);
        matches!(self.description().rule, Rule::Stamp(_) | Rule::Geared(_))
            && self.pressable().any(has_amount)
    }

    /// What every press does, whatever the rule.
    pub(crate) fn wiring(&self) -> Wiring {
        let cells = self.cells().map(|cell| self.is_pressable(cell).then(|| self.effect(cell)));
        Wiring { cells: cells.collect(), switches: self.switches().to_vec() }
    }

    pub(crate) fn uniform_board(&self, value: u8) -> Board {
        Board(Vector::filled(self.colors(), self.cell_count(), value))
    }

    /// Where any one value will do, the dark board.
    pub(crate) fn cleared_board(&self) -> Board {
        match self.description().picture() {
            Some(values) => Board(Vector::from_values(self.colors(), values)),
            None => self.uniform_board(self.description().goal),
        }
    }

    pub(crate) fn is_cleared(&self, board: &Board) -> bool {
        if self.description().wants_all_same() {
            *board == self.uniform_board(board.value(Cell(0)))
        } else {
            *board == self.cleared_board()
        }
    }

    /// The steps forward that take each cell to the cleared board.
    pub(crate) fn steps_to_clear(&self, board: &Board) -> Vector {
        let mut steps = self.cleared_board().0;
        steps.subtract(&board.0);
        steps
    }

    pub(crate) fn no_presses(&self) -> Presses {
        self.as_presses(Vector::zero(self.colors(), self.cell_and_switch_count()))
    }

    /// `vector` has an entry for each cell and then for each switch.
    pub(crate) fn as_presses(&self, vector: Vector) -> Presses {
        Presses { vector, cell_count: self.cell_count() }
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
            Some(rectangle) => board.0.add(&rectangle.effect(&presses.vector)),
            None => {
                for press in presses.vector.support().map(Cell) {
                    for (cell, steps) in self.effect(press) {
                        board.0.add_at(cell.0, self.forward(steps) * presses.times(press));
                    }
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
        let is_classic = holes.is_empty()
            && *rule == Rule::Plus
            && *colors == 2
            && !description.wants_all_same()
            && description.turning.is_usual();
        if is_classic {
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

/// Also leaves each goal only one way of being described.
fn check_target(description: &mut Description) -> Result<(), PuzzleError> {
    if description.target.is_some() {
        description.goal = 0;
    }
    let Some(Target::Picture(values)) = &description.target else { return Ok(()) };
    let expected = description.shape.cell_count();
    let colors = description.colors;
    if values.len() != expected {
        return Err(PuzzleError::WrongCellCount { expected, found: values.len() });
    }
    if let Some(&value) = values.iter().find(|&&value| value >= colors) {
        return Err(PuzzleError::ValueOutOfRange { value, colors });
    }
    if values.iter().all(|&value| value == values[0]) {
        description.goal = values[0];
        description.target = None;
    }
    Ok(())
}

fn check_order(description: &Description) -> Result<(), PuzzleError> {
    if description.only.is_none() || description.can_be_ordered() {
        Ok(())
    } else {
        Err(PuzzleError::OrderDoesNotFit)
    }
}

fn check_stops(rules: &Rules) -> Result<(), PuzzleError> {
    if !rules.turning().stops {
        return Ok(());
    }
    let has_huge_amount =
        |press| rules.effect(press).iter().any(|(_, steps)| steps.unsigned_abs() > 9);
    if rules.cell_count() > MAX_STOPPED_CELLS
        || rules.pressable().count() > MAX_STOPPED_PRESSES
        || rules.pressable().any(has_huge_amount)
    {
        return Err(PuzzleError::TooLargeForStops);
    }
    Ok(())
}
