//! Which words a lesson asks.

use std::collections::HashMap;

use super::Memory;
use crate::games::plan::WordOrder;
use crate::games::teaching::{BUNDLED_WORDS, MOST_WORDS, REVIEW_WORDS, WARM_UP_WORDS, WordChoice};
use crate::games::{GameCode, dealing};
use crate::phrases::Phrase;
use crate::records::Setup;

/// Without those of a warm-up.
pub fn most_words(setup: &Setup) -> usize {
    let teaching = &setup.choices.teaching;
    teaching.most_words.unwrap_or(match teaching.words {
        WordChoice::Review => REVIEW_WORDS,
        _ if setup.phrases.is_partly_bundled() => BUNDLED_WORDS,
        _ => MOST_WORDS,
    })
}

/// In the order in which they are asked.
pub fn words(setup: &Setup, code: &GameCode, list: &[Phrase], memory: &Memory) -> Vec<Phrase> {
    let (choice, most) = (setup.choices.teaching.words, most_words(setup));
    if choice == WordChoice::Review {
        return memory.due.iter().take(most).cloned().collect();
    }
    let is_too_long = list.len() > most && !setup.phrases.is_partly_bundled();
    let rest = if is_too_long { &least_asked(list, memory) } else { list };
    let size = rest.len().min(most);
    let words = match setup.plan.order {
        WordOrder::InOrder => rest[..size].to_vec(),
        WordOrder::Shuffled => dealing::draw_phrases(code, size, rest).unwrap_or_default(),
    };
    if choice != WordChoice::WarmUp {
        return words;
    }
    let is_another = |due: &&Phrase| words.iter().all(|word| word.entry_key() != due.entry_key());
    memory.due.iter().filter(is_another).take(WARM_UP_WORDS).chain(&words).cloned().collect()
}

/// So that a long list goes on where it stopped, and starts again only after its last word.
fn least_asked(list: &[Phrase], memory: &Memory) -> Vec<Phrase> {
    let asked: HashMap<u64, usize> =
        memory.words.iter().map(|word| (word.phrase.entry_key(), word.askings.len())).collect();
    let times = |phrase: &Phrase| asked.get(&phrase.entry_key()).copied().unwrap_or(0);
    let fewest = list.iter().map(times).min();
    list.iter().filter(|phrase| Some(times(phrase)) == fewest).cloned().collect()
}
