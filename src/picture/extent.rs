//! Finds where a board ends. A row belongs to it if its cells look like cells of the other rows.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::candidates::Proposal;
use super::grid::{Grid, MAX_SIDE};
use super::kinds::Kinds;
use super::patch::{Outline, Patch};
use super::raster::Raster;

/// Below this contrast, a patch shows nothing.
const BLANK: f32 = 1.2;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

const SIDES: [Side; 4] = [Side::Bottom, Side::Top, Side::Left, Side::Right];

struct Look {
    patch: Patch,
    contrast: f32,
    outline: Outline,
}

impl Look {
    fn all(patches: Vec<Patch>) -> Vec<Self> {
        patches
            .into_iter()
            .map(|patch| Self { contrast: patch.contrast(), outline: patch.outline(), patch })
            .collect()
    }

    /// Whether both show the same thing, or the same shape in other colors. Two blanks show nothing.
    fn is_like(&self, other: &Self) -> bool {
        let contrast = self.contrast.min(other.contrast);
        let is_the_same = contrast > BLANK && self.patch.difference(&other.patch) < 0.5 * contrast;
        is_the_same || self.likeness(other) > 0.8
    }

    fn likeness(&self, other: &Self) -> f32 {
        if self.outline.strength.min(other.outline.strength) > BLANK {
            self.outline.likeness(&other.outline)
        } else {
            0.0
        }
    }
}

impl Side {
    /// The cells of the row or column that is so many outward from the grid's outermost one on this side.
    fn places(self, grid: &Grid, outward: f32) -> Vec<Vec2> {
        let column = |x: f32| (0..grid.rows).map(|row| vec2(x, row as f32)).collect();
        let row = |y: f32| (0..grid.columns).map(|column| vec2(column as f32, y)).collect();
        match self {
            Self::Left => column(-outward),
            Self::Right => column(grid.columns as f32 - 1.0 + outward),
            Self::Top => row(-outward),
            Self::Bottom => row(grid.rows as f32 - 1.0 + outward),
        }
    }

    /// The grid with one more line on this side, or one fewer.
    fn moved(self, grid: &Grid, outward: isize) -> Grid {
        let (first, more_columns, more_rows) = match self {
            Self::Left => (vec2(-outward as f32, 0.0), outward, 0),
            Self::Right => (Vec2::ZERO, outward, 0),
            Self::Top => (vec2(0.0, -outward as f32), 0, outward),
            Self::Bottom => (Vec2::ZERO, 0, outward),
        };
        grid.projection().grid(
            first,
            grid.columns.saturating_add_signed(more_columns),
            grid.rows.saturating_add_signed(more_rows),
        )
    }
}

/// A grid with its cells sorted.
struct Board {
    grid: Grid,
    patches: Vec<Patch>,
    kinds: Vec<u8>,
}

/// The grid without the outer lines that are no part of the board, and with those that are. `None` if too little is left.
pub(super) fn settled(raster: &Raster, grid: Grid) -> Option<Proposal> {
    let mut board = Board::new(raster, grid);
    let mut is_in_doubt = false;
    while let Some((side, could_be_cells)) =
        SIDES.into_iter().find_map(|side| Some((side, board.foreign_line(side)?)))
    {
        let grid = side.moved(&board.grid, -1);
        if grid.columns.min(grid.rows) < 2 {
            return None;
        }
        is_in_doubt |= could_be_cells;
        board = Board::new(raster, grid);
    }
    let kinds = board.looks_of_kinds(|_| true);
    let mut grid = board.grid;
    while let Some(side) = SIDES.into_iter().find(|&side| goes_on(raster, &grid, &kinds, side)) {
        grid = side.moved(&grid, 1);
        if grid.columns.max(grid.rows) > MAX_SIDE || !grid.is_convex() {
            return None;
        }
    }
    is_in_doubt |= SIDES.into_iter().any(|side| could_be_ground(raster, &grid, &kinds, side));
    Some(Proposal { grid, is_in_doubt })
}

/// Whether the outermost line shows next to nothing. A window is easily mistaken for faint cells.
fn could_be_ground(raster: &Raster, grid: &Grid, kinds: &[Look], side: Side) -> bool {
    let line = Look::all(raster.patches_at(grid, side.places(grid, 0.0).into_iter()));
    let faintest = kinds.iter().map(|kind| kind.contrast).fold(f32::MAX, f32::min);
    let is_faint = |cell: &Look| {
        cell.contrast < (0.6 * faintest).max(2.0 * BLANK) && cell.outline.strength < 4.0 * BLANK
    };
    line.iter().all(is_faint)
}

impl Board {
    fn new(raster: &Raster, grid: Grid) -> Self {
        let patches = raster.patches(&grid);
        Self { grid, kinds: Kinds::of(&patches).numbers, patches }
    }

    /// What each kind is like among some of the cells. One cell alone would show too much of its neighbors.
    fn looks_of_kinds(&self, is_counted: impl Fn(Vec2) -> bool) -> Vec<Look> {
        let mut members = BTreeMap::<u8, Vec<&Patch>>::new();
        for cell in (0..self.patches.len()).filter(|&cell| is_counted(self.grid.place(cell))) {
            members.entry(self.kinds[cell]).or_default().push(&self.patches[cell]);
        }
        Look::all(members.values().map(|patches| Patch::median(patches)).collect())
    }

    /// `Some` if no cell of the outermost line looks like a kind that the rest has. It then says whether the line
    /// could still be cells, all in a state of their own.
    fn foreign_line(&self, side: Side) -> Option<bool> {
        let places = side.places(&self.grid, 0.0);
        let rest = self.looks_of_kinds(|place| !places.contains(&place));
        let cells = (0..self.patches.len()).filter(|&cell| places.contains(&self.grid.place(cell)));
        let line = Look::all(cells.map(|cell| self.patches[cell].clone()).collect());
        if line.iter().any(|cell| rest.iter().any(|kind| cell.is_like(kind))) {
            return None;
        }
        let first = &line[0];
        let is_uniform = first.outline.strength > BLANK
            && line.iter().all(|cell| cell.patch.difference(&first.patch) < 0.4 * first.contrast);
        // On a board that is otherwise dark, one lit row has nothing to be like.
        Some(is_uniform && (rest.len() == 1 || rest.iter().any(|kind| first.likeness(kind) > 0.7)))
    }
}

/// Whether the line beyond this side belongs to the board. A message or a hand may cover most of it.
fn goes_on(raster: &Raster, grid: &Grid, kinds: &[Look], side: Side) -> bool {
    let places = side.places(grid, 1.0);
    if !places.iter().all(|&place| grid.is_in_the_picture(place)) {
        return false;
    }
    let line = Look::all(raster.patches_at(grid, places.into_iter()));
    4 * line.iter().filter(|cell| kinds.iter().any(|kind| cell.is_like(kind))).count() > line.len()
}

/// Whether some cells look just like what is around the board, so that there may be more rows of them.
pub(super) fn fades_into_its_ground(raster: &Raster, grid: &Grid) -> bool {
    let cells = raster.patches(grid);
    let around = SIDES
        .into_iter()
        .flat_map(|side| side.places(grid, 1.0))
        .filter(|&place| grid.is_in_the_picture(place));
    let around = raster.patches_at(grid, around);
    let alike = around
        .iter()
        .filter(|outside| cells.iter().any(|cell| cell.distance(outside) < 2.5))
        .count();
    alike >= grid.columns.min(grid.rows)
}
