//! The player's picture, with the grid and what was read in each cell drawn over it.

use egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Role, Sense, Stroke, TextureHandle, Ui, Vec2,
    WidgetInfo, pos2,
};

use crate::picture::{Grid, Reading};
use crate::puzzle::Direction;
use crate::ui::art::star;
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{self, CORAL, DIM, GOLD, MINT, NIGHT, TEXT, capitalized, tr};
use crate::ui::widgets::focus;

/// The side of a corner's handle, which a finger must be able to take.
const HANDLE: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    /// The board, as large as it can be.
    Board,
    /// With a handle at each corner of the grid: the whole picture, or the surroundings of a grid, which keeps its
    /// cells large enough to tap.
    WithHandles { around: Option<Grid> },
}

#[derive(Clone, Copy, Default)]
pub enum Label {
    #[default]
    None,
    /// Cells that look alike have the same letter.
    Kind(u8),
    State {
        value: u8,
        colors: u8,
    },
}

#[derive(Clone, Copy)]
pub struct Ring {
    pub times: usize,
    pub is_next: bool,
}

#[derive(Clone, Copy, Default)]
pub struct CellMarks {
    pub label: Label,
    pub is_in_doubt: bool,
    pub ring: Option<Ring>,
}

#[derive(Default)]
pub struct Response {
    pub tapped: Option<usize>,
    pub was_corner_dropped: bool,
}

pub struct Canvas<'a> {
    pub texture: &'a TextureHandle,
    pub grid: &'a mut Grid,
    pub cursor: &'a mut usize,
    pub framing: Framing,
}

/// Where the picture is on screen.
#[derive(Clone, Copy)]
struct View {
    /// All of it, which may reach beyond the room.
    whole: Rect,
    shown: Rect,
}

impl View {
    fn on_screen(self, point: glam::Vec2) -> Pos2 {
        self.whole.lerp_inside(Vec2::from(point.to_array()))
    }

    fn in_picture(self, point: Pos2) -> glam::Vec2 {
        let part = (point - self.whole.min) / self.whole.size();
        glam::vec2(part.x, part.y)
    }

    fn corners_of(self, grid: &Grid, cell: usize) -> [Pos2; 4] {
        let projection = grid.projection();
        Grid::UNIT_SQUARE.map(|corner| self.on_screen(projection.at(grid.place(cell) + corner)))
    }
}

fn cell_id(cell: usize) -> Id {
    Id::unique(("cell of the picture", cell))
}

impl Canvas<'_> {
    /// `marks` are for each cell in reading order.
    pub fn show(&mut self, ui: &Ui, scene: &Scene, room: Rect, marks: &[CellMarks]) -> Response {
        let view = self.view(room);
        let part = Rect::from_min_max(
            pos2(0.0, 0.0) + (view.shown.min - view.whole.min) / view.whole.size(),
            pos2(0.0, 0.0) + (view.shown.max - view.whole.min) / view.whole.size(),
        );
        ui.painter().image(self.texture.id(), view.shown, part, Color32::WHITE);
        for (cell, marks) in marks.iter().enumerate().take(self.grid.cell_count()) {
            paint_cell(ui.painter(), view.corners_of(self.grid, cell), marks);
        }

        let mut response =
            Response { tapped: self.add_cells(ui, scene, view, marks), was_corner_dropped: false };
        // The boxes of tilted cells overlap, so the pointer works on the picture as a whole.
        let area = ui.interact(view.shown, Id::unique("the picture"), Sense::CLICK);
        if let Some(pointer) = area.interact_pointer_pos().filter(|_| area.clicked()) {
            response.tapped = self.grid.cell_at(view.in_picture(pointer));
        }
        if self.framing != Framing::Board {
            for corner in 0..4 {
                response.was_corner_dropped |= self.add_handle(ui, scene, view, corner);
            }
        }
        response
    }

    fn view(&self, room: Rect) -> View {
        let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        let around = |grid: &Grid, margin: f32| {
            let board = Rect::from_points(&grid.corners.map(|corner| pos2(corner.x, corner.y)));
            board.expand2(margin * board.size())
        };
        let within_handles = room.shrink(HANDLE / 2.0);
        let (wanted, room) = match self.framing {
            Framing::Board => (around(self.grid, 0.06), room),
            Framing::WithHandles { around: None } => (all, within_handles),
            Framing::WithHandles { around: Some(grid) } => {
                (around(&grid, 0.2).intersect(all), within_handles)
            }
        };
        let scale =
            (room.size() / (wanted.size() * self.texture.resolution_vec2())).min_elem().max(0.001);
        let size = scale * self.texture.resolution_vec2();
        let whole = Rect::from_min_size(room.center() - wanted.center().to_vec2() * size, size);
        View {
            whole,
            shown: Rect::from_center_size(room.center(), wanted.size() * size).intersect(whole),
        }
    }

    /// Makes the cells controls for the keyboard and for screen readers, and returns one that is activated.
    fn add_cells(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        view: View,
        marks: &[CellMarks],
    ) -> Option<usize> {
        let Grid { columns, rows, .. } = *self.grid;
        *self.cursor = (*self.cursor).min(columns * rows - 1);
        // While there are presses to follow, Enter is for the next one.
        if marks.iter().all(|marks| marks.ring.is_none()) {
            focus::rest_on(ui, cell_id(*self.cursor));
        }
        if let Some(Command::Go(direction)) = scene.command_at(ui, cell_id(*self.cursor)) {
            let (row, column) = (*self.cursor / columns, *self.cursor % columns);
            *self.cursor = match direction {
                Direction::Up => row.saturating_sub(1) * columns + column,
                Direction::Down => (row + 1).min(rows - 1) * columns + column,
                Direction::Left => row * columns + column.saturating_sub(1),
                Direction::Right => row * columns + (column + 1).min(columns - 1),
            };
            focus::move_to(ui, cell_id(*self.cursor));
        }
        let mut activated = None;
        for (cell, marks) in marks.iter().enumerate().take(columns * rows) {
            let sense = if cell == *self.cursor { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(
                Rect::from_points(&view.corners_of(self.grid, cell)),
                cell_id(cell),
                sense,
            );
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    name_of(scene, cell / columns, cell % columns, marks),
                )
            });
            ui.accesskit_node_builder(response.id, |node| node.set_class_name("cell"));
            focus::show(ui, &response, 4);
            if response.clicked() {
                activated = Some(cell);
            }
        }
        activated
    }

    /// It is dragged, or nudged by the arrows. Says whether it has come to rest in a new place.
    fn add_handle(&mut self, ui: &Ui, scene: &Scene, view: View, corner: usize) -> bool {
        const NUDGE: f32 = 3.0;

        let id = Id::unique(("corner of the grid", corner));
        let center =
            view.on_screen(self.grid.corners[corner].clamp(glam::Vec2::ZERO, glam::Vec2::ONE));
        let response =
            ui.interact(Rect::from_center_size(center, Vec2::splat(HANDLE)), id, Sense::drag());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, tr!(scene, "grid-corner", corner = corner))
        });
        ui.accesskit_node_builder(id, |node| node.set_class_name("cell"));
        focus::show(ui, &response, 20);

        let mut shift = response.drag_delta();
        let mut is_nudged = false;
        if let Some(Command::Go(direction)) = scene.command_at(ui, id) {
            shift = NUDGE * Vec2::from(direction.step().to_array());
            is_nudged = true;
            focus::move_to(ui, id);
        }
        let mut moved = *self.grid;
        moved.corners[corner] =
            view.in_picture(center + shift).clamp(glam::Vec2::ZERO, glam::Vec2::ONE);
        if shift != Vec2::ZERO && moved.is_convex() {
            *self.grid = moved;
            ui.request_repaint();
        }
        let radius = if response.hovered() || response.dragged() { 13.0 } else { 10.0 };
        ui.painter().circle(center, radius, MINT.gamma_multiply(0.35), (2.0, NIGHT));
        ui.painter().circle_stroke(center, radius + 2.0, (2.5, MINT));
        is_nudged || response.drag_stopped()
    }
}

