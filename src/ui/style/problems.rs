//! What is wrong with something that the player brought, in the player's language.

use std::io;

use super::{Translations, tr};

use crate::game::{MAX_PLAYABLE_CELLS, Refusal};
use crate::level::{BatchError, BoardError, ImportError, PackError};
use crate::notation::Warning;
use crate::notation::code::CodeError;
use crate::notation::exercise::ExerciseError;
use crate::notation::flip::FlipError;
use crate::notation::typed::TypedError;
use crate::picture::{MAX_MEGAPIXELS, PictureError};
use crate::puzzle::{
    ChartError, Clue, MAX_CHART_CELLS, MAX_LINES, MAX_ORDERED_CELLS, MAX_SWITCHES, PuzzleError,
};
use crate::solver::ScrambleError;
use crate::store::transfer::TransferError;
use crate::store::{PackFileError, ReadError};

pub fn import(texts: &Translations, error: &ImportError) -> String {
    match error {
        ImportError::Code(CodeError::Puzzle(error))
        | ImportError::Flip(FlipError::Puzzle(error)) => puzzle(texts, error),
        ImportError::Code(CodeError::Chart(error)) => chart(texts, error),
        ImportError::Code(CodeError::UnknownVersion) => tr!(texts, "problem-code-version"),
        ImportError::Code(CodeError::Several) => tr!(texts, "problem-several-codes"),
        ImportError::Code(CodeError::NotACode | CodeError::Damaged) => tr!(texts, "problem-code"),
        ImportError::Flip(FlipError::Seed) => tr!(texts, "problem-flip-seed"),
        ImportError::Flip(FlipError::DamagedSave(line)) => {
            tr!(texts, "problem-flip-save", line = line)
        }
        ImportError::Flip(FlipError::OtherGame(game)) => {
            tr!(texts, "problem-other-game", game = game.as_str())
        }
        ImportError::Flip(FlipError::Damaged | FlipError::Inexpressible) => {
            tr!(texts, "problem-flip-id")
        }
        ImportError::Pack(error) => pack(texts, error),
        ImportError::Typed(error) => typed(texts, error),
        ImportError::Exercise(error) => exercise(texts, error),
        ImportError::Save => tr!(texts, "problem-save"),
        ImportError::Link => tr!(texts, "problem-link"),
        ImportError::Settings => tr!(texts, "problem-settings"),
        ImportError::Picture => tr!(texts, "problem-picture"),
    }
}

pub fn warning(texts: &Translations, found: &Warning) -> String {
    match found {
        Warning::Skipped { line, text } => {
            tr!(texts, "warning-skipped", line = line, text = text.as_str())
        }
        Warning::Gap(line) => tr!(texts, "warning-gap", line = line),
        Warning::DigitGroup { line, group } => {
            tr!(texts, "warning-digits", line = line, group = group.as_str())
        }
        Warning::LitWord(word) => tr!(texts, "warning-lit-word", word = word.as_str()),
        Warning::UnfairChart => tr!(texts, "chart-unfair"),
        Warning::HolesOrDark => tr!(texts, "warning-holes"),
        Warning::RepeatedCell { press, cell } => {
            tr!(texts, "warning-repeated", press = press.as_str(), cell = cell)
        }
        Warning::FullCircle { press, cell, .. } => {
            tr!(texts, "warning-full-circle", press = press.as_str(), cell = cell)
        }
        Warning::FromZero(colors) => tr!(texts, "warning-from-zero", last = (colors - 1)),
        Warning::InLevel { id, warning: inner } => {
            tr!(texts, "warning-level", id = id.as_str(), warning = warning(texts, inner))
        }
    }
}

pub fn pack_file(texts: &Translations, error: &PackFileError) -> String {
    match error {
        PackFileError::Read(error) => file(texts, error),
        PackFileError::Write(error) => system(texts, error),
        PackFileError::Pack(error) => pack(texts, error),
        PackFileError::Changed => tr!(texts, "problem-pack-changed"),
        PackFileError::Crashed => tr!(texts, "job-crashed"),
    }
}

pub fn file(texts: &Translations, error: &ReadError) -> String {
    match error {
        ReadError::TooLarge(limit) => tr!(texts, "problem-file-size", limit = limit),
        ReadError::Picture => tr!(texts, "problem-picture"),
        ReadError::NotText => tr!(texts, "problem-not-text"),
        ReadError::Io(error) => system(texts, error),
        _ => tr!(texts, "problem-system", reason = error.to_string()),
    }
}

pub fn picture(texts: &Translations, error: &PictureError) -> String {
    match error {
        PictureError::Undecodable => tr!(texts, "picture-damaged"),
        PictureError::TooLarge => tr!(
            texts,
            "picture-too-large",
            megapixels = MAX_MEGAPIXELS,
            mebibytes = crate::picture::MAX_MEBIBYTES
        ),
    }
}

