//! Puzzles to print, in black on white: a PDF with pages, or an SVG that is one long picture.

mod block;
mod caption;
mod drawing;
mod figure;
mod pages;
mod pdf;
mod svg;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::game::MAX_PLAYABLE_CELLS;
use crate::level::{Level, Pack};
use crate::translations::Translations;

pub(crate) const MAX_PUZZLES: usize = 200;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Medium {
    Pdf(Paper),
    Svg,
}

impl Paper {
    /// In millimeters.
    fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(210.0, 297.0),
            Self::Letter => vec2(215.9, 279.4),
        }
    }
}

/// The bytes of the file. It solves every puzzle, which may take long.
pub(crate) fn write(
    pack: &Pack,
    answers: Answers,
    medium: Medium,
    texts: &Translations,
) -> Result<Vec<u8>, Unprintable> {
    let is_too_large = |level: &Level| level.puzzle.rules().shape().extent() > MAX_PLAYABLE_CELLS;
    if pack.levels.len() > MAX_PUZZLES || pack.levels.iter().any(is_too_large) {
        return Err(Unprintable::TooLarge);
    }
    if pack.levels.iter().any(|level| level.puzzle.has_fog()) {
        return Err(Unprintable::Fog);
    }
    Ok(match medium {
        Medium::Pdf(paper) => {
            let mut document = pdf::Document::new(paper.size());
            pages::lay_out(pack, answers, texts, paper.size(), &mut document);
            document.finish(&pack.name, &texts.language())
        }
        Medium::Svg => {
            let width = Paper::A4.size().x;
            let mut picture = svg::Picture::default();
            let height =
                pages::lay_out(pack, answers, texts, vec2(width, f32::INFINITY), &mut picture);
            picture.finish(vec2(width, height)).into_bytes()
        }
    })
}

#[cfg(test)]
mod tests;
