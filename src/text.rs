//! Text that is safe to show, and helpers for lists, plurals and big numbers.

use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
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
        let code = piece.strip_prefix('[').filter(|_| escapes_before > 0);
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

/// Tidied, with one full stop at the end.
pub fn sentence(text: &str) -> String {
    format!("{}.", tidy(text).trim_end_matches('.'))
}

/// Lower-case words without accents or punctuation, one space apart.
pub fn plain_words(text: &str) -> String {
    let bare: String = text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    joined(bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()), " ")
}

/// Only the lengths of the words show.
pub fn masked(text: &str) -> String {
    text.graphemes(true).map(|glyph| if glyph == " " { ' ' } else { '*' }).collect()
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<i64>) -> String {
    let number = number.into();
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 guess`, `2 guesses`, `1,000 points`.
pub fn count(how_many: impl TryInto<i64>, noun: &str) -> String {
    let how_many = how_many.try_into().unwrap_or(i64::MAX);
    let ending = match how_many {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(how_many))
}

/// `a`, `a and b`, `a, b and c`, with `conjunction` before the last item.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A text cell that no spreadsheet will run, even one that splits cells at semicolons or tabs.
pub fn guarded(cell: &str) -> String {
    let guard = |part| [if looks_like_formula(part) { "'" } else { "" }, part];
    cell.split_inclusive([';', '\t']).flat_map(guard).collect()
}

/// Undoes [`guarded`].
pub fn unguarded(cell: &str) -> String {
    if !cell.as_bytes().contains(&b'\'') {
        return cell.into();
    }
    let unguard =
        |part| str::strip_prefix(part, '\'').filter(|rest| looks_like_formula(rest)).unwrap_or(part);
    cell.split_inclusive([';', '\t']).map(unguard).collect()
}

/// Looking past apostrophes keeps the guard reversible for text that starts with one.
pub fn looks_like_formula(part: &str) -> bool {
    part.trim_start_matches(['\'', '"', ' ']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// FNV-1a. Game codes and stored data depend on it, and std's hasher may change between releases.
pub fn stable_hash(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// 1st, 2nd, 11th and so on.
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    format!("{number}{ending}")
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
    }

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!(grouped(-1_000_000), "-1,000,000");
        assert_eq!(grouped(999), "999");
        assert_eq!(count(1, "guess"), "1 guess");
        assert_eq!(count(2000, "guess"), "2,000 guesses");
        assert_eq!(listed(["a", "b", "c"], "or"), "a, b or c");
        assert_eq!(quoted(&"9".repeat(500)), format!("\"{}...\"", "9".repeat(20)));
    }

    #[test]
    fn the_hash_is_fnv_1a() {
        assert_eq!(stable_hash("a"), 0xaf63_dc4c_8601_ec8c);
    }

    #[test]
    fn formulas_are_guarded_wherever_a_cell_could_start() {
        let cells = ["＝1+1", "＠a", "a;=1", "a\t+1; －2", "'=x", "Ann-Marie; Bo"];
        let expected = ["'＝1+1", "'＠a", "a;'=1", "a\t'+1;' －2", "''=x", "Ann-Marie; Bo"];
        assert_eq!(cells.map(guarded), expected);
        assert_eq!(expected.map(unguarded), cells);
    }

    #[test]
    fn plain_text_is_ascii_that_tidying_leaves_alone() {
        for text in ["", "a", "a b", " a", "a ", " ", "a  b", "a\tb", "a\u{7f}", "é", "it's ~"] {
            assert_eq!(is_plain(text), text.is_ascii() && tidy(text) == text, "{text:?}");
        }
    }
}
