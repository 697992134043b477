//! What a new version of a list changed.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::games::Name;
use crate::phrases::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turnover {
    /// How many entries the list had, and has.
    pub before: usize,
    pub after: usize,
    pub came: usize,
    pub went: usize,
    /// Those that stayed, with another clue or spelling.
    pub changed: usize,
}

impl Turnover {
    pub fn of_names(old: &[Name], new: &[Name]) -> Self {
        Self::between(old, new, Name::key)
    }

    /// `corrected` has the entries that stayed under another word or clue, as they were and as they are.
    pub fn of_phrases(old: &[Phrase], new: &[Phrase], corrected: &[(&Phrase, &Phrase)]) -> Self {
        // A word that is there twice goes by its clue too.
        let twice = |list: &[Phrase]| {
            let mut seen = HashSet::new();
            list.iter().map(Phrase::fingerprint).filter(|&word| !seen.insert(word)).collect::<HashSet<_>>()
        };
        let homonyms = &twice(old) | &twice(new);
        let turnover = Self::between(old, new, |phrase| {
            if homonyms.contains(&phrase.fingerprint()) { phrase.entry_key() } else { phrase.fingerprint() }
        });
        let respelt = corrected
            .iter()
            .filter(|(old, new)| old.text() != new.text())
            .count()
            .min(turnover.came)
            .min(turnover.went);
        Self {
            came: turnover.came - respelt,
            went: turnover.went - respelt,
            changed: turnover.changed + respelt,
            ..turnover
        }
    }

    fn between<T: PartialEq, Key: Eq + Hash>(old: &[T], new: &[T], key: impl Fn(&T) -> Key) -> Self {
        let mut unmatched: HashMap<Key, &T> = old.iter().map(|entry| (key(entry), entry)).collect();
        let mut turnover = Self { before: old.len(), after: new.len(), ..Self::default() };
        for entry in new {
            match unmatched.remove(&key(entry)) {
                Some(earlier) => turnover.changed += usize::from(earlier != entry),
                None => turnover.came += 1,
            }
        }
        Self { went: unmatched.len(), ..turnover }
    }

    pub fn is_new(self) -> bool {
        self.before == 0
    }

    /// Whether there was a list, and it had other entries. Another order does not count.
    pub fn replaces(self) -> bool {
        !self.is_new() && self.came + self.went + self.changed > 0
    }
}
