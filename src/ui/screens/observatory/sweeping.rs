//! Chapter 6: sweeping is elimination. The top row decides the bottom row, through the matrix C.

use egui::Ui;

use super::Activity;
use super::sandbox::Sandbox;
use crate::algebra::Vector;
use crate::level::Planet;
use crate::puzzle::{Presses, Rectangle};
use crate::solver::Sweep;
use crate::ui::screens::Scene;
use crate::ui::style::{GOLD, MINT, formula, tr};
use crate::ui::widgets::board::{Marks, Preview, Shade};
use crate::ui::widgets::matrix::{Accents, Matrix};
use crate::ui::widgets::{Text, controls, panel};

pub struct Sweeping {
    planet: Planet,
    /// Shows what the sweep leaves of an all-lit board.
    sandbox: Sandbox,
    top: Presses,
    sweep: Sweep,
    /// `[C | r]`.
    rows: Vec<Vector>,
}

impl Default for Sweeping {
    fn default() -> Self {
        Self::on(Planet::Mars)
    }
}

fn square(side: usize) -> Rectangle {
    Rectangle { width: side, height: side }
}

impl Sweeping {
    fn on(planet: Planet) -> Self {
        let side = planet.side();
        let mut sandbox = Sandbox::square(side);
        let dark = sandbox.rules().cleared_board();
        let sweep = Sweep::plain(square(side), &sandbox.rules().uniform_board(1));
        // C is symmetric, so its columns serve as its rows.
        let row = |index| {
            let column = Sweep::from_top(
                square(side),
                &dark,
                &Presses::of_cells(Vector::unit(2, side, index)),
            );
            Vector::join(2, &[column.left.0, sweep.left.0.slice(index..index + 1)])
        };
        let rows = (0..side).map(row).collect();
        sandbox.set(sandbox.rules().uniform_board(1));
        sandbox.press_all(&sweep.presses);
        Self { planet, sandbox, top: Presses::of_cells(Vector::zero(2, side)), sweep, rows }
    }

    fn press_top_row(&mut self, column: usize) {
        let all_lit = self.sandbox.rules().uniform_board(1);
        self.top.vector.add_at(column, 1);
        self.sweep = Sweep::from_top(square(self.planet.side()), &all_lit, &self.top);
        self.sandbox.set(all_lit);
        self.sandbox.press_all(&self.sweep.presses);
    }

    fn matrix(&self, ui: &mut Ui) {
        let side = self.planet.side();
        let columns = self.top.vector.support().map(|column| (column, MINT)).collect();
        let matrix = Matrix {
            rows: &self.rows,
            row_label: &|row| (row + 1).to_string(),
            column_label: &|column| {
                if column < side {
                    format!("t{}", formula::lowered(column + 1))
                } else {
                    "r".into()
                }
            },
            accents: Accents { columns, augmented: true, ..Accents::default() },
            max_height: 270.0,
        };
        matrix.show(ui);
    }
}

impl Activity for Sweeping {
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        let rectangle = square(self.planet.side());
        let marks = |cell| {
            let (row, _) = rectangle.place(cell);
            Marks {
                shade: if row == 0 { Some(Shade::Help) } else { None },
                ..Marks::of(&self.sweep.presses, cell)
            }
        };
        if let Some(cell) = self.sandbox.show(ui, scene, Preview::Cell, &marks)
            && let (0, column) = rectangle.place(cell)
        {
            self.press_top_row(column);
        }
        let planets = Planet::ALL.map(|planet| (planet, scene.texts.planet(planet)));
        if controls::choice(ui, &tr!(scene, "size"), &mut self.planet, planets).changed() {
            *self = Self::on(self.planet);
        }
        // Last, so that nothing moves as its length changes.
        let state = match self.sweep.left.lit_count() {
            0 => Text::body(tr!(scene, "sweeping-dark")).color(GOLD),
            count => Text::body(tr!(scene, "sweeping-left", count = count)),
        };
        state.announce(ui);
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        let side = self.planet.side();
        Text::body(tr!(scene, "sweeping-text", side = side, cells = (side * side))).show(ui);
        panel(ui, |ui| {
            Text::body(format!("r + Ct = {}", formula::tuple(&self.sweep.left.0)))
                .size(18.0)
                .show(ui);
            self.matrix(ui);
        });
        let nullity = self.sandbox.solver.nullity().unwrap_or(0);
        let rank = side - nullity;
        let patterns = 1_usize << rank;
        Text::body(tr!(
            scene,
            "sweeping-rank",
            rank = rank,
            side = side,
            nullity = nullity,
            patterns = patterns
        ))
        .show(ui);
    }
}
