//! The one board widget. It has no modes: the caller gives it a board and the marks on each cell,
//! and decides what an activated cell means.
//!
//! Each cell is a control of its own for screen readers, and the one under the cursor holds the
//! keyboard focus. The pointer works on the board as a whole, because cells need not be rectangles.

mod chart;
mod cube;
pub mod faces;
mod fading;
mod gesture;
mod legend;
mod marks;
mod paint;
mod placement;
pub mod plates;
mod switch;
mod underlay;

use egui::{Color32, CursorIcon, Id, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

pub use chart::{ChartView, paint_key, paint_leaving, room_for_cells};
use cube::Cube;
use gesture::Gesture;
pub use gesture::{SLIP, set_pinching};
pub use marks::{Marks, Pencil};
pub use placement::Placement;
pub use underlay::arrow;

use super::focus;
use crate::deduction::Source;
pub(crate) use crate::game::Shade;
use crate::puzzle::{Appearance, Board, Cell, Direction, Rules, Shape};
use crate::ui::style::{ChartWords, InputMode, TEXT, Translations, capitalized};

/// What activating a cell would change, and so what pointing at it tints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preview {
    Press,
    Cell,
}

/// What a drag across the cells does. On a solid cube, it always turns the cube.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dragging {
    Nothing,
    /// It activates its first cell, and reports the others.
    Paints,
    /// It only reports the cells that it passes, with either button.
    Traces,
}

/// What a key asks of the board, if the board has the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardKey {
    Go(Direction),
    Press,
    Mark,
}

pub struct BoardView<'a> {
    /// Stars fade between the states of one id, so another puzzle needs another.
    pub id: Id,
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub marks: &'a dyn Fn(Cell) -> Marks,
    pub chart: Option<ChartView<'a>>,
    /// Each pressed cell, and how far its ripple has spread from 0 to 1.
    pub ripples: &'a [(Cell, f32)],
    pub preview: Preview,
    /// Whether a cube is laid flat.
    pub shows_net: bool,
    /// Whether a lock is drawn as plates, and not as a row of cells.
    pub shows_plates: bool,
    pub dragging: Dragging,
    /// Whether a goal that is a picture is shown in the corners of the cells.
    pub shows_goal: bool,
}

pub struct BoardResponse {
    pub response: Response,
    pub activated: Option<Cell>,
    /// By a right click, a long touch or the key for marks.
    pub marked: Option<Cell>,
    /// By the pointer or the cursor, whichever moved last.
    pub pointed: Option<Cell>,
    /// The cells that a drag has come to in this pass, in order.
    pub dragged_over: Vec<Cell>,
    /// The first cell of a drag that has begun in this pass.
    pub drag_began: Option<Cell>,
    /// A line of the chart, by its badge.
    pub activated_clue: Option<Source>,
    /// A cell that was put straight in a state: a plate that was slid, or a face that was tapped at its rim.
    pub set: Option<(Cell, u8)>,
}

impl BoardResponse {
    fn of(response: Response) -> Self {
        Self {
            response,
            activated: None,
            marked: None,
            pointed: None,
            dragged_over: Vec::new(),
            drag_began: None,
            activated_clue: None,
            set: None,
        }
    }
}

/// A cube has no side to spare for switches, so with them it stays flat.
pub fn can_be_solid(rules: &Rules) -> bool {
    matches!(rules.shape(), Shape::Cube { .. }) && rules.switches().is_empty()
}

/// The height of a board that is this wide.
pub fn height_at(rules: &Rules, width: f32) -> f32 {
    if rules.description().appearance() == Appearance::Plates {
        return plates::height_at(rules, width);
    }
    let size = Placement::flat_size(rules.layout());
    if can_be_solid(rules) { width } else { width * size.y / size.x }
}

/// Takes the room for a board across the available width.
pub fn room_for(ui: &mut Ui, rules: &Rules, max_height: f32) -> Rect {
    let width = ui.available_width();
    ui.allocate_space(vec2(width, height_at(rules, width).min(max_height).max(0.0))).1
}

/// The id of the cell that holds the focus while the cursor is on it.
fn cell_id(board: Id, cell: Cell) -> Id {
    board.with(cell)
}

