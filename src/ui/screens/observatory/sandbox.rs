//! A square board to experiment on, outside any game.

use egui::{Id, Ui};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::audio::Sound;
use crate::lab::exhibits::Exhibit;
use crate::puzzle::{Board, Cell, Presses, Rules};
use crate::solver::{Scramble, Solver, USUAL_EFFORT};
use crate::ui::screens::{Request, Scene};
use crate::ui::style::tr;
use crate::ui::widgets::board::{self, BoardView, Marks, Preview};
use crate::ui::widgets::controls;

pub struct Sandbox {
    pub solver: Solver,
    /// The cell that the pointer or the cursor was on last.
    pub pointed: Cell,
    board: Board,
    shortest: Option<Presses>,
    cursor: Cell,
    rng: ChaCha8Rng,
}

impl Sandbox {
    /// A dark board.
    pub fn new(exhibit: Exhibit) -> Self {
        let rules = exhibit.rules();
        Self {
            solver: Solver::new(&rules),
            pointed: Cell::default(),
            board: rules.cleared_board(),
            shortest: Some(rules.no_presses()),
            cursor: Cell::default(),
            rng: ChaCha8Rng::seed_from_u64(1),
        }
    }

    pub fn square(side: usize) -> Self {
        Self::new(Exhibit::Classic(side))
    }

    pub fn lit(mut self, cells: impl IntoIterator<Item = usize>) -> Self {
        for index in cells {
            self.toggle(Cell::new(index));
        }
        self
    }

    pub fn scrambled(mut self) -> Self {
        self.scramble();
        self
    }

    pub fn rules(&self) -> &Rules {
        self.solver.rules()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn side(&self) -> usize {
        self.rules().shape().row_count()
    }

    pub fn is_dark(&self) -> bool {
        self.rules().is_cleared(&self.board)
    }

    pub fn shortest(&self) -> Option<&Presses> {
        self.shortest.as_ref()
    }

    /// All of them, the shortest first.
    pub fn solutions(&self) -> Vec<Presses> {
        self.shortest().map(|one| self.solver.solutions_like(one)).unwrap_or_default()
    }

    pub fn set(&mut self, board: Board) {
        self.shortest = self.solver.solve(&board, USUAL_EFFORT).presses().cloned();
        self.board = board;
    }

    pub fn scramble(&mut self) {
        if let Ok(puzzle) = Scramble::default().run(&self.solver, &mut self.rng) {
            self.set(puzzle.board().clone());
        }
    }

    /// Changes one star alone, which no press can do.
    pub fn toggle(&mut self, cell: Cell) {
        let mut board = self.board.clone();
        board.0.add_at(cell.index(), 1);
        self.set(board);
    }

    pub fn press(&mut self, cell: Cell) {
        self.press_all(&self.rules().presses([cell]));
    }

    pub fn press_all(&mut self, presses: &Presses) {
        self.set(self.rules().after(&self.board, presses));
    }

    /// Returns the cell that was activated. What that does is up to the caller.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        preview: Preview,
        marks: &dyn Fn(Cell) -> Marks,
    ) -> Option<Cell> {
        let rules = self.solver.rules();
        let room = board::room_for(ui, rules, 0.62 * ui.content_rect().height());
        let plain = BoardView::new(Id::unique(("sandbox", self.side())), rules, &self.board);
        let view = BoardView { marks, preview, ..plain };
        let response = view.show(ui, scene.texts, room, &mut self.cursor, scene.board_key());
        self.pointed = response.pointed.unwrap_or(self.pointed);
        let cell = response.activated?;
        scene.ask(Request::Sound(Sound::Presses(vec![cell.index() % self.side()])));
        Some(cell)
    }

    /// Shows a choice of sizes, and returns the one that was clicked.
    pub fn choose_side(
        &self,
        ui: &mut Ui,
        scene: &Scene,
        sides: impl IntoIterator<Item = usize>,
    ) -> Option<usize> {
        let mut chosen = self.side();
        let sides = sides.into_iter().map(|side| (side, format!("{side}×{side}")));
        if controls::choice(ui, &tr!(scene, "size"), &mut chosen, sides).changed() {
            Some(chosen)
        } else {
            None
        }
    }
}

/// A ring on each cell of the presses, if there are any.
pub fn rings(presses: Option<&Presses>, cell: Cell) -> Marks {
    presses.map(|presses| Marks::of(presses, cell)).unwrap_or_default()
}
