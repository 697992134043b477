//! What is stored of teaching: the lessons in the history and the saves, and the lists that their words are in.

use std::collections::HashSet;

use serde::de::IgnoredAny;

use super::entry::Entry;
use super::packs::Version;
use super::{Folder, Store, StoreError};
use crate::phrases::packs::PackName;
use crate::records::kept::Pack;
use crate::records::lessons::{Entries, Learner, Memory, PastLesson, Taught};
use crate::records::{GameId, Outcome, Record, Turnover};

/// Every lesson's line in the history has this, so the others need not be parsed.
pub(super) const OF_A_LESSON: &str = "\"taught\"";

impl Folder<'_> {
    /// The finished ones, and then those that were left.
    fn lessons(&mut self) -> Result<Vec<PastLesson>, StoreError> {
        let (ledger, saves) = self.count_finished_saves();
        ledger.whole()?;
        let finished = |entry| {
            let Entry::Game { outcome: Outcome { id, date, players, taught, .. }, .. } = entry else {
                return None;
            };
            Some(PastLesson { id, date, taught: *taught?, standings: players })
        };
        let unfinished = |save: &Record| {
            let taught = Taught::of(save, &save.replay()?)?;
            let date = taught.last_day().unwrap_or_else(|| self.saved_on(&save.id));
            Some(PastLesson { id: save.id.clone(), date, taught, standings: Vec::new() })
        };
        let history = self.history::<IgnoredAny>().containing(OF_A_LESSON)?;
        let lessons =
            history.into_iter().filter_map(finished).chain(saves.iter().rev().filter_map(unfinished));
        let mut seen = HashSet::new();
        Ok(lessons.filter(|lesson| seen.insert(lesson.id.clone())).collect())
    }

    /// The list that has just these words, or the one of that name that they correct, or else a name that is free.
    fn list_for(&mut self, name: &PackName, file: &Pack) -> Result<(PackName, Pack), StoreError> {
        let own = self.pack_names(Version::Present)?;
        let namesakes = name.numbered().filter(|name| !name.is_bundled()).take(own.len() + 1);
        let (taken, free): (Vec<_>, Vec<_>) = namesakes.partition(|name| own.contains(name));
        let mut corrected = None;
        for name in taken.iter().chain(own.iter().filter(|name| !taken.contains(name))) {
            let list = self.pack_to_change(name, Version::Present)?;
            if list.phrases == file.phrases {
                return Ok((name.clone(), list));
            }
            if corrected.is_none() && taken.contains(name) && list.is_corrected_by(file) {
                corrected = Some((name.clone(), list));
            }
        }
        Ok(corrected.unwrap_or_else(|| (free.into_iter().next().unwrap_or(name.clone()), Pack::default())))
    }
}

impl Store {
    /// What came of the lessons that are wanted, for each class or person that had any.
    pub fn memories(
        &mut self,
        is_wanted: impl Fn(&Taught) -> bool,
    ) -> Result<Vec<(Option<Learner>, Memory)>, StoreError> {
        let mut lessons = self.read(|folder| folder.lessons())?;
        lessons.retain(|lesson| is_wanted(&lesson.taught));
        let mut entries = Entries::asked_in(&lessons);
        if !lessons.is_empty() {
            for name in self.pack_names()? {
                entries.look_in(&name, &self.whole_pack(&name)?);
            }
        }
        Ok(Memory::of_each(lessons, &entries, self.today()))
    }

    pub fn memory_of(&mut self, learner: Learner) -> Result<Memory, StoreError> {
        let mut own = self.memories(|taught| taught.learner().as_ref() == Some(&learner))?;
        Ok(own.pop().map(|(_, memory)| memory).unwrap_or_default())
    }

    /// Keeps a file that is being taught. It never takes the place of another list that has its name.
    pub fn keep_file(&mut self, name: &PackName, file: Pack) -> Result<(PackName, Turnover), StoreError> {
        self.adopt_earlier_words();
        let mut folder = self.lock_for_writing()?;
        let (name, list) = folder.list_for(name, &file)?;
        if list.phrases == file.phrases {
            return Ok((name, Turnover::of_phrases(&list.phrases, &file.phrases, &[])));
        }
        let new = Pack { workbook: list.workbook, ..file };
        folder.change_together(|folder| folder.stage_pack(&name, new)).map(|turnover| (name, turnover))
    }

    /// For good. A lesson is on no leaderboard, so nothing else has to change.
    pub fn delete_lesson(&mut self, id: &GameId) -> Result<(), StoreError> {
        let mut folder = self.lock_for_writing()?;
        // A damaged line must be set aside before the file is written without it.
        let mut ledger = folder.recount();
        ledger.whole()?;
        if ledger.is_provisional {
            return Err(StoreError::Uncounted);
        }
        if !folder.is_in_history(id)? {
            return Err(StoreError::Gone);
        }
        folder.history::<IgnoredAny>().retain(|entry| entry.id() != id)?;
        // Otherwise the history would seem to have lost a game.
        ledger.forget(id);
        folder.write_ledger(&ledger);
        Ok(())
    }
}
