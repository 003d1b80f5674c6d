//! The one board widget. It has no modes: the caller gives it a board and the marks on each cell,
//! and decides what an activated cell means.
//!
//! Each cell is a control of its own for screen readers, and the one under the cursor holds the
//! keyboard focus.

use egui::{CursorIcon, Id, Painter, Rect, Role, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::focus;
use crate::puzzle::{Board, Cell, Layout, Rules};
use crate::ui::art::{signs, star};
use crate::ui::input::keyboard_leads;
use crate::ui::keys::Command;
use crate::ui::motion::ease;
use crate::ui::scene::Scene;
use crate::ui::text::{Words, tr};
use crate::ui::theme::{self, CORAL, DIM, LINE, MINT, PANEL, STARLIGHT, TEXT, TINT};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pencil {
    Pending,
    Pressed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Help,
    Wasted,
}

/// What activating a cell would change, and so what pointing at it tints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preview {
    Press,
    Cell,
}

/// What is drawn on a cell besides its star.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// The ring that says "press here".
    pub ring: bool,
    /// The small arrow by which the telescope points at a cell of the top row.
    pub pointer: bool,
    pub pencil: Option<Pencil>,
    pub shade: Option<Shade>,
    /// A few characters in the corner.
    pub label: Option<String>,
}

pub struct BoardView<'a> {
    /// Stars fade between the states of one id, so another puzzle needs another.
    pub id: Id,
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub marks: &'a dyn Fn(Cell) -> Marks,
    pub ripples: &'a [(Cell, f32)],
    pub preview: Preview,
}

#[derive(Default)]
pub struct BoardResponse {
    pub activated: Option<Cell>,
    /// By a right click or the key for marks.
    pub marked: Option<Cell>,
    /// By the pointer or the cursor, whichever moved last.
    pub pointed: Option<Cell>,
}

/// Where the cells of a layout lie on screen.
struct Placement {
    layout: Layout,
    rect: Rect,
    pitch: f32,
}

impl Placement {
    fn new(rules: &Rules, room: Rect) -> Self {
        let layout = Layout::new(rules.shape());
        let cells = vec2(layout.columns as f32, layout.rows as f32);
        let pitch = (room.size() / cells).min_elem().max(1.0);
        Self { layout, rect: Rect::from_center_size(room.center(), cells * pitch), pitch }
    }

    /// A cell with its share of the gaps, so that no click falls between two.
    fn slot(&self, cell: Cell) -> Rect {
        let center = self.rect.min + Vec2::from(self.layout.center(cell)) * self.pitch;
        Rect::from_center_size(center, Vec2::splat(self.pitch))
    }

    fn tile(&self, cell: Cell) -> Rect {
        self.slot(cell).shrink((0.04 * self.pitch).min(5.0))
    }

    fn corner(&self) -> f32 {
        (0.15 * self.pitch).min(24.0)
    }
}

