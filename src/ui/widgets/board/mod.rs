//! The one board widget. It has no modes: the caller gives it a board and the marks on each cell,
//! and decides what an activated cell means.
//!
//! Each cell is a control of its own for screen readers, and the one under the cursor holds the
//! keyboard focus. The pointer works on the board as a whole, because cells need not be rectangles.

mod cube;
mod gesture;
mod marks;
mod paint;
mod placement;

use egui::{CursorIcon, Id, Rect, Role, Sense, Ui, WidgetInfo};

use cube::Cube;
use gesture::Gesture;
pub use marks::{Marks, Pencil, Shade};

pub use paint::arrow;
pub use placement::Placement;

use super::focus;
use crate::puzzle::{Board, Cell, Layout, Rules, Shape};
use crate::ui::input::keyboard_leads;
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::text::Words;
use crate::ui::theme::{DIM, TEXT};

/// What activating a cell would change, and so what pointing at it tints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preview {
    Press,
    Cell,
}

/// How a cube is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Solid,
    Net,
}

pub struct BoardView<'a> {
    /// Stars fade between the states of one id, so another puzzle needs another.
    pub id: Id,
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub marks: &'a dyn Fn(Cell) -> Marks,
    pub ripples: &'a [(Cell, f32)],
    pub preview: Preview,
    pub view: View,
}

#[derive(Default)]
pub struct BoardResponse {
    pub activated: Option<Cell>,
    /// By a right click or the key for marks.
    pub marked: Option<Cell>,
    /// By the pointer or the cursor, whichever moved last.
    pub pointed: Option<Cell>,
    /// The cell under a drag that began by activating a cell. Only [`Preview::Cell`] has drags.
    pub dragged_over: Option<Cell>,
}

impl<'a> BoardView<'a> {
    pub fn new(
        id: Id,
        rules: &'a Rules,
        board: &'a Board,
        marks: &'a dyn Fn(Cell) -> Marks,
    ) -> Self {
        Self { id, rules, board, marks, ripples: &[], preview: Preview::Press, view: View::Solid }
    }

    /// Gives the board the focus when nothing has it.
    pub fn rest_focus(&self, ui: &Ui, cursor: Cell) {
        focus::rest_on(ui, self.id.with(cursor));
    }

    /// Draws the board as large as fits in `room`, to be looked at only.
    pub fn paint(&self, ui: &Ui, room: Rect) {
        let layout = Layout::new(self.rules.shape());
        let placement = self
            .cube(ui)
            .map_or_else(|| Placement::flat(&layout, room), |cube| cube.place(ui, &layout, room));
        self.paint_cells(ui, &layout, &placement, None);
    }

    pub fn show(&self, ui: &Ui, scene: &Scene, room: Rect, cursor: &mut Cell) -> BoardResponse {
        let (layout, mut cube) = (Layout::new(self.rules.shape()), self.cube(ui));
        let mut result = BoardResponse::default();
        match scene.command.filter(|_| focus::is_on(ui, self.id.with(*cursor))) {
            Some(Command::Go(direction)) => {
                *cursor = match &mut cube {
                    Some(cube) => cube.go(ui, &layout, *cursor, direction),
                    None => layout.neighbor(*cursor, direction).unwrap_or(*cursor),
                };
                focus::move_to(ui, self.id.with(*cursor));
            }
            Some(Command::Press) => result.activated = Some(*cursor),
            Some(Command::Mark) => result.marked = Some(*cursor),
            _ => {}
        }
        cube.iter_mut().for_each(|cube| cube.follow(ui, &layout, *cursor));
        let placement = cube
            .as_ref()
            .map_or_else(|| Placement::flat(&layout, room), |cube| cube.place(ui, &layout, room));
        for cell in layout.cells() {
            let response = ui.interact(
                placement.tile(cell).bounds(),
                self.id.with(cell),
                focus::roving(cell == *cursor),
            );
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, self.name(scene.words, &layout, cell))
            });
            result.activated = result.activated.or(response.clicked().then_some(cell));
            focus::follow(ui, &response);
        }

        let drags = cube.is_some() || self.preview == Preview::Cell;
        let area = ui.interact(
            room,
            self.id,
            if drags { Sense::CLICK | Sense::DRAG } else { Sense::CLICK },
        );
        let hovered = area
            .hover_pos()
            .or(area.interact_pointer_pos())
            .and_then(|pointer| placement.cell_at(pointer));
        self.follow_pointer(ui, scene, hovered, &mut result);
        match (gesture::read(ui, &area, &placement), &mut cube) {
            (Some(Gesture::Press(cell)), _) => result.activated = Some(cell),
            (Some(Gesture::Mark(cell)), _) => result.marked = Some(cell),
            (Some(Gesture::Drag { .. }), Some(cube)) => cube.drag(ui, room),
            (Some(Gesture::Drag { from: Some(from), is_new }), None) => {
                result.activated = is_new.then_some(from);
                result.dragged_over = hovered;
            }
            _ => {}
        }
        if let Some(cell) = result.activated.or(result.marked) {
            *cursor = cell;
            focus::move_to(ui, self.id.with(cell));
        }
        cube.into_iter().for_each(|cube| cube.store(ui, self.id, *cursor));

        let focused = focus::is_on(ui, self.id.with(*cursor)).then_some(*cursor);
        result.pointed = if keyboard_leads(ui) { focused } else { hovered };
        self.paint_cells(ui, &layout, &placement, result.pointed);
        if let Some(cell) = focused {
            let stroke = if keyboard_leads(ui) { (2.0, TEXT) } else { (1.5, DIM) };
            placement.tile(cell).paint(ui.painter(), egui::Color32::TRANSPARENT, stroke.into());
        }
        result
    }

    fn cube(&self, ui: &Ui) -> Option<Cube> {
        (matches!(self.rules.shape(), Shape::Cube { .. }) && self.view == View::Solid)
            .then(|| Cube::load(ui, self.id))
    }

    fn follow_pointer(
        &self,
        ui: &Ui,
        scene: &Scene,
        hovered: Option<Cell>,
        result: &mut BoardResponse,
    ) {
        if hovered.is_some() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        // The key for marks goes to the pointer's cell, unless the cursor has moved since it did.
        let (id, has_moved) = (self.id.with("aimed"), !keyboard_leads(ui));
        if has_moved || matches!(scene.command, Some(Command::Go(_))) {
            ui.data_mut(|data| data.insert_temp(id, has_moved));
        }
        let is_aimed =
            scene.command == Some(Command::Mark) && ui.data(|data| data.get_temp(id)) == Some(true);
        result.marked = hovered.filter(|_| is_aimed).or(result.marked);
    }

    fn name(&self, words: &Words, layout: &Layout, cell: Cell) -> String {
        words.list(
            [words.cell(self.rules, layout, self.board, cell)]
                .into_iter()
                .chain((self.marks)(cell).in_words(words)),
        )
    }
}
