//! The save of the game in play. It has a lock of its own, so it never waits for the folder's.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::OpenFile;
use super::files::SafeFrom;
use super::journal::Journal;
use super::lock::Lock;
use super::{StoreError, files};
use crate::games::Move;
use crate::records::{GameId, MoveList, Record};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SaveLine {
    Start(Box<Record>),
    /// Numbered from 0, so that a lost line is noticed.
    Move(usize, Move),
}

pub fn journal(folder: &Path, id: &GameId) -> Journal<SaveLine> {
    Journal::new(folder.join(format!("saves/{id}.jsonl")), "save")
}

pub fn lock_path(folder: &Path, id: &GameId) -> PathBuf {
    folder.join(format!("saves/{id}.lock"))
}

pub struct OpenSave {
    folder: PathBuf,
    pub record: Record,
    /// Whether it was dealt by this process, and so can't be in the history.
    pub is_new: bool,
    /// Keeps other windows from continuing the same game.
    lock: Option<Lock>,
    /// The file's size after the last write, if that worked.
    length: Option<u64>,
}

impl OpenSave {
    pub fn new(folder: &Path, record: Record, is_new: bool) -> Self {
        Self { folder: folder.into(), record, is_new, lock: None, length: None }
    }

    pub fn append(&mut self, mv: Move) -> Result<(), StoreError> {
        let line = SaveLine::Move(self.record.moves.len(), mv.clone());
        self.record.moves.push(mv);
        if !self.is_as_left() {
            return self.write_whole();
        }
        self.length = None;
        self.length = Some(self.journal().append_in_place(line, SafeFrom::Crash)?);
        Ok(())
    }

    /// Makes sure that the folder that is there now has the whole game.
    pub fn make_whole(&mut self) -> Result<(), StoreError> {
        if self.is_as_left() { Ok(()) } else { self.write_whole() }
    }

    /// Makes the moves safe from a power cut.
    pub fn sync(&self) {
        let _ = OpenFile::existing(&self.journal().path).and_then(|file| file.sync());
    }

    fn journal(&self) -> Journal<SaveLine> {
        journal(&self.folder, &self.record.id)
    }

    /// False after a failed write, and if the folder was deleted or swapped for a copy.
    fn is_as_left(&self) -> bool {
        self.journal().path.metadata().is_ok_and(|file| Some(file.len()) == self.length)
            && self.lock.as_ref().is_some_and(Lock::is_in_place)
    }

    fn write_whole(&mut self) -> Result<(), StoreError> {
        self.length = None;
        if !self.lock.as_ref().is_some_and(Lock::is_in_place) {
            let path = lock_path(&self.folder, &self.record.id);
            let lock = files::create_folder(&self.folder.join("saves")).and_then(|()| Lock::try_take(&path));
            self.lock = Some(lock.map_err(StoreError::io(&self.folder))?.ok_or(StoreError::OpenElsewhere)?);
        }
        let start = SaveLine::Start(Record { moves: MoveList::default(), ..self.record.clone() }.into());
        let moves =
            self.record.moves.iter().cloned().enumerate().map(|(number, mv)| SaveLine::Move(number, mv));
        let journal = self.journal();
        journal.replace([start].into_iter().chain(moves))?;
        self.length = journal.path.metadata().ok().map(|file| file.len());
        Ok(())
    }
}
