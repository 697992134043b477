//! What makes an entry of a list the same entry after its word or its clue has been corrected.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::phrases::Phrase;

/// More changes than this are a new list, and too many to compare letter by letter.
const MOST_COMPARED: usize = 100;
const LETTERS_FOR_EACH_SLIP: usize = 4;

/// For each entry that was corrected, the keys that it had before. A key is a [`Phrase::entry_key`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<(u64, Vec<u64>)>", into = "Vec<(u64, Vec<u64>)>")]
pub struct Corrections(BTreeMap<u64, Vec<u64>>);

impl Corrections {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// All that an entry has had, with its present one.
    pub fn keys_of(&self, key: u64) -> impl Iterator<Item = u64> {
        [key].into_iter().chain(self.0.get(&key).into_iter().flatten().copied())
    }

    pub fn add(&mut self, old: &Phrase, new: &Phrase) {
        let (old, new) = (old.entry_key(), new.entry_key());
        let mut keys = self.0.remove(&old).unwrap_or_default();
        keys.push(old);
        keys.extend(self.0.remove(&new).unwrap_or_default());
        keys.retain(|&key| key != new);
        keys.sort_unstable();
        keys.dedup();
        if !keys.is_empty() {
            self.0.insert(new, keys);
        }
    }

    /// Takes over what `other` knows.
    pub fn absorb(&mut self, other: Self) {
        for (key, earlier) in other.0 {
            let keys = self.0.entry(key).or_default();
            keys.extend(earlier);
            keys.sort_unstable();
            keys.dedup();
        }
    }

    /// Forgets the entries that are gone. A spelling that is an entry again belongs to that entry.
    pub fn fit_to(&mut self, phrases: &[Phrase]) {
        if self.is_empty() {
            return;
        }
        let present: HashSet<u64> = phrases.iter().map(Phrase::entry_key).collect();
        self.0.retain(|key, earlier| {
            earlier.retain(|old| !present.contains(old));
            present.contains(key) && !earlier.is_empty()
        });
    }
}

impl From<Vec<(u64, Vec<u64>)>> for Corrections {
    fn from(stored: Vec<(u64, Vec<u64>)>) -> Self {
        Self(stored.into_iter().collect())
    }
}

impl From<Corrections> for Vec<(u64, Vec<u64>)> {
    fn from(corrections: Corrections) -> Self {
        corrections.0.into_iter().collect()
    }
}

/// How a new version of a list stands to the old one.
#[derive(Default)]
pub struct Revision<'a> {
    pub unchanged: usize,
    /// Whether most of the old entries are still there, perhaps with a slip corrected, or no other has come.
    pub is_the_same_list: bool,
    /// Each as it was and as it is.
    pub corrected: Vec<(&'a Phrase, &'a Phrase)>,
}

impl<'a> Revision<'a> {
    /// An entry that went is one that came if they alone share a word, or a clue and nearly the word. In a list that
    /// has mostly stayed, the clue is enough, and so is nearly the word. A list in another language has the same
    /// clues, and next week's may rhyme.
    pub fn between(old: &'a [Phrase], new: &'a [Phrase]) -> Self {
        if old.is_empty() {
            return Self::default();
        }
        let lacking = |own: &'a [Phrase], other: &[Phrase]| -> Vec<&'a Phrase> {
            let keys: HashSet<u64> = other.iter().map(Phrase::entry_key).collect();
            own.iter().filter(|phrase| !keys.contains(&phrase.entry_key())).collect()
        };
        let (mut went, mut came) = (lacking(old, new), lacking(new, old));
        let unchanged = old.len() - went.len();
        let mut corrected = pair_by(|phrase| Some(phrase.text()), &mut went, &mut came);
        corrected.extend(pair_by(Phrase::clue, &mut went, &mut came));
        let mut near = Vec::new();
        for old in went.iter().filter(|_| went.len() <= MOST_COMPARED) {
            if let Some(at) = came.iter().take(MOST_COMPARED).position(|new| is_a_slip(old, new)) {
                near.push((*old, came.remove(at)));
            }
        }
        let sure = unchanged + corrected.iter().filter(|(old, new)| is_a_slip(old, new)).count();
        let is_the_same_list = 2 * (sure + near.len()) > old.len() || sure == new.len();
        if is_the_same_list {
            corrected.extend(near);
        } else if 2 * sure < old.len() {
            corrected.retain(|(old, new)| is_a_slip(old, new));
        }
        Self { unchanged, is_the_same_list, corrected }
    }
}

