//! Chapter 3: the nine columns of A⁻¹ on 3×3, added by picking them.

use egui::Ui;

use super::Activity;
use super::sandbox::Sandbox;
use crate::puzzle::{Cell, Presses, Rectangle};
use crate::ui::screens::Scene;
use crate::ui::style::{GOLD, MINT, formula, tr};
use crate::ui::widgets::board::{Marks, Preview};
use crate::ui::widgets::matrix::{Accents, Matrix};
use crate::ui::widgets::{Button, PatternTile, Text, columns_that_fit, panel, tiles};

const BOARD: Rectangle = Rectangle { width: 3, height: 3 };

/// Boards of five lit cells.
const CHALLENGES: [[usize; 5]; 4] =
    [[0, 1, 5, 6, 7], [0, 2, 3, 4, 7], [1, 2, 3, 6, 8], [0, 4, 5, 6, 8]];

pub struct Recipes {
    sandbox: Sandbox,
    recipes: Vec<Presses>,
    /// The cells whose recipes have been picked.
    picked: Presses,
    sum: Presses,
    challenge: Option<usize>,
}

impl Default for Recipes {
    fn default() -> Self {
        let sandbox = Sandbox::square(BOARD.width);
        Self {
            recipes: sandbox.solver.recipes().unwrap_or_default(),
            picked: sandbox.rules().no_presses(),
            sum: sandbox.rules().no_presses(),
            sandbox,
            challenge: None,
        }
    }
}

impl Activity for Recipes {
    fn left(&mut self, ui: &mut Ui, scene: &Scene) {
        // A star stands for its recipe here, so the board is a second way to pick one.
        let marks = |cell| Marks::of(&self.sum, cell).numbered(cell);
        if let Some(cell) = self.sandbox.show(ui, scene, Preview::Cell, &marks) {
            self.pick(cell);
        }
        let count = self.sum.count();
        let state = match (self.challenge, self.sandbox.board().lit_count()) {
            (Some(_), 0) => Text::body(tr!(scene, "recipes-won", count = count)).color(GOLD),
            (Some(_), lit) => Text::body(tr!(scene, "recipes-goal", count = lit)),
            (None, _) => Text::body(tr!(
                scene,
                "recipes-picked",
                recipes = self.picked.count(),
                count = count
            )),
        };
        state.announce(ui);
        if ui.add(Button::new(tr!(scene, "recipes-challenge"))).clicked() {
            let next = self.challenge.map_or(0, |last| (last + 1) % CHALLENGES.len());
            let sandbox = Sandbox::square(BOARD.width).lit(CHALLENGES[next]);
            *self = Self { sandbox, challenge: Some(next), ..Self::default() };
        }
    }

    fn right(&mut self, ui: &mut Ui, scene: &Scene) {
        Text::body(tr!(scene, "recipes-text")).show(ui);
        self.tiles(ui, scene);
        panel(ui, |ui| {
            Text::body("x = A⁻¹b").size(20.0).show(ui);
            let columns = self.picked.cells().map(|cell| (cell.index(), MINT)).collect();
            // A is symmetric, so the rows of its inverse are the columns.
            let rows: Vec<_> = self.recipes.iter().map(|recipe| recipe.vector.clone()).collect();
            let matrix = Matrix {
                rows: &rows,
                row_label: &formula::unknown,
                column_label: &|column| (column + 1).to_string(),
                accents: Accents { columns, ..Accents::default() },
                max_height: 270.0,
            };
            matrix.show(ui);
        });
    }
}

impl Recipes {
    fn tiles(&mut self, ui: &mut Ui, scene: &Scene) {
        let columns = columns_that_fit(ui, 48.0, &[9, 5, 3]);
        for (index, rect) in
            tiles(ui, self.recipes.len(), columns, |width| width).into_iter().enumerate()
        {
            let cell = Cell::new(index);
            let recipe = &self.recipes[index];
            let tile =
                PatternTile::new(recipe, BOARD.width, scene.texts.recipe(BOARD, cell, recipe));
            if tile.star(cell).chosen(self.picked.contains(cell)).show(ui, rect, index).clicked() {
                self.pick(cell);
            }
        }
    }

    /// Makes the recipe's presses for real, so the board shows what they do.
    fn pick(&mut self, cell: Cell) {
        let recipe = &self.recipes[cell.index()];
        self.sandbox.press_all(recipe);
        self.sum = self.sum.clone().plus(recipe);
        self.picked.add(cell);
    }
}
