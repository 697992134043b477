//! Which words were hard, by their wrong letters.

use std::collections::HashMap;

use super::Record;
use crate::games::What;
use crate::games::board::BoardEvent;
use crate::phrases::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub phrase: Phrase,
    /// The boards on which a letter was called, and the wrong letters on all of them.
    pub plays: usize,
    pub misses: usize,
}

#[derive(Default)]
pub struct Report {
    words: Vec<Word>,
    places: HashMap<u64, usize>,
}

impl Report {
    pub fn of(record: &Record) -> Vec<Word> {
        let mut report = Self::default();
        report.count(record);
        report.hardest_first()
    }

    pub fn count(&mut self, record: &Record) {
        for (game, events) in record.steps() {
            let (
                Some(&What::Board(BoardEvent::Called { tiles, .. } | BoardEvent::Bought { tiles, .. })),
                Some(board),
            ) = (events.first().map(|event| &event.what), game.view().board())
            else {
                continue;
            };
            let Some(phrase) = game.phrases().pop() else { continue };
            let place = *self.places.entry(phrase.fingerprint()).or_insert_with(|| {
                self.words.push(Word { phrase, plays: 0, misses: 0 });
                self.words.len() - 1
            });
            self.words[place].plays += usize::from(board.calls.len() == 1);
            self.words[place].misses += usize::from(tiles == 0);
        }
    }

    /// By the wrong letters of an average play.
    pub fn hardest_first(mut self) -> Vec<Word> {
        self.words
            .sort_by(|a, b| (b.misses * a.plays).cmp(&(a.misses * b.plays)).then(b.misses.cmp(&a.misses)));
        self.words
    }
}

/// The harder half of `words`, of those that had a wrong letter at all.
pub fn hardest(words: &[Word]) -> Vec<Phrase> {
    let harder_half = words.iter().take(words.len().div_ceil(2));
    harder_half.filter(|word| word.misses > 0).map(|word| word.phrase.clone()).collect()
}
