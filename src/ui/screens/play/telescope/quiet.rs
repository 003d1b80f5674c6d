//! The lens of quiet patterns, which lays them over the pencil marks and counts the result.

use egui::Ui;

use crate::game::{Action, Attempt, Move};
use crate::puzzle::Presses;
use crate::ui::scene::Scene;
use crate::ui::text::tr;
use crate::ui::theme::{GOLD, MINT, PENCIL, QUIET};
use crate::ui::widgets::pattern::{PatternTile, tile_grid};
use crate::ui::widgets::{Button, Text, controls};

const PER_PAGE: usize = 9;

/// Returns the pattern under the pointer or the focus.
pub fn show(ui: &mut Ui, scene: &Scene, attempt: &Attempt, page: &mut usize) -> Option<Presses> {
    let (words, patterns, marks) = (scene.words, attempt.quiet_patterns(), attempt.marks());
    let width = attempt.rules().rectangle()?.width;
    Text::quiet(tr!(words, "quiet-how")).show(ui);
    if Button::new(tr!(words, "quiet-mark-sweep")).slim().min_width(f32::INFINITY).clicked(ui) {
        scene.act(Action::Play(Move::MarkSweep));
    }
    let is_gold = attempt.marks_clear() && marks.count() <= attempt.minimum();
    let clears = if attempt.marks_clear() { "yes" } else { "no" };
    Text::body(tr!(words, "quiet-count", count = marks.count(), clears = clears))
        .color(if is_gold { GOLD } else { PENCIL })
        .announce(ui);

    let mut pointed = None;
    let shown: Vec<_> = patterns.iter().enumerate().skip(*page * PER_PAGE).take(PER_PAGE).collect();
    for ((index, pattern), rect) in
        shown.iter().copied().zip(tile_grid(ui, patterns.len().min(PER_PAGE), 3, 18.0))
    {
        let after = count_after(marks, pattern);
        let name = tr!(words, "quiet-pattern", number = (index + 1), count = after);
        let caption = (format!("→ {after}"), if after < marks.count() { MINT } else { QUIET });
        let response = PatternTile::new(pattern, width, name)
            .caption(caption)
            .chosen(after < marks.count())
            .button(ui, rect, index % PER_PAGE);
        if response.clicked() {
            scene.act(Action::Play(Move::LayQuiet(index)));
        }
        if response.hovered() || response.has_focus() {
            pointed = Some(pattern.clone());
        }
    }
    if patterns.len() > PER_PAGE {
        controls::pager(ui, words, page, patterns.len().div_ceil(PER_PAGE));
        let shorter = next_shortening_page(patterns, marks, *page);
        let find = Button::new(tr!(words, "quiet-shorter")).enabled(shorter.is_some());
        if find.slim().min_width(f32::INFINITY).clicked(ui) {
            *page = shorter.unwrap_or(*page);
            ui.request_repaint();
        }
    }
    pointed
}

/// How many marks are left once the pattern is laid over them.
fn count_after(marks: &Presses, pattern: &Presses) -> usize {
    marks.clone().plus(pattern).count()
}

/// The first page after `page`, going round, with a pattern that leaves fewer marks.
fn next_shortening_page(patterns: &[Presses], marks: &Presses, page: usize) -> Option<usize> {
    let pages = patterns.chunks(PER_PAGE).enumerate();
    let shortens = |pattern| count_after(marks, pattern) < marks.count();
    let mut onward = pages.clone().skip(page + 1).chain(pages);
    onward.find(|(_, patterns)| patterns.iter().any(shortens)).map(|(page, _)| page)
}