impl BoardView<'_> {
    /// Gives the board the focus when nothing has it.
    pub fn rest_focus(&self, ui: &Ui, cursor: Cell) {
        focus::rest_on(ui, self.id.with(cursor));
    }

    /// Draws the board as large as fits in `room`, to be looked at only.
    pub fn paint(&self, ui: &Ui, room: Rect) {
        self.paint_cells(ui, &Placement::new(self.rules, room), None);
    }

    pub fn show(&self, ui: &Ui, scene: &Scene, room: Rect, cursor: &mut Cell) -> BoardResponse {
        let placement = Placement::new(self.rules, room);
        let mut result = self.follow_keys(ui, scene, &placement.layout, cursor);
        let mut hovered = None;
        for cell in placement.layout.cells() {
            let response = ui.interact(
                placement.slot(cell),
                self.id.with(cell),
                focus::roving(cell == *cursor),
            );
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    self.name(scene.words, &placement.layout, cell),
                )
            });
            result.activated = result.activated.or(response.clicked().then_some(cell));
            result.marked = result.marked.or(response.secondary_clicked().then_some(cell));
            hovered = hovered.or(response.hovered().then_some(cell));
            focus::follow(ui, &response);
            response.on_hover_cursor(CursorIcon::PointingHand);
        }
        if let Some(cell) = result.activated.or(result.marked) {
            *cursor = cell;
            focus::move_to(ui, self.id.with(cell));
        }

        let focused = focus::is_on(ui, self.id.with(*cursor)).then_some(*cursor);
        result.pointed = if keyboard_leads(ui) { focused } else { hovered };
        self.paint_cells(ui, &placement, result.pointed);
        if let Some(cell) = focused {
            let stroke = if keyboard_leads(ui) { (2.0, TEXT) } else { (1.5, DIM) };
            ui.painter().rect_stroke(
                placement.tile(cell),
                placement.corner(),
                stroke,
                StrokeKind::Inside,
            );
        }
        result
    }

    fn follow_keys(
        &self,
        ui: &Ui,
        scene: &Scene,
        layout: &Layout,
        cursor: &mut Cell,
    ) -> BoardResponse {
        let mut result = BoardResponse::default();
        match scene.command.filter(|_| focus::is_on(ui, self.id.with(*cursor))) {
            Some(Command::Go(direction)) => {
                *cursor = layout.neighbor(*cursor, direction).unwrap_or(*cursor);
                focus::move_to(ui, self.id.with(*cursor));
            }
            Some(Command::Press) => result.activated = Some(*cursor),
            Some(Command::Mark) => result.marked = Some(*cursor),
            _ => {}
        }
        result
    }

    fn name(&self, words: &Words, layout: &Layout, cell: Cell) -> String {
        let marks = (self.marks)(cell);
        let notes = [
            (marks.ring || marks.pointer).then(|| tr!(words, "cell-ring")),
            marks.pencil.map(|_| tr!(words, "cell-marked")),
            marks.shade.map(|_| tr!(words, "cell-shaded")),
            marks.label,
        ];
        words.list(
            [cell_name(words, layout, self.board, cell)]
                .into_iter()
                .chain(notes.into_iter().flatten()),
        )
    }

    /// Tints the cells that a press on `pointed` would change.
    fn paint_cells(&self, ui: &Ui, placement: &Placement, pointed: Option<Cell>) {
        let painter = ui.painter();
        let reached =
            pointed
                .map(|cell| {
                    if self.preview == Preview::Press { self.rules.reach(cell) } else { vec![cell] }
                })
                .unwrap_or_default();
        for cell in placement.layout.cells() {
            let (fill, line) = if reached.contains(&cell) { (TINT, DIM) } else { (PANEL, LINE) };
            let (fill, line) = match (self.marks)(cell).shade {
                None => (fill, line),
                Some(Shade::Help) => (fill.lerp_to_gamma(MINT, 0.2), MINT),
                Some(Shade::Wasted) => (fill.lerp_to_gamma(CORAL, 0.24), CORAL),
            };
            let line = (1.0, line.gamma_multiply(0.8));
            painter.rect(
                placement.tile(cell),
                placement.corner(),
                fill.gamma_multiply(0.9),
                line,
                StrokeKind::Inside,
            );
        }
        for &(cell, spread) in self.ripples {
            let radius =
                placement.pitch * (0.3 + 1.05 * egui::emath::easing::quadratic_out(spread));
            let stroke = (
                0.07 * placement.pitch * (1.0 - spread),
                theme::light(STARLIGHT, 0.7 * (1.0 - spread)),
            );
            painter.circle_stroke(placement.slot(cell).center(), radius, stroke);
        }
        // One kind of thing at a time, so that all the stars are a single draw call.
        let lit = |cell| {
            (
                placement.tile(cell),
                ease(ui, self.id.with(("light", cell)), self.board.is_lit(cell), 0.18),
            )
        };
        let lights: Vec<(Rect, f32)> = placement.layout.cells().map(lit).collect();
        for &(tile, brightness) in lights.iter().filter(|light| light.1 < 1.0) {
            painter.circle_filled(
                tile.center(),
                (0.045 * tile.width()).clamp(1.5, 7.0),
                DIM.gamma_multiply(1.0 - brightness),
            );
        }
        for &(tile, brightness) in lights.iter().filter(|light| light.1 > 0.0) {
            star::paint(painter, tile.center(), 0.39 * tile.width(), brightness);
        }
        for cell in placement.layout.cells() {
            paint_marks(painter, placement.tile(cell), (self.marks)(cell));
        }
    }
}

/// A cell's row, column and state.
pub fn cell_name(words: &Words, layout: &Layout, board: &Board, cell: Cell) -> String {
    let (row, column) = layout.place(cell);
    let (row, column, state) =
        (row + 1, column + 1, if board.is_lit(cell) { "lit" } else { "dark" });
    tr!(words, "cell", row = row, column = column, state = state)
}

fn paint_marks(painter: &Painter, tile: Rect, marks: Marks) {
    let (center, side) = (tile.center(), tile.width());
    if marks.ring {
        painter.circle_stroke(center, 0.4 * side, ((0.03 * side).clamp(1.5, 4.0), MINT));
    }
    if let Some(label) = marks.label {
        let inset = Vec2::splat((0.09 * side).min(10.0));
        painter.text(
            tile.min + inset,
            egui::Align2::LEFT_TOP,
            label,
            theme::medium((0.24 * side).min(14.0)),
            TEXT,
        );
    }
    if marks.pointer {
        let corners = [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.2)]
            .map(|way| tile.center_top() + way * (0.08 * side).max(5.0));
        painter.add(egui::Shape::convex_polygon(corners.into(), MINT, egui::Stroke::NONE));
    }
    if let Some(pencil) = marks.pencil {
        let radius = (0.09 * side + 2.0).min(12.0);
        signs::pencil(
            painter,
            tile.right_top() + vec2(-1.6, 1.6) * radius,
            radius,
            pencil == Pencil::Pending,
        );
    }
}
