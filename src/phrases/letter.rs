//! The letters that can be called, and the characters that each one reveals.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum Alphabet {
    Latin,
    Greek,
    Cyrillic,
}

impl Alphabet {
    pub const ALL: [Self; 3] = [Self::Latin, Self::Greek, Self::Cyrillic];

    /// Every letter, commonest first, as in English, Greek and Russian.
    pub(super) fn by_frequency(self) -> &'static str {
        match self {
            Self::Latin => "EATOINSRHLDCUMPGFWYBVKXJQZ",
            Self::Greek => "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
            Self::Cyrillic => "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФІЪЁЇЄЈЎЉЊЋЂЏҐЃЌЅӘҒҚҢӨҰҮҺ",
        }
    }
}

/// An upper-case letter of one of the alphabets. It has an accent only if its language counts it as
/// a letter of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(try_from = "char")]
pub struct Letter(pub(super) char);

impl Letter {
    /// The base letter that `c` goes with, where no language is stated.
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

    /// What is left of `text` without any accent, even one that makes a letter of its own in some language.
    pub fn bare_spelling(text: &str) -> String {
        Self::all_in(&text.replace('ẞ', "SS")).map(|letter| letter.without_dots().0).collect()
    }

    fn exactly(c: char) -> Option<Self> {
        Alphabet::ALL.iter().any(|alphabet| alphabet.by_frequency().contains(c)).then_some(Self(c))
    }

    pub fn alphabet(self) -> Alphabet {
        match self.0 {
            'Α'..='Ω' => Alphabet::Greek,
            'Ѐ'..='ӿ' => Alphabet::Cyrillic,
            _ => Alphabet::Latin,
        }
    }

    /// Е for Ё.
    pub fn without_dots(self) -> Self {
        if self.0 == 'Ё' { Self('Е') } else { self }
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
        // The stored letters of a language keep their accents.
        let is_latin = Self::of(c).is_some_and(|base| base.alphabet() == Alphabet::Latin);
        let is_own = is_latin && !c.is_ascii() && c.is_uppercase();
        if is_own { Ok(Self(c)) } else { Self::of(c).ok_or("not a letter") }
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
}