fn name_of(scene: &Scene, row: usize, column: usize, marks: &CellMarks) -> String {
    let mut parts =
        vec![capitalized(&tr!(scene, "row-and-column", row = (row + 1), column = (column + 1)))];
    match marks.label {
        Label::None => {}
        Label::Kind(kind) => parts.push(Reading::letter(kind).into()),
        Label::State { value, colors } => parts.push(scene.texts.value(colors, value)),
    }
    if marks.is_in_doubt {
        parts.push(tr!(scene, "cell-in-doubt"));
    }
    if marks.ring.is_some() {
        parts.push(tr!(scene, "cell-ring"));
    }
    scene.texts.list(parts)
}

/// Every line has a dark edge, so that it shows on any picture.
fn paint_cell(painter: &Painter, corners: [Pos2; 4], marks: &CellMarks) {
    let center = corners[0].lerp(corners[2], 0.5);
    let side = corners[0].distance(corners[1]).min(corners[0].distance(corners[3]));
    for stroke in
        [Stroke::new(2.5, NIGHT.gamma_multiply(0.45)), Stroke::new(1.0, MINT.gamma_multiply(0.7))]
    {
        painter.add(egui::Shape::closed_line(corners.into(), stroke));
    }
    let size = (0.3 * side).clamp(7.0, 20.0).floor();
    let write = |at, text: &str, color| {
        painter.text(at, Align2::CENTER_CENTER, text, style::semibold(size), color);
    };

    if marks.is_in_doubt {
        let inner = corners.map(|corner| corner.lerp(center, 0.08));
        painter.add(egui::Shape::closed_line(inner.into(), (3.0, CORAL)));
        painter.circle_filled(corners[2].lerp(center, 0.45), 0.7 * size, CORAL);
        write(corners[2].lerp(center, 0.45), "?", NIGHT);
    }
    if let Some(Ring { times, is_next }) = marks.ring {
        let (color, width) = if is_next { (GOLD, 0.1 * side) } else { (MINT, 0.05 * side) };
        painter.circle_stroke(center, 0.29 * side - 1.5, (width + 3.0, NIGHT));
        painter.circle_stroke(center, 0.29 * side, (width, color));
        if times > 1 {
            painter.circle_filled(center, 0.8 * size, NIGHT);
            write(center, &format!("×{times}"), color);
        }
    }
    let badge = corners[0].lerp(center, 0.36);
    if !matches!(marks.label, Label::None) {
        painter.circle_filled(badge, 0.62 * size, NIGHT.gamma_multiply(0.85));
    }
    match marks.label {
        Label::None => {}
        Label::Kind(kind) => write(badge, &Reading::letter(kind).to_string(), TEXT),
        Label::State { value: 0, colors: 2 } => {
            painter.circle_filled(badge, 0.16 * size, DIM);
        }
        Label::State { colors: 2, .. } => star::paint(painter, badge, 0.62 * size, 1.0),
        Label::State { value, .. } => write(badge, &value.to_string(), TEXT),
    }
}
