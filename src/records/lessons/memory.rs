//! What a class or a person knows. The marks come from their lessons, and the words from the lists as they are now.

use std::collections::HashMap;

use jiff::civil::Date;

use super::{Learner, PastLesson, WordMemory};
use crate::games::teaching::Grasp;
use crate::phrases::Phrase;
use crate::phrases::packs::PackName;
use crate::records::kept::Pack;

/// What has become of the words that some lessons asked. Everything goes by [`Phrase::entry_key`].
#[derive(Default)]
pub struct Entries {
    /// For each word as it was asked, the entries that it is now. Lists can differ, if only one was corrected.
    now: HashMap<u64, Vec<u64>>,
    listed: HashMap<u64, (Phrase, Vec<PackName>)>,
}

impl Entries {
    pub fn asked_in(lessons: &[PastLesson]) -> Self {
        let words = lessons.iter().flat_map(|lesson| &lesson.taught.words);
        Self {
            now: words.map(|(phrase, _)| (phrase.entry_key(), Vec::new())).collect(),
            listed: HashMap::new(),
        }
    }

    pub fn look_in(&mut self, name: &PackName, list: &Pack) {
        for phrase in &list.phrases {
            let key = phrase.entry_key();
            let mut is_taught = false;
            for asked in list.corrections.keys_of(key) {
                let Some(now) = self.now.get_mut(&asked) else { continue };
                is_taught = true;
                if !now.contains(&key) {
                    now.push(key);
                }
            }
            if is_taught {
                self.listed.entry(key).or_insert_with(|| (phrase.clone(), Vec::new())).1.push(name.clone());
            }
        }
    }

    /// A word that no list has any more stays as it was asked.
    fn keys_now(&self, asked: &Phrase) -> Vec<u64> {
        let now = self.now.get(&asked.entry_key()).filter(|now| !now.is_empty());
        now.cloned().unwrap_or_else(|| vec![asked.entry_key()])
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    /// Those that a list still has, the hardest first.
    pub words: Vec<WordMemory>,
    pub deleted: Vec<WordMemory>,
    /// In the order of the history, and then the unfinished ones.
    pub lessons: Vec<PastLesson>,
    /// Those whose day has come: the forgotten ones in that order, and then those that have waited longest.
    pub due: Vec<Phrase>,
}

impl Memory {
    /// Those who have no memory of their own share the one under `None`.
    pub fn of_each(lessons: Vec<PastLesson>, entries: &Entries, today: Date) -> Vec<(Option<Learner>, Self)> {
        let (mut learners, mut places) = (Vec::<(_, Vec<_>)>::new(), HashMap::new());
        for lesson in lessons.into_iter().filter(|it| !it.taught.is_a_replay && !it.taught.words.is_empty()) {
            let learner = lesson.taught.learner();
            let place = *places.entry(learner.clone()).or_insert_with(|| {
                learners.push((learner, Vec::new()));
                learners.len() - 1
            });
            learners[place].1.push(lesson);
        }
        learners.into_iter().map(|(learner, own)| (learner, Self::of(own, entries, today))).collect()
    }

    fn of(lessons: Vec<PastLesson>, entries: &Entries, today: Date) -> Self {
        let (mut marks, mut places) = (Vec::<(u64, &Phrase, Vec<(Date, Grasp)>)>::new(), HashMap::new());
        for lesson in &lessons {
            for (phrase, day, grasp) in lesson.askings() {
                for key in entries.keys_now(phrase) {
                    let place = *places.entry(key).or_insert_with(|| {
                        marks.push((key, phrase, Vec::new()));
                        marks.len() - 1
                    });
                    // The order of the history is trusted over a clock, but a lesson that was left is filed late.
                    let (askings, was_left) =
                        (&mut marks[place].2, !lesson.is_finished() || day < lesson.date);
                    let later =
                        askings.iter().position(|&(other, _)| was_left && day < other && other <= today);
                    askings.insert(later.unwrap_or(askings.len()), (day, grasp));
                }
            }
        }
        let word = |(key, asked, askings): (u64, &Phrase, _)| {
            let (phrase, lists) = entries.listed.get(&key).cloned().unwrap_or((asked.clone(), Vec::new()));
            WordMemory::new(phrase, lists, askings, today)
        };
        let (deleted, mut words): (Vec<_>, Vec<_>) =
            marks.into_iter().map(word).partition(|it| it.lists.is_empty());
        words.sort_by_cached_key(WordMemory::hardness);
        let mut due: Vec<&WordMemory> = words.iter().filter(|word| word.due <= today).collect();
        due.sort_by_key(|word| (!word.is_forgotten()).then_some(word.due));
        let due = due.into_iter().map(|word| word.phrase.clone()).collect();
        Self { words, deleted, lessons, due }
    }

    pub fn next_due(&self) -> Option<Date> {
        self.words.iter().map(|word| word.due).min()
    }
}
