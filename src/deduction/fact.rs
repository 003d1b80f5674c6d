//! Facts, and how a puzzle and its chart become them.

use std::sync::Arc;

use super::CellSet;
use crate::puzzle::{Cell, Chart, Clue, Presses, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Light(Cell),
    Lock(Cell),
    Number(Cell),
    /// By its place among all the chart's clues.
    Line(usize),
    Minimum,
}

/// What is left of a fact, given the presses so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub source: Source,
    pub open: CellSet,
    /// The presses that are still to fall on its open cells: below 0 when it is overdrawn. For a
    /// light they count modulo the colors.
    pub need: isize,
}

impl Source {
    /// The cell that it is drawn on, and whose fog hides it.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Light(cell) | Self::Lock(cell) | Self::Number(cell) => Some(cell),
            Self::Line(_) | Self::Minimum => None,
        }
    }
    /// `None` for a light and for the minimum.
    pub fn clue(self, chart: &Chart) -> Option<&Clue> {
        let is_it = |&(place, clue): &(usize, &Clue)| Self::of(place, clue) == self;
        chart.clues.iter().enumerate().find(is_it).map(|(_, clue)| clue)
    }

    fn of(place: usize, clue: &Clue) -> Self {
        match *clue {
            Clue::Lock(cell) => Self::Lock(cell),
            Clue::Number { cell, .. } => Self::Number(cell),
            Clue::Line { .. } => Self::Line(place),
        }
    }
}

impl Fact {
    /// With two colors, whether it takes an odd number of presses.
    pub fn is_odd(&self) -> bool {
        self.need % 2 != 0
    }
    /// Whether it is the minimum, with more open cells than the eye takes in at once.
    pub fn counts_far_and_wide(&self) -> bool {
        self.source == Source::Minimum && self.open.len() > 6
    }

    pub fn is_light(&self) -> bool {
        matches!(self.source, Source::Light(_))
    }
}

/// What all the charts of one puzzle have in common.
#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub colors: u8,
    /// Those that can be pressed, switches included.
    pub cells: CellSet,
    pub no_presses: Presses,
    /// One for each cell that has a light.
    pub lights: Vec<Fact>,
    /// For each press, the cells whose fog it lifts.
    pub touching: Arc<[CellSet]>,
    /// A length that is only the best known is no fact.
    pub minimum: Option<usize>,
}

impl Setting {
    /// The rules must be able to have a chart.
    pub fn new(puzzle: &Puzzle, minimum: Option<usize>) -> Self {
        let rules = puzzle.rules();
        let colors = rules.colors();
        let steps = rules.steps_to_clear(puzzle.board());
        let light = |cell: Cell| Fact {
            source: Source::Light(cell),
            open: CellSet::default(),
            need: steps.get(cell.index()).into(),
        };
        let mut lights: Vec<Fact> = rules.cells().map(light).collect();
        for press in rules.pressable() {
            for cell in rules.reach(press) {
                lights[cell.index()].open.insert(press);
            }
        }
        Self {
            colors,
            cells: rules.pressable().collect(),
            no_presses: rules.no_presses(),
            lights,
            touching: rules.touching().into_iter().map(CellSet::from_iter).collect(),
            minimum,
        }
    }

    pub fn facts(&self, chart: &Chart) -> Vec<Fact> {
        let mut facts = Vec::with_capacity(self.lights.len() + chart.clues.len() + 1);
        let mut covered: CellSet = chart.clouds.iter().copied().collect();
        for clue in &chart.clues {
            // A number says all that its light does, and is drawn in its place.
            if let &Clue::Number { cell, .. } = clue {
                covered.insert(cell);
            }
        }
        let is_seen =
            |light: &&Fact| !matches!(light.source, Source::Light(cell) if covered.contains(cell));
        facts.extend(self.lights.iter().filter(is_seen));
        facts.extend(chart.clues.iter().enumerate().map(|(place, clue)| self.fact(place, clue)));
        if let Some(minimum) = self.minimum {
            facts.push(Fact { source: Source::Minimum, open: self.cells, need: minimum as isize });
        }
        facts
    }

    pub fn fact(&self, place: usize, clue: &Clue) -> Fact {
        let presses = match *clue {
            Clue::Lock(_) => 0,
            Clue::Number { presses, .. } | Clue::Line { presses, .. } => presses,
        };
        Fact { source: Source::of(place, clue), open: self.cells_of(clue), need: presses as isize }
    }

    /// The cells whose presses the clue counts.
    pub fn cells_of(&self, clue: &Clue) -> CellSet {
        match clue {
            Clue::Number { cell, .. } => self.lights[cell.index()].open,
            Clue::Lock(_) | Clue::Line { .. } => {
                self.cells & clue.cells().iter().copied().collect()
            }
        }
    }

    /// The clue as it is true of `solution`. A pressed cell can have no lock.
    pub fn filled_in(&self, mut clue: Clue, solution: &Presses) -> Option<Clue> {
        let count = self.cells_of(&clue).iter().map(|cell| usize::from(solution.times(cell))).sum();
        match &mut clue {
            Clue::Lock(_) if count > 0 => return None,
            Clue::Lock(_) => {}
            Clue::Number { presses, .. } | Clue::Line { presses, .. } => *presses = count,
        }
        Some(clue)
    }

    pub fn is_true(&self, clue: &Clue, solution: &Presses) -> bool {
        self.filled_in(clue.clone(), solution).as_ref() == Some(clue)
    }
}
