//! What a name that a player gives may not hold.

/// Whether a terminal or a page would obey the character in place of showing it: a control character, or
/// one that changes the direction of the text or breaks its line.
pub(crate) fn is_command(symbol: char) -> bool {
    let changes_direction = matches!(symbol, '\u{061C}' | '\u{200E}' | '\u{200F}')
        || matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || changes_direction || matches!(symbol, '\u{2028}' | '\u{2029}')
}
