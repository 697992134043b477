//! The data folder. `docs/data.md` describes the files and how they recover.
//!
//! A file that can't be read or written stops no game, and becomes a notice. A change that the user asks for
//! is applied to what is stored, under the lock, and fails if that can't be read.

pub mod advice;
mod batch;
pub mod config_file;
mod disk;
mod earlier_words;
mod entry;
mod error;
mod files;
mod first_tries;
mod folder;
mod groups;
mod history;
mod journal;
mod lessons;
mod lock;
mod notices;
mod old_ladders;
mod open_save;
mod packs;
#[cfg(unix)]
mod privacy;
mod saves;
mod scores;
mod setups;
mod sheets;
#[cfg(test)]
mod tests;
mod upkeep;
pub mod user_file;
mod waiting_names;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use error::{StoreError, reason};
use folder::Folder;
pub use history::HistoryReader;
use jiff::civil::Date;
use notices::Kept;
pub use notices::Notices;
use open_save::OpenSave;

use crate::games::Move;
use crate::records::archive::PastGame;
use crate::records::leaderboard::Scores;
use crate::records::{GameId, Overview, Record, Saving};

/// How many milliseconds one holder of the folder's lock is waited for.
#[derive(Clone, Copy)]
pub enum Patience {
    /// A screen must keep answering.
    Frame = 60,
    Prompt = 1_000,
    /// For a command that can do nothing without the lock.
    Command = 15_000,
}

