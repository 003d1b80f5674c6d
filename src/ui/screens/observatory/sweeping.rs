//! Chapter 6: sweeping is elimination. The top row decides the bottom row, through the matrix C.

use egui::Ui;

use super::sandbox::{Beside, Sandbox};
use super::{Activity, formula};
use crate::algebra::Vector;
use crate::level::Planet;
use crate::puzzle::{Board, Presses};
use crate::solver::Sweep;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{GOLD, MINT};
use crate::ui::widgets::board::{Marks, Preview, Shade};
use crate::ui::widgets::controls::choice;
use crate::ui::widgets::matrix::{Accents, Matrix};
use crate::ui::widgets::{Text, panel};

pub struct Sweeping {
    planet: Planet,
    /// Shows what the sweep leaves of `sky`.
    sandbox: Sandbox,
    sky: Board,
    top: Presses,
}

impl Default for Sweeping {
    fn default() -> Self {
        Self::on(Planet::Mars)
    }
}

impl Sweeping {
    fn on(planet: Planet) -> Self {
        let sandbox = Sandbox::square(planet.side());
        Self {
            planet,
            sky: sandbox.rules().uniform_board(1),
            sandbox,
            top: Presses(Vector::zero(2, planet.side())),
        }
    }
}

impl Activity for Sweeping {
    fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let (words, side) = (scene.words, self.planet.side());
        let Some(rectangle) = self.sandbox.rules().rectangle() else { return };
        let sweep = Sweep::from_top(rectangle, &self.sky, &self.top);
        self.sandbox.board = self.sandbox.rules().after(&self.sky, &sweep.presses);
        let mut chosen = None;
        let beside = Beside::left(ui, |ui| {
            let marks = |cell| Marks {
                ring: u8::from(sweep.presses.contains(cell)),
                shade: (rectangle.place(cell).0 == 0).then_some(Shade::Help),
                ..Marks::default()
            };
            if let Some((0, column)) = self
                .sandbox
                .show(ui, scene, Preview::Cell, &marks)
                .map(|cell| rectangle.place(cell))
            {
                self.top.0.add_at(column, 1);
            }
            match sweep.left.lit_count() {
                0 => Text::body(tr!(words, "sweeping-dark")).color(GOLD),
                count => Text::body(tr!(words, "sweeping-left", count = count)),
            }
            .announce(ui);
            let planets = Planet::ALL.map(|planet| (planet, words.planet(planet)));
            chosen = ui
                .horizontal_wrapped(|ui| choice(ui, &tr!(words, "size"), &self.planet, planets))
                .inner;
        });
        beside.right(ui, |ui| {
            Text::body(tr!(words, "sweeping-text", side = side, cells = (side * side))).show(ui);
            panel(ui, |ui| {
                Text::body(format!("r + Ct = {}", formula::tuple(&sweep.left.0)))
                    .size(18.0)
                    .show(ui);
                let dark = self.sandbox.rules().cleared_board();
                let column = |index| {
                    Sweep::from_top(rectangle, &dark, &Presses(Vector::unit(2, side, index))).left.0
                };
                let remainder = Sweep::plain(rectangle, &self.sky).left.0;
                // C is symmetric, so its columns serve as its rows.
                let rows: Vec<_> = (0..side)
                    .map(|index| {
                        Vector::join(2, &[column(index), remainder.slice(index..index + 1)])
                    })
                    .collect();
                let accents = Accents {
                    columns: self.top.0.support().map(|column| (column, MINT)).collect(),
                    augmented: true,
                    ..Accents::default()
                };
                let column_label = &|column| {
                    if column < side {
                        format!("t{}", formula::lowered(column + 1))
                    } else {
                        "r".into()
                    }
                };
                Matrix {
                    rows: &rows,
                    row_label: &|row| (row + 1).to_string(),
                    column_label,
                    accents,
                }
                .show(ui, 270.0);
            });
            let nullity = self.sandbox.solver.nullity().unwrap_or(0);
            Text::body(tr!(
                words,
                "sweeping-rank",
                rank = (side - nullity),
                side = side,
                nullity = nullity,
                patterns = (1_usize << (side - nullity))
            ))
            .show(ui);
        });
        if let Some(planet) = chosen {
            *self = Self::on(planet);
        }
    }
}
