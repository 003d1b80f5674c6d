//! Puzzles as text: share codes, typed boards, wirings, stamps, exercises and Flip's formats.

mod bits;
pub(crate) mod chart;
pub(crate) mod clamped;
pub(crate) mod code;
pub(crate) mod exercise;
pub(crate) mod flip;
pub(crate) mod link;
pub(crate) mod rows;
pub(crate) mod stamp;
pub(crate) mod typed;
mod warning;
pub(crate) mod wiring;

pub(crate) use warning::Warning;

/// The start of a piece of input, short enough to quote in a message, and safe on a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 40;

    let printable = |symbol: char| match symbol {
        '\t' | '\n' => ' ',
        other if other.is_control() => '?',
        other => other,
    };
    let mut symbols = text.trim().chars().map(printable);
    let mut excerpt: String = symbols.by_ref().take(MAX_CHARS).collect();
    if symbols.next().is_some() {
        excerpt.push('…');
    }
    excerpt
}
