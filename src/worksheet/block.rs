//! The parts of a worksheet: its head, and each puzzle with its name and its rules. Lengths are in millimeters.

use glam::{Vec2, vec2};

use super::figure::{Figure, Ink, Outline, Words};
use super::{Answers, caption, drawing};
use crate::deduction::Charted;
use crate::level::{Level, Pack};
use crate::puzzle::Cell;
use crate::solver::{Solved, USUAL_EFFORT, Way};
use crate::translations::{Translations, tr};

pub(super) const TEXT_SIZE: f32 = 3.2;
const LINE_HEIGHT: f32 = 4.4;

/// Strips, one under another, each with its height. A page may end between two of them.
#[derive(Clone, Default)]
pub(super) struct Block(pub Vec<(Figure, f32)>);

impl Block {
    /// The title, a line of rules, and a legend of the signs that the pack uses.
    pub fn head(pack: &Pack, width: f32, answers: Answers, texts: &Translations) -> Self {
        let title = match answers {
            Answers::Hidden => pack.name.clone(),
            Answers::Shown => tr!(texts, "sheet-answers", name = pack.name.as_str()),
        };
        let mut block = Self::default();
        block.add_heading(&title, 6.0, width);
        block.add_sentence(&tr!(texts, "sheet-rules"), width);
        block.add_legend(pack, answers, texts);
        block
    }

    /// It solves the puzzle, which may take long.
    pub fn of_level(
        level: &Level,
        number: Option<usize>,
        width: f32,
        answers: Answers,
        texts: &Translations,
    ) -> Self {
        let solved = Solved::new(&level.puzzle, USUAL_EFFORT);
        let mut block = Self::default();
        if let Some(number) = number {
            block.add_heading(format!("{number}. {}", level.name).trim_end(), 4.2, width);
        }
        for sentence in caption::sentences(&solved, answers, texts) {
            block.add_sentence(&sentence, width);
        }
        block.0.push((Figure::default(), 1.5));
        // Where presses have a direction, the caption lists them.
        let has_rings = answers == Answers::Shown && level.puzzle.rules().turning().is_usual();
        let moves = if has_rings { key(&solved) } else { Vec::new() };
        block.0.push(drawing::boards(&level.puzzle, &moves, width));
        block
    }

    pub fn height(&self) -> f32 {
        self.0.iter().map(|(_, height)| height).sum()
    }

    /// One line, cut short where it would not fit.
    fn add_heading(&mut self, text: &str, size: f32, width: f32) {
        let lines = wrapped(text, 0.85 * width / size);
        let ellipsis = if lines.len() > 1 { "…" } else { "" };
        let line = lines.into_iter().next().unwrap_or_default() + ellipsis;
        let words = Words { is_bold: true, ..Words::new(&line, vec2(0.0, size), size) };
        self.0.push((Figure::of_words(words), 1.3 * size));
    }

    fn add_sentence(&mut self, sentence: &str, width: f32) {
        for line in wrapped(sentence, width / TEXT_SIZE) {
            let words = Words::new(&line, vec2(0.0, TEXT_SIZE), TEXT_SIZE);
            self.0.push((Figure::of_words(words), LINE_HEIGHT));
        }
    }

    fn add_legend(&mut self, pack: &Pack, answers: Answers, texts: &Translations) {
        const SIDE: f32 = 5.5;

        let puzzles = || pack.levels.iter().map(|level| &level.puzzle);
        let middle = Vec2::splat(0.5);
        let mut entries = Vec::new();
        let mut add = |name: String, draw: &dyn Fn(&mut Figure)| {
            let mut cell = Figure::default();
            cell.draw(Outline::square(middle, 1.0), Ink::Line(2.0 * drawing::THIN));
            draw(&mut cell);
            entries.push((cell, name));
        };
        if puzzles().any(|puzzle| drawing::has_stars(puzzle.rules())) {
            add(tr!(texts, "value-lit"), &|cell| cell.draw(drawing::star(middle), Ink::Solid));
            add(tr!(texts, "value-dark"), &|_| {});
        }
        if puzzles().filter_map(|puzzle| puzzle.chart()).any(|chart| !chart.clouds.is_empty()) {
            add(tr!(texts, "sheet-hidden"), &|cell| cell.label("?", middle, 0.6));
        }
        if answers == Answers::Shown && puzzles().any(|puzzle| puzzle.rules().turning().is_usual())
        {
            add(tr!(texts, "sheet-press"), &|cell| {
                cell.draw(Outline::Circle(middle, 0.35), Ink::Line(0.07))
            });
        }
        if entries.is_empty() {
            return;
        }
        let mut legend = Figure::default();
        let mut left = 0.0;
        for (cell, name) in entries {
            legend.add(cell, SIDE, vec2(left, 1.5));
            legend.words.push(Words::new(&name, vec2(left + SIDE + 1.5, 5.4), TEXT_SIZE));
            left +=
                SIDE + 8.0 + COLUMN_EMS * TEXT_SIZE * textwrap::core::display_width(&name) as f32;
        }
        self.0.push((legend, SIDE + 1.5));
    }
}

/// Of several shortest solutions, a chart means just one.
fn key(solved: &Solved) -> Vec<Cell> {
    match Charted::own(solved) {
        Ok(Some(charted)) => charted.solution.moves().collect(),
        _ => solved.way().map(Way::moves).unwrap_or_default(),
    }
}

/// The width of a Latin letter, or of half a Japanese one. The font that will show an SVG is not known.
const COLUMN_EMS: f32 = 0.56;

/// Into lines of about so many ems.
fn wrapped(text: &str, ems: f32) -> Vec<String> {
    let text = text.replace(char::is_control, " ");
    textwrap::wrap(&text, (ems / COLUMN_EMS) as usize).into_iter().map(String::from).collect()
}
