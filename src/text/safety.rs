//! Text that is safe to show on a terminal.

use unicode_segmentation::UnicodeSegmentation;

/// Whether a terminal would act on `c` instead of showing it, or show nothing for it.
pub fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c,
            // Direction marks, overrides and isolates.
            '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{206F}'
            // Invisible leftovers of word processors. The joiners stay: emoji and Persian need them.
            | '\u{00AD}' | '\u{200B}' | '\u{2028}' | '\u{2029}' | '\u{2060}' | '\u{FEFF}')
}

/// The characters of `text` without the unsafe ones, trimmed, each run of white space as one space.
pub fn tidy_chars(text: &str) -> impl Iterator<Item = char> {
    text.split_whitespace()
        .filter(|word| safe_chars(word).next().is_some())
        .flat_map(|word| std::iter::once(' ').chain(safe_chars(word)))
        .skip(1)
}

/// A colour code goes whole, or its `[32m` would be left behind as text.
fn safe_chars(text: &str) -> impl Iterator<Item = char> {
    text.split('\u{1b}').enumerate().flat_map(|(escapes_before, piece)| {
        let code = if escapes_before > 0 { piece.strip_prefix('[') } else { None };
        let end = code.map(|code| code.trim_start_matches(|c| matches!(c, '0'..='?')));
        let after_code = end.and_then(|end| end.strip_prefix(|c: char| c.is_ascii_alphabetic()));
        after_code.unwrap_or(piece).chars().filter(|&c| !is_unsafe(c))
    })
}

/// One line that is safe to show. All text from outside passes through here or [`tidy_chars`].
pub fn tidy(text: &str) -> String {
    tidy_chars(text).collect()
}

/// Whether it is tidy ASCII, which needs no composing either. Most text is, and this is quick to tell.
pub fn is_plain(text: &str) -> bool {
    let mut before = b' ';
    for &byte in text.as_bytes() {
        if !matches!(byte, b' '..=b'~') || (byte == b' ' && before == b' ') {
            return false;
        }
        before = byte;
    }
    text.is_empty() || before != b' '
}

/// `text` with its layout kept and only the unsafe characters gone.
pub fn defuse(text: &str) -> String {
    text.replace(|c| c != '\n' && is_unsafe(c), "")
}

/// What someone typed, in quotes and short enough for a warning.
pub fn quoted(typed: &str) -> String {
    const SHOWN: usize = 20;
    let start: String = tidy_chars(typed).take(SHOWN * 4).collect();
    match start.grapheme_indices(true).nth(SHOWN) {
        Some((end, _)) => format!("\"{}...\"", &start[..end]),
        None => format!("\"{start}\""),
    }
}

/// Tidied, with one full stop at the end, unless it asks or exclaims.
pub fn sentence(text: &str) -> String {
    let text = tidy(text);
    if text.ends_with(['?', '!']) { text } else { format!("{}.", text.trim_end_matches('.')) }
}

/// Only the lengths of the words show.
pub fn masked(text: &str) -> String {
    text.graphemes(true).map(|glyph| if glyph == " " { ' ' } else { '*' }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidy_drops_what_a_terminal_would_act_on() {
        assert_eq!(tidy(" a\u{1b}[2J \u{202E} \t b\u{9b}\u{a0}c\n"), "a b c");
        assert_eq!(tidy("\u{1b}[1;32mgreen\u{1b}[0m [1m]"), "green [1m]");
        assert_eq!(tidy("👩‍🚀"), "👩‍🚀");
        assert_eq!(defuse("a\u{7}  b\nc"), "a  b\nc");
        assert_eq!(quoted(&"9".repeat(500)), format!("\"{}...\"", "9".repeat(20)));
    }

    #[test]
    fn plain_text_is_ascii_that_tidying_leaves_alone() {
        for text in ["", "a", "a b", " a", "a ", " ", "a  b", "a\tb", "a\u{7f}", "é", "it's ~"] {
            assert_eq!(is_plain(text), text.is_ascii() && tidy(text) == text, "{text:?}");
        }
    }
}
