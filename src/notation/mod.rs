//! Puzzles as text: share codes, typed boards, wirings, stamps, exercises and Flip's formats.

mod bits;
pub(crate) mod chart;
pub(crate) mod clamped;
pub(crate) mod code;
pub(crate) mod exercise;
pub(crate) mod flip;
pub(crate) mod link;
mod prose;
pub(crate) mod rows;
pub(crate) mod stamp;
pub(crate) mod typed;
mod warning;
pub(crate) mod wiring;

pub(crate) use warning::Warning;

/// Whether a terminal or a page would obey the character in place of showing it: a control character, or
/// one that changes the direction of the text or breaks its line.
pub(crate) fn is_command(symbol: char) -> bool {
    let changes_direction = matches!(symbol, '\u{061C}' | '\u{200E}' | '\u{200F}')
        || matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || changes_direction || matches!(symbol, '\u{2028}' | '\u{2029}')
}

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
