//! What one game leaves for the next: `setups.jsonl` has the last players and settings,
//! `played.jsonl` the phrases that must not come again yet, `menu.jsonl` the row that was used last, and
//! `folder.jsonl` the folder from which a file was last opened.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::notices::Kept;
use super::{Folder, Store};
use crate::records::{LastSetup, MenuItem};

/// Not a bare number, which would still be a number when cut short.
#[derive(Serialize, Deserialize)]
struct Played {
    fingerprint: u64,
}

impl Folder<'_> {
    pub(super) fn setups(&self) -> Journal<LastSetup> {
        self.journal("setups")
    }

    pub(super) fn menu(&self) -> Journal<MenuItem> {
        self.journal("menu")
    }
}

impl Store {
    pub fn remember(&mut self, setup: LastSetup) {
        let Ok(mut folder) = self.create_and_lock() else { return };
        let journal = folder.setups();
        let Ok(mut setups) = folder.load_whole(&journal) else { return };
        if setups.last() != Some(&setup) {
            setups.retain(|old| old.game != setup.game);
            folder.write(Kept::Convenience, || journal.replace(setups.into_iter().chain([setup])));
        }
    }

    /// It makes no folder, so that looking around leaves no trace.
    pub fn remember_row(&mut self, row: MenuItem) {
        let Ok(mut folder) = self.lock() else { return };
        let journal = folder.menu();
        if folder.writable().is_ok() && folder.load_whole(&journal).is_ok_and(|rows| rows != [row]) {
            // Only the cursor's place depends on it, so a failure is not worth a notice.
            let _ = journal.replace([row]);
        }
    }

    pub fn last_folder(&mut self) -> Option<PathBuf> {
        self.read(|folder| folder.load(&folder.journal("folder"))).ok()?.pop()
    }

    /// Only where the browser opens depends on it, so a failure is not worth a notice.
    pub fn remember_folder(&mut self, browsed: &Path) {
        if self.last_folder().as_deref() != Some(browsed)
            && let Ok(folder) = self.lock_for_writing()
        {
            let _ = folder.journal("folder").replace([browsed]);
        }
    }

    /// Lets `change` work on the fingerprints of the phrases played. If the file can't be written, the
    /// list is kept in memory. If it can't be read, it is left as it is.
    pub fn change_played<T>(&mut self, change: impl FnOnce(&mut Vec<u64>) -> T) -> T {
        let in_memory = self.unsaved_played.take();
        let Ok(mut folder) = self.create_and_lock() else {
            return change(self.unsaved_played.insert(in_memory.unwrap_or_default()));
        };
        let journal = folder.journal::<Played>("played");
        let stored = || Ok(folder.load(&journal)?.into_iter().map(|played| played.fingerprint).collect());
        let list = in_memory.map_or_else(stored, Ok);
        let Some(mut list) = folder.notices.read(list) else { return change(&mut Vec::new()) };
        let result = change(&mut list);
        let lines = list.iter().map(|&fingerprint| Played { fingerprint });
        if folder.write(Kept::Convenience, || journal.replace(lines)).is_none() {
            self.unsaved_played = Some(list);
        }
        result
    }
}