impl<'a> BoardView<'a> {
    pub fn new(id: Id, rules: &'a Rules, board: &'a Board) -> Self {
        let marks = &|_| Marks::default();
        Self {
            id,
            rules,
            board,
            marks,
            chart: None,
            ripples: &[],
            preview: Preview::Press,
            shows_net: false,
            shows_plates: true,
            dragging: Dragging::Nothing,
            shows_goal: true,
        }
    }

    /// Draws the board as large as fits in `room`, to be looked at only.
    pub fn paint(&self, ui: &Ui, room: Rect) {
        if self.is_lock() {
            return self.paint_plates(ui, room);
        }
        self.paint_cells(ui, &self.placement(ui, room), None, None);
    }

    fn is_lock(&self) -> bool {
        self.shows_plates && self.rules.layout().appearance == Appearance::Plates
    }

    pub fn placement(&self, ui: &Ui, room: Rect) -> Placement {
        self.place(ui, self.cube(ui).as_ref(), room)
    }

    /// The board takes the focus when nothing else has it.
    pub fn show(
        &self,
        ui: &Ui,
        texts: &Translations,
        room: Rect,
        cursor: &mut Cell,
        key: Option<BoardKey>,
    ) -> BoardResponse {
        if self.is_lock() {
            return self.show_plates(ui, texts, room, cursor, key);
        }
        let layout = self.rules.layout();
        let mut cube = self.cube(ui);
        focus::rest_on(ui, cell_id(self.id, *cursor));
        let own_key = if focus::is_on(ui, cell_id(self.id, *cursor)) { key } else { None };
        if let Some(BoardKey::Go(direction)) = own_key {
            // It may have been a letter that the player has chosen for this.
            InputMode::Keyboard.store(ui);
            *cursor = match &mut cube {
                Some(cube) => cube.go(ui, layout, *cursor, direction),
                None => layout.neighbor(*cursor, direction).unwrap_or(*cursor),
            };
            focus::move_to(ui, cell_id(self.id, *cursor));
        }
        if let Some(cube) = &mut cube {
            cube.follow(ui, layout, *cursor);
        }
        let placement = self.place(ui, cube.as_ref(), room);
        let by_name = self.add_cells(ui, texts, &placement, *cursor);

        let drags = cube.is_some() || self.dragging != Dragging::Nothing;
        let area = ui.interact(
            room,
            self.id,
            if drags { Sense::CLICK | Sense::DRAG } else { Sense::CLICK },
        );
        let pointer = area.hover_pos().or(area.interact_pointer_pos());
        let hovered = pointer.and_then(|pointer| placement.cell_at(pointer));
        if hovered.is_some() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        let is_aimed_by_pointer = self.is_pointer_newer(ui, key) && key == Some(BoardKey::Mark);
        let aimed = if is_aimed_by_pointer { hovered } else { None };
        let at_cursor = |wanted| if own_key == Some(wanted) { Some(*cursor) } else { None };
        let mut result = BoardResponse {
            activated: by_name.or(at_cursor(BoardKey::Press)),
            marked: aimed.or(at_cursor(BoardKey::Mark)),
            pointed: hovered,
            ..BoardResponse::of(area)
        };
        match (
            gesture::read(
                ui,
                &result.response,
                &placement,
                self.dragging == Dragging::Traces && cube.is_none(),
            ),
            &mut cube,
        ) {
            (Some(Gesture::Press(cell)), _) => {
                result.activated = Some(cell);
                let aimed = pointer.and_then(|at| {
                    faces::state_at(self.rules.description(), placement.tile(cell), at)
                });
                result.set = aimed.map(|value| (cell, value));
            }
            (Some(Gesture::Mark(cell)), _) => result.marked = Some(cell),
            (Some(Gesture::Drag { .. }), Some(cube)) => cube.drag(ui, room),
            (Some(Gesture::Drag { from: Some(from), is_new, path }), None) => {
                if is_new {
                    result.drag_began = Some(from);
                }
                if is_new && self.dragging == Dragging::Paints {
                    result.activated = Some(from);
                }
                result.dragged_over = placement.cells_along(path);
            }
            _ => {}
        }
        if let Some(cell) = result.activated.or(result.marked) {
            *cursor = cell;
            focus::move_to(ui, cell_id(self.id, cell));
        }
        if let Some(cube) = cube {
            cube.store(ui, self.id, *cursor);
        }

        let focused =
            if focus::is_on(ui, cell_id(self.id, *cursor)) { Some(*cursor) } else { None };
        let is_by_keyboard = InputMode::of(ui) == InputMode::Keyboard;
        // A finger that is down looks at its cell, and one that is up leaves the cursor there.
        let is_held = result.response.is_pointer_button_down_on();
        let was_touched = ui.data_mut(|data| {
            let was_touched = data.get_temp_mut_or_default::<bool>(self.id.with("touched"));
            *was_touched |= is_held;
            *was_touched
        });
        if InputMode::of(ui) != InputMode::Mouse && !is_held {
            result.pointed = if is_by_keyboard || was_touched { focused } else { None };
        }
        let mut pointed_clue = None;
        if let Some(chart) = &self.chart {
            let badges = chart.badges(layout, &placement);
            let response = chart.add_badges(ui, self.id, &badges, self.words(texts, chart));
            pointed_clue = response.pointed;
            result.activated_clue = response.activated;
        }
        self.paint_cells(ui, &placement, result.pointed, pointed_clue);
        if let Some(cell) = focused
            && is_by_keyboard
        {
            placement.tile(cell).paint(ui.painter(), Color32::TRANSPARENT, (2.0, TEXT).into());
        }
        result
    }