/// Whether the two words differ by a letter or two at most. A short one must be the same.
fn is_a_slip(old: &Phrase, new: &Phrase) -> bool {
    let most = (old.text().chars().count() / LETTERS_FOR_EACH_SLIP).min(2);
    strsim::osa_distance(old.text(), new.text()) <= most
}

/// Takes out the pairs that alone have the same `part`.
fn pair_by<'a>(
    part: fn(&Phrase) -> Option<&str>,
    went: &mut Vec<&'a Phrase>,
    came: &mut Vec<&'a Phrase>,
) -> Vec<(&'a Phrase, &'a Phrase)> {
    let by_part = |phrases: &[&'a Phrase]| {
        let mut alone: HashMap<&str, Option<&Phrase>> = HashMap::new();
        for (part, phrase) in phrases.iter().filter_map(|&phrase| Some((part(phrase)?, phrase))) {
            alone.entry(part).and_modify(|only| *only = None).or_insert(Some(phrase));
        }
        alone
    };
    let (old, new) = (by_part(went), by_part(came));
    let pair = |phrase: &Phrase| (*old.get(part(phrase)?)?).zip(*new.get(part(phrase)?)?);
    let pairs = went.iter().filter_map(|phrase| pair(phrase)).collect();
    went.retain(|phrase| pair(phrase).is_none());
    came.retain(|phrase| pair(phrase).is_none());
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::entry;
    use crate::text::joined;

    fn list(entries: &str) -> Vec<Phrase> {
        let one = |text: &str| {
            let (word, clue) = text.split_once('=').unwrap_or((text, ""));
            entry(word).with_clue(clue)
        };
        entries.split(',').map(one).collect()
    }

    #[test]
    fn an_entry_is_followed_by_its_word_its_clue_or_a_slip_and_never_by_chance() {
        for (old, new, expected) in [
            ("le chein=dog,le chat=kat", "le chat=cat,le chien=dog", "le chat>le chat le chein>le chien"),
            ("le chein=dgo,le chat=cat", "le chien=dog,le chat=cat", "le chein>le chien"),
            ("freind,there", "there,friend", "freind>friend"),
            ("le chien=dog,le chat=cat", "un toutou=dog,le chat=cat", "le chien>un toutou"),
            ("le chien=dog,le chat=cat", "el perro=dog,el gato=cat", ""),
            ("there,cat", "where,dog", ""),
            ("ant=animal,bee=animal", "cat=animal,dog=animal", ""),
            ("la pêche=peach", "la pêche=peach,la pêche=fishing", ""),
        ] {
            let (old, new) = (list(old), list(new));
            let pairs = Revision::between(&old, &new).corrected.into_iter();
            assert_eq!(
                joined(pairs.map(|(old, new)| format!("{}>{}", old.written(), new.written())), " "),
                expected
            );
        }
    }

    #[test]
    fn an_entry_keeps_every_spelling_until_one_is_an_entry_again() {
        let (words, mut corrections) = (list("chein,chine,chien"), Corrections::default());
        corrections.add(&words[0], &words[1]);
        corrections.add(&words[1], &words[2]);
        assert_eq!(corrections.keys_of(words[2].entry_key()).count(), 3);
        corrections.fit_to(&words[1..]);
        assert!(corrections.keys_of(words[2].entry_key()).eq([2, 0].map(|at| words[at].entry_key())));
    }
}
