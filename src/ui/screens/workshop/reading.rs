//! What a text turned out to be, as the preview needs it: in the player's language, and in plain data.

use serde::{Deserialize, Serialize};

use crate::game::MAX_PLAYABLE_CELLS;
use crate::level::{Import, ImportError};
use crate::notation::Warning;
use crate::notation::typed::{TypedError, TypedOptions};
use crate::ui::screens::common::portable::{PackAsCodes, PuzzleAsCode};
use crate::ui::style::{Translations, problems, tr};

const MAX_SHOWN_WARNINGS: usize = 16;

#[derive(Serialize, Deserialize)]
pub struct Imported {
    pub found: Found,
    pub warnings: Vec<String>,
    /// Those that the text leaves open.
    pub questions: Vec<Question>,
}

#[derive(Serialize, Deserialize)]
pub enum Found {
    Puzzle(PuzzleAsCode),
    Pack(PackAsCodes),
    Problem(String),
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Question {
    TildeIsHoleOrDark,
    WhichIsLit(String, String),
    LitOrDark(String),
    /// Each a width and a height.
    WhichSize(Vec<(usize, usize)>),
    NumberedFromZeroOrOne,
    WhichRules,
}

impl Imported {
    pub fn read(text: &str, options: &TypedOptions, texts: &Translations) -> Self {
        let mut warnings = Vec::new();
        let result = Import::read(text, options, &mut warnings);
        let mut questions = Vec::new();
        if warnings.contains(&Warning::HolesOrDark) || options.legend.is_dark("~") {
            questions.push(Question::TildeIsHoleOrDark);
        }
        match &result {
            Ok(Import::Typed(_, legend)) => {
                // A board of several colors that has no 0 could be numbered from 1.
                let lacks_zero = legend.dark.is_none() || legend.counts_from_one(options.colors);
                if (3..10).contains(&options.colors) && lacks_zero {
                    questions.push(Question::NumberedFromZeroOrOne);
                }
                questions.push(Question::WhichRules);
            }
            Err(ImportError::Typed(error)) => {
                questions.extend(Question::settling(error));
                questions.push(Question::WhichRules);
            }
            _ => {}
        }
        let found = match result {
            Ok(Import::Typed(puzzle, _) | Import::Whole(puzzle)) => {
                Found::Puzzle(PuzzleAsCode(puzzle))
            }
            Ok(Import::Pack(pack)) => Found::Pack(PackAsCodes(pack)),
            Err(error) => Found::Problem(problems::import(texts, &error)),
        };
        Self { found, warnings: first_of(&warnings, texts), questions }
    }
}

fn first_of(warnings: &[Warning], texts: &Translations) -> Vec<String> {
    let shown = warnings.iter().take(MAX_SHOWN_WARNINGS);
    let mut lines: Vec<_> = shown.map(|warning| problems::warning(texts, warning)).collect();
    if let count @ 1.. = warnings.len() - lines.len() {
        lines.push(tr!(texts, "warning-more", count = count));
    }
    lines
}

impl Question {
    fn settling(error: &TypedError) -> Option<Self> {
        Some(match error.clone() {
            TypedError::Ambiguous(first, second) => Self::WhichIsLit(first, second),
            TypedError::LitOrDark(symbol) => Self::LitOrDark(symbol),
            TypedError::NumberedFromOne { .. } => Self::NumberedFromZeroOrOne,
            TypedError::TwoReadings { as_cells, as_layout, .. } => {
                Self::WhichSize(vec![as_cells, as_layout])
            }
            TypedError::OneLine(cells @ ..=MAX_PLAYABLE_CELLS) => {
                let widths = (1..=cells).filter(|&width| cells.is_multiple_of(width));
                Self::WhichSize(widths.map(|width| (width, cells / width)).collect())
            }
            TypedError::Blocks { width, height, .. } => Self::WhichSize(vec![(width, height)]),
            _ => return None,
        })
    }
}
