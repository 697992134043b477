//! A language decides which accented letters are letters of their own, and which are vowels.

use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};
use unicode_normalization::UnicodeNormalization;

use super::{Alphabet, Letter};
use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, Serialize, Deserialize)]
#[display("{}", self.facts().name)]
#[serde(try_from = "String", into = "&str")]
pub enum Language {
    /// Every accent goes with its base letter.
    #[default]
    Unstated,
    Danish,
    Dutch,
    English,
    Finnish,
    French,
    German,
    Greek,
    Italian,
    Norwegian,
    Polish,
    Portuguese,
    Russian,
    Spanish,
    Swedish,
    Turkish,
}

struct Facts {
    code: &'static str,
    name: &'static str,
    /// The Latin letters in dictionary order, and then commonest first.
    in_order: &'static str,
    by_frequency: &'static str,
    /// Letters and vowels beyond the English ones.
    own_letters: &'static str,
    own_vowels: &'static str,
}

const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const WITH_DANISH_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ";
const WITH_SWEDISH_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ";

impl Language {
    #[rustfmt::skip]
    fn facts(self) -> Facts {
        let english = Alphabet::Latin.by_frequency();
        let (code, name, in_order, by_frequency, own_letters, own_vowels) = match self {
            Self::Unstated => ("none", "not stated", A_TO_Z, english, "", ""),
            Self::English => ("en", "English", A_TO_Z, english, "", ""),
            Self::Greek => ("el", "Greek", A_TO_Z, english, "", ""),
            Self::Russian => ("ru", "Russian", A_TO_Z, english, "", ""),
            Self::Dutch => ("nl", "Dutch", A_TO_Z, "ENATIRODSLGVHKMUBPWJZCFXYQ", "", ""),
            Self::French => ("fr", "French", A_TO_Z, "EASITNRULODCPMVQFBGHJXYZWK", "", "Y"),
            Self::Italian => ("it", "Italian", A_TO_Z, "EAIONLRTSCDPUMVGHFBQZJKWXY", "", ""),
            Self::Portuguese => ("pt", "Portuguese", A_TO_Z, "AEOSRIDMNTCULPVGQBFHZJXKWY", "", ""),
            Self::Danish => ("da", "Danish", WITH_DANISH_LETTERS, "ERNTAIDSLOGKMFVBUPHÅØÆJYCWZXQ", "ÆØÅ", "YÆØÅ"),
            Self::Norwegian => ("no", "Norwegian", WITH_DANISH_LETTERS, "ERNTSAILODKGMVFUPBHÅJØYCÆWZXQ", "ÆØÅ", "YÆØÅ"),
            Self::Swedish => ("sv", "Swedish", WITH_SWEDISH_LETTERS, "EANRTSILDOMKGVHFUPÄBCÅÖYJXWZQ", "ÅÄÖ", "YÅÄÖ"),
            Self::Finnish => ("fi", "Finnish", WITH_SWEDISH_LETTERS, "AINTESLOUKÄMRVJHPYDÖGBCFWZXQÅ", "ÅÄÖ", "YÅÄÖ"),
            Self::German => ("de", "German", "AÄBCDEFGHIJKLMNOÖPQRSẞTUÜVWXYZ", "ENISRATDHULCGMOBWFKZPÜVÄÖẞJYXQ", "ÄÖÜẞ", "ÄÖÜ"),
            Self::Spanish => ("es", "Spanish", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "EAOSRNIDLCTUMPBGVYQHFZJÑXKW", "Ñ", ""),
            Self::Polish => ("pl", "Polish", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ", "AIOEZNRWSTCYKDPMUJLŁBGĘHĄÓŻŚĆFŃŹVXQ", "ĄĆĘŁŃÓŚŹŻ", "YĄĘÓ"),
            Self::Turkish => ("tr", "Turkish", "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ", "AEİNRLIKDMYUTSBOÜŞZGÇHĞVCÖPFJWXQ", "ÇĞİÖŞÜ", "İÖÜ"),
        };
        Facts { code, name, in_order, by_frequency, own_letters, own_vowels }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    pub fn code(self) -> &'static str {
        self.facts().code
    }

    pub fn is_unstated(&self) -> bool {
        *self == Self::Unstated
    }

    pub fn may_be_english(self) -> bool {
        matches!(self, Self::Unstated | Self::English)
    }

    /// In capitals, composed.
    pub fn upper(self, text: &str) -> String {
        match self {
            // Lower-casing İ by English rules leaves an i with a second dot.
            Self::Turkish => {
                let dotted = |c| if c == 'i' { 'İ' } else { c };
                text.replace("i\u{307}", "i").nfc().map(dotted).flat_map(char::to_uppercase).collect()
            }
            _ if text.is_ascii() => text.to_ascii_uppercase(),
            Self::German => text.replace('ß', "ẞ").to_uppercase().nfc().collect(),
            _ => text::composed(text.to_uppercase().into()).into_owned(),
        }
    }

    /// The letter that `c` goes with. A character that has none shows on the board from the start,
    /// which is why every phrase can be finished.
    pub fn letter(self, c: char) -> Option<Letter> {
        let upper = match (self, c) {
            (Self::Turkish, 'i' | 'î' | 'Î') => 'İ',
            (Self::German, 'ß') => 'ẞ',
            _ if c.is_ascii() => return Letter::of(c),
            _ => c.to_uppercase().next()?,
        };
        self.own_letters().find(|own| own.as_char() == upper).or_else(|| Letter::of(c))
    }

    /// The letters of `text` in order, without spacing or punctuation.
    pub fn letters_in(self, text: &str) -> Vec<Letter> {
        self.upper(text).chars().filter_map(|c| self.letter(c)).collect()
    }

    /// Like [`Self::letters_in`], with every accent.
    pub fn spelling_of(self, text: &str) -> String {
        self.without_ligatures(text).replace(|c: char| !c.is_alphabetic(), "")
    }

    /// In capitals, with Œ and Æ as two letters each unless they are letters of the language.
    pub fn without_ligatures(self, text: &str) -> String {
        let text = self.upper(text).replace('Œ', "OE");
        if self.facts().own_letters.contains('Æ') { text } else { text.replace('Æ', "AE") }
    }

    /// The letters that an English keyboard lacks.
    pub fn own_letters(self) -> impl Iterator<Item = Letter> {
        self.facts().own_letters.chars().map(Letter)
    }

    pub fn is_vowel(self, letter: Letter) -> bool {
        const EVERYWHERE: &str = "AEIOUΑΕΗΙΟΥΩАЕЁИОУЫЭЮЯІЇЄӘӨҰҮ";
        EVERYWHERE.contains(letter.as_char()) || self.facts().own_vowels.contains(letter.as_char())
    }

    pub fn commonest_first(self, alphabet: Alphabet) -> impl Iterator<Item = Letter> {
        let letters =
            if alphabet == Alphabet::Latin { self.facts().by_frequency } else { alphabet.by_frequency() };
        letters.chars().map(Letter)
    }

    /// The everyday letters in dictionary order, for showing which are left.
    pub fn in_order(self, alphabet: Alphabet) -> impl Iterator<Item = Letter> {
        let letters = match alphabet {
            Alphabet::Latin => self.facts().in_order,
            Alphabet::Greek => "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
            Alphabet::Cyrillic => "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        };
        letters.chars().map(Letter)
    }

    /// Of languages that share their letters, the one with the most learners.
    pub fn likeliest(suggested: &[Self]) -> Self {
        let usual = [Self::German, Self::Swedish].into_iter().find(|language| suggested.contains(language));
        usual.or(suggested.first().copied()).unwrap_or_default()
    }

    /// The languages that have most of the accented letters of `texts` as letters of their own.
    pub fn suggested_by<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<Self> {
        // French, Spanish and Portuguese have these too.
        const COMMON: &str = "ÇÓÜ";
        let mut seen = std::collections::BTreeSet::new();
        for c in texts.filter(|text| !text.is_ascii()).flat_map(|text| text.nfc()) {
            seen.extend(match c {
                'ı' => Some('İ'),
                'ß' => Some('ẞ'),
                _ => c.to_uppercase().next().filter(|c| !c.is_ascii()),
            });
        }
        let own = |language: Self| language.facts().own_letters.chars().filter(|c| seen.contains(c));
        let telling = || Self::all().filter(|&language| own(language).any(|c| !COMMON.contains(c)));
        let most = telling().map(|language| own(language).count()).max();
        telling().filter(|&language| Some(own(language).count()) == most).collect()
    }
}

/// Reads `es`, `es-MX` or `Spanish`.
impl FromStr for Language {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let lower = typed.trim().to_lowercase();
        let code = match lower.split(['-', '_']).next().unwrap_or_default() {
            "nb" | "nn" => "no",
            code => code,
        };
        Self::all()
            .find(|language| language.code() == code || language.facts().name.eq_ignore_ascii_case(code))
            .ok_or_else(|| format!("the languages are {}", text::listed(Self::all().map(Self::code), "and")))
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(stored: String) -> Result<Self, String> {
        stored.parse()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn own_letters_are_apart_from_their_base_and_other_accents_are_not() {
        for (code, word, letters) in [
            ("es", "niño más", "NIÑOMAS"),
            ("none", "niño ışık straße", "NINOISIKSTRASSE"),
            ("tr", "ışık kedi hâlâ i\u{307}z", "IŞIKKEDİHALAİZ"),
            ("de", "Größe", "GRÖẞE"),
            ("pl", "Łódź", "ŁÓDŹ"),
            ("nb-NO", "blåbær café", "BLÅBÆRCAFE"),
        ] {
            assert_eq!(text::joined(code.parse::<Language>().unwrap().letters_in(word), ""), letters);
        }
    }

    #[test]
    fn every_letter_is_listed_once_calls_itself_and_can_be_stored() {
        for language in Language::all() {
            let sorted = |mut letters: Vec<Letter>| {
                letters.sort();
                letters
            };
            let all = sorted(Letter::all_in(A_TO_Z).chain(language.own_letters()).collect());
            assert_eq!(sorted(language.in_order(Alphabet::Latin).collect()), all, "{language}");
            assert_eq!(sorted(language.commonest_first(Alphabet::Latin).collect()), all, "{language}");
            for alphabet in Alphabet::ALL {
                for letter in language.commonest_first(alphabet).chain(language.in_order(alphabet)) {
                    assert_eq!(
                        (language.letter(letter.as_char()), letter.alphabet()),
                        (Some(letter), alphabet)
                    );
                    assert_eq!(Letter::try_from(letter.as_char()), Ok(letter));
                }
            }
        }
    }

    #[test]
    fn only_telling_letters_suggest_a_language() {
        let codes = |text| {
            text::joined(Language::suggested_by([text].into_iter()).into_iter().map(Language::code), " ")
        };
        assert_eq!(
            ["niño", "ışık göz", "garçon, canción", "blåbær", "Größe"].map(codes),
            ["es", "tr", "", "da no", "de"]
        );
    }
}
