//! What a code or a link picks up from the text that it was copied out of.

/// A code that stood in a sentence brings its quotes and its full stop along.
pub(super) fn without_punctuation(text: &str) -> &str {
    let is_around = |symbol: char| is_space(symbol) || "\"'`“”‘’«»「」()<>".contains(symbol);
    let text = text.trim_matches(is_around);
    text.strip_suffix(['.', ',', ';', '!', '?', '。']).unwrap_or(text).trim_matches(is_around)
}

pub(super) fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200B}' | '\u{2060}' | '\u{FEFF}')
}