pub fn system(texts: &Translations, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!(texts, "problem-full"),
        io::ErrorKind::PermissionDenied => tr!(texts, "problem-denied"),
        _ => tr!(texts, "problem-system", reason = error.to_string()),
    }
}

fn pack(texts: &Translations, error: &PackError) -> String {
    match error {
        PackError::Syntax { line, cause } => {
            tr!(texts, "problem-pack-syntax", line = line, cause = cause.as_str())
        }
        PackError::SameId { line, id } => {
            tr!(texts, "problem-same-id", line = line, id = id.as_str())
        }
        PackError::Version(_) => tr!(texts, "problem-pack-version"),
        PackError::TooLarge(limit) => tr!(texts, "problem-file-size", limit = limit),
        PackError::Unwritable(reason) => tr!(texts, "problem-system", reason = reason.as_str()),
        PackError::Level { line, id, source } => {
            let cause = match source {
                BoardError::Rows(error) => typed(texts, error),
                BoardError::Chart(error) => chart(texts, error),
                BoardError::Wiring(_) => tr!(texts, "problem-wiring"),
                BoardError::Both(first, second) => {
                    tr!(texts, "problem-both", first = first.as_str(), second = second.as_str())
                }
                BoardError::States(_) | BoardError::NoSuchState(_) => tr!(texts, "problem-states"),
                BoardError::TargetShape => tr!(texts, "problem-target"),
            };
            tr!(texts, "problem-pack-level", line = line, id = id.as_str(), cause = cause)
        }
    }
}

fn typed(texts: &Translations, error: &TypedError) -> String {
    match error {
        TypedError::Empty => tr!(texts, "problem-empty"),
        TypedError::Ragged { line, found, expected } => {
            tr!(texts, "problem-ragged", line = line, found = found, expected = expected)
        }
        TypedError::OneLine(count) => tr!(texts, "problem-one-line", count = count),
        TypedError::Ambiguous(first, second) => {
            tr!(texts, "problem-ambiguous", first = first.as_str(), second = second.as_str())
        }
        TypedError::LitOrDark(symbol) => {
            tr!(texts, "problem-lit-or-dark", symbol = symbol.as_str())
        }
        TypedError::TwoDarks { line, first, second } if first.is_empty() || second.is_empty() => {
            tr!(texts, "problem-empty-and-dark", line = line, symbol = format!("{first}{second}"))
        }
        TypedError::TwoDarks { line, first, second } => {
            tr!(
                texts,
                "problem-two-darks",
                line = line,
                first = first.as_str(),
                second = second.as_str()
            )
        }
        TypedError::TwoReadings { line, .. } => tr!(texts, "problem-two-readings", line = line),
        TypedError::Spaces(line) => tr!(texts, "problem-spaces", line = line),
        TypedError::NeedsColors { line, value, colors } => {
            tr!(texts, "problem-colors", line = line, value = value, colors = colors)
        }
        TypedError::Stray { line, symbol } => {
            tr!(texts, "problem-stray", line = line, symbol = symbol.as_str())
        }
        TypedError::NotADigit { line, symbol } => {
            tr!(texts, "problem-digit", line = line, symbol = symbol.as_str())
        }
        TypedError::NotAState { line, word, states } => tr!(
            texts,
            "problem-not-a-state",
            line = line,
            word = word.as_str(),
            states = states.as_str()
        ),
        TypedError::Text(line) => tr!(texts, "problem-text", line = line),
        TypedError::GapOrRow(line) => tr!(texts, "problem-gap", line = line),
        TypedError::OtherSize(line) => tr!(texts, "problem-other-size", line = line),
        TypedError::Brackets(line) => tr!(texts, "problem-brackets", line = line),
        TypedError::Outline { line, shape } => {
            tr!(texts, "problem-outline", line = line, shape = texts.shape(*shape))
        }
        TypedError::Wiring { .. } => tr!(texts, "problem-wiring"),
        TypedError::NumberedFromOne { line, colors }
        | TypedError::StopsFromOne { line, colors } => {
            tr!(texts, "problem-from-one", line = line, colors = colors, last = (colors - 1))
        }
        TypedError::TooHigh { line, value, colors } => {
            tr!(texts, "problem-too-high", line = line, value = value, last = (colors - 1))
        }
        TypedError::NotAValue { line, number } => {
            tr!(texts, "problem-not-a-value", line = line, number = number.as_str())
        }
        TypedError::Mask { line, mask } => {
            tr!(texts, "problem-mask", line = line, mask = mask.as_str())
        }
        TypedError::CellsAndText(line) => tr!(texts, "problem-cells-and-text", line = line),
        TypedError::Blocks { count, .. } => tr!(texts, "problem-blocks", count = count),
        TypedError::Size | TypedError::NoSuchSymbol(_) | TypedError::LitAndDark(_) => {
            tr!(texts, "problem-misfit")
        }
        TypedError::Puzzle(error) => puzzle(texts, error),
    }
}

