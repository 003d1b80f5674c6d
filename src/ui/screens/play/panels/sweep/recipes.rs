//! The recipe for each single star. The player lays them over each other as pencil marks.

use egui::Ui;

use super::quiet::count_marks;
use crate::game::method::{SweepMethod, SweepMove};
use crate::game::{Attempt, Move};
use crate::puzzle::{Cell, Presses};
use crate::ui::screens::Scene;
use crate::ui::style::tr;
use crate::ui::widgets::{PatternTile, Text, tiles};

/// Returns the recipe under the pointer or the focus.
pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt, sweep: &SweepMethod) -> Option<Presses> {
    Text::quiet(tr!(scene, "recipes-how")).show(ui);
    let (recipes, rectangle) = (&sweep.recipes, sweep.rectangle);
    let picked = sweep.laid_recipes(attempt);
    let rects = tiles(ui, recipes.len(), rectangle.width, |side| side.min(90.0));
    let mut pointed = None;
    for (index, (recipe, rect)) in recipes.iter().zip(rects).enumerate() {
        let cell = Cell::new(index);
        let tile =
            PatternTile::new(recipe, rectangle.width, scene.texts.recipe(rectangle, cell, recipe));
        let response = tile.star(cell).chosen(picked.contains(&index)).show(ui, rect, index);
        if response.clicked() {
            scene.make(Move::Sweep(SweepMove::LayRecipe(index)));
        }
        // Once it is laid, showing what a second laying would undo would only confuse.
        if (response.hovered() || response.has_focus()) && !picked.contains(&index) {
            pointed = Some(recipe.clone());
        }
    }
    count_marks(ui, scene, attempt);
    pointed
}
