//! The phrase packs that are built into the program.

use std::collections::HashSet;
use std::path::Path;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Phrase;

macro_rules! bundle {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/packs/", $name, ".csv")))),*]
    };
}

/// What a game code deals depends on these files and on their order.
const BUNDLED: &[(&str, &str)] = &bundle![
    "classic",
    "animals",
    "arts",
    "computing",
    "easy",
    "food",
    "home",
    "jobs",
    "nature",
    "places",
    "sayings",
    "science",
    "sports",
    "stories",
    "travel",
];
const FOR_CHILDREN: &str = "easy";

/// Lower-case letters, digits and hyphens, so that it also serves as a file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PackName(String);

impl PackName {
    /// The name of a name is that name, so a pack is found again under whatever it was called.
    pub fn new(typed: &str) -> Option<Self> {
        // Lower case can be longer, as İ's is, and then the name must be cut again.
        let mut name = Self::simplified(typed);
        while Self::simplified(&name) != name {
            name = Self::simplified(&name);
        }
        (!name.is_empty()).then_some(Self(name))
    }

    fn simplified(typed: &str) -> String {
        const LONGEST: usize = 40;
        let lower: String = typed.trim().nfc().take(LONGEST).flat_map(char::to_lowercase).collect();
        let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        crate::text::joined(words, "-")
    }

    /// This name, and then the same with 2, 3 and so on after it.
    pub fn numbered(&self) -> impl Iterator<Item = Self> {
        // A long name is cut at its end, where the number is.
        let start: String = self.0.chars().take(32).collect();
        [self.clone()]
            .into_iter()
            .chain((2..).filter_map(move |number| Self::new(&format!("{start} {number}"))))
    }

    /// The usual name for the list in a file, or on one of its sheets.
    pub fn of_a_file(path: &Path, sheet: Option<&str>) -> Option<Self> {
        Self::new(&format!("{} {}", path.file_stem()?.to_string_lossy(), sheet.unwrap_or_default()))
    }

    /// Windows takes some names for devices, whatever their ending.
    pub fn file_stem(&self) -> String {
        let port = self.0.strip_prefix("com").or_else(|| self.0.strip_prefix("lpt"));
        let is_port =
            port.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number));
        let is_device = is_port || ["con", "prn", "aux", "nul"].contains(&self.as_str());
        format!("{self}{}", if is_device { "_" } else { "" })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn for_children() -> Self {
        Self(FOR_CHILDREN.into())
    }

    pub fn is_bundled(&self) -> bool {
        BUNDLED.iter().any(|(name, _)| *name == self.0)
    }
}

impl TryFrom<String> for PackName {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        Self::new(&stored).ok_or("not a list name")
    }
}

/// A pack as a list of packs shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct PackInfo {
    pub name: PackName,
    pub phrases: usize,
    pub sides: Option<Sides>,
}

/// The languages that a list's header names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sides {
    pub word: String,
    pub clue: String,
}

/// The new phrase takes the old one's place. Without an old one, it goes last.
pub fn edited(mut phrases: Vec<Phrase>, old: Option<&Phrase>, new: Option<Phrase>) -> Vec<Phrase> {
    match phrases.iter().position(|phrase| old.is_some_and(|old| old.entry_key() == phrase.entry_key())) {
        Some(at) => drop(phrases.splice(at..=at, new)),
        None => phrases.extend(new),
    }
    merged([phrases])
}

pub fn bundled_names() -> impl Iterator<Item = PackName> {
    BUNDLED.iter().map(|(name, _)| PackName((*name).into()))
}

pub fn bundled(wanted: &PackName) -> Option<Vec<Phrase>> {
    let (_, table) = BUNDLED.iter().find(|(name, _)| *name == wanted.0)?;
    Some(rows_of(table).collect())
}

/// What is played unless packs are chosen.
pub fn usual_mix() -> Vec<Phrase> {
    BUNDLED.iter().filter(|(name, _)| *name != FOR_CHILDREN).flat_map(|(_, table)| rows_of(table)).collect()
}

/// The columns are the category, the phrase and perhaps the clue.
fn rows_of(table: &str) -> impl Iterator<Item = Phrase> {
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records().flatten();
    rows.filter_map(|row| {
        Some(Phrase::new(row.get(1)?, row.get(0)?).ok()?.with_clue(row.get(2).unwrap_or_default()))
    })
}

/// The order of the phrases makes no difference to it.
pub fn fingerprint(phrases: &[Phrase]) -> u64 {
    phrases.iter().map(Phrase::fingerprint).fold(0, u64::wrapping_add)
}

/// The entries of several packs, each once.
pub fn merged(packs: impl IntoIterator<Item = Vec<Phrase>>) -> Vec<Phrase> {
    let mut seen = Seen::default();
    packs.into_iter().flatten().filter(|phrase| seen.is_new(phrase)).collect()
}

/// The entries so far. A word that comes again is new only if it brings another clue.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    pub fn is_new(&mut self, phrase: &Phrase) -> bool {
        let is_a_new_word = self.0.insert(phrase.fingerprint());
        if phrase.clue().is_some() { self.0.insert(phrase.entry_key()) } else { is_a_new_word }
    }
}

#[cfg(test)]
pub fn all_bundled() -> Vec<Phrase> {
    bundled_names().flat_map(|name| bundled(&name).unwrap()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bundled_row_loads_has_a_category_and_appears_once() {
        let all = all_bundled();
        let rows: usize = BUNDLED.iter().map(|(_, table)| table.lines().count() - 1).sum();
        assert_eq!(all.len(), rows);
        assert!(usual_mix().len() >= 2_000);
        let mut seen = HashSet::new();
        for phrase in &all {
            assert!(phrase.category().is_some(), "{phrase:?}");
            assert!(seen.insert(crate::text::joined(phrase.letters(), "")), "{phrase:?} appears twice");
        }
    }

    #[test]
    fn the_classic_pack_is_the_original_five() {
        let classic = bundled(&PackName::new("Classic").unwrap()).unwrap();
        assert_eq!(
            classic.iter().map(Phrase::text).collect::<Vec<_>>(),
            [
                "A FISH OUT OF WATER",
                "GOOD NEIGHBORS",
                "CRY ME A RIVER",
                "SUGAR COOKIES WITH SPRINKLES",
                "VINTAGE CAR SHOW"
            ]
        );
    }

    #[test]
    fn a_pack_name_cannot_leave_its_folder() {
        assert_eq!(PackName::new("../Week 3!").unwrap().as_str(), "week-3");
        assert_eq!(PackName::new(".."), None);
    }

    #[test]
    fn the_usual_mix_is_every_phrase_but_the_childrens() {
        let for_children = bundled(&PackName::for_children()).unwrap();
        assert_eq!(usual_mix().len() + for_children.len(), all_bundled().len());
        assert!(!usual_mix().contains(&for_children[0]));
    }

    #[test]
    fn every_phrase_has_a_clue_that_gives_no_word_away() {
        for phrase in all_bundled() {
            let [answer, clue] = [phrase.text(), phrase.clue().unwrap()].map(crate::text::plain_words);
            assert!(
                !answer.split(' ').any(|word| word.len() > 3 && clue.split(' ').any(|told| told == word)),
                "{phrase:?}"
            );
        }
    }
}
