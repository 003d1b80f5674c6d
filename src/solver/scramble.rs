//! Makes puzzles by pressing on a cleared board, so that each one can be cleared.
//!
//! The number of presses says little about the minimum: quiet patterns often shorten them, and on
//! 5×5 almost always at fifteen. So each candidate is solved, and a requested minimum is reached by
//! a walk that changes a few presses at a time and seldom steps away from its target.

use rand::{Rng, RngExt};

use serde::{Deserialize, Serialize};

use super::{Answer, Outlook, Solver, USUAL_EFFORT};
use crate::puzzle::{Board, Cell, Presses, Puzzle, Rules, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Symmetry {
    /// Left and right are mirror images.
    Mirror,
    /// A half turn changes nothing.
    Turn,
    Both,
}

impl Symmetry {
    fn images(self, shape: &Shape, (row, column): (usize, usize)) -> [(usize, usize); 4] {
        let far_row = shape.row_count() - 1 - row;
        let far_column = shape.row_length(row) - 1 - column;
        let here = (row, column);
        let mirrored = (row, far_column);
        let turned = (far_row, far_column);
        match self {
            Self::Mirror => [here, here, here, mirrored],
            Self::Turn => [here, here, here, turned],
            Self::Both => [here, mirrored, turned, (far_row, column)],
        }
    }

    /// Whether symmetric presses are sure to make a symmetric board.
    fn suits(self, rules: &Rules) -> bool {
        let shape = rules.shape();
        rules.description().rule.name().is_some()
            && rules.turning().is_usual()
            && rules.description().picture().is_none()
            && match shape {
                Shape::Grid { holes, .. } => holes
                    .iter()
                    .flat_map(|&hole| self.images(shape, hole))
                    .all(|image| holes.contains(&image)),
                Shape::Torus { .. } | Shape::Hex { .. } => true,
                Shape::Cube { .. } | Shape::Graph { .. } => false,
            }
    }
}

/// What a scrambled puzzle should be like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scramble {
    pub minimum: Option<usize>,
    pub symmetry: Option<Symmetry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ScrambleError {
    #[error("a minimum of {target} is impossible: no such board needs more than {most} presses")]
    TooMany { target: usize, most: usize },
    #[error(
        "a minimum of {target} is impossible: each board has one solution, and with this symmetry its presses come in sets of {set}"
    )]
    Indivisible { target: usize, set: usize },
    #[error(
        "a board with a minimum of {0} was not found, though there may be one: try another seed"
    )]
    NotFound(usize),
    #[error("these boards have too many solutions for a minimum to be proven quickly")]
    Unprovable,
    #[error(
        "a cube, a graph, a wiring, a stamp, a picture goal, stops or presses both ways cannot be scrambled with a symmetry, nor can holes that lack it"
    )]
    NoSymmetry,
    #[error("no press changes this board")]
    NothingChanges,
    #[error("no board was found that these rules let anyone clear in order")]
    NoOrder,
}

impl Scramble {
    pub fn run(self, solver: &Solver, rng: &mut impl Rng) -> Result<Puzzle, ScrambleError> {
        let rules = solver.rules();
        if self.symmetry.is_some_and(|symmetry| !symmetry.suits(rules)) {
            return Err(ScrambleError::NoSymmetry);
        }
        let board = match self.minimum {
            minimum if !rules.turning().is_usual() => {
                super::wander::scrambled(solver, minimum, rng)?
            }
            Some(target) => rules.scrambled_by(&self.with_minimum(target, solver, rng)?),
            None => self.any_board(solver, rng)?,
        };
        Ok(Puzzle::from_board(rules.clone(), board))
    }

    fn any_board(self, solver: &Solver, rng: &mut impl Rng) -> Result<Board, ScrambleError> {
        // Unless no press does anything, at most half of all scrambles change nothing. Toggle allows a quarter.
        const TRIES: usize = 128;
        let rules = solver.rules();
        let mut error = ScrambleError::NothingChanges;
        for _ in 0..TRIES {
            let presses = self.random_presses(rules, rng);
            let board = rules.scrambled_by(&presses);
            if rules.is_cleared(&board) {
                continue;
            }
            match rules
                .order()
                .map(|only| solver.find_order(only, &board, 0, &presses, USUAL_EFFORT))
            {
                None | Some(Outlook::Shortest(_) | Outlook::BestKnown(_)) => return Ok(board),
                Some(Outlook::Impossible(_)) => error = ScrambleError::NoOrder,
                Some(Outlook::Unknown) => return Err(ScrambleError::NoOrder),
            }
        }
        Err(error)
    }

