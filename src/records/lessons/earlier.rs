//! Format 3 reviewed words from its history, so some that it taught are in no list.

use std::collections::{BTreeMap, HashSet};

use crate::games::Deal;
use crate::phrases::Phrase;
use crate::phrases::packs::{self, PackName};
use crate::records::corrections::Revision;
use crate::records::kept::Pack;
use crate::records::{Record, Source};

const EARLIER_WORDS: &str = "earlier-words";

/// Finds a list for every word of these lessons, and returns the names of the lists that it changed. A word that
/// was corrected in the list that it came from becomes that entry. The others go into [`EARLIER_WORDS`].
pub fn adopt(lessons: &[Record], lists: &mut BTreeMap<PackName, Pack>) -> Vec<PackName> {
    let bundled = packs::bundled_names().flat_map(|name| packs::bundled(&name)).flatten();
    let own = lists
        .values()
        .flat_map(|list| list.phrases.iter().flat_map(|it| list.corrections.keys_of(it.entry_key())));
    let mut listed: HashSet<u64> = bundled.map(|phrase| phrase.entry_key()).chain(own).collect();
    let (mut changed, mut orphans) = (Vec::new(), Vec::new());
    for record in lessons {
        let Deal::Lesson(cards) = &record.deal else { continue };
        let dealt: Vec<Phrase> = cards.iter().map(|card| card.word.clone()).collect();
        if dealt.iter().all(|word| listed.contains(&word.entry_key())) {
            continue;
        }
        for name in lists_of(&record.setup.phrases) {
            let Some(Pack { phrases, corrections, .. }) = lists.get_mut(&name) else { continue };
            for (old, new) in Revision::between(&dealt, phrases).corrected {
                if listed.insert(old.entry_key()) {
                    corrections.add(old, new);
                    changed.push(name.clone());
                }
            }
        }
        orphans.extend(dealt.into_iter().filter(|word| listed.insert(word.entry_key())));
    }
    if let Some(name) = PackName::new(EARLIER_WORDS).filter(|_| !orphans.is_empty()) {
        lists.entry(name.clone()).or_default().phrases.extend(orphans);
        changed.push(name);
    }
    changed.sort();
    changed.dedup();
    changed
}

/// A file may have been added under its own name.
fn lists_of(source: &Source) -> Vec<PackName> {
    match source {
        Source::Packs(names) => names.clone(),
        Source::File(file) => file.list_name().into_iter().collect(),
        Source::AllBundled | Source::Host(_) | Source::Hardest(_) => Vec::new(),
    }
}
