//! Where a board's cells are in a picture, which may show it in perspective.

use glam::{Mat3, Vec2, Vec3Swizzles, vec2};
use serde::{Deserialize, Serialize};

pub(crate) const MAX_SIDE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grid {
    /// Clockwise from the top left, as parts of the picture's width and height.
    pub corners: [Vec2; 4],
    /// From 1 to [`MAX_SIDE`].
    pub columns: usize,
    pub rows: usize,
}

/// Takes a place on a board, in cells from its top left corner, to the picture.
#[derive(Clone, Copy)]
pub(crate) struct Projection(pub(super) Mat3);

impl Projection {
    pub fn at(&self, place: Vec2) -> Vec2 {
        let point = self.0 * place.extend(1.0);
        point.xy() / point.z
    }

    /// The grid of so many cells, whose top left corner is at `first`.
    pub(super) fn grid(&self, first: Vec2, columns: usize, rows: usize) -> Grid {
        let size = vec2(columns as f32, rows as f32);
        let corners = Grid::UNIT_SQUARE.map(|corner| self.at(first + size * corner));
        Grid { corners, columns, rows }
    }
}

impl Grid {
    /// Its corners, clockwise from the top left.
    pub const UNIT_SQUARE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

    pub fn cell_count(&self) -> usize {
        self.columns * self.rows
    }

    fn size(&self) -> Vec2 {
        vec2(self.columns as f32, self.rows as f32)
    }

    /// The top left corner of a cell, in cells.
    pub fn place(&self, index: usize) -> Vec2 {
        vec2((index % self.columns) as f32, (index / self.columns) as f32)
    }

    /// Whether the corners go clockwise round a shape with no dent.
    pub fn is_convex(&self) -> bool {
        let side = |from: usize| self.corners[(from + 1) % 4] - self.corners[from % 4];
        (0..4).all(|from| side(from).perp_dot(side(from + 1)) > 1e-6)
    }

    /// The grid must be convex.
    pub fn projection(&self) -> Projection {
        let [top_left, top_right, bottom_right, bottom_left] =
            self.corners.map(|corner| corner.extend(1.0));
        // The weights with which three corners add up to the fourth.
        let weights = Mat3::from_cols(top_right, bottom_left, -top_left).inverse() * bottom_right;
        let origin = weights.z * top_left;
        let of_unit_square = Mat3::from_cols(
            weights.x * top_right - origin,
            weights.y * bottom_left - origin,
            origin,
        );
        Projection(of_unit_square * Mat3::from_scale(self.size().recip()))
    }

    /// The cell at a point of the picture.
    pub fn cell_at(&self, point: Vec2) -> Option<usize> {
        let place = Projection(self.projection().0.inverse()).at(point);
        let is_inside = place.cmpge(Vec2::ZERO).all() && place.cmplt(self.size()).all();
        is_inside.then(|| place.y as usize * self.columns + place.x as usize)
    }

    /// Whether the center of the cell with this corner is. The cell may lie outside the grid.
    pub(super) fn is_in_the_picture(&self, place: Vec2) -> bool {
        (self.projection().at(place + 0.5) - 0.5).abs().max_element() < 0.5
    }

    /// In a picture of this size.
    pub(super) fn area(&self, picture: Vec2) -> f32 {
        let [first, second, third, fourth] = self.corners.map(|corner| corner * picture);
        (third - first).perp_dot(fourth - second).abs() / 2.0
    }

    /// 0 for square cells, and about 0.7 for cells twice as wide as high, or as high as wide.
    pub(super) fn cell_skew(&self, picture: Vec2) -> f32 {
        let [width, height] =
            [1, 3].map(|corner| ((self.corners[corner] - self.corners[0]) * picture).length());
        (width / self.columns as f32 * self.rows as f32 / height).ln().abs()
    }

    /// Whether both have the same cells, give or take a third of one.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let cell = (self.corners[2] - self.corners[0]).abs() / self.size();
        let is_near = |(one, other): (&Vec2, Vec2)| (one - other).abs().cmplt(cell / 3.0).all();
        self.size() == other.size() && self.corners.iter().zip(other.corners).all(is_near)
    }
}
