//! The draft's board, and the three tools that change it.

use egui::{Id, Rect, Ui, vec2};

use crate::editor::{Edit, Editor};
use crate::puzzle::{Cell, Description, Layout, Puzzle, Rules, Shape, ShapeName};
use crate::ui::keys::Command;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::PENCIL;
use crate::ui::widgets::board::{
    BoardResponse, BoardView, Marks, Placement, Preview, Shade, View, arrow,
};
use crate::ui::widgets::{Button, Text, controls};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Stars,
    Holes,
    Links,
}

#[derive(Default)]
pub struct Canvas {
    tool: Tool,
    cursor: Cell,
    /// The value that a drag spreads.
    ink: u8,
    /// The number of the press whose links are being drawn.
    press: usize,
}

impl Canvas {
    /// `answer` gives the marks that go with the stars.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        editor: &mut Editor,
        answer: &dyn Fn(Cell) -> Marks,
    ) {
        let (words, draft) = (scene.words, editor.draft().clone());
        let has_holes = draft.rules().shape().name() == ShapeName::Grid;
        ui.horizontal_wrapped(|ui| {
            let tools = [
                Some((Tool::Stars, tr!(words, "tool-stars"))),
                has_holes.then(|| (Tool::Holes, tr!(words, "tool-holes"))),
                Some((Tool::Links, tr!(words, "tool-links"))),
            ];
            self.tool =
                controls::tabs(ui, self.tool, tools.into_iter().flatten()).unwrap_or(self.tool);
        });
        if self.tool == Tool::Holes && !has_holes {
            self.tool = Tool::Stars;
        }
        self.press = self.press.min(draft.rules().cell_count() - 1);
        Text::quiet(match self.tool {
            Tool::Stars => tr!(words, "tool-stars-how"),
            Tool::Holes => tr!(words, "tool-holes-how"),
            Tool::Links => tr!(words, "tool-links-how", number = (self.press + 1)),
        })
        .announce(ui);
        let room = ui
            .allocate_space(vec2(
                ui.available_width(),
                ui.available_width().min((ui.content_rect().height() - 330.0).max(180.0)),
            ))
            .1;
        match self.tool {
            Tool::Stars => self.stars(ui, scene, room, editor, answer),
            Tool::Holes => self.holes(ui, scene, room, editor),
            Tool::Links => self.links(ui, scene, room, editor),
        }
        ui.horizontal_wrapped(|ui| {
            if self.tool == Tool::Links {
                controls::pager(ui, words, &mut self.press, draft.rules().cell_count());
            }
            if scene.invoked(
                ui,
                scene.button(Command::Undo).slim().enabled(editor.can_undo()),
                Command::Undo,
            ) {
                editor.undo();
            }
            if scene.invoked(
                ui,
                scene.button(Command::Redo).slim().enabled(editor.can_redo()),
                Command::Redo,
            ) {
                editor.redo();
            }
            for (value, label) in [(0, tr!(words, "fill-dark")), (1, tr!(words, "fill-lit"))] {
                if self.tool == Tool::Stars && Button::new(label).slim().clicked(ui) {
                    editor.apply(Edit::Fill(value));
                }
            }
        });
    }

    fn board(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        room: Rect,
        puzzle: &Puzzle,
        marks: &dyn Fn(Cell) -> Marks,
    ) -> BoardResponse {
        let id = Id::unique(("draft", puzzle.rules().shape().name()));
        let board = BoardView {
            preview: Preview::Cell,
            view: View::Net,
            ..BoardView::new(id, puzzle.rules(), puzzle.board(), marks)
        };
        self.cursor = self.cursor.min(Cell::new(puzzle.rules().cell_count() - 1));
        board.rest_focus(ui, self.cursor);
        board.show(ui, scene, room, &mut self.cursor)
    }

    fn stars(
        &mut self,
        ui: &Ui,
        scene: &Scene,
        room: Rect,
        editor: &mut Editor,
        answer: &dyn Fn(Cell) -> Marks,
    ) {
        let (draft, colors) = (editor.draft().clone(), editor.draft().rules().colors());
        // The answer names a graph's cells by number.
        let is_graph = draft.rules().shape().name() == ShapeName::Graph;
        let marks = |cell: Cell| {
            let marks = answer(cell);
            Marks {
                label: marks.label.or(is_graph.then(|| (cell.index() + 1).to_string())),
                ..marks
            }
        };
        let response = self.board(ui, scene, room, &draft, &marks);
        if let Some((cell, steps)) = response
            .activated
            .map(|cell| (cell, 1))
            .or(response.marked.map(|cell| (cell, colors - 1)))
        {
            self.ink = (draft.board().value(cell) + steps) % colors;
            editor.apply(Edit::Paint(cell, self.ink));
        }
        if let Some(cell) = response.dragged_over {
            editor.amend(Edit::Paint(cell, self.ink));
        }
    }

    /// Shows the whole rectangle, so that a hole can be pointed at too.
    fn holes(&mut self, ui: &Ui, scene: &Scene, room: Rect, editor: &mut Editor) {
        let (draft, (width, height)) = (editor.draft(), editor.draft().rules().shape().size());
        let (shape, whole) = (draft.rules().shape().clone(), Shape::rectangle(width, height));
        let mut cells = draft.board().values();
        let values: Vec<u8> = whole
            .places()
            .map(
                |(row, column)| {
                    if shape.has_cell(row, column) { cells.next().unwrap_or(0) } else { 0 }
                },
            )
            .collect();
        drop(cells);
        let rules =
            Rules::new(Description { colors: draft.rules().colors(), ..Description::new(whole) });
        let Ok(whole) = rules.and_then(|rules| Puzzle::new(rules, &values)) else { return };
        let marks = |cell: Cell| match shape.has_cell(cell.index() / width, cell.index() % width) {
            true => Marks::default(),
            false => {
                Marks { shade: Some(Shade::Wasted), label: Some("×".into()), ..Marks::default() }
            }
        };
        if let Some(cell) = self.board(ui, scene, room, &whole, &marks).activated {
            editor.apply(Edit::Hole(cell.index() / width, cell.index() % width));
        }
    }

    fn links(&mut self, ui: &Ui, scene: &Scene, room: Rect, editor: &mut Editor) {
        let (draft, press) = (editor.draft().clone(), Cell::new(self.press));
        let reach = draft.rules().reach(press);
        let marks = |cell: Cell| Marks {
            ring: (cell == press).into(),
            shade: reach.contains(&cell).then_some(Shade::Help),
            label: Some((cell.index() + 1).to_string())
                .filter(|_| draft.rules().cell_count() <= 200),
            ..Marks::default()
        };
        let response = self.board(ui, scene, room, &draft, &marks);
        let placement = Placement::flat(&Layout::new(draft.rules().shape()), room);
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
