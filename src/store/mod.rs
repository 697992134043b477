//! The data folder. `docs/data.md` describes the files and how they recover.
//!
//! Nothing here stops a game: a file that can't be read or written becomes a notice.

pub mod config_file;
mod error;
mod files;
mod folder;
mod history;
mod journal;
mod packs;
mod saves;
mod scores;
mod setups;
#[cfg(test)]
mod tests;
pub mod user_file;

use std::path::PathBuf;

use jiff::civil::Date;

use crate::games::Move;
use crate::records::{GameId, Outcome, Overview, Record};
pub use error::{Notices, StoreError};
use folder::Folder;
use saves::OpenSave;

pub struct Store {
    /// `None` on a system without a home folder, where nothing is kept.
    folder: Option<PathBuf>,
    notices: Notices,
    today: fn() -> Date,
    /// The save of the game in play.
    open: Option<OpenSave>,
    /// Games that could not be written. They still show on the boards until the program ends.
    unsaved: Vec<Outcome>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>, today: fn() -> Date) -> Self {
        Self { folder, notices: Notices::default(), today, open: None, unsaved: Vec::new() }
    }

    /// A second handle on the folder, for reading on another thread.
    pub fn for_another_thread(&self) -> Self {
        Self::new(self.folder.clone(), self.today)
    }

    pub fn today(&self) -> Date {
        (self.today)()
    }

    pub fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }

    /// Locks the folder until the result is dropped.
    pub fn lock(&mut self) -> Result<Folder<'_>, StoreError> {
        Ok(Folder::lock(self.folder.as_deref().ok_or(StoreError::NoFolder)?, &mut self.notices, self.today))
    }

    /// Like [`Self::lock`], but makes the folder first. Only looking leaves no trace.
    fn create_and_lock(&mut self) -> Result<Folder<'_>, StoreError> {
        let Some(path) = &self.folder else {
            self.notices.wrote::<()>(Err(StoreError::NoFolder));
            return Err(StoreError::NoFolder);
        };
        Ok(Folder::create_and_lock(path, &mut self.notices, self.today))
    }

    pub fn overview(&mut self) -> Overview {
        let read = |mut folder: Folder| {
            let (ledger, saves) = folder.count_finished_saves();
            (
                ledger.scores,
                saves.into_iter().filter_map(|record| folder.saved_game(record)).collect(),
                folder.setups(),
            )
        };
        let (mut scores, saves, setups) = self.lock().map(read).unwrap_or_default();
        self.unsaved.iter().for_each(|outcome| scores.count(outcome));
        Overview { scores, saves, setups, streak: None }.with_streak(self.today)
    }

    /// Saves a new game. A daily may turn out to be under way or already played, so the record to
    /// play comes back.
    pub fn begin(&mut self, record: Record, spare_id: GameId) -> Result<Record, StoreError> {
        self.leave();
        let Ok(mut folder) = self.create_and_lock() else { return Ok(record) };
        let (record, open) = folder.begin(record, spare_id)?;
        self.open = open;
        Ok(record)
    }

    pub fn resume(&mut self, id: &GameId) -> Result<Record, StoreError> {
        self.leave();
        let (record, open) = self.lock()?.resume(id)?;
        self.open = open;
        Ok(record)
    }

    pub fn save(&mut self, mv: Move) {
        if let Some(open) = &mut self.open {
            self.notices.wrote(open.append(mv));
        }
    }

    /// Counts the game in play. If that fails, its save stays and is counted later.
    pub fn finish(&mut self, outcome: &Outcome, record: &Record) {
        let open = self.open.take();
        if !self.create_and_lock().is_ok_and(|mut folder| folder.finish(outcome, record, open)) {
            self.unsaved.push(outcome.clone());
        }
    }

    /// Lets go of the game in play, so that it can be continued from any window.
    pub fn leave(&mut self) {
        if let Some(open) = self.open.take()
            && let Ok(mut folder) = self.lock()
        {
            folder.release(open);
        }
    }

    pub fn discard(&mut self, id: &GameId) -> Result<(), StoreError> {
        self.lock()?.discard(id)
    }
}
