//! Chapter 3: the nine columns of A⁻¹ on 3×3, added by picking them.

use egui::Ui;

use super::sandbox::{Beside, Sandbox, numbered};
use super::{Activity, formula};
use crate::puzzle::{Cell, Presses};
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{GOLD, MINT};
use crate::ui::widgets::board::{Marks, Preview};
use crate::ui::widgets::matrix::{Accents, Matrix};
use crate::ui::widgets::pattern::{PatternTile, tile_grid};
use crate::ui::widgets::{Button, Text, panel};

/// Skies of five stars.
const CHALLENGES: [[usize; 5]; 4] =
    [[0, 1, 5, 6, 7], [0, 2, 3, 4, 7], [1, 2, 3, 6, 8], [0, 4, 5, 6, 8]];

pub struct Recipes {
    sandbox: Sandbox,
    recipes: Vec<Presses>,
    picked: Vec<Cell>,
    challenge: Option<usize>,
}

impl Default for Recipes {
    fn default() -> Self {
        let sandbox = Sandbox::square(3);
        Self {
            recipes: sandbox.solver.recipes().unwrap_or_default(),
            sandbox,
            picked: Vec::new(),
            challenge: None,
        }
    }
}

impl Activity for Recipes {
    fn show(&mut self, ui: &mut Ui, scene: &Scene) {
        let words = scene.words;
        let sum = self.picked.iter().fold(self.sandbox.rules().no_presses(), |sum, cell| {
            sum.plus(&self.recipes[cell.index()])
        });
        let beside = Beside::left(ui, |ui| {
            // A star stands for its recipe here, so the board is a second way to pick one.
            if let Some(cell) = self.sandbox.show(ui, scene, Preview::Cell, &|cell| Marks {
                ring: u8::from(sum.contains(cell)),
                ..numbered(cell)
            }) {
                self.pick(cell);
            }
            match self.challenge {
                Some(_) if self.sandbox.is_dark() => {
                    Text::body(tr!(words, "recipes-won", count = sum.count())).color(GOLD)
                }
                Some(_) => {
                    Text::body(tr!(words, "recipes-goal", count = self.sandbox.board.lit_count()))
                }
                None => Text::body(tr!(
                    words,
                    "recipes-picked",
                    recipes = self.picked.len(),
                    count = sum.count()
                )),
            }
            .announce(ui);
            if Button::new(tr!(words, "recipes-challenge")).clicked(ui) {
                let next = self.challenge.map_or(0, |last| (last + 1) % CHALLENGES.len());
                *self = Self {
                    sandbox: Sandbox::square(3).lit(CHALLENGES[next]),
                    challenge: Some(next),
                    ..Self::default()
                };
            }
        });
        beside.right(ui, |ui| {
            Text::body(tr!(words, "recipes-text")).show(ui);
            self.tiles(ui, scene);
            panel(ui, |ui| {
                Text::body("x = A⁻¹b").size(20.0).show(ui);
                let accents = Accents {
                    columns: self.picked.iter().map(|cell| (cell.index(), MINT)).collect(),
                    ..Accents::default()
                };
                // A is symmetric, so the rows of its inverse are the columns.
                let rows: Vec<_> = self.recipes.iter().map(|recipe| recipe.0.clone()).collect();
                Matrix {
                    rows: &rows,
                    row_label: &formula::unknown,
                    column_label: &|column| (column + 1).to_string(),
                    accents,
                }
                .show(ui, 270.0);
            });
        });
    }
}

impl Recipes {
    fn tiles(&mut self, ui: &mut Ui, scene: &Scene) {
        let Some(rectangle) = self.sandbox.rules().rectangle() else { return };
        let columns = if ui.available_width() > 620.0 { 9 } else { 5 };
        for (cell, rect) in
            self.sandbox.rules().cells().zip(tile_grid(ui, self.recipes.len(), columns, 0.0))
        {
            let recipe = &self.recipes[cell.index()];
            let tile =
                PatternTile::new(recipe, 3, scene.words.recipe(rectangle, cell, recipe)).star(cell);
            if tile.chosen(self.picked.contains(&cell)).button(ui, rect, cell.index()).clicked() {
                self.pick(cell);
            }
        }
    }

    /// Makes the recipe's presses for real, so the board shows what they do.
    fn pick(&mut self, cell: Cell) {
        self.sandbox.board =
            self.sandbox.rules().after(&self.sandbox.board, &self.recipes[cell.index()]);
        match self.picked.iter().position(|&picked| picked == cell) {
            Some(index) => _ = self.picked.remove(index),
            None => self.picked.push(cell),
        }
    }
}
