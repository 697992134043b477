//! `saves/ID.jsonl`: a game in progress, one move on each line.
//!
//! A game is counted exactly once because of the order of its ending: the last move goes into the
//! save, the game into the history, and only then is the save removed. Whoever finds a finished
//! save completes whichever of those steps are missing.

use std::cmp::Reverse;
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
use crate::games::{DayGame, Name};
use crate::records::Forfeit;
use crate::records::{GameId, Origin, Outcome, Record, SavedGame};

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

    fn saved_on(&self, id: &GameId) -> Date {
        let time = self.saved_at(id).and_then(|time| jiff::ZonedDateTime::try_from(time).ok());
        time.map_or_else(self.today, |time| time.date())
    }

    /// Counts any save that is finished. Gives the ledger, and the saves that can be continued,
    /// the latest first.
    pub(super) fn count_finished_saves(&mut self) -> (Ledger, Vec<Record>) {
        let mut ledger = self.ledger();
        let mut ids = self.notices.read(self.save_ids()).unwrap_or_default();
        ids.retain(|id| !self.is_open_elsewhere(id));
        // Leftovers go first, before new counts push their ids off the ledger's short list.
        let (counted, mut uncounted): (Vec<GameId>, Vec<GameId>) =
            ids.into_iter().partition(|id| ledger.has_counted(id));
        counted.iter().for_each(|id| self.clear_counted_save(id));
        uncounted.sort_by_cached_key(|id| Reverse(self.saved_at(id)));

        let mut saves = Vec::new();
        for id in uncounted.iter().rev() {
            let Some(record) = self.read_save(id) else { continue };
            match Outcome::of(&record, || self.saved_on(id)) {
                Some(outcome) if self.finish(&mut ledger, &outcome, &record, false) => {}
                Some(outcome) => {
                    ledger.scores.count(&outcome);
                    ledger.is_provisional = true;
                }
                None => saves.push(record),
            }
        }
        saves.reverse();
        (ledger, saves)
    }

    /// Counts a game, and then removes its save. Returns whether the game is in the history now. Unless it
    /// `is_new`, it may come from a save that was restored after the game had been finished.
    pub fn finish(&mut self, ledger: &mut Ledger, outcome: &Outcome, record: &Record, is_new: bool) -> bool {
        if ledger.has_counted(&outcome.id) {
            // Only its save is left over.
        } else if !is_new && self.is_in_history(&outcome.id) {
            self.notices.add("A saved game had been finished before, so it does not count again.".into());
        } else {
            let (history, game) = (self.history(), Entry::Game { outcome: outcome.clone(), record });
            let Some(()) = self.write(Kept::FinishedGame, || history.append(game)) else { return false };
            if let Some(name) = ledger.scores.second_try_by(outcome) {
                self.notices.add(format!(
                    "{name} had a first try that day already, so this game is only in the history."
                ));
            }
            ledger.count(outcome);
            self.write_ledger(ledger);
        }
        self.clear_counted_save(&outcome.id);
        true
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

    /// A damaged save keeps its moves up to the first that is lost or against the rules.
    fn read_save(&mut self, id: &GameId) -> Option<Record> {
        let (journal, parsed) = (self.save(id), self.parse_save(id));
        let (record, health) = self.notices.read(parsed).filter(|&(_, health)| health != Health::Missing)?;
        let Some(mut record) = record else {
            let remove = || disk::remove(&journal.path).map_err(StoreError::io(&journal.path));
            let _ = self.repair(&journal.path, DAMAGED, "That saved game could not be recovered", remove);
            return None;
        };
        let legal = record.legal_moves();
        if health == Health::Damaged || legal < record.moves.len() {
            record.moves.edit(|moves| moves.truncate(legal));
            let mend = || journal.replace([SaveLine::Start(record.clone().into())]);
            let result = "The saved game was recovered up to its last readable move";
            let _ = self.repair(&journal.path, DAMAGED, result, mend);
        }
        Some(record)
    }

    pub(super) fn begin(&mut self, mut record: Record) -> Result<OpenSave, StoreError> {
        if let Some(dealt) = record.day_given_away().filter(|dealt| dealt.day >= (self.today)()) {
            self.count_shown(dealt);
        }
        if let Some((dealt, name)) = record.first_try() {
            let (ledger, _) = self.count_finished_saves();
            if ledger.scores.streaks.has_tried(&name, dealt) {
                record.origin = Origin::Practice(dealt.day);
                if ledger.scores.streaks.shown.contains(&dealt) {
                    self.notices.add(
                        "A computer or a game code has shown today's answers here, so this is practice."
                            .into(),
                    );
                }
            } else if let Some(id) = self.first_try_under_way(&ledger, dealt, &name) {
                return self.resume(&id);
            }
        }
        Ok(self.hold(record, true))
    }

    /// This is written as the game begins, since one that is discarded half way has shown enough.
    fn count_shown(&mut self, dealt: DayGame) {
        let (mut ledger, _) = self.count_finished_saves();
        let (history, shown) = (self.history::<()>(), Entry::Shown { id: GameId::of_day(dealt), dealt });
        if !ledger.scores.streaks.shown.contains(&dealt)
            && self.write(Kept::Convenience, || history.append(shown)).is_some()
        {
            ledger.scores.streaks.shown.insert(dealt);
            self.write_ledger(&ledger);
        }
    }

    /// It may be open in another window.
    fn first_try_under_way(&self, ledger: &Ledger, dealt: DayGame, name: &Name) -> Option<GameId> {
        let is_it = |id: &GameId| {
            let first_try = self.parse_save(id).ok().and_then(|(record, _)| record?.first_try());
            first_try.is_some_and(|(its_game, its_name)| its_game == dealt && its_name.is_same(name))
        };
        self.save_ids().ok()?.into_iter().filter(|id| !ledger.has_counted(id)).find(is_it)
    }

    pub(super) fn resume(&mut self, id: &GameId) -> Result<OpenSave, StoreError> {
        if self.is_open_elsewhere(id) {
            return Err(StoreError::OpenElsewhere);
        }
        // A staged save would later take the place of the one that is played on.
        self.settled()?;
        let (ledger, saves) = self.count_finished_saves();
        let mut record = saves.into_iter().find(|save| save.id == *id).ok_or(StoreError::Gone)?;
        if let Some((dealt, _)) = record.first_try()
            && ledger.scores.streaks.shown.contains(&dealt)
        {
            record.origin = Origin::Practice(dealt.day);
        }
        Ok(self.hold(record, false))
    }

    fn hold(&mut self, record: Record, is_new: bool) -> OpenSave {
        let mut open = OpenSave::new(self.folder, record, is_new);
        self.notices.wrote(Kept::Moves, open.make_whole());
        open
    }

    pub(super) fn release(&mut self, mut open: OpenSave) {
        self.notices.wrote(Kept::Moves, open.make_whole());
        open.sync();
        let lock = open_save::lock_path(self.folder, &open.record.id);
        drop(open);
        if self.writable().is_ok() {
            let _ = disk::remove(&lock);
        }
    }

    fn remove_save(&self, id: &GameId) -> Result<(), StoreError> {
        self.writable()?;
        let (lock, save) = (open_save::lock_path(self.folder, id), self.save(id).path);
        let _ = disk::remove(&lock);
        disk::remove(&save).map_err(StoreError::io(&save))
    }

    /// If this fails the save is still known as counted, and is removed another time.
    fn clear_counted_save(&self, id: &GameId) {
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
        let (mut ledger, saves) = folder.count_finished_saves();
        let save = saves.iter().find(|save| save.id == *id);
        let forfeit = save.and_then(|save| Forfeit::of(save, &save.replay()?, (folder.today)()));
        if let Some(forfeit) = forfeit.filter(|_| !folder.is_in_history(id)) {
            folder.history::<()>().append(Entry::Forfeit(forfeit.clone()))?;
            ledger.count_forfeit(&forfeit);
            folder.write_ledger(&ledger);
            folder.clear_counted_save(id);
            return Ok(());
        }
        folder.remove_save(id)
    }
}
