//! What is wrong with something that the player brought, in the player's language.

use super::text::{Words, tr};
use crate::game::MAX_PLAYABLE_CELLS;
use crate::level::{BoardError, ImportError, PackError};
use crate::notation::Warning;
use crate::notation::code::CodeError;
use crate::notation::flip::FlipError;
use crate::notation::typed::TypedError;
use crate::puzzle::PuzzleError;
use crate::store::{ReadError, ShelfError};

pub fn import(words: &Words, error: &ImportError) -> String {
    match error {
        ImportError::Code(CodeError::Puzzle(error))
        | ImportError::Flip(FlipError::Puzzle(error)) => puzzle(words, error),
        ImportError::Code(CodeError::UnknownVersion) => tr!(words, "problem-code-version"),
        ImportError::Code(CodeError::Several) => tr!(words, "problem-several-codes"),
        ImportError::Code(CodeError::NotACode | CodeError::Damaged) => tr!(words, "problem-code"),
        ImportError::Flip(FlipError::Seed) => tr!(words, "problem-flip-seed"),
        ImportError::Flip(FlipError::DamagedSave(line)) => {
            tr!(words, "problem-flip-save", line = line)
        }
        ImportError::Flip(FlipError::OtherGame(game)) => {
            tr!(words, "problem-other-game", game = game.as_str())
        }
        ImportError::Flip(FlipError::Damaged | FlipError::Inexpressible) => {
            tr!(words, "problem-flip-id")
        }
        ImportError::Pack(error) => pack(words, error),
        ImportError::Typed(error) => typed(words, error),
        ImportError::Save => tr!(words, "problem-save"),
        ImportError::Settings => tr!(words, "problem-settings"),
        ImportError::Picture => tr!(words, "problem-picture"),
    }
}

pub fn warning(words: &Words, found: &Warning) -> String {
    match found {
        Warning::Skipped { line, text } => {
            tr!(words, "warning-skipped", line = line, text = text.as_str())
        }
        Warning::RowOrTitle(line) => tr!(words, "warning-row-or-title", line = line),
        Warning::Gap(line) => tr!(words, "warning-gap", line = line),
        Warning::DigitGroup { line, group } => {
            tr!(words, "warning-digits", line = line, group = group.as_str())
        }
        Warning::LitWord(word) => tr!(words, "warning-lit-word", word = word.as_str()),
        Warning::HolesOrDark => tr!(words, "warning-holes"),
        Warning::RepeatedCell { press, cell } => {
            tr!(words, "warning-repeated", press = press, cell = cell)
        }
        Warning::InLevel { id, warning: inner } => {
            tr!(words, "warning-level", id = id.as_str(), warning = warning(words, inner))
        }
    }
}

pub fn shelf(words: &Words, error: &ShelfError) -> String {
    match error {
        ShelfError::Read(error) => file(words, error),
        ShelfError::Write(error) => tr!(words, "problem-system", reason = error.to_string()),
        ShelfError::Pack(error) => pack(words, error),
        ShelfError::Changed => tr!(words, "problem-pack-changed"),
    }
}

pub fn file(words: &Words, error: &ReadError) -> String {
    match error {
        ReadError::TooLarge(limit) => tr!(words, "problem-file-size", limit = limit),
        ReadError::Picture => tr!(words, "problem-picture"),
        ReadError::NotText => tr!(words, "problem-not-text"),
        _ => tr!(words, "problem-system", reason = error.to_string()),
    }
}

fn pack(words: &Words, error: &PackError) -> String {
    match error {
        PackError::Syntax { line, cause } => {
            tr!(words, "problem-pack-syntax", line = line, cause = cause.as_str())
        }
        PackError::Version(_) => tr!(words, "problem-pack-version"),
        PackError::TooLarge(limit) => tr!(words, "problem-file-size", limit = limit),
        PackError::Unwritable(reason) => tr!(words, "problem-system", reason = reason.as_str()),
        PackError::Level { line, id, source } => {
            let cause = match source {
                BoardError::Rows(error) => typed(words, error),
                BoardError::Wiring(_) => tr!(words, "problem-wiring"),
            };
            tr!(words, "problem-pack-level", line = line, id = id.as_str(), cause = cause)
        }
    }
}

fn typed(words: &Words, error: &TypedError) -> String {
    match error {
        TypedError::Empty => tr!(words, "problem-empty"),
        TypedError::Ragged { line, found, expected } => {
            tr!(words, "problem-ragged", line = line, found = found, expected = expected)
        }
        TypedError::OneLine(count) => tr!(words, "problem-one-line", count = count),
        TypedError::Ambiguous(first, second) => {
            tr!(words, "problem-ambiguous", first = first.as_str(), second = second.as_str())
        }
        TypedError::NeedsColors { line, value, colors } => {
            tr!(words, "problem-colors", line = line, value = value, colors = colors)
        }
        TypedError::Stray { line, symbol } => {
            tr!(words, "problem-stray", line = line, symbol = symbol.as_str())
        }
        TypedError::NotADigit { line, symbol } => {
            tr!(words, "problem-digit", line = line, symbol = symbol.as_str())
        }
        TypedError::Text(line) => tr!(words, "problem-text", line = line),
        TypedError::GapOrRow(line) => tr!(words, "problem-gap", line = line),
        TypedError::Brackets(line) => tr!(words, "problem-brackets", line = line),
        TypedError::Outline { line, shape } => {
            tr!(words, "problem-outline", line = line, shape = words.shape(*shape))
        }
        TypedError::Wiring { .. } => tr!(words, "problem-wiring"),
        TypedError::NumberedFromOne { line, colors } => {
            tr!(words, "problem-from-one", line = line, colors = colors, last = (colors - 1))
        }
        TypedError::TooHigh { line, value, colors } => {
            tr!(words, "problem-too-high", line = line, value = value, last = (colors - 1))
        }
        TypedError::NotAValue { line, number } => {
            tr!(words, "problem-not-a-value", line = line, number = number.as_str())
        }
        TypedError::Mask { line, mask } => {
            tr!(words, "problem-mask", line = line, mask = mask.as_str())
        }
        TypedError::CellsAndText(line) => tr!(words, "problem-cells-and-text", line = line),
        TypedError::Blocks { count, .. } => tr!(words, "problem-blocks", count = count),
        TypedError::Size | TypedError::NoSuchSymbol(_) | TypedError::LitAndDark(_) => {
            tr!(words, "problem-misfit")
        }
        TypedError::Puzzle(error) => puzzle(words, error),
    }
}

fn puzzle(words: &Words, error: &PuzzleError) -> String {
    match error {
        PuzzleError::NoCells => tr!(words, "problem-empty"),
        PuzzleError::SideTooLong | PuzzleError::TooManyCells => {
            tr!(words, "too-large", limit = MAX_PLAYABLE_CELLS)
        }
        _ => tr!(words, "problem-misfit"),
    }
}
