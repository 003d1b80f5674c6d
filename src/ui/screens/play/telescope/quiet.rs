//! The lens of quiet patterns. The player lays a few basic ones over the pencil marks.

use egui::Ui;

use crate::game::{Attempt, Move};
use crate::ui::screens::Scene;
use crate::ui::style::{GOLD, PENCIL, TEXT, tr};
use crate::ui::widgets::{Button, PatternTile, Text, tiles};

/// Returns the place of the pattern under the pointer or the focus.
pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt) -> Option<usize> {
    let marks = attempt.marks();
    let patterns = &attempt.analysis().quiet_patterns;
    Text::quiet(tr!(scene, "quiet-how")).show(ui);
    if ui.add(Button::new(tr!(scene, "quiet-mark-sweep")).full_width()).clicked() {
        scene.make(Move::MarkSweep);
    }
    count_marks(ui, scene, attempt);

    let width = attempt.rules().shape().row_length(0);
    let columns = if patterns.len() > 4 { 3 } else { 2 };
    let rects =
        tiles(ui, patterns.len(), columns, |side| side.min(84.0) + PatternTile::CAPTION - 4.0);
    let laid = attempt.laid_patterns();
    let mut pointed = None;
    for (index, (pattern, rect)) in patterns.iter().zip(rects).enumerate() {
        let removed = pattern.cells().filter(|&cell| marks.contains(cell)).count();
        let added = pattern.count() - removed;
        let name =
            tr!(scene, "quiet-pattern", number = (index + 1), added = added, removed = removed);
        let tile =
            PatternTile::new(pattern, width, name).caption(format!("+{added} −{removed}"), TEXT);
        let response = tile.chosen(laid.contains(&index)).show(ui, rect, index);
        if response.clicked() {
            scene.make(Move::LayQuiet(index));
        }
        if response.hovered() || response.has_focus() {
            pointed = Some(index);
        }
    }
    pointed
}

pub fn count_marks(ui: &mut Ui, scene: &Scene, attempt: &Attempt) {
    let count = attempt.marks().count();
    let clears = if attempt.marks_clear() { "yes" } else { "no" };
    let color = if attempt.marks_clear() && count <= attempt.minimum() { GOLD } else { PENCIL };
    Text::body(tr!(scene, "quiet-count", count = count, clears = clears)).color(color).announce(ui);
}
