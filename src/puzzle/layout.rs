//! Where the cells are drawn, and where the arrow keys lead. The solver never sees this.
//!
//! Lengths are in cells. On every shape the arrows can reach each cell from each other.

use glam::{Vec2, vec2};

use super::{Appearance, Cell, Link, Rules, Shape, ShapeName};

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
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
        }
    }
}

/// The cells laid flat, with any switches in rows under them. A cube is its net.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub shape: Shape,
    pub appearance: Appearance,
    pub size: Vec2,
    /// The top left corner of the cells without the switches, and their size.
    pub board_corner: Vec2,
    pub board_size: Vec2,
    /// Only a graph has them.
    pub links: Vec<Link>,
    places: Vec<(usize, usize)>,
    /// Of the cells, and then of the switches.
    centers: Vec<Vec2>,
    switch_names: Vec<String>,
    switch_side: f32,
}

impl Layout {
    pub(super) fn of(rules: &Rules) -> Self {
        let mut layout = Self::new(rules.shape());
        layout.appearance = rules.description().appearance();
        if rules.shape().name() == ShapeName::Graph {
            layout.add_links(Link::all(rules, &layout.centers));
        }
        if !rules.switches().is_empty() {
            layout
                .add_switches(rules.switches().iter().map(|switch| switch.name.clone()).collect());
        }
        layout
    }

    /// The cells alone.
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
        Self {
            shape: shape.clone(),
            appearance: Appearance::default(),
            size,
            board_corner: Vec2::ZERO,
            board_size: size,
            links: Vec::new(),
            places,
            centers,
            switch_names: Vec::new(),
            switch_side: 1.0,
        }
    }

    /// Makes room for those that bow out past the cells.
    fn add_links(&mut self, links: Vec<Link>) {
        const MARGIN: f32 = 0.05;
        let points = || links.iter().flat_map(|link| &link.path);
        let low = points().map(|point| point - MARGIN).fold(Vec2::ZERO, Vec2::min);
        let high = points().map(|point| point + MARGIN).fold(self.size, Vec2::max);
        self.links = links;
        self.shift(-low);
        self.size = high - low;
        self.board_corner = Vec2::ZERO;
        self.board_size = self.size;
    }

    fn add_switches(&mut self, names: Vec<String>) {
        // A switch shows its name and what it does, so it does not shrink with the cells.
        let side = (self.size.x / 4.5).max(1.0);
        let most_in_a_row = ((self.size.x / side) as usize).max(3).max(names.len().isqrt() * 3 / 2);
        let in_a_row = names.len().div_ceil(names.len().div_ceil(most_in_a_row));
        let width = self.size.x.max(side * in_a_row as f32);
        self.shift(vec2((width - self.size.x) / 2.0, 0.0));
        // A torus shows a slice of its top row below its last.
        let gap = if self.shape.name() == ShapeName::Torus { 0.8 } else { 0.35 };
        let mut top = self.size.y + gap;
        for row in names.chunks(in_a_row) {
            let left = (width - side * row.len() as f32) / 2.0;
            let center = |place: usize| vec2(left, top) + side * vec2(place as f32 + 0.5, 0.5);
            self.centers.extend((0..row.len()).map(center));
            top += side;
        }
        self.size = vec2(width, top);
        self.switch_names = names;
        self.switch_side = side;
    }

    fn shift(&mut self, by: Vec2) {
        let paths = self.links.iter_mut().flat_map(|link| &mut link.path);
        for point in self.centers.iter_mut().chain(paths).chain([&mut self.board_corner]) {
            *point += by;
        }
    }

    pub fn cells_and_switches(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.centers.len()).map(Cell)
    }

    pub fn has_switches(&self) -> bool {
        !self.switch_names.is_empty()
    }

    /// `None` for a cell that has a light.
    pub fn switch_name(&self, cell: Cell) -> Option<&str> {
        Some(&self.switch_names[cell.0.checked_sub(self.places.len())?])
    }

    pub fn side(&self, cell: Cell) -> f32 {
        if cell.0 < self.places.len() { 1.0 } else { self.switch_side }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.places.len()).map(Cell)
    }

    /// The cell's (row, column) in the text form, from 0. The switches are one more row.
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        match cell.0.checked_sub(self.places.len()) {
            None => self.places[cell.0],
            Some(switch) => (self.shape.row_count(), switch),
        }
    }

    /// From the top left corner of the layout.
    pub fn center(&self, cell: Cell) -> Vec2 {
        self.centers[cell.0]
    }

    /// The part of the board that a hint points at, from 0: a row, a face of a cube in the order
    /// of its net, or the upper or lower half of a graph.
    pub fn band(&self, cell: Cell) -> usize {
        let (row, column) = self.place(cell);
        if self.switch_name(cell).is_some() {
            return usize::MAX;
        }
        match self.shape {
            Shape::Cube { side } => [0, 1 + column / side, 5][row / side],
            Shape::Graph { .. } => usize::from(self.center(cell).y > self.board_size.y / 2.0),
            _ => row,
        }
    }

    pub fn neighbor(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let step = direction.step();
        let from = self.center(cell);
        let is_sideways = step.y == 0.0;
        let nearest = |cost: &dyn Fn(f32, f32) -> Option<f32>| {
            let costs = self.cells_and_switches().filter_map(|other| {
                let way = self.center(other) - from;
                Some((cost(way.dot(step), way.perp_dot(step))?, other))
            });
            costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other)
        };
        let in_line = |ahead: f32, aside: f32| {
            if ahead > 0.1 && aside.abs() < 0.1 { Some(ahead) } else { None }
        };
        let nearby = |ahead: f32, aside: f32| {
            if ahead > 0.1 { Some(ahead + 2.0 * aside.abs()) } else { None }
        };
        let in_reading_order = || {
            let index = cell.0.checked_add_signed(step.x as isize)?;
            if index < self.centers.len() { Some(Cell(index)) } else { None }
        };
        // Switches stand in no column of the board, and past holes a row may share none with another.
        if is_sideways && (self.has_switches() || self.shape.has_holes()) {
            return in_reading_order();
        }
        if self.has_switches() {
            return nearest(&nearby);
        }
        match self.shape.name() {
            ShapeName::Torus => nearest(&in_line).or_else(|| {
                nearest(&|ahead, aside| if aside.abs() < 0.1 { Some(ahead) } else { None })
            }),
            ShapeName::Graph if is_sideways => {
                let mut order: Vec<Cell> = self.cells().collect();
                order.sort_by(|&a, &b| self.center(a).x.total_cmp(&self.center(b).x));
                let index = order.iter().position(|&other| other == cell)?;
                order.get(index.checked_add_signed(step.x as isize)?).copied()
            }
            ShapeName::Grid | ShapeName::Hex | ShapeName::Cube if is_sideways => nearest(&in_line),
            // Leaning left and right by turns keeps a walk down the hexagons in one column.
            ShapeName::Hex => {
                let lean = if self.place(cell).0.is_multiple_of(2) { 0.1 } else { -0.1 } * step.y;
                nearest(&|ahead, aside| {
                    if ahead > 0.1 { Some(9.0 * ahead + (aside + lean).abs()) } else { None }
                })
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
