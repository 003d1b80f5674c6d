//! Where each cell lies on screen, and its outline.

use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::puzzle::{Cell, Layout, ShapeName};

/// The room around a torus for the cells of its far edges, in cells.
pub(super) const WRAP_MARGIN: f32 = 0.55;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outline {
    Square,
    Hexagon,
    Disc,
    /// A square seen at an angle.
    Slanted,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub center: Pos2,
    /// One cell's width to the right and downward, on screen.
    pub axes: [Vec2; 2],
    pub(super) outline: Outline,
    /// From 1 for a cell that faces the viewer, to 0 or less for one that is hidden.
    pub(super) facing: f32,
}

impl Tile {
    /// The point at `offset` cells from the center.
    pub fn at(&self, offset: Vec2) -> Pos2 {
        self.center + self.axes[0] * offset.x + self.axes[1] * offset.y
    }

    fn area(&self) -> f32 {
        self.axes[0].x * self.axes[1].y - self.axes[0].y * self.axes[1].x
    }

    /// The side of a square as large.
    pub fn side(&self) -> f32 {
        self.area().abs().sqrt()
    }

    /// How far from the center a sign in a corner stands, in cells.
    pub(super) fn corner(&self) -> f32 {
        if self.outline == Outline::Square { 0.3 } else { 0.24 }
    }

    pub(super) fn is_visible(&self) -> bool {
        self.facing > 0.02
    }

    pub(super) fn bounds(&self) -> Rect {
        Rect::from_center_size(self.center, self.axes[0].abs() + self.axes[1].abs())
    }

    /// How far out `point` is: 0.5 on the edge, with the cell's share of the gaps.
    fn reach_to(&self, point: Pos2) -> f32 {
        let (way, [across, down]) = (point - self.center, self.axes);
        let offset = (vec2(way.x * down.y - way.y * down.x, across.x * way.y - across.y * way.x)
            / self.area())
        .abs();
        match self.outline {
            Outline::Square | Outline::Slanted => offset.max_elem(),
            Outline::Hexagon => offset.x.max(0.5 * offset.x + 0.866 * offset.y),
            Outline::Disc => 0.85 * offset.length(),
        }
    }

    /// A circle in the cell's own plane. Its radius is in cells.
    pub(super) fn paint_ring(&self, painter: &Painter, radius: f32, stroke: Stroke) {
        const POINTS: u8 = 48;

        if self.outline == Outline::Slanted {
            let angle = |index| std::f32::consts::TAU * f32::from(index) / f32::from(POINTS);
            let points = (0..POINTS).map(|index| self.at(radius * Vec2::angled(angle(index))));
            painter.add(egui::Shape::closed_line(points.collect(), stroke));
        } else {
            painter.circle_stroke(self.center, radius * self.side() - stroke.width / 2.0, stroke);
        }
    }

    pub fn paint(&self, painter: &Painter, fill: Color32, stroke: Stroke) {
        if !self.is_visible() {
            return;
        }
        let side = self.side();
        let half = 0.5 - (5.0 / side).min(0.04);
        match self.outline {
            Outline::Square => {
                let rect = Rect::from_center_size(self.center, Vec2::splat(2.0 * half * side));
                painter.rect(rect, (0.15 * side).min(24.0), fill, stroke, StrokeKind::Inside);
            }
            Outline::Disc => {
                painter.circle(self.center, half * side, fill, stroke);
            }
            Outline::Hexagon => self.paint_rounded(painter, 6, 0.0, half, fill, stroke),
            Outline::Slanted => self.paint_rounded(painter, 4, 0.5, half, fill, stroke),
        }
    }

    /// A regular polygon with round corners, whose first corner is `turn` of a side past the top.
    fn paint_rounded(
        &self,
        painter: &Painter,
        corners: u8,
        turn: f32,
        half: f32,
        fill: Color32,
        stroke: Stroke,
    ) {
        const ROUND: f32 = 0.13;

        let wedge = std::f32::consts::TAU / f32::from(corners);
        let corner = |index: u8| {
            let angle = wedge * (f32::from(index) + turn) - std::f32::consts::FRAC_PI_2;
            let center = Vec2::angled(angle) * (half - ROUND) / (wedge / 2.0).cos();
            [-0.5, -0.25, 0.0, 0.25, 0.5]
                .map(|part| self.at(center + ROUND * Vec2::angled(angle + part * wedge)))
        };
        painter.add(egui::Shape::convex_polygon(
            (0..corners).flat_map(corner).collect(),
            fill,
            stroke,
        ));
    }
}

pub struct Placement {
    /// One for each cell in order, and then for each switch.
    pub(super) tiles: Vec<Tile>,
    /// All the cells of a flat layout, without its switches.
    pub(super) rect: Rect,
}

impl Placement {
    /// In cells, with the margin of a torus.
    pub(super) fn flat_size(layout: &Layout) -> Vec2 {
        let margin = if layout.shape.name() == ShapeName::Torus { 2.0 * WRAP_MARGIN } else { 0.0 };
        vec2(layout.size.x + margin, layout.size.y + margin)
    }

    /// As large as fits in `room`.
    pub fn flat(layout: &Layout, room: Rect) -> Self {
        let outline = match layout.shape.name() {
            ShapeName::Hex => Outline::Hexagon,
            ShapeName::Graph => Outline::Disc,
            ShapeName::Grid | ShapeName::Torus | ShapeName::Cube => Outline::Square,
        };
        let size = vec2(layout.size.x, layout.size.y);
        let pitch = (room.size() / Self::flat_size(layout)).min_elem().max(0.01);
        let origin = room.center() - size * pitch / 2.0;
        let scaled = |length: glam::Vec2| Vec2::from(length.to_array()) * pitch;
        let tile = |cell| Tile {
            center: origin + scaled(layout.center(cell)),
            axes: [Vec2::X, Vec2::Y].map(|axis| axis * pitch * layout.side(cell)),
            outline: if layout.switch_name(cell).is_some() { Outline::Square } else { outline },
            facing: 1.0,
        };
        let rect =
            Rect::from_min_size(origin + scaled(layout.board_corner), scaled(layout.board_size));
        Self { tiles: layout.cells_and_switches().map(tile).collect(), rect }
    }

    /// Where a point of a flat layout is on screen.
    pub fn point(&self, layout: &Layout, point: glam::Vec2) -> Pos2 {
        self.rect.min + Vec2::from((point - layout.board_corner).to_array()) * self.tiles[0].side()
    }

    pub fn tile(&self, cell: Cell) -> &Tile {
        &self.tiles[cell.index()]
    }

    pub fn visible(&self) -> impl Iterator<Item = (Cell, &Tile)> {
        (0..).map(Cell::new).zip(&self.tiles).filter(|(_, tile)| tile.is_visible())
    }

    /// In order, so that a quick drag skips none. It leaves out those whose corner it merely clips.
    pub(super) fn cells_along(&self, [from, to]: [Pos2; 2]) -> Vec<Cell> {
        let steps = (8.0 * from.distance(to) / self.tiles[0].side()).clamp(1.0, 400.0) as u16;
        let well_inside = |step| {
            let point = from.lerp(to, f32::from(step) / f32::from(steps));
            self.cell_at(point).filter(|&cell| self.tile(cell).reach_to(point) < 0.42)
        };
        let mut cells: Vec<Cell> = (0..=steps).filter_map(well_inside).collect();
        cells.dedup();
        cells
    }

    pub(super) fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let near = self
            .visible()
            .map(|(cell, tile)| (tile.reach_to(point), cell))
            .filter(|&(reach, _)| reach <= 0.501);
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }
}
