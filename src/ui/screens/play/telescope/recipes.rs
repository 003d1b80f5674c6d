//! Venus's lens: the recipe for each single star, and the sum of those that are lit.

use egui::{Ui, Vec2};

use crate::algebra::Vector;
use crate::puzzle::{Board, Cell, Presses, Rectangle};
use crate::ui::style::{Translations, tr};
use crate::ui::widgets::{PatternTile, Text, labeled_row, tiles};

pub fn show(
    ui: &mut Ui,
    texts: &Translations,
    rectangle: Rectangle,
    recipes: &[Presses],
    board: &Board,
) {
    Text::quiet(tr!(texts, "recipes-how")).show(ui);
    let mut sum = Presses(Vector::zero(2, recipes.len()));
    let rects = tiles(ui, recipes.len(), rectangle.width, |side| side.min(90.0));
    for (index, (recipe, rect)) in recipes.iter().zip(rects).enumerate() {
        let cell = Cell::new(index);
        let mut name = texts.recipe(rectangle, cell, recipe);
        if board.is_lit(cell) {
            name = tr!(texts, "telescope-applies", row = name);
            sum = sum.plus(recipe);
        }
        PatternTile::new(recipe, rectangle.width, name)
            .star(cell)
            .chosen(board.is_lit(cell))
            .paint(ui, rect, index);
    }
    let side = (0.4 * ui.available_width()).min(68.0);
    ui.spacing_mut().interact_size.y = side;
    labeled_row(ui, Text::body(tr!(texts, "recipes-sum")), |ui| {
        let name = tr!(texts, "telescope-sum-is", row = texts.places(rectangle, &sum));
        let (_, rect) = ui.allocate_space(Vec2::splat(side));
        PatternTile::new(&sum, rectangle.width, name).chosen(true).paint(ui, rect, 0);
    });
}
