//! The one big font: the capitals of font8x8, with the letters that it lacks and accents of their own.
//! tui-big-text draws the same font, but without Cyrillic, and shrinks the few letters that it accents.

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};
use unicode_normalization::UnicodeNormalization;

/// The pixels of one column. Bit 0 is the top one.
pub type Column = u16;

/// The rows that a capital takes. Its accent is above them, and its tail below.
pub const BODY: Column = 0b01_1111_1100;
pub const ACCENT: Column = 0b11;

/// Two rows of accent, seven of letter, and one for a tail. Bit 0 is the left-hand pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glyph([u8; 10]);

impl Glyph {
    /// `None` unless the character can be drawn with all its accents.
    pub fn of(character: &str) -> Option<Self> {
        let mut parts = character.nfd();
        let mut rows = [0; 10];
        rows[2..].copy_from_slice(&letter(parts.next()?)?);
        for mark in parts {
            match mark {
                // Dot below, comma below, cedilla and ogonek.
                '\u{323}' | '\u{326}' | '\u{327}' => rows[9] |= 0x0C,
                '\u{328}' => rows[9] |= 0x30,
                _ if rows[0] != 0 => return None,
                _ => rows[..2].copy_from_slice(&accent(mark)?),
            }
        }
        Some(Self(rows))
    }

    /// From the left, without the blank ones. A narrow letter so takes less room.
    pub fn columns(self) -> impl Iterator<Item = Column> {
        let column = move |x| (0..).zip(self.0).map(|(y, row)| Column::from(row >> x & 1) << y).sum();
        let inked = self.0.iter().fold(0, |inked, row| inked | row);
        (inked.trailing_zeros()..u8::BITS - inked.leading_zeros()).map(column)
    }
}

fn letter(c: char) -> Option<[u8; 8]> {
    // The font's zero has a stroke through it, which makes it a blot.
    const LOOKALIKES: (&str, &str) = ("АВЕКМНОРСТХІЈЅҮГПФӨĐƏß0‘’“”–—", "ABEKMHOPCTXIJSYΓΠΦΘÐӘẞO''\"\"--");
    let capital = if c == 'ß' { c } else { c.to_uppercase().next()? };
    let mut lookalikes = LOOKALIKES.0.chars().zip(LOOKALIKES.1.chars());
    let c = lookalikes.find(|&(other, _)| other == capital).map_or(capital, |(_, same)| same);
    let with_tail = |&(_, [a, b, c, d, e, f, g]): &(char, [u8; 7])| [a, b, c, d, e, f, g, 0];
    let own = || OWN_LETTERS.iter().find(|(own, _)| *own == c).map(with_tail);
    BASIC_FONTS.get(c).or_else(|| LATIN_FONTS.get(c)).or_else(|| GREEK_FONTS.get(c)).or_else(own)
}

fn accent(mark: char) -> Option<[u8; 2]> {
    Some(match mark {
        '\u{300}' => [0x06, 0x0C], // grave
        '\u{301}' => [0x18, 0x0C], // acute
        '\u{302}' => [0x0C, 0x12], // circumflex
        '\u{303}' => [0x26, 0x19], // tilde
        '\u{304}' => [0x3F, 0x00], // macron
        '\u{306}' => [0x21, 0x1E], // breve
        '\u{307}' => [0x0C, 0x00], // dot
        '\u{308}' => [0x33, 0x00], // diaeresis
        '\u{30A}' => [0x1E, 0x12], // ring
        '\u{30B}' => [0x24, 0x12], // double acute
        '\u{30C}' => [0x12, 0x0C], // caron
        _ => return None,
    })
}

