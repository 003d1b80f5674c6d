//! The lens of quiet patterns, which lays them over the pencil marks and counts the result.

use egui::Ui;

use crate::game::Move;
use crate::puzzle::Presses;
use crate::ui::screens::Scene;
use crate::ui::style::{GOLD, MINT, PENCIL, QUIET, tr};
use crate::ui::widgets::{Button, PatternTile, Text, controls, tiles};

const PER_PAGE: usize = 9;

#[derive(Clone, Copy)]
pub struct PencilMarks<'a> {
    pub presses: &'a Presses,
    pub are_clearing: bool,
    pub minimum: usize,
}

impl PencilMarks<'_> {
    /// How many are left once the pattern is laid over them.
    fn count_after(self, pattern: &Presses) -> usize {
        self.presses.clone().plus(pattern).count()
    }

    fn is_shortened_by(self, pattern: &Presses) -> bool {
        self.count_after(pattern) < self.presses.count()
    }
}

#[derive(Default)]
pub struct QuietLens {
    page: usize,
    /// The place of the pattern under the pointer or the focus.
    pub pointed: Option<usize>,
}

impl QuietLens {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        width: usize,
        patterns: &[Presses],
        marks: PencilMarks,
    ) {
        Text::quiet(tr!(scene, "quiet-how")).show(ui);
        if ui.add(Button::new(tr!(scene, "quiet-mark-sweep")).full_width()).clicked() {
            scene.make(Move::MarkSweep);
        }
        let count = marks.presses.count();
        let clears = if marks.are_clearing { "yes" } else { "no" };
        let color = if marks.are_clearing && count <= marks.minimum { GOLD } else { PENCIL };
        Text::body(tr!(scene, "quiet-count", count = count, clears = clears))
            .color(color)
            .announce(ui);

        let rects = tiles(ui, patterns.len().min(PER_PAGE), 3, |side| {
            side.min(72.0) + PatternTile::CAPTION - 4.0
        });
        for ((index, pattern), rect) in
            patterns.iter().enumerate().skip(self.page * PER_PAGE).zip(rects)
        {
            let after = marks.count_after(pattern);
            let name = tr!(scene, "quiet-pattern", number = (index + 1), count = after);
            let color = if after < count { MINT } else { QUIET };
            let tile = PatternTile::new(pattern, width, name).caption(format!("→ {after}"), color);
            let response = tile.chosen(after < count).show(ui, rect, index % PER_PAGE);
            if response.clicked() {
                scene.make(Move::LayQuiet(index));
            }
            if response.hovered() || response.has_focus() {
                self.pointed = Some(index);
            }
        }
        if patterns.len() > PER_PAGE {
            controls::pager(ui, scene.texts, &mut self.page, patterns.len().div_ceil(PER_PAGE));
            let shorter = self.next_shortening_page(patterns, marks);
            if ui
                .add(
                    Button::new(tr!(scene, "quiet-shorter"))
                        .enabled(shorter.is_some())
                        .full_width(),
                )
                .clicked()
            {
                self.page = shorter.unwrap_or(self.page);
            }
        }
    }

    /// The first page after this one, going round, with a pattern that leaves fewer marks.
    fn next_shortening_page(&self, patterns: &[Presses], marks: PencilMarks) -> Option<usize> {
        let pages = patterns.chunks(PER_PAGE).enumerate();
        let mut onward = pages.clone().skip(self.page + 1).chain(pages);
        let (page, _) =
            onward.find(|(_, page)| page.iter().any(|pattern| marks.is_shortened_by(pattern)))?;
        Some(page)
    }
}
