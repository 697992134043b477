//! What one game leaves for the next: `setups.jsonl` has the last players and settings, and
//! `played.jsonl` the phrases that must not come again yet.

use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::notices::Kept;
use super::{Folder, Store};
use crate::records::LastSetup;

/// Not a bare number, which would still be a number when cut short.
#[derive(Serialize, Deserialize)]
struct Played {
    fingerprint: u64,
}

impl Folder<'_> {
    pub(super) fn setups(&self) -> Journal<LastSetup> {
        self.journal("setups")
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