const OWN_LETTERS: &[(char, [u8; 7])] = &[
    ('Б', [0x3F, 0x03, 0x03, 0x1F, 0x33, 0x33, 0x1F]),
    ('Д', [0x3C, 0x36, 0x36, 0x36, 0x36, 0x7F, 0x63]),
    ('Ж', [0x49, 0x49, 0x2A, 0x1C, 0x2A, 0x49, 0x49]),
    ('З', [0x1E, 0x33, 0x30, 0x1C, 0x30, 0x33, 0x1E]),
    ('И', [0x63, 0x63, 0x73, 0x7B, 0x6F, 0x67, 0x63]),
    ('Л', [0x7C, 0x66, 0x66, 0x66, 0x66, 0x66, 0x63]),
    ('У', [0x33, 0x33, 0x33, 0x3E, 0x30, 0x33, 0x1E]),
    ('Ц', [0x33, 0x33, 0x33, 0x33, 0x33, 0x7F, 0x40]),
    ('Ч', [0x33, 0x33, 0x33, 0x3E, 0x30, 0x30, 0x30]),
    ('Ш', [0x6B, 0x6B, 0x6B, 0x6B, 0x6B, 0x6B, 0x7F]),
    ('Щ', [0x6B, 0x6B, 0x6B, 0x6B, 0x6B, 0x7F, 0x40]),
    ('Ъ', [0x07, 0x06, 0x06, 0x3E, 0x66, 0x66, 0x3E]),
    ('Ы', [0x61, 0x61, 0x61, 0x67, 0x69, 0x69, 0x67]),
    ('Ь', [0x03, 0x03, 0x03, 0x1F, 0x33, 0x33, 0x1F]),
    ('Э', [0x1E, 0x33, 0x60, 0x7C, 0x60, 0x33, 0x1E]),
    ('Ю', [0x39, 0x6D, 0x6D, 0x6F, 0x6D, 0x6D, 0x39]),
    ('Я', [0x7E, 0x33, 0x33, 0x3E, 0x3C, 0x36, 0x73]),
    ('Є', [0x3C, 0x66, 0x03, 0x1F, 0x03, 0x66, 0x3C]),
    ('Љ', [0x0E, 0x0A, 0x0A, 0x3A, 0x4A, 0x4A, 0x39]),
    ('Њ', [0x09, 0x09, 0x09, 0x3F, 0x49, 0x49, 0x39]),
    ('Ћ', [0x1F, 0x06, 0x06, 0x3E, 0x66, 0x66, 0x66]),
    ('Ђ', [0x1F, 0x06, 0x3E, 0x66, 0x66, 0x66, 0x36]),
    ('Џ', [0x63, 0x63, 0x63, 0x63, 0x63, 0x7F, 0x08]),
    ('Ґ', [0x20, 0x3F, 0x03, 0x03, 0x03, 0x03, 0x03]),
    ('Ә', [0x1E, 0x33, 0x30, 0x3F, 0x33, 0x33, 0x1E]),
    ('Ғ', [0x7E, 0x06, 0x06, 0x1F, 0x06, 0x06, 0x06]),
    ('Қ', [0x33, 0x1B, 0x0F, 0x0F, 0x1B, 0x73, 0x40]),
    ('Ң', [0x33, 0x33, 0x3F, 0x33, 0x33, 0x73, 0x40]),
    ('Ұ', [0x33, 0x33, 0x1E, 0x0C, 0x3F, 0x0C, 0x0C]),
    ('Һ', [0x03, 0x03, 0x1F, 0x33, 0x33, 0x33, 0x33]),
    ('ẞ', [0x3F, 0x33, 0x1B, 0x3B, 0x63, 0x63, 0x3B]),
    ('Ł', [0x06, 0x16, 0x0E, 0x06, 0x07, 0x66, 0x7E]),
    ('Œ', [0x7E, 0x1B, 0x1B, 0x7B, 0x1B, 0x1B, 0x7E]),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phrases::Alphabet;

    #[test]
    fn every_letter_that_can_be_called_has_a_glyph_of_its_own() {
        for alphabet in [Alphabet::Latin, Alphabet::Greek, Alphabet::Cyrillic] {
            let mut seen = Vec::new();
            for letter in crate::phrases::Language::all()
                .flat_map(|language| language.commonest_first(alphabet))
                .collect::<std::collections::BTreeSet<_>>()
            {
                let glyph = Glyph::of(&letter.to_string()).unwrap_or_else(|| panic!("{letter}"));
                assert!(glyph != Glyph::default() && !seen.contains(&glyph), "{letter}");
                seen.push(glyph);
            }
        }
    }

    #[test]
    fn an_accent_leaves_its_letter_the_same_size() {
        for (accented, plain) in "ÉÑÇŻĞİŐĄЙЁΆ".chars().zip("ENCZGIOAИЕΑ".chars()) {
            let [accented, plain] = [accented, plain].map(|c| Glyph::of(&c.to_string()).unwrap());
            assert!(accented != plain && accented.0[2..9] == plain.0[2..9]);
        }
    }
}
