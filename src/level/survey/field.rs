//! Lays a constellation's stars on the cells of a board, as they are seen from Earth with north up.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use crate::deduction::FogRecipe;
use crate::puzzle::Cell;
use crate::sky::{Facing, Star};

/// One way to lay the stars out.
#[derive(Clone)]
pub struct Field {
    pub stars: BTreeMap<Cell, &'static Star>,
    /// How far the figure's stars are from the middles of their cells: the mean square, in cells.
    distortion: f32,
}

/// The part of the sky that a board covers.
#[derive(Clone, Copy)]
struct Window {
    facing: Facing,
    side: usize,
    cells_per_radian: f32,
    shift: Vec2,
}

impl Window {
    /// In cells, from the board's top left corner.
    fn place(&self, star: &Star) -> Vec2 {
        self.cells_per_radian * self.facing.flat(star.direction)
            + self.shift
            + self.side as f32 / 2.0
    }

    fn middle(&self, cell: Cell) -> Vec2 {
        vec2((cell.index() % self.side) as f32, (cell.index() / self.side) as f32) + 0.5
    }

    fn cell_of(&self, star: &Star) -> Option<Cell> {
        let place = self.place(star);
        if place.min_element() < 0.0 || place.max_element() >= self.side as f32 {
            return None;
        }
        Some(Cell::new(place.y as usize * self.side + place.x as usize))
    }

    /// A star of the figure takes the nearest cell that a brighter one has left. Then the brightest other
    /// stars in view fill their own cells, up to `count`. `None` if too few are in view.
    fn field(&self, figure: &[&'static Star], count: usize) -> Option<Field> {
        let mut stars = BTreeMap::new();
        let mut distortion = 0.0;
        for &star in figure {
            let distance = |cell: &Cell| self.middle(*cell).distance_squared(self.place(star));
            let free =
                (0..self.side * self.side).map(Cell::new).filter(|it| !stars.contains_key(it));
            let cell = free.min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
            distortion += distance(&cell) / figure.len() as f32;
            stars.insert(cell, star);
        }
        for star in Star::all().iter().filter(|star| !figure.contains(star)) {
            if let Some(cell) = self.cell_of(star)
                && stars.len() < count
            {
                stars.entry(cell).or_insert(star);
            }
        }
        if stars.len() < count {
            return None;
        }
        Some(Field { stars, distortion })
    }
}

impl Field {
    /// Several different ones, the truest first. Each fills at least a quarter of the cells.
    pub fn choices(figure: &[&'static Star], side: usize) -> Vec<Self> {
        const SHIFTS: [f32; 3] = [0.0, -0.25, 0.25];

        let facing = Facing::framing(figure);
        let [least, most] = facing.bounds(figure);
        let count = FogRecipe::presses_for(side * side).max(figure.len());
        let mut cells_per_radian = (side as f32 - 0.6) / (most - least).max_element();
        let mut fields = Vec::new();
        // A small figure has few stars around it, so the window widens until it has enough.
        // On the smallest board most of them come out the same.
        let wanted = if side == 3 { 180 } else { 27 };
        while fields.len() < wanted {
            for shift in SHIFTS.into_iter().flat_map(|x| SHIFTS.map(|y| vec2(x, y))) {
                fields
                    .extend(Window { facing, side, cells_per_radian, shift }.field(figure, count));
            }
            cells_per_radian *= 0.92;
        }
        fields.sort_by(|one, other| one.distortion.total_cmp(&other.distortion));
        let mut different: Vec<Self> = Vec::new();
        for field in fields {
            if !different.iter().any(|other| other.stars.keys().eq(field.stars.keys())) {
                different.push(field);
            }
        }
        different
    }
}