fn puzzle(texts: &Translations, error: &PuzzleError) -> String {
    match error {
        PuzzleError::NoCells => tr!(texts, "problem-empty"),
        PuzzleError::SideTooLong | PuzzleError::TooManyCells => {
            tr!(texts, "too-large", limit = MAX_PLAYABLE_CELLS)
        }
        PuzzleError::TooLargeForStops => {
            tr!(texts, "stops-do-not-fit", limit = crate::puzzle::MAX_STOPPED_CELLS)
        }
        PuzzleError::TooManySwitches => tr!(texts, "problem-switches", limit = MAX_SWITCHES),
        PuzzleError::OrderDoesNotFit => tr!(texts, "order-does-not-fit", limit = MAX_ORDERED_CELLS),
        _ => tr!(texts, "problem-misfit"),
    }
}

pub fn chart(texts: &Translations, error: &ChartError) -> String {
    let named = |clue: &Clue| {
        let kind = match clue {
            Clue::Lock(_) => "lock",
            Clue::Number { .. } => "number",
            Clue::Line { .. } => "line",
        };
        tr!(texts, "problem-clue", kind = kind, cells = clue.listed_cells())
    };
    match error {
        ChartError::TooLarge => {
            tr!(texts, "problem-chart-size", cells = MAX_CHART_CELLS, lines = MAX_LINES)
        }
        ChartError::Meaningless => tr!(texts, "chart-meaningless"),
        ChartError::StrayCloud(cell) => {
            let clue = tr!(texts, "problem-clue", kind = "cloud", cells = cell.index().to_string());
            tr!(texts, "problem-clue-malformed", clue = clue)
        }
        ChartError::StrayFog(cell) => {
            let clue = tr!(texts, "problem-clue", kind = "fog", cells = cell.index().to_string());
            tr!(texts, "problem-clue-malformed", clue = clue)
        }
        ChartError::FogNeedsTwoColors => tr!(texts, "problem-fog-colors"),
        ChartError::UnfairFog => tr!(texts, "problem-fog-unfair"),
        ChartError::Malformed(clue) => tr!(texts, "problem-clue-malformed", clue = named(clue)),
        ChartError::Unchecked(clue) => tr!(texts, "problem-clue-unchecked", clue = named(clue)),
        ChartError::False(clue) => tr!(texts, "problem-clue-false", clue = named(clue)),
    }
}

fn exercise(texts: &Translations, error: &ExerciseError) -> String {
    match error {
        ExerciseError::NotASwitch { line, text } => {
            tr!(texts, "problem-not-a-switch", line = line, text = text.as_str())
        }
        ExerciseError::NoSuchLight { line, light, last } => {
            tr!(texts, "problem-no-such-light", line = line, light = light, last = last)
        }
        ExerciseError::Several => tr!(texts, "problem-several-lines"),
        ExerciseError::Puzzle(error) => puzzle(texts, error),
    }
}

pub fn refusal(texts: &Translations, refusal: &Refusal) -> String {
    match refusal {
        Refusal::TooLarge => tr!(texts, "too-large", limit = MAX_PLAYABLE_CELLS),
        Refusal::Undecided => tr!(texts, "undecided"),
        Refusal::AlreadyCleared => tr!(texts, "already-cleared"),
        Refusal::Impossible | Refusal::NotNow => tr!(texts, "cannot-be-cleared"),
        Refusal::Chart(error) => chart(texts, error),
    }
}

pub fn transfer(texts: &Translations, error: TransferError) -> String {
    match error {
        TransferError::NotOurs => tr!(texts, "progress-not-ours"),
        TransferError::Damaged => tr!(texts, "progress-damaged"),
        TransferError::Newer => tr!(texts, "progress-newer"),
    }
}

pub fn batch(texts: &Translations, error: &BatchError) -> String {
    match error {
        BatchError::Scramble(ScrambleError::TooMany { most, .. }) => {
            tr!(texts, "problem-too-many-presses", most = most)
        }
        BatchError::Scramble(ScrambleError::Indivisible { set, .. }) => {
            tr!(texts, "problem-indivisible", set = set)
        }
        BatchError::Scramble(ScrambleError::NotFound(_) | ScrambleError::NoOrder) => {
            tr!(texts, "problem-not-found")
        }
        BatchError::Scramble(ScrambleError::Unprovable) => tr!(texts, "problem-unprovable"),
        BatchError::Scramble(ScrambleError::NoSymmetry) => tr!(texts, "problem-no-symmetry"),
        BatchError::Scramble(ScrambleError::NothingChanges) => {
            tr!(texts, "problem-nothing-changes")
        }
        BatchError::Chart(error) => chart(texts, error),
        BatchError::GradeNeedsTwoColors => tr!(texts, "problem-grade-colors"),
        BatchError::NoChart(grade) => tr!(texts, "problem-no-chart", grade = grade),
        BatchError::TooFew { found, .. } => tr!(texts, "problem-too-few", found = found),
        BatchError::NoFog => tr!(texts, "problem-no-fog"),
        BatchError::Stopped => tr!(texts, "generate-stopped"),
    }
}
