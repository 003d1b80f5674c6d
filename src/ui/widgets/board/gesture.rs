//! What the pointer does on a board, from going down to coming up.
//!
//! Down and up on one cell is a press, wherever the pointer went in between. Only where there is
//! something to drag does leaving the cell make it a drag.

use egui::{Context, Id, PointerButton, Pos2, Response, Ui};

use super::Placement;
use crate::puzzle::Cell;

/// How far the pointer may stray, in points, and still mean where it went down.
pub const SLIP: f32 = 10.0;
/// The same, in cells, where a drag rules out: a hasty press must not become two crosses.
const SLIP_BEFORE_A_RUN: f32 = 0.45;
const LONG_TOUCH_SECONDS: f64 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Cell),
    /// A right click or a long touch.
    Mark(Cell),
    /// `from` is `None` for a drag that began beside the cells.
    Drag {
        from: Option<Cell>,
        is_new: bool,
        /// From where the pointer was in the last pass to where it is.
        path: [Pos2; 2],
    },
}

#[derive(Clone, Copy)]
struct Hold {
    origin: Pos2,
    latest: Pos2,
    /// The board's corner then. A finger that scrolls the page takes the board along.
    corner: Pos2,
    cell: Option<Cell>,
    is_secondary: bool,
    is_drag: bool,
}

/// While this is set, the pointer does nothing on any board.
pub fn set_pinching(ctx: &Context, is_pinching: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("pinching"), is_pinching));
}

pub fn read(
    ui: &Ui,
    area: &Response,
    placement: &Placement,
    drags_make_runs: bool,
) -> Option<Gesture> {
    let key = area.id.with("hold");
    let pointer = ui.input(|input| input.pointer.clone());
    let mut hold = ui.data_mut(|data| data.remove_temp::<Option<Hold>>(key)).flatten();
    if ui.data(|data| data.get_temp(Id::unique("pinching"))) == Some(true) {
        return None;
    }
    let at = pointer.interact_pos()?;
    if pointer.any_pressed() {
        let is_secondary = pointer.button_pressed(PointerButton::Secondary);
        let is_ours =
            area.is_pointer_button_down_on() && (is_secondary || pointer.primary_pressed());
        let cell = placement.cell_at(at);
        hold = if is_ours {
            Some(Hold {
                origin: at,
                latest: at,
                corner: area.rect.min,
                cell,
                is_secondary,
                is_drag: false,
            })
        } else {
            None
        };
    }
    let mut hold = hold.filter(|hold| hold.corner.distance(area.rect.min) <= SLIP)?;
    if !pointer.any_down() && !pointer.any_released() {
        return None;
    }

    let slip = match hold.cell {
        Some(cell) if drags_make_runs => SLIP.max(SLIP_BEFORE_A_RUN * placement.tile(cell).side()),
        _ => SLIP,
    };
    let is_on_its_cell = hold.origin.distance(at) <= slip
        || (hold.cell.is_some() && placement.cell_at(at) == hold.cell);
    let starts_drag = area.sense.senses_drag()
        && (drags_make_runs || !hold.is_secondary)
        && !hold.is_drag
        && !is_on_its_cell;
    hold.is_drag |= starts_drag;
    let gesture = if hold.is_drag {
        let path = [std::mem::replace(&mut hold.latest, at), at];
        Some(Gesture::Drag { from: hold.cell, is_new: starts_drag, path })
    } else if !is_on_its_cell {
        None
    } else if pointer.any_released() {
        hold.cell.map(if hold.is_secondary { Gesture::Mark } else { Gesture::Press })
    } else if is_long_touch(ui) {
        return hold.cell.map(Gesture::Mark);
    } else {
        None
    };
    if !pointer.any_released() {
        ui.data_mut(|data| data.insert_temp(key, Some(hold)));
    }
    gesture
}

/// Also has the window woken when a touch would become long.
fn is_long_touch(ui: &Ui) -> bool {
    if !ui.input(|input| input.any_touches()) {
        return false;
    }
    let Some(since) = ui.input(|input| input.pointer.press_start_time()) else { return false };
    let left = LONG_TOUCH_SECONDS - (ui.time() - since);
    if left > 0.0 {
        ui.request_repaint_after_secs(left as f32);
    }
    left <= 0.0
}
