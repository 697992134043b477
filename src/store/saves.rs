//! `saves/ID.jsonl`: a game in progress, one move on each line.
//!
//! A game is counted exactly once because of the order of its ending: the last move goes into the
//! save, the game into the history, and only then is the save removed. Whoever finds a finished
//! save completes whichever of those steps are missing.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::SystemTime;

use jiff::civil::Date;

use super::entry::Entry;
use super::folder::DAMAGED;
use super::journal::{Health, Journal};
use super::lock::Lock;
use super::notices::Kept;
use super::open_save::{self, OpenSave, SaveLine};
use super::scores::Ledger;
use super::{Folder, Store, StoreError, disk};
use crate::records::archive::PastGame;
use crate::records::{GameId, Outcome, Record, SavedGame, first_try};

impl Folder<'_> {
    pub(super) fn save(&self, id: &GameId) -> Journal<SaveLine> {
        open_save::journal(self.folder, id)
    }

    pub(super) fn save_ids(&self) -> Result<Vec<GameId>, StoreError> {
        Ok(self.stems_in("saves")?.into_iter().filter_map(|stem| GameId::try_from(stem).ok()).collect())
    }

    pub(super) fn is_open_elsewhere(&self, id: &GameId) -> bool {
        let path = open_save::lock_path(self.folder, id);
        path.exists() && matches!(Lock::try_take(&path), Ok(None))
    }

    /// When the last move was saved.
    fn saved_at(&self, id: &GameId) -> Option<SystemTime> {
        self.save(id).path.metadata().and_then(|file| file.modified()).ok()
    }

    pub(super) fn saved_on(&self, id: &GameId) -> Date {
        let time = self.saved_at(id).and_then(|time| jiff::ZonedDateTime::try_from(time).ok());
        time.map_or_else(self.today, |time| time.date())
    }

    /// Counts any save that is finished. Gives the ledger, and the saves that can be continued,
    /// the latest first.
    pub(super) fn count_finished_saves(&mut self) -> (Ledger, Vec<Record>) {
        let mut ledger = self.ledger();
        let mut ids = self.unless_unread(self.save_ids(), &mut ledger).unwrap_or_default();
        ids.retain(|id| !self.is_open_elsewhere(id));
        // Leftovers go first, before new counts push their ids off the ledger's short list.
        let (counted, mut uncounted): (Vec<GameId>, Vec<GameId>) =
            ids.into_iter().partition(|id| ledger.has_counted(id));
        for id in &counted {
            self.clear_save(id);
        }
        uncounted.sort_by_cached_key(|id| Reverse(self.saved_at(id)));

        let mut saves = Vec::new();
        for id in uncounted.iter().rev() {
            let read = self.read_save(id);
            let Some(mut record) = self.unless_unread(read, &mut ledger).flatten() else { continue };
            first_try::spoil_if_shown(&mut record, &ledger.scores.streaks);
            let Some(outcome) = Outcome::of(&record, || self.saved_on(id)) else {
                // A game that still has its lock file was killed before it could be let go of.
                if open_save::lock_path(self.folder, id).exists() && !record.is_worth_saving() {
                    self.clear_save(id);
                } else {
                    saves.push(record);
                }
                continue;
            };
            let mut game = PastGame { outcome, record };
            if !self.finish(&mut ledger, &mut game, false) {
                ledger.scores.count(&game.outcome);
                ledger.is_provisional = true;
            }
        }
        saves.reverse();
        (ledger, saves)
    }

    fn unless_unread<T>(&mut self, read: Result<T, StoreError>, ledger: &mut Ledger) -> Option<T> {
        if let Err(error) = &read {
            ledger.unread = Some(error.clone());
        }
        self.notices.read(read)
    }

    /// Counts a game, and then removes its save. Returns whether the game is in the history now. Unless it
    /// `is_new`, it may come from a save that was restored after the game had been finished.
    pub fn finish(&mut self, ledger: &mut Ledger, game: &mut PastGame, is_new: bool) -> bool {
        let id = &game.record.id.clone();
        if ledger.has_counted(id) {
            self.clear_save(id);
            return true;
        }
        let is_counted =
            self.bring_up_to_date(game, ledger).and_then(|()| Ok(!is_new && self.is_in_history(id)?));
        let Some(is_counted) = self.unless_unread(is_counted, ledger) else { return false };
        if is_counted {
            self.notices.add("A saved game had been finished before, so it does not count again.".into());
        } else {
            let PastGame { outcome, record } = &*game;
            let (history, entry) = (self.history(), Entry::Game { outcome: outcome.clone(), record });
            let Some(()) = self.write(Kept::FinishedGame, || history.append(entry)) else { return false };
            if let Some(name) = ledger.scores.second_try_by(outcome) {
                self.notices.add(format!(
                    "{name} had a first try that day already, so this game is only in the history."
                ));
            }
            ledger.count(outcome);
            self.write_ledger(ledger);
        }
        self.clear_save(id);
        true
    }

    /// While a game was open, another window may have changed a name or shown its answers.
    fn bring_up_to_date(&mut self, game: &mut PastGame, ledger: &Ledger) -> Result<(), StoreError> {
        let is_renamed = self.catch_up_on_names(&mut game.record)?;
        let is_spoilt = first_try::spoil_if_shown(&mut game.record, &ledger.scores.streaks);
        if is_spoilt {
            self.tell_of_shown_answers();
        }
        if (is_renamed || is_spoilt)
            && let Some(outcome) = Outcome::of(&game.record, || game.outcome.date)
        {
            game.outcome = outcome;
        }
        Ok(())
    }

    pub(super) fn saved_game(&self, record: Record) -> Option<SavedGame> {
        let date = self.saved_on(&record.id);
        SavedGame::new(record, date)
    }

    /// As far as the first move that is lost.
    fn parse_save(&self, id: &GameId) -> Result<(Option<Record>, Health), StoreError> {
        let (mut record, mut is_whole) = (None::<Record>, true);
        let is_its_start = |start: &Record| start.id == *id && start.opening().is_some();
        let health = self.latest(&self.save(id)).scan(|line| match (line, &mut record) {
            (SaveLine::Start(start), None) if is_its_start(&start) => record = Some(*start),
            (SaveLine::Move(at, mv), Some(record)) if at == record.moves.len() => record.moves.push(mv),
            _ => is_whole = false,
        })?;
        Ok((record, if is_whole { health } else { Health::Damaged }))
    }

    /// It changes nothing, so the game may be open in another window.
    pub(super) fn peek_at_save(&self, id: &GameId) -> Result<Option<Record>, StoreError> {
        let Some(mut record) = self.parse_save(id)?.0 else { return Ok(None) };
        self.catch_up_on_names(&mut record)?;
        Ok(Some(record))
    }

    /// A damaged save keeps its moves up to the first that is lost or against the rules.
    fn read_save(&mut self, id: &GameId) -> Result<Option<Record>, StoreError> {
        let (journal, (record, health)) = (self.save(id), self.parse_save(id)?);
        if health == Health::Missing {
            return Ok(None);
        }
        let Some(mut record) = record else {
            let remove = || disk::remove(&journal.path).map_err(StoreError::io(&journal.path));
            let _ = self.repair(&journal.path, DAMAGED, "That saved game could not be recovered", remove);
            return Ok(None);
        };
        let legal = record.legal_moves();
        if health == Health::Damaged || legal < record.moves.len() {
            record.moves.edit(|moves| moves.truncate(legal));
            let mend = || journal.replace([SaveLine::Start(record.clone().into())]);
            let result = "The saved game was recovered up to its last readable move";
            let _ = self.repair(&journal.path, DAMAGED, result, mend);
        }
        if self.catch_up_on_names(&mut record)? {
            let (start, names) = (SaveLine::Start(record.clone().into()), self.waiting_names(id));
            self.write(Kept::Convenience, || journal.replace([start]).and_then(|()| names.remove()));
        }
        Ok(Some(record))
    }

    pub(super) fn begin(&mut self, mut record: Record) -> Result<OpenSave, StoreError> {
        match self.check_first_try(&mut record)? {
            Some(under_way) => self.resume(&under_way),
            None => Ok(self.hold(record, true)),
        }
    }

    pub(super) fn resume(&mut self, id: &GameId) -> Result<OpenSave, StoreError> {
        if self.is_open_elsewhere(id) {
            return Err(StoreError::OpenElsewhere);
        }
        // A staged save would later take the place of the one that is played on.
        self.settled()?;
        let (ledger, saves) = self.count_finished_saves();
        let Some(record) = saves.into_iter().find(|save| save.id == *id) else {
            return ledger.whole().and(Err(StoreError::Gone));
        };
        if first_try::is_practice_of_shown_answers(&record, &ledger.scores.streaks) {
            self.tell_of_shown_answers();
        }
        Ok(self.hold(record, false))
    }

    fn hold(&mut self, record: Record, is_new: bool) -> OpenSave {
        self.count_shown_answers(&record);
        let mut open = OpenSave::new(self.folder, record, is_new);
        self.notices.wrote(Kept::Moves, open.make_whole());
        open
    }

    pub(super) fn release(&mut self, mut open: OpenSave) {
        let id = open.record.id.clone();
        if open.is_new && !open.record.is_worth_saving() {
            drop(open);
            return self.clear_save(&id);
        }
        self.notices.wrote(Kept::Moves, open.make_whole());
        open.sync();
        drop(open);
        if self.writable().is_ok() {
            let _ = disk::remove(&open_save::lock_path(self.folder, &id));
            // Reading makes the changes of name that have waited for this. If it fails, the next one does.
            if self.waiting_names(&id).path.exists() {
                let _ = self.read_save(&id);
            }
        }
    }

    fn remove_save(&self, id: &GameId) -> Result<(), StoreError> {
        self.writable()?;
        let _ = disk::remove(&open_save::lock_path(self.folder, id));
        let remove = |path: PathBuf| disk::remove(&path).map_err(StoreError::io(&path));
        remove(self.waiting_names(id).path).and_then(|()| remove(self.save(id).path))
    }

    /// For a save that was counted or has no move. If this fails, it is removed another time.
    fn clear_save(&self, id: &GameId) {
        let _ = self.remove_save(id);
    }
}

impl Store {
    pub fn discard(&mut self, id: &GameId) -> Result<(), StoreError> {
        let mut folder = self.lock()?;
        folder.writable()?;
        if folder.is_open_elsewhere(id) {
            return Err(StoreError::OpenElsewhere);
        }
        let (ledger, saves) = folder.count_finished_saves();
        if saves.iter().all(|save| save.id != *id) {
            ledger.whole()?;
        }
        folder.remove_save(id)
    }
}
