//! The cube in the round. A drag turns it freely, and it turns itself to keep the cursor in front.
//!
//! x runs right, y down and z toward the viewer, as in the cube's lattice of half cells.

use egui::{Id, Rect, Ui, vec2};
use glam::{IVec3, Quat, Vec3};

use super::placement::{Outline, Placement, Tile};
use crate::puzzle::{Cell, Direction, Layout, lattice_point};
use crate::ui::style::motion::Moment;

const TURN_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub struct Cube {
    /// The turn, by quarters, that brings the cursor's face to the front.
    squared: Quat,
    /// What is shown runs from the first to the second, since the moment.
    turning: (Quat, Quat, Moment),
    /// The cursor when the cube was last shown.
    cursor: Option<Cell>,
}

/// Shows the top and the right besides the front.
fn tilt() -> Quat {
    Quat::from_rotation_x(-0.5) * Quat::from_rotation_y(-0.56)
}

fn point(layout: &Layout, cell: Cell) -> IVec3 {
    let (row, column) = layout.place(cell);
    IVec3::from(lattice_point(&layout.shape, row, column).map(|part| part as i32))
}

/// A center lies a whole side from the middle along its face's axis, and less along the others.
fn normal(point: IVec3) -> IVec3 {
    point / point.abs().max_element()
}

impl Cube {
    pub fn load(ui: &Ui, id: Id) -> Self {
        ui.data(|data| data.get_temp(id))
            .unwrap_or(Self { turning: (tilt(), tilt(), Moment::default()), ..Self::default() })
    }

    pub fn store(self, ui: &Ui, id: Id, cursor: Cell) {
        ui.data_mut(|data| data.insert_temp(id, Self { cursor: Some(cursor), ..self }));
    }

    fn shown(&self, ui: &Ui) -> Quat {
        let (from, to, since) = self.turning;
        from.slerp(to, since.eased(ui, 0.0, TURN_SECONDS))
    }

    /// Of the four ways to face the cell, takes the one nearest to what is shown.
    fn face(&mut self, ui: &Ui, layout: &Layout, cell: Cell) {
        let shown = self.shown(ui);
        let outward = normal(point(layout, cell)).as_vec3();
        let frontward = if outward.z < 0.0 {
            Quat::from_rotation_y(std::f32::consts::PI)
        } else {
            Quat::from_rotation_arc(outward, Vec3::Z)
        };
        let ways = [0.0, 1.0, 2.0, 3.0].map(|quarters| {
            Quat::from_rotation_z(quarters * std::f32::consts::FRAC_PI_2) * frontward
        });
        let nearness = |way: &Quat| (tilt() * *way).dot(self.turning.1).abs();
        self.squared = ways
            .into_iter()
            .max_by(|a, b| nearness(a).total_cmp(&nearness(b)))
            .unwrap_or(frontward);
        if self.turning.1 != tilt() * self.squared {
            self.turning = (shown, tilt() * self.squared, Moment::now(ui));
        }
    }

    /// Turns to a cursor that something other than a click has moved.
    pub fn follow(&mut self, ui: &Ui, layout: &Layout, cursor: Cell) {
        if self.cursor != Some(cursor) {
            self.face(ui, layout, cursor);
        }
    }

    /// The next cell in a direction on screen, over an edge if need be. Shift goes a whole face.
    pub fn go(&mut self, ui: &Ui, layout: &Layout, cursor: Cell, direction: Direction) -> Cell {
        self.face(ui, layout, cursor);
        let side = layout.shape.size().0 as i32;
        let mut at = point(layout, cursor);
        let mut heading =
            (self.squared.inverse() * direction.step().extend(0.0)).round().as_ivec3();
        for _ in 0..if ui.input(|input| input.modifiers.shift) { side } else { 1 } {
            let outward = normal(at);
            (at, heading) = if at.dot(heading) + 2 < side {
                (at + 2 * heading, heading)
            } else {
                (at + heading - outward, -outward)
            };
        }
        layout.cells().find(|&cell| point(layout, cell) == at).unwrap_or(cursor)
    }

    pub fn drag(&mut self, ui: &Ui, room: Rect) {
        let pull = ui.input(|input| input.pointer.delta()) * 3.0 / room.size().min_elem().max(1.0);
        let turn = Quat::from_scaled_axis(Vec3::new(-pull.y, pull.x, 0.0));
        let turned = (turn * self.shown(ui)).normalize();
        self.turning = (turned, turned, Moment::default());
        ui.set_cursor_icon(egui::CursorIcon::Grabbing);
    }

    pub fn place(&self, ui: &Ui, layout: &Layout, room: Rect) -> Placement {
        let turn = self.shown(ui);
        // However it is turned, its long diagonal must fit.
        let half_cell =
            room.size().min_elem() / (2.0 * 3.0_f32.sqrt() * layout.shape.size().0 as f32);
        let project = |way: Vec3| vec2((turn * way).x, (turn * way).y) * half_cell;
        let tile = |cell| {
            let at = point(layout, cell);
            let outward = normal(point(layout, cell)).as_vec3();
            // Whichever edge points most to the right keeps a star upright.
            let edges = [Vec3::X, Vec3::Y, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Y, Vec3::NEG_Z]
                .into_iter()
                .filter(|edge| edge.dot(outward) == 0.0);
            let across =
                edges.max_by(|a, b| project(*a).x.total_cmp(&project(*b).x)).unwrap_or(Vec3::X);
            Tile {
                center: room.center() + project(at.as_vec3()),
                axes: [across, outward.cross(across)].map(|edge| project(2.0 * edge)),
                outline: Outline::Slanted,
                facing: (turn * outward).z,
            }
        };
        Placement { tiles: layout.cells().map(tile).collect(), rect: room }
    }
}
