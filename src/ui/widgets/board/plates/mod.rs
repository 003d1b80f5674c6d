//! The board of a lock. In play a plate is pushed, and takes others along. Elsewhere it is simply put in place.

mod picture;

use egui::accesskit::Action;
use egui::{CursorIcon, Rect, Response, Role, Sense, Ui, WidgetInfo};

use super::{BoardKey, BoardResponse, BoardView, Preview, cell_id};
use crate::puzzle::{Cell, Direction, Run, Turn};
use crate::ui::style::{DIM, InputMode, LINE, TEXT, Translations, motion};
use crate::ui::widgets::{PaintedButton, focus};
use picture::{Row, paint_chevron};
pub use picture::{height_at, paint_miniature};

impl BoardView<'_> {
    fn is_pushed(&self) -> bool {
        self.preview == Preview::Press
    }

    pub(super) fn paint_plates(&self, ui: &Ui, room: Rect) {
        self.paint_rows(ui, &Row::all(self.rules, room, self.is_pushed()), None);
    }

    pub(super) fn show_plates(
        &self,
        ui: &Ui,
        texts: &Translations,
        room: Rect,
        cursor: &mut Cell,
        key: Option<BoardKey>,
    ) -> BoardResponse {
        let rows = Row::all(self.rules, room, self.is_pushed());
        let mut result = BoardResponse::of(ui.interact(room, self.id, Sense::hover()));
        focus::rest_on(ui, cell_id(self.id, *cursor));
        let key = if focus::is_on(ui, cell_id(self.id, *cursor)) { key } else { None };
        // The plate that is moved, and how many positions to the right.
        let mut moved = None;
        if let Some(BoardKey::Go(direction)) = key {
            match direction {
                Direction::Up => *cursor = Cell::new(cursor.index().saturating_sub(1)),
                Direction::Down => *cursor = Cell::new((cursor.index() + 1).min(rows.len() - 1)),
                Direction::Left => moved = Some((*cursor, -1)),
                Direction::Right => moved = Some((*cursor, 1)),
            }
            InputMode::Keyboard.store(ui);
            focus::move_to(ui, cell_id(self.id, *cursor));
        }

        let responses: Vec<Response> = self
            .rules
            .cells()
            .zip(&rows)
            .map(|(cell, row)| self.add_row(ui, texts, row, cell, *cursor))
            .collect();
        for ((cell, row), response) in self.rules.cells().zip(&rows).zip(&responses) {
            if let Some(steps) = self.steps_by_hand(ui, row, cell, response) {
                moved = Some((cell, steps));
            }
            if response.contains_pointer() && InputMode::of(ui) == InputMode::Mouse {
                result.pointed = Some(cell);
                ui.set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        if InputMode::of(ui) == InputMode::Keyboard && focus::is_on(ui, cell_id(self.id, *cursor)) {
            result.pointed = Some(*cursor);
        }
        self.paint_rows(ui, &rows, result.pointed);
        for ((cell, row), response) in self.rules.cells().zip(&rows).zip(&responses) {
            moved = moved.or(self.add_buttons(ui, texts, row, cell).map(|steps| (cell, steps)));
            focus::show(ui, response, 10);
        }

        let Some((cell, steps)) = moved else { return result };
        *cursor = cell;
        focus::move_to(ui, cell_id(self.id, cell));
        let last = i32::from(self.rules.colors() - 1);
        match steps {
            _ if !self.is_pushed() => {
                result.set =
                    Some((cell, (i32::from(self.board.value(cell)) + steps).clamp(0, last) as u8))
            }
            1.. => result.activated = Some(cell),
            _ => result.marked = Some(cell),
        }
        result
    }

    fn add_row(
        &self,
        ui: &Ui,
        texts: &Translations,
        row: &Row,
        cell: Cell,
        cursor: Cell,
    ) -> Response {
        let sense =
            if cell == cursor { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
        let response = ui.interact(row.rect, cell_id(self.id, cell), sense);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Slider, true, self.cell_name(texts, cell)));
        ui.accesskit_node_builder(response.id, |node| {
            node.set_class_name("cell");
            node.set_numeric_value(self.board.value(cell).into());
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value((self.rules.colors() - 1).into());
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
        });
        response
    }

    /// By a tap, a drag or a screen reader. It is never 0.
    fn steps_by_hand(&self, ui: &Ui, row: &Row, cell: Cell, response: &Response) -> Option<i32> {
        let is_asked =
            |action| ui.input(|input| input.has_accesskit_action_request(response.id, action));
        let position = self.board.value(cell);
        let steps = match response.interact_pointer_pos() {
            _ if is_asked(Action::Increment) => 1,
            _ if is_asked(Action::Decrement) => -1,
            Some(pointer) if response.dragged() => self.steps_by_drag(ui, row, response, pointer.x),
            Some(pointer) if response.clicked() && self.is_pushed() => {
                (pointer.x - row.pin().x).signum() as i32
            }
            Some(pointer) if response.clicked() => {
                row.position_for_tap(position, pointer.x) - i32::from(position)
            }
            _ => 0,
        };
        if steps == 0 { None } else { Some(steps) }
    }

    /// In play a drag makes one move at a time, so that each can meet a stop.
    fn steps_by_drag(&self, ui: &Ui, row: &Row, response: &Response, x: f32) -> i32 {
        let id = self.id.with("grip");
        let origin = ui.input(|input| input.pointer.press_origin()).map_or(x, |origin| origin.x);
        let (_, grip) = ui
            .data(|data| data.get_temp(id))
            .filter(|&(from, _): &(f32, f32)| from == origin && !response.drag_started())
            .unwrap_or((origin, origin));
        let distance = (x - grip) / row.unit;
        // Well past half a step, so that a trembling hand does not push to and fro.
        let steps = (distance + 0.3 * distance.signum()).trunc();
        let steps = if self.is_pushed() { steps.clamp(-1.0, 1.0) } else { steps };
        ui.data_mut(|data| data.insert_temp(id, (origin, grip + steps * row.unit)));
        steps as i32
    }

    /// Returns −1 or 1 if one is clicked. One that a stop forbids is faint, but can still be asked why.
    fn add_buttons(&self, ui: &Ui, texts: &Translations, row: &Row, cell: Cell) -> Option<i32> {
        let mut clicked = None;
        for (rect, turn) in
            row.buttons?.into_iter().zip([Turn::backward(cell), Turn::forward(cell)])
        {
            let is_free = self.rules.stopped_cell(self.board, turn).is_none();
            let button = PaintedButton::new(self.id.with((cell, turn.is_backward))).tab_stop(false);
            let name = || texts.step(self.rules, Run { turn, times: 1 });
            let response = button.show(ui, rect, name, |painter, hover| {
                let color = if is_free { DIM.lerp_to_gamma(TEXT, 0.6 + 0.4 * hover) } else { LINE };
                paint_chevron(painter, rect, turn.sign().into(), color);
            });
            ui.accesskit_node_builder(response.id, |node| node.set_class_name("cell"));
            if response.clicked() {
                clicked = Some(turn.sign().into());
            }
        }
        clicked
    }

    /// In play, it tints the plates that `pointed` takes along.
    fn paint_rows(&self, ui: &Ui, rows: &[Row], pointed: Option<Cell>) {
        let painter = ui.painter();
        let tinted = match pointed {
            Some(cell) if self.is_pushed() => self.rules.reach(cell),
            _ => Vec::from_iter(pointed),
        };
        let goals = self.rules.cleared_board();
        let has_goals = self.shows_goal && !self.rules.description().wants_all_same();
        for (cell, row) in self.rules.cells().zip(rows) {
            let marks = (self.marks)(cell);
            let position =
                motion::glide(ui, self.id.with(("slide", cell)), self.board.value(cell).into());
            row.paint_backing(painter, &marks, tinted.contains(&cell));
            row.paint_number(painter, cell);
            row.paint_plate(painter, position, has_goals.then(|| goals.value(cell)));
            if self.is_pushed() {
                row.paint_links(painter, self.rules, cell);
            }
            row.paint_advice(painter, &marks, self.board.value(cell).into());
        }
    }
}
