//! Where the cells are drawn, and where the arrow keys lead. The solver never sees this.
//!
//! Lengths are in cells. On every shape the arrows can reach each cell from each other.

use glam::{Vec2, vec2};

use super::{Cell, Shape, ShapeName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// With y growing downward.
    pub fn step(self) -> Vec2 {
        [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X][self as usize]
    }
}

/// The cells laid flat. A cube is its net.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub shape: Shape,
    pub size: Vec2,
    places: Vec<(usize, usize)>,
    centers: Vec<Vec2>,
}

impl Layout {
    pub fn new(shape: &Shape) -> Self {
        /// The distance between rows of hexagons that are 1 apart in a row.
        const HEX_ROW: f32 = 0.866_025_4;

        let places: Vec<_> = shape.places().collect();
        let square = |&(row, column): &(usize, usize)| vec2(column as f32, row as f32) + 0.5;
        let (centers, size) = match *shape {
            Shape::Hex { side } => {
                let center = |&(row, column): &(usize, usize)| {
                    vec2(
                        column as f32 + 0.5 * (1 + row.abs_diff(side - 1)) as f32,
                        HEX_ROW * (row as f32 + 2.0 / 3.0),
                    )
                };
                let across = (2 * side - 1) as f32;
                (places.iter().map(center).collect(), vec2(across, HEX_ROW * (across + 1.0 / 3.0)))
            }
            Shape::Graph { places: ref points } => spread(points),
            _ => (
                places.iter().map(square).collect(),
                vec2(shape.row_length(0) as f32, shape.row_count() as f32),
            ),
        };
        Self { shape: shape.clone(), size, places, centers }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.places.len()).map(Cell)
    }

    /// The cell's (row, column) in the text form, from 0.
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        self.places[cell.0]
    }

    /// From the top left corner of the layout.
    pub fn center(&self, cell: Cell) -> Vec2 {
        self.centers[cell.0]
    }

    /// The part of the board that a hint points at, from 0: a row, a face of a cube in the order
    /// of its net, or the upper or lower half of a graph.
    pub fn band(&self, cell: Cell) -> usize {
        let (row, column) = self.place(cell);
        match self.shape {
            Shape::Cube { side } => [0, 1 + column / side, 5][row / side],
            Shape::Graph { .. } => usize::from(self.center(cell).y > self.size.y / 2.0),
            _ => row,
        }
    }

    pub fn neighbor(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let step = direction.step();
        let from = self.center(cell);
        let is_sideways = step.y == 0.0;
        let nearest = |cost: &dyn Fn(f32, f32) -> Option<f32>| {
            let costs = self.cells().filter_map(|other| {
                let way = self.center(other) - from;
                Some((cost(way.dot(step), way.perp_dot(step))?, other))
            });
            costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
        };
        let in_line = |ahead: f32, aside: f32| (ahead > 0.1 && aside.abs() < 0.1).then_some(ahead);
        let nearby = |ahead: f32, aside: f32| (ahead > 0.1).then_some(ahead + 2.0 * aside.abs());
        match self.shape.name() {
            ShapeName::Torus => nearest(&in_line)
                .or_else(|| nearest(&|ahead, aside| (aside.abs() < 0.1).then_some(ahead))),
            ShapeName::Graph if is_sideways => {
                let mut order: Vec<Cell> = self.cells().collect();
                order.sort_by(|&a, &b| self.center(a).x.total_cmp(&self.center(b).x));
                let index = order.iter().position(|&other| other == cell)?;
                order.get(index.checked_add_signed(step.x as isize)?).copied()
            }
            // Past holes, a row may share no column with any other. Reading order still reaches it.
            ShapeName::Grid if is_sideways && self.shape.has_holes() => cell
                .0
                .checked_add_signed(step.x as isize)
                .filter(|&index| index < self.places.len())
                .map(Cell),
            ShapeName::Grid | ShapeName::Hex | ShapeName::Cube if is_sideways => nearest(&in_line),
            // Leaning left and right by turns keeps a walk down the hexagons in one column.
            ShapeName::Hex => {
                let lean = if self.place(cell).0.is_multiple_of(2) { 0.1 } else { -0.1 } * step.y;
                nearest(&|ahead, aside| (ahead > 0.1).then_some(9.0 * ahead + (aside + lean).abs()))
            }
            _ => nearest(&in_line).or_else(|| nearest(&nearby)),
        }
    }
}

/// Scales a graph's points so that the closest two are a little more than a cell apart.
fn spread(points: &[(u8, u8)]) -> (Vec<Vec2>, Vec2) {
    let points: Vec<Vec2> = points.iter().map(|&(x, y)| vec2(x.into(), y.into())).collect();
    let low = points.iter().copied().fold(Vec2::MAX, Vec2::min);
    let span = points.iter().copied().fold(Vec2::MIN, Vec2::max) - low;
    let gaps = points
        .iter()
        .enumerate()
        .flat_map(|(index, a)| points[..index].iter().map(|b| a.distance(*b)));
    let longest = span.max_element().max(1.0);
    let cell = (0.88 * gaps.fold(f32::MAX, f32::min)).clamp(longest / 40.0, longest / 5.0);
    (points.iter().map(|point| (point - low) / cell + 0.5).collect(), span / cell + 1.0)
}
