//! Quiet patterns in the telescope. The player lays a few basic ones over the pencil marks.

use egui::Ui;

use crate::game::method::{SweepMethod, SweepMove};
use crate::game::{Attempt, Move};
use crate::puzzle::Presses;
use crate::ui::screens::Scene;
use crate::ui::style::{GOLD, PENCIL, TEXT, tr};
use crate::ui::widgets::{Button, PatternTile, Text, tiles};

/// Returns the pattern under the pointer or the focus.
pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt, sweep: &SweepMethod) -> Option<Presses> {
    let marks = attempt.marks();
    let patterns = &attempt.analysis().quiet_patterns;
    Text::quiet(tr!(scene, "quiet-how")).show(ui);
    if ui.add(Button::new(tr!(scene, "quiet-mark-sweep")).full_width()).clicked() {
        scene.make(Move::Sweep(SweepMove::MarkSweep));
    }
    count_marks(ui, scene, attempt);

    let width = sweep.rectangle.width;
    let columns = if patterns.len() > 4 { 3 } else { 2 };
    let rects =
        tiles(ui, patterns.len(), columns, |side| side.min(84.0) + PatternTile::CAPTION - 4.0);
    let laid = sweep.laid_patterns(attempt);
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
            scene.make(Move::Sweep(SweepMove::LayPattern(index)));
        }
        if response.hovered() || response.has_focus() {
            pointed = Some(pattern.clone());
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
