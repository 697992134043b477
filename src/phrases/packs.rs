//! The phrase packs that are built into the program.

use std::collections::HashSet;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Phrase;

macro_rules! bundle {
    ($folder:literal: $($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/packs/", $folder, $name, ".csv")))),*]
    };
}

/// What a game code deals depends on these files and on their order, so only their clues may ever
/// change. New phrases go into a new edition.
const BUNDLED: &[(&str, &str)] = &bundle![
    "": "classic", "animals", "arts", "computing", "easy", "food", "home", "jobs", "nature", "places",
    "sayings", "science", "sports", "stories", "travel",
];
const ADDED_IN_THE_SECOND: &[(&str, &str)] = &bundle![
    "second/": "animals", "arts", "computing", "food", "home", "jobs", "nature", "places", "sayings",
    "science", "sports", "stories", "travel",
];
const ADDED_IN_THE_THIRD: &[(&str, &str)] = &bundle!["third/": "easy"];
const FOR_CHILDREN: &str = "easy";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edition {
    First,
    Second,
    /// It adds only to the children's pack.
    Third,
}

impl Edition {
    pub const LATEST: Self = Self::Third;
}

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

    /// It has only five phrases.
    pub fn is_the_classic(&self) -> bool {
        self.0 == BUNDLED[0].0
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
    /// The previous version and the present one change places.
    Restore,
}

/// The new phrase takes the old one's place. Without an old one, it goes last.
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

pub fn bundled(wanted: &PackName, edition: Edition) -> Option<Vec<Phrase>> {
    let editions = [
        (Edition::First, BUNDLED),
        (Edition::Second, ADDED_IN_THE_SECOND),
        (Edition::Third, ADDED_IN_THE_THIRD),
    ];
    let so_far = editions.into_iter().filter(|&(added_in, _)| added_in <= edition);
    let tables = so_far.flat_map(|(_, tables)| tables).filter(|(name, _)| *name == wanted.0);
    wanted.is_bundled().then(|| tables.flat_map(|(_, table)| rows_of(table)).collect())
}

/// What is played unless packs are chosen.
pub fn usual_mix(edition: Edition) -> Vec<Phrase> {
    let names = bundled_names().filter(|name| edition == Edition::First || name.0 != FOR_CHILDREN);
    merged(names.filter_map(|name| bundled(&name, edition)))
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

/// The phrases of several packs, each once.
pub fn merged(packs: impl IntoIterator<Item = Vec<Phrase>>) -> Vec<Phrase> {
    let mut seen = HashSet::new();
    packs.into_iter().flatten().filter(|phrase| seen.insert(phrase.fingerprint())).collect()
}

#[cfg(test)]
pub fn all_bundled() -> Vec<Phrase> {
    bundled_names().flat_map(|name| bundled(&name, Edition::LATEST).unwrap()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bundled_row_loads_has_a_category_and_appears_once() {
        let all = all_bundled();
        let rows: usize = [BUNDLED, ADDED_IN_THE_SECOND, ADDED_IN_THE_THIRD]
            .concat()
            .iter()
            .map(|(_, table)| table.lines().count() - 1)
            .sum();
        assert_eq!(all.len(), rows);
        assert!(usual_mix(Edition::Second).len() >= 2_000);
        let mut seen = HashSet::new();
        for phrase in &all {
            assert!(phrase.category().is_some(), "{phrase:?}");
            assert!(seen.insert(crate::text::joined(phrase.letters(), "")), "{phrase:?} appears twice");
        }
    }

    #[test]
    fn the_classic_pack_is_the_original_five() {
        let classic = bundled(&PackName::new("Classic").unwrap(), Edition::LATEST).unwrap();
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
    fn the_editions_are_frozen() {
        let in_order = |edition| {
            crate::text::stable_hash(&crate::text::joined(usual_mix(edition).iter().map(Phrase::text), "/"))
        };
        insta::assert_snapshot!(format!("{:x?}", [Edition::First, Edition::Second].map(in_order)));
        assert!(!usual_mix(Edition::Second).iter().any(|phrase| phrase.text() == "LITTLE LAMB"));
    }

    #[test]
    fn the_new_phrases_are_mostly_long_and_every_phrase_has_a_clue_that_gives_no_word_away() {
        let new: Vec<Phrase> = ADDED_IN_THE_SECOND.iter().flat_map(|(_, table)| rows_of(table)).collect();
        assert!(new.iter().filter(|phrase| phrase.text().split(' ').count() >= 3).count() * 2 >= new.len());
        for phrase in
            BUNDLED.iter().chain(ADDED_IN_THE_THIRD).flat_map(|(_, table)| rows_of(table)).chain(new)
        {
            let [answer, clue] = [phrase.text(), phrase.clue().unwrap()].map(crate::text::plain_words);
            assert!(
                !answer.split(' ').any(|word| word.len() > 3 && clue.split(' ').any(|told| told == word)),
                "{phrase:?}"
            );
        }
    }
}
