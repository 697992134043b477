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
pub use folder::Folder;
use saves::OpenSave;

pub struct Store {
    folder: PathBuf,
    notices: Notices,
    today: fn() -> Date,
    /// The save of the game in play.
    open: Option<OpenSave>,
    /// Games that could not be written. They still show on the boards until the program ends.
    unsaved: Vec<Outcome>,
}

impl Store {
    /// An empty `folder` stands for a system without a home folder, where nothing is kept.
    pub fn new(folder: PathBuf, today: fn() -> Date) -> Self {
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

    /// Locks the folder, if there is one, until the visit is dropped.
    pub fn lock(&mut self) -> Folder<'_> {
        Folder::new(&self.folder, &mut self.notices, self.today)
    }

    /// Like [`Self::lock`], but makes the folder first. Only looking leaves no trace.
    pub fn create_and_lock(&mut self) -> Folder<'_> {
        Folder::creating(&self.folder, &mut self.notices, self.today)
    }

    pub fn overview(&mut self) -> Overview {
        let mut folder = self.lock();
        let (ledger, saves) = folder.count_finished_saves();
        let setups = folder.setups();
        drop(folder);
        let mut scores = ledger.scores;
        self.unsaved.iter().for_each(|outcome| scores.count(outcome));
        Overview { scores, saves, setups, streak: None }.with_streak(self.today)
    }

    /// Saves a new game. A daily may turn out to be under way or already played, so the record to
    /// play comes back.
    pub fn begin(&mut self, record: Record, spare_id: GameId) -> Result<Record, StoreError> {
        self.leave();
        let (record, open) = self.create_and_lock().begin(record, spare_id)?;
        self.open = open;
        Ok(record)
    }

    pub fn resume(&mut self, id: &GameId) -> Result<Record, StoreError> {
        self.leave();
        let (record, open) = self.lock().resume(id)?;
        self.open = open;
        Ok(record)
    }

    pub fn save(&mut self, mv: Move) {
        if let Some(open) = &mut self.open {
            self.notices.wrote(open.append(mv));
        }
    }

    /// Counts the game in play. If that fails, its save stays and is counted by a later visit.
    pub fn finish(&mut self, outcome: &Outcome, record: &Record) {
        let open = self.open.take();
        if !self.create_and_lock().finish(outcome, record, open) {
            self.unsaved.push(outcome.clone());
        }
    }

    /// Lets go of the game in play, so that it can be continued from any window.
    pub fn leave(&mut self) {
        if let Some(open) = self.open.take() {
            self.lock().release(open);
        }
    }
}
