//! What the player has said about the cells that were read: which state each kind is, and which cells were misread.

use std::collections::BTreeMap;

use super::canvas::{CellMarks, Label};
use crate::picture::{Grid, Reading, Sorted};
use crate::puzzle::{Description, MAX_COLORS, Puzzle, Rules, Shape, Target};

pub struct Interpretation {
    reading: Reading,
    /// For each state, the cell that was tapped for it. Of two states, only lit is named.
    named: Vec<Option<usize>>,
    /// How many states the player has named, or said that no cell is in.
    answered: usize,
    /// With the player's corrections, once every state has been named.
    sorted: Option<Sorted>,
    /// The value that the player has given to each of these cells.
    corrections: BTreeMap<usize, u8>,
    /// The last cell that was tapped looks like one that had been named already.
    pub was_tap_refused: bool,
    /// The rules of the puzzle that is being solved were then chosen for this picture.
    pub has_been_answered: bool,
}

impl Interpretation {
    pub fn new(reading: Reading) -> Self {
        // A kind with a single cell is more often a pointer or a gleam than a state.
        let is_common = |kind: &usize| {
            reading.kinds.iter().filter(|&&own| usize::from(own) == *kind).count() > 1
        };
        let states =
            (0..reading.kind_count()).filter(is_common).count().clamp(2, MAX_COLORS.into());
        Self {
            reading,
            named: vec![None; states],
            answered: 0,
            corrections: BTreeMap::new(),
            sorted: None,
            was_tap_refused: false,
            has_been_answered: false,
        }
    }

    /// The named cells and the corrections are kept as long as the grid has the same rows and columns.
    pub fn moved_to(self, reading: Reading) -> Self {
        let is_same_size =
            (reading.grid.columns, reading.grid.rows) == (self.grid().columns, self.grid().rows);
        if is_same_size
            && self.sorted.is_some()
            && let Ok(mut sorted) = reading.sort(&self.named)
        {
            for (&cell, &value) in &self.corrections {
                sorted.values[cell] = value;
                sorted.doubts[cell] = false;
            }
            return Self { reading, sorted: Some(sorted), ..self };
        }
        Self { has_been_answered: self.has_been_answered, ..Self::new(reading) }
    }

    pub fn grid(&self) -> Grid {
        self.reading.grid
    }

    pub fn is_grid_in_doubt(&self) -> bool {
        self.reading.is_grid_in_doubt
    }

    pub fn state_count(&self) -> usize {
        self.named.len()
    }

    pub fn named_count(&self) -> usize {
        self.answered
    }

    pub fn doubt_count(&self) -> usize {
        self.sorted
            .iter()
            .flat_map(|sorted| &sorted.doubts)
            .filter(|&&is_in_doubt| is_in_doubt)
            .count()
    }

    /// `None` until every state has been named.
    pub fn is_sure(&self) -> Option<bool> {
        self.sorted.as_ref().map(|_| self.doubt_count() == 0 && !self.is_grid_in_doubt())
    }

    pub fn name_anew(&mut self, state_count: usize) {
        self.named = vec![None; state_count];
        self.answered = 0;
        self.sorted = None;
        self.corrections.clear();
        self.was_tap_refused = false;
    }

    /// Takes a cell as one of the next state. `None` says that the board has no such cell.
    pub fn name(&mut self, cell: Option<usize>) {
        let state =
            if self.state_count() == 2 { 1 } else { self.answered.min(self.state_count() - 1) };
        let is_last = state + 1 == self.state_count();
        self.named[state] = cell;
        let sorted = self.reading.sort(&self.named);
        self.was_tap_refused = cell.is_some() && sorted.is_err();
        match sorted {
            Ok(sorted) if is_last => self.sorted = Some(sorted),
            Err(_) if cell.is_some() => self.named[state] = None,
            // Every state has been passed over.
            Err(_) if is_last => self.answered = 0,
            Ok(_) | Err(_) => self.answered += 1,
        }
    }

    /// Moves a cell on to the next state.
    pub fn correct(&mut self, cell: usize) {
        let count = self.state_count() as u8;
        if let Some(Sorted { values, doubts }) =
            self.sorted.as_mut().filter(|sorted| cell < sorted.values.len())
        {
            values[cell] = (values[cell] + 1) % count;
            doubts[cell] = false;
            self.corrections.insert(cell, values[cell]);
        }
    }

    pub fn marks(&self) -> Vec<CellMarks> {
        let marks = |cell: usize| {
            let named = self.named.iter().position(|&named| named == Some(cell));
            let (value, is_in_doubt) = match &self.sorted {
                Some(sorted) => (Some(sorted.values[cell]), sorted.doubts[cell]),
                None => (named.map(|state| state as u8), false),
            };
            let label = match value {
                None => Label::Kind(self.reading.kinds[cell]),
                Some(value) => Label::State { value, colors: self.state_count() as u8 },
            };
            CellMarks { label, is_in_doubt, ..CellMarks::default() }
        };
        (0..self.grid().cell_count()).map(marks).collect()
    }

    /// `before` are the rules of the puzzle that is being solved. A correction keeps their rule and their goal.
    pub fn puzzle(&self, before: &Rules) -> Option<Puzzle> {
        let Grid { columns, rows, .. } = self.grid();
        let mut description = Description {
            colors: self.state_count() as u8,
            ..Description::new(Shape::rectangle(columns, rows))
        };
        let before = before.description();
        if self.has_been_answered
            && before.colors == description.colors
            && before.rule.name().is_some()
        {
            description.rule = before.rule.clone();
            description.goal = before.goal;
            description.target = before
                .target
                .clone()
                .filter(|target| *target == Target::AllSame || before.shape == description.shape);
        }
        Puzzle::new(Rules::new(description).ok()?, &self.sorted.as_ref()?.values).ok()
    }
}
