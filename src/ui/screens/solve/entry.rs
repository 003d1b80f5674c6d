//! A board whose cells are set by hand, one at a time.

use egui::{Id, Ui};

use crate::puzzle::{Board, Cell, Description, Puzzle, Rule, Rules};
use crate::ui::screens::Scene;
use crate::ui::widgets::board::{self, BoardView, Marks, Preview};

#[derive(Default)]
pub struct Entry {
    cursor: Cell,
}

impl Entry {
    /// Returns the cell that the player has changed, with its new state.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        key: &str,
        rules: &Rules,
        board: &Board,
    ) -> Option<(Cell, u8)> {
        let bare = without_presses(rules, board)?;
        let rules = bare.rules();
        self.cursor = self.cursor.min(Cell::new(rules.cell_count() - 1));
        let room = board::room_for(ui, rules, max_height(ui, rules));
        let marks = &|cell| numbered(rules, cell);
        let view = BoardView {
            marks,
            preview: Preview::Cell,
            ..BoardView::new(Id::unique(key), rules, board)
        };
        let response = view.show(ui, scene.texts, room, &mut self.cursor, scene.board_key());

        let turned = |cell: Cell, steps: u8| (cell, (board.value(cell) + steps) % rules.colors());
        let set = response.set.filter(|&(cell, value)| value != board.value(cell));
        let forward = response.activated.map(|cell| turned(cell, 1));
        set.or(forward).or(response.marked.map(|cell| turned(cell, rules.colors() - 1)))
    }
}

pub fn max_height(ui: &Ui, rules: &Rules) -> f32 {
    let is_a_row_of_cells =
        rules.description().is_one_row() && !rules.turning().stops && rules.switches().is_empty();
    if is_a_row_of_cells { 170.0 } else { 0.5 * ui.content_rect().height() }
}

/// People count a row from the left. A grid is matched by eye, and a plate has its number already.
pub fn numbered(rules: &Rules, cell: Cell) -> Marks {
    let is_counted =
        rules.description().is_one_row() && !rules.turning().stops && rules.switch(cell).is_none();
    if is_counted { Marks::default().numbered(cell) } else { Marks::default() }
}

/// Only the cells: levers have no state to enter, and a goal in the corners would be taken for one.
fn without_presses(rules: &Rules, board: &Board) -> Option<Puzzle> {
    let description = rules.description();
    let bare = Description { rule: Rule::Plus, target: None, ..description.clone() };
    let is_bare = description.rule.switches().is_empty() && description.picture().is_none();
    let rules = if is_bare { rules.clone() } else { Rules::new(bare).ok()? };
    Some(Puzzle::from_board(rules, board.clone()))
}
