//! The draft's board, and the tools that change it.

use egui::{Id, Rect, Ui, vec2};

use super::DraftAnswer;
use super::chart_tool::ChartTool;
use crate::editor::{Edit, Editor};
use crate::puzzle::{Cell, Description, Puzzle, Rules, Shape, ShapeName};
use crate::ui::screens::{Command, Scene};
use crate::ui::style::{PENCIL, tr};
use crate::ui::widgets::board::{
    BoardResponse, BoardView, Marks, Placement, Preview, Shade, arrow,
};
use crate::ui::widgets::{Button, Text, controls, section};

/// On a larger board the numbers would hide the stars.
const MAX_NUMBERED_CELLS: usize = 200;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Stars,
    Holes,
    Links,
    Chart,
}

#[derive(Default)]
pub struct Canvas {
    tool: Tool,
    cursor: Cell,
    /// The value that a drag spreads.
    ink: u8,
    /// The number of the press whose links are being drawn.
    press: usize,
    chart: ChartTool,
}

impl Canvas {
    /// `marks` are those of the answer, which go with the stars.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        editor: &mut Editor,
        answer: &DraftAnswer,
        marks: &dyn Fn(Cell) -> Marks,
    ) {
        let cells = editor.draft().rules().cell_count();
        let mut tools = vec![
            (Tool::Stars, tr!(scene, "tool-stars")),
            (Tool::Links, tr!(scene, "tool-links")),
            (Tool::Chart, tr!(scene, "chart")),
        ];
        if editor.draft().rules().shape().name() == ShapeName::Grid {
            tools.insert(1, (Tool::Holes, tr!(scene, "tool-holes")));
        } else if self.tool == Tool::Holes {
            self.tool = Tool::Stars;
        }
        controls::tabs(ui, &mut self.tool, tools);
        self.press = self.press.min(cells - 1);
        let has_chart = editor.draft().chart().is_some();
        let how = match self.tool {
            Tool::Chart => tr!(scene, "tool-chart-how"),
            Tool::Stars | Tool::Holes | Tool::Links if has_chart => tr!(scene, "edit-drops-chart"),
            Tool::Stars => tr!(scene, "tool-stars-how"),
            Tool::Holes => tr!(scene, "tool-holes-how"),
            Tool::Links => tr!(scene, "tool-links-how", number = (self.press + 1)),
        };
        Text::quiet(how).announce(ui);
        let window = ui.content_rect().height();
        let side = ui.available_width().min(
            (window - if self.tool == Tool::Chart { 400.0 } else { 320.0 }).max(0.48 * window),
        );
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), side));
        match self.tool {
            Tool::Stars => self.stars(ui, scene, room, editor, marks),
            Tool::Chart => {
                self.cursor = self.cursor.min(Cell::new(cells - 1));
                self.chart.board(ui, scene, room, editor, &mut self.cursor, answer.charted());
            }
            Tool::Holes => self.holes(ui, scene, room, editor),
            Tool::Links => self.links(ui, scene, room, editor),
        }
        if self.tool == Tool::Chart {
            section(ui, "chart tool", |ui| self.chart.controls(ui, scene, editor, answer));
        }
        ui.horizontal_wrapped(|ui| self.buttons(ui, scene, editor));
        if self.tool == Tool::Links {
            controls::pager(ui, scene.texts, &mut self.press, cells);
        }
    }

    fn buttons(&self, ui: &mut Ui, scene: &Scene, editor: &mut Editor) {
        if scene.invoked(ui, scene.button(Command::Undo).enabled(editor.can_undo()), Command::Undo)
        {
            editor.undo();
        }
        if scene.invoked(ui, scene.button(Command::Redo).enabled(editor.can_redo()), Command::Redo)
        {
            editor.redo();
        }
        for (value, label) in [(0, tr!(scene, "fill-dark")), (1, tr!(scene, "fill-lit"))] {
            if self.tool == Tool::Stars && ui.add(Button::new(label)).clicked() {
                editor.apply(Edit::Fill(value));
            }
        }
    }

    fn board(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        room: Rect,
        puzzle: &Puzzle,
        marks: &dyn Fn(Cell) -> Marks,
    ) -> BoardResponse {
        let plain = BoardView::new(Id::unique("draft"), puzzle.rules(), puzzle.board());
        let is_paintable = self.tool == Tool::Stars;
        let board =
            BoardView { marks, preview: Preview::Cell, shows_net: true, is_paintable, ..plain };
        self.cursor = self.cursor.min(Cell::new(puzzle.rules().cell_count() - 1));
        board.show(ui, scene.texts, room, &mut self.cursor, scene.board_key())
    }

    fn stars(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        room: Rect,
        editor: &mut Editor,
        answer: &dyn Fn(Cell) -> Marks,
    ) {
        let draft = editor.draft().clone();
        let colors = draft.rules().colors();
        // The answer names a graph's cells by number.
        let is_graph = draft.rules().shape().name() == ShapeName::Graph;
        let marks = |cell: Cell| match answer(cell) {
            marks @ Marks { label: None, .. } if is_graph => marks.numbered(cell),
            marks => marks,
        };
        let response = self.board(ui, scene, room, &draft, &marks);
        let forward = response.activated.map(|cell| (cell, 1));
        if let Some((cell, steps)) = forward.or(response.marked.map(|cell| (cell, colors - 1))) {
            self.ink = (draft.board().value(cell) + steps) % colors;
            editor.apply(Edit::Paint(cell, self.ink));
        }
        if let Some(cell) = response.dragged_over {
            editor.amend(Edit::Paint(cell, self.ink));
        }
    }

    /// Shows the whole rectangle, so that a hole can be pointed at too.
    fn holes(&mut self, ui: &Ui, scene: &Scene, room: Rect, editor: &mut Editor) {
        let draft = editor.draft().clone();
        let Some(whole) = without_holes(&draft) else { return };
        let layout = whole.rules().layout();
        let marks = |cell: Cell| {
            let (row, column) = layout.place(cell);
            let hole =
                Marks { shade: Some(Shade::Wasted), label: Some("×".into()), ..Marks::default() };
            if draft.rules().shape().has_cell(row, column) { Marks::default() } else { hole }
        };
        if let Some(cell) = self.board(ui, scene, room, &whole, &marks).activated {
            let (row, column) = layout.place(cell);
            editor.apply(Edit::Hole(row, column));
        }
    }

    fn links(&mut self, ui: &Ui, scene: &Scene, room: Rect, editor: &mut Editor) {
        let draft = editor.draft().clone();
        let press = Cell::new(self.press);
        let reach = draft.rules().reach(press);
        let marks = |cell: Cell| {
            let shade = reach.contains(&cell).then_some(Shade::Help);
            let marks = Marks { ring: (cell == press).into(), shade, ..Marks::default() };
            if draft.rules().cell_count() <= MAX_NUMBERED_CELLS {
                marks.numbered(cell)
            } else {
                marks
            }
        };
        let response = self.board(ui, scene, room, &draft, &marks);
        let placement = Placement::flat(draft.rules().layout(), room);
        for &cell in reach.iter().filter(|&&cell| cell != press) {
            arrow(ui.painter(), placement.tile(press), placement.tile(cell), 0.3, PENCIL);
        }
        if let Some(cell) = response.activated {
            editor.apply(Edit::Link(press, cell));
        } else if let Some(cell) = response.marked {
            self.press = cell.index();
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
