//! A board to experiment on, outside any game, and the layout that puts it beside its explanation.

use egui::{Align, Id, Layout, Rect, Ui, UiBuilder, Vec2, vec2};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::audio::Sound;
use crate::lab::exhibits::Exhibit;
use crate::puzzle::{Board, Cell, Presses, Rules};
use crate::solver::{Scramble, Solver, USUAL_EFFORT};
use crate::ui::scene::{Request, Scene};
use crate::ui::text::tr;
use crate::ui::widgets::board::{BoardView, Marks, Preview};
use crate::ui::widgets::controls::choice;

pub struct Sandbox {
    pub solver: Solver,
    pub board: Board,
    /// The cell that the pointer or the cursor was on last.
    pub pointed: Cell,
    cursor: Cell,
    rng: ChaCha8Rng,
}

impl Sandbox {
    /// A dark board. Every exhibit that is played on is a square.
    pub fn new(exhibit: Exhibit) -> Self {
        let rules = exhibit.rules();
        let (pointed, cursor, rng) =
            (Cell::default(), Cell::default(), ChaCha8Rng::seed_from_u64(1));
        Self { board: rules.cleared_board(), solver: Solver::new(&rules), pointed, cursor, rng }
    }

    pub fn square(side: usize) -> Self {
        Self::new(Exhibit::Classic(side))
    }

    pub fn lit(mut self, cells: impl IntoIterator<Item = usize>) -> Self {
        cells.into_iter().for_each(|index| self.toggle(Cell::new(index)));
        self
    }

    pub fn scrambled(mut self) -> Self {
        self.scramble();
        self
    }

    pub fn scramble(&mut self) {
        if let Ok(puzzle) = Scramble::default().run(&self.solver, &mut self.rng) {
            self.board = puzzle.board().clone();
        }
    }

    pub fn rules(&self) -> &Rules {
        self.solver.rules()
    }

    pub fn side(&self) -> usize {
        self.rules().shape().row_count()
    }

    pub fn is_dark(&self) -> bool {
        self.rules().is_cleared(&self.board)
    }

    pub fn shortest(&self) -> Option<Presses> {
        self.solver.solve(&self.board, USUAL_EFFORT).presses().cloned()
    }

    /// Changes one star alone, which no press can do.
    pub fn toggle(&mut self, cell: Cell) {
        self.board.0.add_at(cell.index(), 1);
    }

    pub fn press(&mut self, cell: Cell) {
        self.board = self.rules().after(&self.board, &self.rules().presses([cell]));
    }

    /// Returns the cell that was activated. What that does is up to the caller.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        preview: Preview,
        marks: &dyn Fn(Cell) -> Marks,
    ) -> Option<Cell> {
        let side = ui.available_width().min(0.62 * ui.content_rect().height());
        let room = ui.allocate_space(vec2(ui.available_width(), side)).1;
        let (id, rules) = (Id::unique(("sandbox", self.side())), self.solver.rules());
        let view = BoardView { preview, ..BoardView::new(id, rules, &self.board, marks) };
        view.rest_focus(ui, self.cursor);
        let response = view.show(
            ui,
            scene,
            Rect::from_center_size(room.center(), Vec2::splat(side)),
            &mut self.cursor,
        );
        self.pointed = response.pointed.unwrap_or(self.pointed);
        response.activated.inspect(|cell| {
            scene.ask(Request::Sound(Sound::Presses(vec![cell.index() % self.side()])))
        })
    }

    /// Shows a choice of sizes, and returns the one that was clicked.
    pub fn choose_side(
        &self,
        ui: &mut Ui,
        scene: &Scene,
        sides: impl IntoIterator<Item = usize>,
    ) -> Option<usize> {
        let options = sides.into_iter().map(|side| (side, format!("{side}×{side}")));
        ui.horizontal_wrapped(|ui| choice(ui, &tr!(scene.words, "size"), &self.side(), options))
            .inner
    }
}

pub fn ring(is_ringed: bool) -> Marks {
    Marks { ring: u8::from(is_ringed), ..Marks::default() }
}

pub fn numbered(cell: Cell) -> Marks {
    Marks { label: Some((cell.index() + 1).to_string()), ..Marks::default() }
}

/// A narrow column for a board and a wide one for the rest, or one above the other with no room.
#[must_use]
pub struct Beside(Option<Rect>);

impl Beside {
    pub fn left(ui: &mut Ui, content: impl FnOnce(&mut Ui)) -> Self {
        let room = ui.available_rect_before_wrap();
        if room.width() < 700.0 {
            content(ui);
            return Self(None);
        }
        let column = room.with_max_x(room.left() + (0.34 * room.width()).min(340.0));
        Self(Some(Self::column(ui, "left", column, content).union(column.with_max_y(column.top()))))
    }

    pub fn right(self, ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
        let Some(left) = self.0 else { return content(ui) };
        let room = ui.available_rect_before_wrap();
        let right =
            Self::column(ui, "right", room.with_min_x(left.right() + 0.03 * room.width()), content);
        ui.advance_cursor_after_rect(left.union(right));
    }

    fn column(ui: &mut Ui, name: &str, rect: Rect, content: impl FnOnce(&mut Ui)) -> Rect {
        let mut column = ui.new_child(
            UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)),
        );
        content(&mut column);
        column.min_rect()
    }
}
