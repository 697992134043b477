//! What the other entries of a list mean for judging an answer.

use std::collections::HashMap;

use super::answer::Kin;
use super::{Letter, Phrase};

/// A clue that more words share is a category, such as "an animal", and fits none of them well.
const MOST_SYNONYMS: usize = 6;
const MOST_LOOKALIKES: usize = 12;

/// A list, in which the kin of an entry are quick to find.
pub struct Relations<'a> {
    by_clue: HashMap<String, Vec<&'a Phrase>>,
    by_letters: HashMap<Vec<Letter>, Vec<&'a Phrase>>,
}

impl<'a> Relations<'a> {
    pub fn among(list: &'a [Phrase]) -> Self {
        let mut relations = Self { by_clue: HashMap::new(), by_letters: HashMap::new() };
        let has_accents = list.iter().any(|phrase| !phrase.tiles().is_ascii());
        for phrase in list {
            if let Some(clue) = phrase.clue() {
                relations.by_clue.entry(clue.to_lowercase()).or_default().push(phrase);
            }
            if has_accents {
                relations.by_letters.entry(plain_letters(phrase)).or_default().push(phrase);
            }
        }
        relations
    }

    /// A phrase that has no kin here keeps those of the list that it came from.
    pub fn told_to(&self, phrase: &Phrase) -> Phrase {
        let others = |group: Option<&Vec<&'a Phrase>>, most| {
            let group = group.filter(|group| group.len() <= most).cloned().unwrap_or_default();
            group.into_iter().filter(|other| other.tiles() != phrase.tiles())
        };
        let with_its_clue = phrase.clue().and_then(|clue| self.by_clue.get(&clue.to_lowercase()));
        let with_its_letters =
            if self.by_letters.is_empty() { None } else { self.by_letters.get(&plain_letters(phrase)) };
        let kin = Kin {
            synonyms: others(with_its_clue, MOST_SYNONYMS)
                .flat_map(Phrase::forms)
                .map(String::from)
                .collect(),
            lookalikes: others(with_its_letters, MOST_LOOKALIKES).map(|other| other.tiles().into()).collect(),
        };
        if kin == Kin::default() { phrase.clone() } else { phrase.clone().with_kin(kin) }
    }
}

fn plain_letters(phrase: &Phrase) -> Vec<Letter> {
    phrase.tiles().chars().filter_map(|c| phrase.language().letter(c)).map(Letter::without_dots).collect()
}
