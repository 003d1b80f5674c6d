//! The tools that paint on the cells: the stars, the goal and the holes.

use egui::{Id, Rect, Ui};

use super::Canvas;
use crate::editor::{Action, Edit};
use crate::puzzle::{Board, Cell, Description, Puzzle, Rules, Shape, ShapeName};
use crate::ui::screens::Scene;
use crate::ui::widgets::board::{BoardView, Dragging, Marks, Shade};

/// One cell's share of a click or a drag.
pub(super) struct Painted {
    pub cell: Cell,
    pub value: u8,
    /// The later ones belong to the same step of the history.
    is_first: bool,
}

pub(super) fn view<'a>(rules: &'a Rules, board: &'a Board) -> BoardView<'a> {
    BoardView::new(Id::unique("draft"), rules, board)
}

/// The answer names a graph's cells by number.
pub(super) fn numbered(rules: &Rules, cell: Cell, marks: Marks) -> Marks {
    let has_number = rules.shape().name() == ShapeName::Graph && rules.switch(cell).is_none();
    if has_number && marks.label.is_none() { marks.numbered(cell) } else { marks }
}

impl Canvas {
    /// A click steps a cell on and a right click back, and a drag spreads that value.
    pub(super) fn paint(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        room: Rect,
        board: BoardView,
    ) -> Vec<Painted> {
        let (rules, values) = (board.rules, board.board);
        let response =
            self.board(ui, scene, room, BoardView { dragging: Dragging::Paints, ..board });
        if let Some((cell, value)) =
            response.set.filter(|&(cell, value)| value != values.value(cell))
        {
            return vec![Painted { cell, value, is_first: true }];
        }
        let forward = response.activated.map(|cell| (cell, 1));
        let mut painted_cells = Vec::new();
        if let Some((cell, steps)) =
            forward.or(response.marked.map(|cell| (cell, rules.colors() - 1)))
        {
            self.ink = (values.value(cell) + steps) % rules.colors();
            painted_cells.push(Painted { cell, value: self.ink, is_first: true });
        }
        let spread_to = response
            .dragged_over
            .into_iter()
            .filter(|&cell| rules.switch(cell).is_none() && values.value(cell) != self.ink);
        painted_cells.extend(spread_to.map(|cell| Painted {
            cell,
            value: self.ink,
            is_first: false,
        }));
        painted_cells.retain(|painted| rules.switch(painted.cell).is_none());
        painted_cells
    }

    pub(super) fn stars(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        room: Rect,
        answer: &dyn Fn(Cell) -> Marks,
    ) {
        let draft = scene.workbench.draft();
        let marks = &|cell| numbered(draft.rules(), cell, answer(cell));
        for painted in
            self.paint(ui, scene, room, BoardView { marks, ..view(draft.rules(), draft.board()) })
        {
            painted.apply(scene, Edit::Paint);
        }
    }

    pub(super) fn goal(&mut self, ui: &Ui, scene: &Scene, room: Rect) {
        let rules = scene.workbench.draft().rules();
        let goal = rules.cleared_board();
        for painted in
            self.paint(ui, scene, room, BoardView { shows_goal: false, ..view(rules, &goal) })
        {
            painted.apply(scene, Edit::PaintGoal);
        }
    }

    /// Shows the whole rectangle, so that a hole can be pointed at too.
    pub(super) fn holes(&mut self, ui: &Ui, scene: &Scene, room: Rect) {
        let draft = scene.workbench.draft();
        let Some(whole) = without_holes(draft) else { return };
        let layout = whole.rules().layout();
        let marks = &|cell: Cell| {
            let (row, column) = layout.place(cell);
            let hole =
                Marks { shade: Some(Shade::Wasted), label: Some("×".into()), ..Marks::default() };
            if draft.rules().shape().has_cell(row, column) { Marks::default() } else { hole }
        };
        let board = BoardView { marks, ..view(whole.rules(), whole.board()) };
        if let Some(cell) = self.board(ui, scene, room, board).activated {
            let (row, column) = layout.place(cell);
            scene.edit(Edit::Hole(row, column));
        }
    }
}

impl Painted {
    fn apply(self, scene: &Scene, edit: fn(Cell, u8) -> Edit) {
        if self.is_first {
            scene.edit(edit(self.cell, self.value));
        } else {
            scene.work(Action::Amend(edit(self.cell, self.value)));
        }
    }
}

/// The grid with a dark cell in each hole.
fn without_holes(grid: &Puzzle) -> Option<Puzzle> {
    let shape = grid.rules().shape();
    let (width, height) = shape.size();
    let whole = Shape::rectangle(width, height);
    let mut cells = grid.board().values();
    let value = |(row, column)| if shape.has_cell(row, column) { cells.next() } else { Some(0) };
    let values: Vec<u8> = whole.places().filter_map(value).collect();
    let rules =
        Rules::new(Description { colors: grid.rules().colors(), ..Description::new(whole) });
    Puzzle::new(rules.ok()?, &values).ok()
}
