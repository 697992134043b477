//! What the other entries of a list mean for judging an answer.

use std::collections::HashMap;

use super::answer::Kin;
use super::{Letter, Phrase};

/// A clue that more words share is a category, such as "an animal", and fits none of them well.
const MOST_SYNONYMS: usize = 6;
const MOST_LOOKALIKES: usize = 12;

/// The phrases that were dealt from `list`, each with its kin there. One that has none keeps those that it has.
pub fn with_their_kin(dealt: &[Phrase], list: &[Phrase]) -> Vec<Phrase> {
    if dealt.is_empty() {
        return Vec::new();
    }
    let by_clue = alike(dealt, list, MOST_SYNONYMS, |phrase| Some(phrase.clue()?.to_lowercase()));
    let has_accents = list.iter().any(|phrase| !phrase.tiles().is_ascii());
    let by_letters = alike(dealt, list, MOST_LOOKALIKES, |phrase| {
        has_accents.then(|| Letter::bare_spelling(phrase.tiles()))
    });
    let with_kin = |(phrase, (synonyms, lookalikes)): (&Phrase, (Vec<&Phrase>, Vec<&Phrase>))| {
        let kin = Kin {
            synonyms: synonyms.into_iter().flat_map(Phrase::forms).map(String::from).collect(),
            lookalikes: lookalikes.into_iter().map(|other| other.tiles().into()).collect(),
        };
        if kin == Kin::default() { phrase.clone() } else { phrase.clone().with_kin(kin) }
    };
    dealt.iter().zip(by_clue.into_iter().zip(by_letters)).map(with_kin).collect()
}

/// For each that was dealt, the other words of the list that have its key. There are none if over `most` have it.
fn alike<'a>(
    dealt: &[Phrase],
    list: &'a [Phrase],
    most: usize,
    key: impl Fn(&Phrase) -> Option<String>,
) -> Vec<Vec<&'a Phrase>> {
    let mut groups: HashMap<String, Vec<&Phrase>> =
        dealt.iter().filter_map(&key).map(|key| (key, Vec::new())).collect();
    for phrase in list {
        if let Some(group) = key(phrase).and_then(|key| groups.get_mut(&key)) {
            group.push(phrase);
        }
    }
    let others = |phrase: &Phrase| {
        let group = key(phrase).and_then(|key| groups.get(&key)).filter(|group| group.len() <= most);
        group.into_iter().flatten().copied().filter(|other| other.tiles() != phrase.tiles()).collect()
    };
    dealt.iter().map(others).collect()
}
