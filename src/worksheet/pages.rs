//! Puts the puzzles on pages, two side by side where they are small. Lengths are in millimeters.

use glam::{Vec2, vec2};

use super::Answers;
use super::block::{Block, TEXT_SIZE};
use super::figure::{Figure, Words};
use crate::level::{Level, Pack};
use crate::translations::Translations;

const MARGIN: f32 = 14.0;
const GAP: f32 = 8.0;
/// A wider board takes the whole width, or its cells would be too small for a pencil.
const MAX_CELLS_IN_A_COLUMN: f32 = 16.0;

/// A file that is written as the figures come, so that only one row of them is in memory.
pub(super) trait Surface {
    fn draw(&mut self, figure: &Figure);

    fn turn_page(&mut self);
}

struct Pen<'a> {
    surface: &'a mut dyn Surface,
    page: Vec2,
    /// It is repeated on every page, since pages are handed out one by one.
    head: Block,
    page_number: usize,
    top: f32,
}

/// Returns how far down the last page is used. A page may be of infinite height.
pub(super) fn lay_out(
    pack: &Pack,
    answers: Answers,
    texts: &Translations,
    page: Vec2,
    surface: &mut dyn Surface,
) -> f32 {
    let whole_width = page.x - 2.0 * MARGIN;
    let half_width = (whole_width - GAP) / 2.0;
    let head = Block::head(pack, whole_width, answers, texts);
    let mut pen = Pen { surface, page, head, page_number: 0, top: 0.0 };
    pen.begin_page();

    let is_alone = pack.levels.len() == 1;
    let block = |level: &Level, number: usize, width: f32| {
        let number = if is_alone && level.name.is_empty() { None } else { Some(number) };
        Block::of_level(level, number, width, answers, texts)
    };
    let mut row = Vec::new();
    for (level, number) in pack.levels.iter().zip(1..) {
        let is_narrow = !is_alone && level.puzzle.rules().layout().size.x <= MAX_CELLS_IN_A_COLUMN;
        let half = is_narrow.then(|| block(level, number, half_width));
        match half.filter(|half| half.height() <= pen.room_on_a_page()) {
            Some(half) => row.push(half),
            None => {
                pen.put_row(std::mem::take(&mut row), half_width);
                pen.put_row(vec![block(level, number, whole_width)], whole_width);
            }
        }
        if row.len() == 2 {
            pen.put_row(std::mem::take(&mut row), half_width);
        }
    }
    pen.put_row(row, half_width);
    pen.top - GAP + MARGIN
}

impl Pen<'_> {
    fn bottom(&self) -> f32 {
        self.page.y - MARGIN
    }

    fn room_on_a_page(&self) -> f32 {
        self.bottom() - MARGIN - self.head.height() - GAP
    }

    fn begin_page(&mut self) {
        if self.page_number > 0 {
            self.surface.turn_page();
        }
        self.page_number += 1;
        if self.page.y.is_finite() {
            let center = vec2(self.page.x / 2.0, self.bottom() + 4.0);
            self.surface.draw(&Figure::of_words(Words::around(
                &self.page_number.to_string(),
                center,
                TEXT_SIZE,
            )));
        }
        self.top = MARGIN;
        self.put(self.head.clone(), MARGIN);
        self.top += GAP;
    }

    /// On a new page if the rest of this one is too short. Only a block that no page can hold is split.
    fn put_row(&mut self, blocks: Vec<Block>, width: f32) {
        let Some(height) = blocks.iter().map(Block::height).reduce(f32::max) else { return };
        let is_page_used = self.bottom() - self.top < self.room_on_a_page() - GAP;
        if self.top + height > self.bottom() && is_page_used {
            self.begin_page();
        }
        let top = self.top;
        let mut bottoms = Vec::new();
        for (block, column) in blocks.into_iter().zip(0_u8..) {
            self.top = top;
            self.put(block, MARGIN + f32::from(column) * (width + GAP));
            bottoms.push(self.top);
        }
        self.top = bottoms.into_iter().fold(0.0, f32::max) + GAP;
    }

    fn put(&mut self, block: Block, left: f32) {
        /// Sums of heights may differ by this much through rounding.
        const SLACK: f32 = 0.1;

        for (strip, height) in block.0 {
            if self.top + height > self.bottom() + SLACK {
                self.begin_page();
            }
            let mut placed = Figure::default();
            placed.add(strip, 1.0, vec2(left, self.top));
            self.surface.draw(&placed);
            self.top += height;
        }
    }
}
