//! Puzzles as text: share codes, typed boards, wirings, stamps, exercises and Flip's formats.

mod bits;
pub(crate) mod chart;
pub(crate) mod clamped;
pub(crate) mod code;
pub(crate) mod effects;
pub(crate) mod exercise;
pub(crate) mod flip;
pub(crate) mod link;
mod prose;
pub(crate) mod rows;
pub(crate) mod stamp;
pub(crate) mod typed;
mod warning;
pub(crate) mod wiring;

pub(crate) use crate::puzzle::is_command;
pub(crate) use warning::Warning;

/// Someone's own text, on one line and safe to show.
pub(crate) fn printable(text: &str) -> String {
    text.replace(['\t', '\n'], " ").replace(is_command, "?")
}

/// The start of a piece of input, printable and short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 40;

    let text = text.trim();
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
