//! Telling whether two texts are the same.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::joined;

/// Lower-case words without accents or punctuation, one space apart.
pub fn plain_words(text: &str) -> String {
    let bare: String = text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    joined(bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()), " ")
}

/// With each accent on its letter, where Unicode has one character for both.
pub fn composed(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_composed = text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes;
    if is_composed { text } else { text.nfc().collect() }
}

/// Whether `word` is one of the words of `list`, in any case.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// FNV-1a. Game codes and stored data depend on it, and std's hasher may change between releases.
pub fn stable_hash(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// The name of a setting's value, in any case and spelling: `Color_Blind` is `colour-blind`.
pub fn as_a_name(typed: &str) -> String {
    let name = typed.trim().to_lowercase().replace(['_', ' '], "-").replace("color", "colour");
    match name.as_str() {
        "colourblind" | "colour-blind-safe" => "colour-blind".into(),
        "mono" => "monochrome".into(),
        "y" => "yes".into(),
        "n" => "no".into(),
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_fnv_1a() {
        assert_eq!(stable_hash("a"), 0xaf63_dc4c_8601_ec8c);
    }
}