pub struct Store {
    /// `None` on a system without a home folder, where nothing is kept.
    folder: Option<PathBuf>,
    pub patience: Patience,
    notices: Notices,
    today: fn() -> Date,
    /// The save of the game in play.
    open: Option<OpenSave>,
    /// Finished games that are in no file yet. They show on the leaderboards, and are tried again.
    unsaved: Vec<PastGame>,
    /// The fingerprints of the phrases played, while they can't be saved.
    unsaved_played: Option<Vec<u64>>,
    found_damage: Arc<AtomicBool>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>, today: fn() -> Date) -> Self {
        #[cfg(unix)]
        if let Some(folder) = &folder {
            privacy::close_to_others(folder);
        }
        Self {
            folder,
            patience: Patience::Prompt,
            notices: Notices::default(),
            today,
            open: None,
            unsaved: Vec::new(),
            unsaved_played: None,
            found_damage: Arc::default(),
        }
    }

    pub fn today(&self) -> Date {
        (self.today)()
    }

    pub fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }

    /// Locks the folder until the result is dropped.
    pub fn lock(&mut self) -> Result<Folder<'_>, StoreError> {
        let patience = Duration::from_millis(self.patience as u64);
        let folder = self.folder.as_deref().ok_or(StoreError::NoFolder)?;
        Ok(Folder::lock(folder, patience, &mut self.notices, self.today))
    }

    /// Like [`Self::lock`], but makes the folder first. Reading does not, so that it leaves no trace.
    fn create_and_lock(&mut self) -> Result<Folder<'_>, StoreError> {
        // If this fails, so does the lock, with the reason.
        let _ = self.folder.as_deref().map(files::create_folder);
        self.lock()
    }

    /// For a change that fails at once without the lock.
    fn lock_for_writing(&mut self) -> Result<Folder<'_>, StoreError> {
        self.create_and_lock().and_then(|folder| folder.writable().map(|()| folder))
    }

    /// Without a folder, nothing is stored.
    fn read<T: Default>(
        &mut self,
        read: impl FnOnce(&mut Folder) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.lock().map_or_else(|_| Ok(T::default()), |mut folder| read(&mut folder))
    }

    /// Also counts whichever finished games are not counted yet.
    pub fn overview(&mut self) -> Overview {
        self.survey().0
    }

    /// Like the overview's, but it is an error if some games could not be read.
    pub fn scores(&mut self) -> Result<Scores, StoreError> {
        let (overview, unread) = self.survey();
        unread.map_or(Ok(overview.scores), Err)
    }

    fn survey(&mut self) -> (Overview, Option<StoreError>) {
        self.repair_history();
        let mut unsaved = std::mem::take(&mut self.unsaved);
        let folder = if unsaved.is_empty() { self.lock() } else { self.create_and_lock() };
        let read = |mut folder: Folder| {
            let (mut ledger, mut saves) = folder.count_finished_saves();
            saves.retain(|save| unsaved.iter().all(|game| game.record.id != save.id));
            unsaved.retain_mut(|game| !folder.finish(&mut ledger, game, false));
            let overview = Overview {
                scores: ledger.scores,
                history: folder.stamp(),
                saves: saves.into_iter().filter_map(|record| folder.saved_game(record)).collect(),
                setups: folder.or_notice(|folder| folder.load(&folder.setups())),
                groups: folder.or_notice(Folder::groups),
                used_last: folder.or_notice(|folder| folder.load(&folder.menu())).pop(),
                today: None,
            };
            (overview, ledger.unread)
        };
        let (mut overview, unread) = folder.map(read).unwrap_or_default();
        for game in &unsaved {
            overview.scores.count(&game.outcome);
        }
        self.unsaved = unsaved;
        (overview.with_date(self.today), unread)
    }

    /// Once another copy has let go of the folder, counts what had to wait and gives the result.
    pub fn catch_up(&mut self) -> Option<Overview> {
        let is_freed =
            self.notices.is_folder_held && self.lock().is_ok_and(|folder| folder.writable().is_ok());
        is_freed.then(|| self.overview())
    }

    /// Saves a new game. A first try may turn out to be under way or already played, so this returns the
    /// record to play.
    pub fn begin(&mut self, record: Record) -> Result<Record, StoreError> {
        self.leave();
        let Ok(mut folder) = self.create_and_lock() else {
            self.notices.wrote::<()>(Kept::Moves, Err(StoreError::NoFolder));
            return Ok(record);
        };
        let open = folder.begin(record)?;
        drop(folder);
        Ok(self.open.insert(open).record.clone())
    }

    pub fn resume(&mut self, id: &GameId) -> Result<Record, StoreError> {
        self.leave();
        self.adopt_earlier_words();
        let open = self.lock()?.resume(id)?;
        Ok(self.open.insert(open).record.clone())
    }

    pub fn save(&mut self, mv: Move) {
        let Some(open) = &mut self.open else { return };
        let is_saved = self.notices.wrote(Kept::Moves, open.append(mv)).is_some();
        // There may be room now for the games that ended while there was none.
        if is_saved && self.notices.saving() == Saving::No {
            self.overview();
        }
    }

    /// Counts the game in play, and gives it as it was counted. If that fails, its save stays and is counted
    /// later. `None` unless the record is of a whole game.
    pub fn finish(&mut self, record: Record) -> Option<PastGame> {
        let mut game = PastGame::of(record, self.today)?;
        let mut open = self.open.take().filter(|open| open.record.id == game.record.id);
        let is_in_save =
            open.as_mut().is_some_and(|open| open.record == game.record && open.make_whole().is_ok());
        let is_counted = self.create_and_lock().is_ok_and(|mut folder| {
            folder.count_shown_answers(&game.record);
            let (mut ledger, _) = folder.count_finished_saves();
            let is_new = open.take().is_some_and(|open| open.is_new);
            folder.finish(&mut ledger, &mut game, is_new)
        });
        if is_counted {
            self.notices.wrote(Kept::Moves, Ok(()));
        } else if !is_in_save {
            self.unsaved.push(game.clone());
        }
        Some(game)
    }

    /// Lets go of the game in play, so that it can be continued from any window.
    pub fn leave(&mut self) {
        if let Some(open) = self.open.take()
            && let Ok(mut folder) = self.lock()
        {
            folder.release(open);
        }
    }

    /// The last chance to write what is only in memory.
    pub fn close(&mut self) {
        self.leave();
        if !self.unsaved.is_empty() || self.notices.is_folder_held {
            self.overview();
        }
    }
}
