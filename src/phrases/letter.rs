//! The letters that can be called, and the characters that each one reveals.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alphabet {
    Latin,
    Greek,
    Cyrillic,
}

impl Alphabet {
    const ALL: [Self; 3] = [Self::Latin, Self::Greek, Self::Cyrillic];

    /// Every letter, commonest first, as in English, Greek and Russian.
    fn by_frequency(self) -> &'static str {
        match self {
            Self::Latin => "EATOINSRHLDCUMPGFWYBVKXJQZ",
            Self::Greek => "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
            Self::Cyrillic => "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФІЪЁЇЄЈЎЉЊЋЂЏҐЃЌЅӘҒҚҢӨҰҮҺ",
        }
    }

    pub fn commonest_first(self) -> impl Iterator<Item = Letter> {
        self.by_frequency().chars().map(Letter)
    }

    /// The everyday letters in dictionary order, for showing which are left.
    pub fn in_order(self) -> impl Iterator<Item = Letter> {
        let letters = match self {
            Self::Latin => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Greek => "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
            Self::Cyrillic => "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        };
        letters.chars().map(Letter)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Latin => "Latin",
            Self::Greek => "Greek",
            Self::Cyrillic => "Cyrillic",
        }
    }
}

/// An upper-case letter of one of the alphabets, without accents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "char")]
pub struct Letter(char);

impl Letter {
    /// The letter that `c` goes with. A character that has none shows on the board from the
    /// start, which is why every phrase can be finished.
    pub fn of(c: char) -> Option<Self> {
        if c.is_ascii() {
            return c.is_ascii_alphabetic().then(|| Self(c.to_ascii_uppercase()));
        }
        if !c.is_alphabetic() {
            return None;
        }
        let upper = c.to_uppercase().next()?;
        // Trying the whole character first keeps Й apart from И.
        Self::exactly(upper).or_else(|| Self::exactly(latin_base(upper.nfkd().next()?)))
    }

    /// The letters of `text` in order, without accents, spacing or punctuation.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        text.nfc().flat_map(char::to_uppercase).filter_map(Self::of)
    }

    fn exactly(c: char) -> Option<Self> {
        let mut alphabets = Alphabet::ALL.into_iter();
        alphabets.any(|alphabet| alphabet.by_frequency().contains(c)).then_some(Self(c))
    }

    pub fn alphabet(self) -> Alphabet {
        match self.0 {
            'A'..='Z' => Alphabet::Latin,
            'Α'..='Ω' => Alphabet::Greek,
            _ => Alphabet::Cyrillic,
        }
    }

    pub fn is_vowel(self) -> bool {
        "AEIOUΑΕΗΙΟΥΩАЕЁИОУЫЭЮЯІЇЄӘӨҰҮ".contains(self.0)
    }

    pub fn as_char(self) -> char {
        self.0
    }
}

/// The base of the Latin letters that Unicode does not split into a base and an accent.
fn latin_base(c: char) -> char {
    match c {
        'Æ' => 'A',
        'Ɓ' => 'B',
        'Đ' | 'Ð' | 'Ɗ' | 'Ɖ' => 'D',
        'Ə' | 'Ɛ' | 'Ǝ' => 'E',
        'Ħ' => 'H',
        'Ƙ' => 'K',
        'Ł' => 'L',
        'Ŋ' => 'N',
        'Ø' | 'Œ' | 'Ɔ' => 'O',
        'ẞ' => 'S',
        'Þ' | 'Ŧ' => 'T',
        'Ƴ' => 'Y',
        other => other,
    }
}

impl TryFrom<char> for Letter {
    type Error = &'static str;

    fn try_from(c: char) -> Result<Self, Self::Error> {
        Self::of(c).ok_or("not a letter")
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_case_go_with_the_base_letter() {
        let bases: String = "éÉłøßıệǿάςΐйё".chars().filter_map(Letter::of).map(Letter::as_char).collect();
        assert_eq!(bases, "EELOSIEOΑΣΙЙЁ");
    }

    #[test]
    fn digits_symbols_and_other_scripts_are_not_letters() {
        assert_eq!(Letter::all_in("7 ?™小א🎈").count(), 0);
    }

    #[test]
    fn every_listed_letter_calls_itself() {
        for alphabet in Alphabet::ALL {
            for letter in alphabet.commonest_first().chain(alphabet.in_order()) {
                assert_eq!(Letter::of(letter.as_char()), Some(letter));
                assert_eq!(letter.alphabet(), alphabet);
            }
        }
    }
}