    fn cube(&self, ui: &Ui) -> Option<Cube> {
        let is_solid = can_be_solid(self.rules) && !self.shows_net;
        is_solid.then(|| Cube::load(ui, self.id))
    }

    fn words(&self, texts: &'a Translations, chart: &ChartView<'a>) -> ChartWords<'a> {
        ChartWords { texts, rules: self.rules, board: self.board, chart: chart.chart }
    }

    fn cell_name(&self, texts: &Translations, cell: Cell) -> String {
        let mut parts = vec![texts.cell(self.rules, self.board, cell)];
        if let Some(chart) = &self.chart {
            let place = |cell| texts.whereabouts(self.rules.layout(), cell);
            if let Some(cover) = chart.cover_in_words(texts, cell)
                && self.rules.switch(cell).is_none()
            {
                parts = vec![capitalized(&place(cell)), cover];
            }
            parts.extend(chart.state_in_words(texts, cell, place));
        }
        parts.extend((self.marks)(cell).in_words(texts));
        texts.list(parts)
    }

    fn place(&self, ui: &Ui, cube: Option<&Cube>, room: Rect) -> Placement {
        let room =
            self.chart.map_or(room, |chart| room_for_cells(self.rules.layout(), chart.chart, room));
        match cube {
            Some(cube) => cube.place(ui, self.rules.layout(), room),
            None => Placement::flat(self.rules.layout(), room),
        }
    }

    /// Makes the cells controls, and returns one that a screen reader has clicked.
    fn add_cells(
        &self,
        ui: &Ui,
        texts: &Translations,
        placement: &Placement,
        cursor: Cell,
    ) -> Option<Cell> {
        // With no screen reader, only the cursor's cell is needed, to hold the focus.
        let is_read_aloud = ui.accesskit_node_builder(egui::accesskit_root_id(), |_| ()).is_some();
        let mut clicked = None;
        for cell in self.rules.cells_and_switches().filter(|&cell| is_read_aloud || cell == cursor)
        {
            let sense = if cell == cursor { Sense::click() } else { Sense::CLICK };
            let response =
                ui.interact(placement.tile(cell).bounds(), cell_id(self.id, cell), sense);
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, self.cell_name(texts, cell))
            });
            ui.accesskit_node_builder(response.id, |node| {
                node.set_class_name("cell");
                if cell == cursor
                    && let Some(chart) = &self.chart
                    && let Some(fact) = chart.position.fact_on(cell)
                {
                    node.set_description(self.words(texts, chart).open_cells(fact.open));
                }
            });
            if response.clicked() {
                clicked = Some(cell);
            }
            focus::follow(ui, &response);
        }
        clicked
    }

    /// The key for marks goes to the pointer's cell, unless the cursor has moved since it did.
    fn is_pointer_newer(&self, ui: &Ui, key: Option<BoardKey>) -> bool {
        let has_pointed = InputMode::of(ui) != InputMode::Keyboard;
        ui.data_mut(|data| {
            let is_newer = data.get_temp_mut_or_default::<bool>(self.id.with("aimed"));
            *is_newer = has_pointed || (*is_newer && !matches!(key, Some(BoardKey::Go(_))));
            *is_newer
        })
    }
}
