//! The phrase packs that are built into the program.

use std::collections::HashSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Phrase;

macro_rules! bundle {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/packs/", $name, ".csv")))),*]
    };
}

/// The order is part of what a game code deals.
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

/// Lower-case letters, digits and hyphens, so that it also serves as a file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PackName(String);

impl PackName {
    pub fn new(typed: &str) -> Option<Self> {
        const LONGEST: usize = 40;
        let lower: String = typed.trim().nfc().take(LONGEST).flat_map(char::to_lowercase).collect();
        let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = crate::text::joined(words, "-");
        (!name.is_empty()).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_bundled(&self) -> bool {
        BUNDLED.iter().any(|(name, _)| *name == self.0)
    }
}

impl TryFrom<String> for PackName {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        Self::new(&stored).ok_or("not a pack name")
    }
}

impl fmt::Display for PackName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A pack as a list of packs shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct PackInfo {
    pub name: PackName,
    pub phrases: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PackChange {
    Replace(Vec<Phrase>),
    /// Without an old phrase it adds one, and without a new one it deletes.
    Edit {
        old: Option<Phrase>,
        new: Option<Phrase>,
    },
    Rename(PackName),
    Remove,
}

/// The new phrase takes the old one's place, or the last.
pub fn edited(mut phrases: Vec<Phrase>, old: Option<&Phrase>, new: Option<Phrase>) -> Vec<Phrase> {
    match phrases.iter().position(|phrase| old.is_some_and(|old| old.text() == phrase.text())) {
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

/// The columns are the category, the phrase and perhaps the clue.
fn rows_of(table: &str) -> impl Iterator<Item = Phrase> {
    let rows = csv::Reader::from_reader(table.as_bytes()).into_records().flatten();
    rows.filter_map(|row| {
        Some(Phrase::new(row.get(1)?, row.get(0)?).ok()?.with_clue(row.get(2).unwrap_or_default()))
    })
}

/// The same for the same phrases, in any order.
pub fn fingerprint(phrases: &[Phrase]) -> u64 {
    phrases.iter().map(Phrase::fingerprint).fold(0, u64::wrapping_add)
}

/// The phrases of several packs, each once.
pub fn merged(packs: impl IntoIterator<Item = Vec<Phrase>>) -> Vec<Phrase> {
    let mut seen = HashSet::new();
    packs.into_iter().flatten().filter(|phrase| seen.insert(phrase.fingerprint())).collect()
}

#[cfg(test)]
pub fn all_bundled() -> Vec<Phrase> {
    bundled_names().flat_map(|name| bundled(&name).unwrap()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bundled_row_loads_has_a_clue_and_appears_once() {
        let all = all_bundled();
        let rows: usize = BUNDLED.iter().map(|(_, table)| table.lines().count() - 1).sum();
        assert_eq!(all.len(), rows);
        assert!(all.len() >= 600 && BUNDLED.len() >= 12);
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
}
