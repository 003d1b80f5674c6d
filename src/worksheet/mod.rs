//! Puzzles to print: an SVG in black on white, as wide as a sheet of A4. Lengths are in millimeters.

mod caption;
mod drawing;

use glam::{Vec2, vec2};
use svg::Document;
use svg::node::element::{Group, Rectangle, Text};

use serde::{Deserialize, Serialize};

use crate::deduction::Charted;
use crate::game::MAX_PLAYABLE_CELLS;
use crate::level::{Level, Pack};
use crate::puzzle::Cell;
use crate::solver::{Solved, USUAL_EFFORT, Way};
use crate::translations::{Translations, tr};

pub(crate) const MAX_PUZZLES: usize = 200;

const PAGE: Vec2 = vec2(210.0, 297.0);
const MARGIN: f32 = 14.0;
const GAP: f32 = 10.0;
const TEXT_SIZE: f32 = 3.2;
const LINE_HEIGHT: f32 = 4.4;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unprintable {
    #[error("a worksheet is limited to {MAX_PUZZLES} puzzles of {MAX_PLAYABLE_CELLS} cells")]
    TooLarge,
    #[error(
        "a puzzle with fog cannot be printed, because paper cannot lift the fog after a right press"
    )]
    Fog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answers {
    Hidden,
    Shown,
}

/// It solves every puzzle, which may take long.
pub(crate) fn write(
    pack: &Pack,
    answers: Answers,
    texts: &Translations,
) -> Result<String, Unprintable> {
    let is_too_large = |level: &Level| level.puzzle.rules().shape().extent() > MAX_PLAYABLE_CELLS;
    if pack.levels.len() > MAX_PUZZLES || pack.levels.iter().any(is_too_large) {
        return Err(Unprintable::TooLarge);
    }
    if pack.levels.iter().any(|level| level.puzzle.has_fog()) {
        return Err(Unprintable::Fog);
    }
    let columns = pack.levels.len().clamp(1, 2);
    let width = (PAGE.x - 2.0 * MARGIN + GAP) / columns as f32 - GAP;
    let title = match answers {
        Answers::Hidden => pack.name.clone(),
        Answers::Shown => tr!(texts, "sheet-answers", name = pack.name.as_str()),
    };
    let mut content = Group::new()
        .add(heading(&title, 6.0, PAGE.x - 2.0 * MARGIN).set("x", MARGIN).set("y", MARGIN + 5.0));
    let blocks: Vec<Block> = pack
        .levels
        .iter()
        .zip(1..)
        .map(|(level, number)| block(level, number, width, answers, texts))
        .collect();
    let mut top = MARGIN + 12.0;
    for row in blocks.chunks(columns) {
        let height = row.iter().map(|block| block.height).fold(0.0, f32::max);
        // A printer cuts the picture into pages, and must not cut a puzzle.
        let page_end = (top / PAGE.y).ceil() * PAGE.y;
        if top + height > page_end - MARGIN && height < PAGE.y - 2.0 * MARGIN {
            top = page_end + MARGIN;
        }
        for (block, column) in row.iter().zip(0_u8..) {
            content = content.add(shifted(
                block.picture.clone(),
                vec2(MARGIN + f32::from(column) * (width + GAP), top),
            ));
        }
        top += height + GAP;
    }
    let height = ((top - GAP) / PAGE.y).ceil() * PAGE.y;
    let document = Document::new()
        .set("width", format!("{}mm", PAGE.x))
        .set("height", format!("{height}mm"))
        .set("viewBox", (0, 0, PAGE.x, height))
        .set("font-family", "sans-serif")
        .add(Rectangle::new().set("width", PAGE.x).set("height", height).set("fill", "white"))
        .add(content);
    Ok(format!("{document}\n"))
}

/// One puzzle, with its name and its rules.
struct Block {
    picture: Group,
    height: f32,
}

fn block(
    level: &Level,
    number: usize,
    width: f32,
    answers: Answers,
    texts: &Translations,
) -> Block {
    let solved = Solved::new(&level.puzzle, USUAL_EFFORT);
    let mut picture = Group::new();
    let mut height = 0.0;
    if !level.name.is_empty() {
        height += 4.0;
        picture =
            picture.add(heading(&format!("{number}. {}", level.name), 4.2, width).set("y", height));
    }
    for line in caption::sentences(&solved, answers, texts)
        .iter()
        .flat_map(|sentence| wrapped(sentence, width / TEXT_SIZE))
    {
        height += LINE_HEIGHT;
        picture = picture.add(Text::new(line).set("y", height).set("font-size", TEXT_SIZE));
    }
    height += 3.0;
    let moves = if answers == Answers::Shown { key(&solved) } else { Vec::new() };
    let (boards, boards_height) = drawing::boards(&level.puzzle, &moves, width);
    Block {
        picture: picture.add(shifted(boards, vec2(0.0, height))),
        height: height + boards_height,
    }
}

/// Of several shortest solutions, a chart means just one.
fn key(solved: &Solved) -> Vec<Cell> {
    match Charted::own(solved) {
        Ok(Some(charted)) => charted.solution.moves().collect(),
        _ => solved.way().map(Way::moves).unwrap_or_default(),
    }
}

fn shifted(group: Group, by: Vec2) -> Group {
    Group::new().set("transform", format!("translate({:.2} {:.2})", by.x, by.y)).add(group)
}

/// One line, cut short where it would not fit.
fn heading(text: &str, size: f32, width: f32) -> Text {
    let lines = wrapped(text, 0.85 * width / size);
    let ellipsis = if lines.len() > 1 { "…" } else { "" };
    let line = lines.into_iter().next().unwrap_or_default();
    Text::new(line + ellipsis).set("font-size", size).set("font-weight", "bold")
}

/// Into lines of about so many ems. SVG does not wrap text, and the reader's font is not known.
fn wrapped(text: &str, ems: f32) -> Vec<String> {
    const LATIN_EMS: f32 = 0.56;
    let text = printable(text);
    textwrap::wrap(&text, (ems / LATIN_EMS) as usize).into_iter().map(String::from).collect()
}

/// Without the characters that XML cannot hold even when they are escaped.
fn printable(text: &str) -> String {
    text.replace(
        |symbol: char| {
            crate::notation::is_command(symbol) || matches!(symbol, '\u{FFFE}' | '\u{FFFF}')
        },
        " ",
    )
}

#[cfg(test)]
mod tests;