    fn random_presses(self, rules: &Rules, rng: &mut impl Rng) -> Presses {
        let mut presses = rules.no_presses();
        for cell in rules.pressable() {
            let [first, ..] = self.images(rules, cell);
            let times = if first == cell {
                rng.random_range(0..rules.colors())
            } else {
                presses.vector.get(first.index())
            };
            presses.vector.set(cell.index(), times);
        }
        presses
    }

    fn with_minimum(
        self,
        target: usize,
        solver: &Solver,
        rng: &mut impl Rng,
    ) -> Result<Presses, ScrambleError> {
        let rules = solver.rules();
        // Some solution leaves alone as many cells as there are independent quiet patterns.
        let needed = rules.pressable().count() - solver.nullity().unwrap_or(0);
        let most = needed * usize::from(rules.colors() - 1);
        // An order can force a cell to be pressed again.
        if target > most && rules.order().is_none() {
            return Err(ScrambleError::TooMany { target, most });
        }
        match self.walk_to(target, solver, rng) {
            Err(ScrambleError::NotFound(_))
                if self.symmetry.is_some() && rules.order().is_none() =>
            {
                self.through_the_axes(target, solver, rng)
            }
            walked => walked,
        }
    }

    /// Some counts need a press on an axis or at the center, which a walk seldom meets.
    fn through_the_axes(
        self,
        target: usize,
        solver: &Solver,
        rng: &mut impl Rng,
    ) -> Result<Presses, ScrambleError> {
        const TRIES: usize = 32;

        let rules = solver.rules();
        let full_set = if self.symmetry == Some(Symmetry::Both) { 4 } else { 2 };
        let on_axes = self.cells_in_small_sets(rules, full_set);
        let set = on_axes.iter().map(|&(_, size)| size).min().unwrap_or(full_set);
        if solver.solution_count().value() == Some(1) && !target.is_multiple_of(set) {
            return Err(ScrambleError::Indivisible { target, set });
        }
        for _ in 0..TRIES {
            let mut presses = rules.no_presses();
            let mut left = target;
            // These leave a count that full sets can make up.
            let start = rng.random_range(0..=on_axes.len());
            for size in [1, 2] {
                let mut from_start = on_axes[start..].iter().chain(&on_axes[..start]);
                if !left.is_multiple_of(full_set.min(2 * size))
                    && let Some(&(cell, _)) = from_start.find(|(_, found)| *found == size)
                {
                    left = left.saturating_sub(self.set(&mut presses, rules, cell, 1));
                }
            }
            for _ in 0..TRIES * target {
                let cell = random_cell(rules, rng);
                let times = presses.vector.get(cell.index()) + 1;
                let is_full_set = distinct(&self.images(rules, cell)) == full_set;
                if left >= full_set && is_full_set && times < rules.colors() {
                    left -= self.set(&mut presses, rules, cell, times);
                }
            }
            if minimum_of(&presses, solver)? == Some(target) {
                return Ok(presses);
            }
        }
        Err(ScrambleError::NotFound(target))
    }

    /// Each cell that the symmetry ties to fewer cells than most, with the size of its set.
    fn cells_in_small_sets(self, rules: &Rules, full_set: usize) -> Vec<(Cell, usize)> {
        let Some(symmetry) = self.symmetry else { return Vec::new() };
        let set_size = |place| {
            let mut images = symmetry.images(rules.shape(), place);
            images.sort_unstable();
            distinct(&images)
        };
        let sizes = rules.shape().places().map(set_size);
        rules.cells().zip(sizes).filter(|&(_, size)| size < full_set).collect()
    }

