//! Venus's lens: the recipe for each single star, and the sum of those that are lit.

use egui::{Ui, vec2};

use crate::game::Attempt;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::widgets::pattern::{PatternTile, tile_grid};
use crate::ui::widgets::{Text, labeled_row};

pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    let (words, rules) = (scene.words, attempt.rules());
    let (Some(recipes), Some(rectangle)) = (attempt.solver().recipes(), rules.rectangle()) else {
        return;
    };
    Text::quiet(tr!(words, "recipes-how")).show(ui);
    let mut sum = rules.no_presses();
    let rects = tile_grid(ui, recipes.len(), rectangle.width, 0.0);
    for ((cell, recipe), rect) in rules.cells().zip(&recipes).zip(rects) {
        let is_lit = attempt.board().is_lit(cell);
        let name = words.recipe(rectangle, cell, recipe);
        let name = if is_lit { tr!(words, "telescope-applies", row = name) } else { name };
        PatternTile::new(recipe, rectangle.width, name).star(cell).chosen(is_lit).paint(ui, rect);
        if is_lit {
            sum = sum.plus(recipe);
        }
    }
    labeled_row(ui, Text::body(tr!(words, "recipes-sum")), 68.0, |ui| {
        let name = tr!(words, "telescope-sum-is", row = words.places(rectangle, &sum));
        let rect = ui.allocate_space(vec2(68.0, 68.0)).1;
        PatternTile::new(&sum, rectangle.width, name).chosen(true).paint(ui, rect);
    });
}
