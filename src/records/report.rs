//! Which words were hard: those that were missed, and then those that drew the most wrong letters.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::civil::Date;

use super::Record;
use super::lessons::{Memory, Taught};
use crate::games::board::BoardEvent;
use crate::games::teaching::Grasp;
use crate::games::{Game, Move, Order, Phrases, Seat, What};
use crate::phrases::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub phrase: Phrase,
    /// The boards and lessons that people played with it, and their wrong letters on all of them.
    pub plays: usize,
    pub misses: usize,
    /// The boards that nobody solved.
    pub unsolved: usize,
    /// How it went each time that it was taught, oldest first.
    pub askings: Vec<Grasp>,
    /// The first day on which anyone is to review it.
    pub due: Option<Date>,
}

impl Word {
    /// How it last went. A board that was never solved counts as missed.
    pub fn grasp(&self) -> Option<Grasp> {
        self.askings.last().copied().or((self.unsolved > 0).then_some(Grasp::Missed))
    }

    pub fn was_hard(&self) -> bool {
        self.misses > 0 || self.grasp() > Some(Grasp::Known)
    }

    fn ask(&mut self, grasps: impl IntoIterator<Item = Grasp>) {
        for grasp in grasps {
            self.plays += 1;
            self.askings.push(grasp);
        }
    }

    pub fn known(&self) -> usize {
        self.askings.iter().filter(|&&grasp| grasp == Grasp::Known).count()
    }

    /// The plays in which those who were asked for it did not get it.
    pub fn missed(&self) -> usize {
        self.unsolved + self.askings.iter().filter(|&&grasp| grasp >= Grasp::Stolen).count()
    }
}

#[derive(Default)]
pub struct Report {
    words: Vec<Word>,
    places: HashMap<u64, usize>,
}

impl Report {
    pub fn of(record: &Record) -> Vec<Word> {
        let mut report = Self::default();
        let taught = record.replay().and_then(|game| Taught::of(record, &game));
        for (phrase, grasp) in taught.into_iter().flat_map(|taught| taught.words) {
            report.word(phrase).ask([grasp]);
        }
        report.count(record);
        report.hardest_first()
    }

    fn word(&mut self, phrase: Phrase) -> &mut Word {
        let place = *self.places.entry(phrase.entry_key()).or_insert_with(|| {
            self.words.push(Word {
                phrase,
                plays: 0,
                misses: 0,
                unsolved: 0,
                askings: Vec::new(),
                due: None,
            });
            self.words.len() - 1
        });
        &mut self.words[place]
    }

    /// A word that was deleted keeps its figures, and is never due.
    pub fn count_lessons(&mut self, memory: &Memory) {
        for taught in memory.words.iter().chain(&memory.deleted) {
            let word = self.word(taught.phrase.clone());
            word.ask(taught.askings.iter().map(|&(_, grasp)| grasp));
            word.due = word.due.into_iter().chain((!taught.lists.is_empty()).then_some(taught.due)).min();
        }
    }

    /// Its boards. A game that picks its own phrases bends them to its twists, so it is left out.
    pub fn count(&mut self, record: &Record) {
        let has_people = record.setup.players.iter().any(|player| player.computer.is_none());
        if has_people && matches!(record.setup.game.info().phrases, Phrases::None | Phrases::Boards { .. }) {
            self.count_boards(record);
        }
    }

    fn count_boards(&mut self, record: &Record) {
        let players = record.players();
        let is_a_person = |seat: Seat| players.get(seat.0).is_some_and(|player| player.computer.is_none());
        let which_board = |game: &Game| (game.series().rounds().place(), game.phrases().len());
        let mut last_counted = None;
        for (mv, (game, events)) in record.kept_moves().into_iter().zip(record.steps()) {
            let Some(phrase) = game.phrases().pop() else { continue };
            let by_a_person =
                events.first().and_then(|event| event.seat).is_some_and(is_a_person) && mv.is_a_play();
            let happened = |is_it: fn(&BoardEvent) -> bool| {
                events.iter().any(|event| matches!(&event.what, What::Board(event) if is_it(event)))
            };
            let is_new = last_counted != Some(which_board(&game));
            // A board that the host ended before anyone had moved was never played.
            let is_unsolved = happened(|event| matches!(event, BoardEvent::Unsolved { .. }))
                && !(is_new && *mv == Move::Host(Order::End));
            if by_a_person || is_unsolved {
                last_counted = Some(which_board(&game));
                let is_a_miss = happened(|event| {
                    matches!(event, BoardEvent::Called { tiles: 0, .. } | BoardEvent::Bought { tiles: 0, .. })
                });
                let word = self.word(phrase);
                word.plays += usize::from(is_new);
                word.misses += usize::from(by_a_person && is_a_miss);
                word.unsolved += usize::from(is_unsolved);
            }
        }
    }

    /// Among words that went alike, by the wrong letters of an average play.
    pub fn hardest_first(mut self) -> Vec<Word> {
        self.words.sort_by_cached_key(|word| (Reverse(word.askings.len() - word.known()), word.due));
        self.words.sort_by(|a, b| {
            let went = |word: &Word| Reverse(word.grasp().unwrap_or(Grasp::Known));
            went(a)
                .cmp(&went(b))
                .then((b.misses * a.plays).cmp(&(a.misses * b.plays)))
                .then(b.misses.cmp(&a.misses))
        });
        self.words
    }
}

/// The words that weren't known, and those of the harder half that had a wrong letter.
pub fn hardest(words: &[Word]) -> Vec<Phrase> {
    let is_wanted = |(at, word): &(usize, &Word)| {
        word.was_hard() && (*at < words.len().div_ceil(2) || word.grasp().is_some())
    };
    words.iter().enumerate().filter(is_wanted).map(|(_, word)| word.phrase.clone()).collect()
}
