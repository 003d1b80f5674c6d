//! Puzzles as text: share codes, typed boards, wirings, and Flip's formats.

mod bits;
pub(crate) mod code;
pub(crate) mod flip;
pub(crate) mod rows;
pub(crate) mod typed;
pub(crate) mod wiring;

/// The start of a piece of input, short enough to quote in a message, and safe on a terminal.
fn excerpt(text: &str) -> String {
    text.trim()
        .chars()
        .take(24)
        .map(|symbol| if symbol.is_control() { '?' } else { symbol })
        .collect()
}