    fn walk_to(
        self,
        target: usize,
        solver: &Solver,
        rng: &mut impl Rng,
    ) -> Result<Presses, ScrambleError> {
        /// Word operations for the whole walk: a few seconds.
        const WORK: u64 = 1 << 30;
        let rules = solver.rules();
        let max_steps = if rules.order().is_some() { 5_000 } else { 200_000 };
        let miss = |presses: &Presses| -> Result<usize, ScrambleError> {
            Ok(minimum_of(presses, solver)?.map_or(usize::MAX, |found| found.abs_diff(target)))
        };
        let mut presses = self.presses_near(target, rules, rng);
        let mut distance = miss(&presses)?;

        // Past a million solutions, the fast methods take no longer than walking a million would.
        let solutions = solver.solution_count().value().unwrap_or(u64::MAX).min(1 << 20);
        let work_per_step =
            solutions.saturating_add(2048).saturating_mul(presses.vector.words() as u64);
        for _ in 0..(WORK / work_per_step).min(max_steps) {
            if distance == 0 {
                break;
            }
            let mut candidate = presses.clone();
            for _ in 0..rng.random_range(1..=2) {
                let cell = random_cell(rules, rng);
                let times =
                    candidate.vector.get(cell.index()) + rng.random_range(1..rules.colors());
                self.set(&mut candidate, rules, cell, times);
            }
            let new_distance = miss(&candidate)?;
            // The rare step back gets the walk out of dead ends.
            if new_distance <= distance || rng.random_ratio(1, 100) {
                presses = candidate;
                distance = new_distance;
            }
        }
        if distance == 0 { Ok(presses) } else { Err(ScrambleError::NotFound(target)) }
    }

    /// Random presses that number `target`, or the few more that the symmetry forces.
    fn presses_near(self, target: usize, rules: &Rules, rng: &mut impl Rng) -> Presses {
        let mut presses = rules.no_presses();
        let mut count = 0;
        let most = rules.pressable().count() * usize::from(rules.colors() - 1);
        while count < target.min(most) {
            let cell = random_cell(rules, rng);
            let times = presses.vector.get(cell.index()) + 1;
            if times < rules.colors() {
                count += self.set(&mut presses, rules, cell, times);
            }
        }
        presses
    }

    /// Presses a cell and its images so many times each. Returns how many cells those are.
    fn set(self, presses: &mut Presses, rules: &Rules, cell: Cell, times: u8) -> usize {
        let images = self.images(rules, cell);
        for image in images.iter() {
            presses.vector.set(image.index(), times);
        }
        distinct(&images)
    }

    /// The cells that the symmetry ties to `cell`, itself included: sorted, and perhaps repeated.
    fn images(self, rules: &Rules, cell: Cell) -> [Cell; 4] {
        let Some(symmetry) = self.symmetry else { return [cell; 4] };
        let shape = rules.shape();
        let mut images = match rules.rectangle() {
            // A huge rectangle cannot afford to count its cells.
            Some(rectangle) => symmetry
                .images(shape, rectangle.place(cell))
                .map(|(row, column)| rectangle.cell(row, column)),
            None => {
                let place = shape.places().nth(cell.index()).unwrap_or_default();
                let number = |image| shape.places().position(|other| other == image);
                symmetry.images(shape, place).map(|image| number(image).map_or(cell, Cell::new))
            }
        };
        images.sort_unstable();
        images
    }
}

fn distinct<T: PartialEq>(sorted: &[T]) -> usize {
    sorted.chunk_by(PartialEq::eq).count()
}

/// The minimum of the board that these presses clear. `None` if no order that is allowed clears it.
fn minimum_of(presses: &Presses, solver: &Solver) -> Result<Option<usize>, ScrambleError> {
    let board = solver.rules().scrambled_by(presses);
    if let Some(only) = solver.rules().order() {
        return match solver.find_order(only, &board, 0, presses, USUAL_EFFORT) {
            Outlook::Shortest(way) => Ok(Some(way.len())),
            Outlook::Impossible(_) => Ok(None),
            Outlook::BestKnown(_) | Outlook::Unknown => Err(ScrambleError::Unprovable),
        };
    }
    match solver.solve(&board, USUAL_EFFORT) {
        Answer::Shortest(shortest) => Ok(Some(shortest.count())),
        _ => Err(ScrambleError::Unprovable),
    }
}

/// The board that `count` random presses clear, of which none come full circle.
///
/// The daily puzzles depend on every step of this. It draws raw words, which stay the same from one
/// release of `rand` to the next.
pub(crate) fn scramble_with(rules: &Rules, count: usize, rng: &mut impl Rng) -> Puzzle {
    let mut left: Vec<Cell> = (1..rules.colors()).flat_map(|_| rules.pressable()).collect();
    let count = count.min(left.len());
    let drawn = (0..count).map(|_| left.swap_remove((rng.next_u64() % left.len() as u64) as usize));
    Puzzle::from_board(rules.clone(), rules.scrambled_by(&rules.presses(drawn)))
}

/// One that can be pressed, or a switch.
fn random_cell(rules: &Rules, rng: &mut impl Rng) -> Cell {
    loop {
        let cell = Cell::new(rng.random_range(0..rules.cell_and_switch_count()));
        if rules.is_pressable(cell) {
            return cell;
        }
    }
}
