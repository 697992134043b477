//! `saves/ID.jsonl`: a game in progress, one move on each line.
//!
//! A game is counted exactly once because of the order of its ending: the last move goes into the
//! save, the game into the history, and only then is the save removed. Whoever finds a finished
//! save completes whichever of those steps are missing.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::journal::{Health, Journal};
use super::scores::Ledger;
use super::{Folder, StoreError, files};
use crate::games::Move;
use crate::records::{GameId, Origin, Outcome, Record, SavedGame};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Start(Record),
    /// Numbered from 0, so that a lost line is noticed.
    Move(usize, Move),
}

pub struct OpenSave {
    id: GameId,
    journal: Journal<Line>,
    /// Keeps other windows from continuing the same game.
    lock: File,
    written: usize,
    /// Moves that could not be written yet. They are tried again with the next.
    waiting: Vec<Move>,
}

impl OpenSave {
    pub fn append(&mut self, mv: Move) -> Result<(), StoreError> {
        self.waiting.push(mv);
        let lines = (self.written..).zip(&self.waiting).map(|(number, mv)| Line::Move(number, mv.clone()));
        self.journal.append_unsynced(lines)?;
        self.written += self.waiting.drain(..).count();
        Ok(())
    }
}

impl Folder<'_> {
    fn save(&self, id: &GameId) -> Journal<Line> {
        Journal::new(self.path(&format!("saves/{id}.jsonl")), "save")
    }

    fn lock_path(&self, id: &GameId) -> PathBuf {
        self.path(&format!("saves/{id}.lock"))
    }

    fn is_open_elsewhere(&self, id: &GameId) -> bool {
        let path = self.lock_path(id);
        path.exists() && matches!(files::try_lock(&path), Ok(None))
    }

    /// Counts any save that is finished. Gives the boards, and the saves that can be continued,
    /// the latest first.
    pub(super) fn count_finished_saves(&mut self) -> (Ledger, Vec<Record>) {
        let mut ledger = self.ledger();
        let ids = self.stems_in("saves").into_iter().filter_map(|stem| GameId::try_from(stem).ok());
        let ids: Vec<GameId> = ids.filter(|id| !self.is_open_elsewhere(id)).collect();
        // Leftovers go first, before new counts push their ids off the ledger's short list.
        let (counted, mut uncounted): (Vec<GameId>, Vec<GameId>) =
            ids.into_iter().partition(|id| ledger.has_counted(id));
        counted.iter().for_each(|id| self.remove_save(id));
        uncounted.sort_by_cached_key(|id| {
            Reverse(self.save(id).path.metadata().and_then(|file| file.modified()).ok())
        });

        let mut saves = Vec::new();
        for id in uncounted.iter().rev() {
            let Some(record) = self.read_save(id) else { continue };
            match Outcome::of(&record, self.today) {
                Some(outcome) if self.count(&mut ledger, &outcome, &record) => self.remove_save(id),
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

    pub(super) fn saved_game(&self, record: Record) -> Option<SavedGame> {
        let modified = self.save(&record.id).path.metadata().and_then(|file| file.modified()).ok();
        let date = modified
            .and_then(|time| jiff::ZonedDateTime::try_from(time).ok())
            .map_or_else(self.today, |time| time.date());
        SavedGame::new(record, date)
    }

    /// A damaged save keeps its moves up to the first that is lost or against the rules.
    fn read_save(&mut self, id: &GameId) -> Option<Record> {
        let journal = self.save(id);
        let (mut record, mut is_whole) = (None::<Record>, true);
        let health = journal.scan(|line, _, _| match (line, &mut record) {
            (Line::Start(start), None) if start.id == *id && start.opening().is_some() => {
                record = Some(start)
            }
            (Line::Move(number, mv), Some(record)) if number == record.moves.len() => record.moves.push(mv),
            _ => is_whole = false,
        });
        let health = self.notices.read(health).filter(|&health| health != Health::Missing)?;
        let Some(mut record) = record else {
            let remove = || fs::remove_file(&journal.path).map_err(StoreError::io(&journal.path));
            self.repair(&journal.path, "That saved game could not be recovered", remove);
            return None;
        };
        let legal = record.steps().count();
        if health == Health::Damaged || !is_whole || legal < record.moves.len() {
            record.moves.truncate(legal);
            let mend = || journal.replace([Line::Start(record.clone())]);
            self.repair(&journal.path, "The saved game was recovered up to its last readable move", mend);
        }
        Some(record)
    }

    pub(super) fn begin(
        &mut self,
        mut record: Record,
        spare_id: GameId,
    ) -> Result<(Record, Option<OpenSave>), StoreError> {
        if let (Origin::FirstTry(day), [player]) = (record.origin, &record.setup.players[..]) {
            let (ledger, _) = self.count_finished_saves();
            if ledger.scores.streaks.has_played(&player.name, day) {
                record = Record { id: spare_id, origin: Origin::Practice(day), ..record };
            } else if self.save(&record.id).path.exists() {
                return self.resume(&record.id);
            }
        }
        let journal = self.save(&record.id);
        let open =
            self.write(|| journal.replace([Line::Start(record.clone())])).and_then(|()| self.hold(&record));
        Ok((record, open))
    }

    pub(super) fn resume(&mut self, id: &GameId) -> Result<(Record, Option<OpenSave>), StoreError> {
        if self.is_open_elsewhere(id) {
            return Err(StoreError::OpenElsewhere);
        }
        let record =
            self.count_finished_saves().1.into_iter().find(|save| save.id == *id).ok_or(StoreError::Gone)?;
        let open = self.hold(&record);
        Ok((record, open))
    }

    fn hold(&mut self, record: &Record) -> Option<OpenSave> {
        let (id, path) = (record.id.clone(), self.lock_path(&record.id));
        let lock = self.write(|| {
            files::try_lock(&path).map_err(StoreError::io(&path))?.ok_or(StoreError::OpenElsewhere)
        })?;
        Some(OpenSave { journal: self.save(&id), id, lock, written: record.moves.len(), waiting: Vec::new() })
    }

    /// Returns whether the game is in the history now.
    pub(super) fn finish(&mut self, outcome: &Outcome, record: &Record, open: Option<OpenSave>) -> bool {
        let (mut ledger, _) = self.count_finished_saves();
        let is_counted = self.count(&mut ledger, outcome, record);
        drop(open);
        if is_counted {
            self.remove_save(&record.id);
        }
        is_counted
    }

    pub(super) fn release(&mut self, open: OpenSave) {
        let _ = open.journal.append_unsynced([]).map(|file| file.sync_data());
        drop(open.lock);
        if self.writable().is_ok() {
            let _ = fs::remove_file(self.lock_path(&open.id));
        }
    }

    pub fn discard(&mut self, id: &GameId) -> Result<(), StoreError> {
        self.writable()?;
        if self.is_open_elsewhere(id) {
            return Err(StoreError::OpenElsewhere);
        }
        self.remove_save(id);
        Ok(())
    }

    /// If this fails the save is still there, and is removed another time.
    fn remove_save(&self, id: &GameId) {
        if self.writable().is_ok() {
            let _ = fs::remove_file(self.lock_path(id));
            let _ = fs::remove_file(self.save(id).path);
        }
    }
}
