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
    pub(super) fn setups_journal(&self) -> Journal<LastSetup> {
        Journal::new(self.path("setups.jsonl"), "setups")
    }

    pub(super) fn setups(&mut self) -> Vec<LastSetup> {
        self.load(&self.setups_journal())
    }
}

impl Store {
    pub fn remember(&mut self, setup: LastSetup) {
        let Ok(mut folder) = self.create_and_lock() else { return };
        let (journal, mut setups) = (folder.setups_journal(), folder.setups());
        if setups.last() != Some(&setup) {
            setups.retain(|old| old.game != setup.game);
            folder.write(Kept::Convenience, || journal.replace(setups.into_iter().chain([setup])));
        }
    }

    /// Lets `change` work on the fingerprints of the phrases played. `played` is this process's own
    /// list, which takes over if the file can't be written.
    pub fn change_played<T>(
        &mut self,
        played: &mut Option<Vec<u64>>,
        change: impl FnOnce(&mut Vec<u64>) -> T,
    ) -> T {
        let Ok(mut folder) = self.create_and_lock() else { return change(played.get_or_insert_default()) };
        let journal = Journal::new(folder.path("played.jsonl"), "played");
        let mut list = played.take().unwrap_or_else(|| {
            folder.load(&journal).into_iter().map(|Played { fingerprint }| fingerprint).collect()
        });
        let result = change(&mut list);
        if folder
            .write(Kept::Convenience, || {
                journal.replace(list.iter().map(|&fingerprint| Played { fingerprint }))
            })
            .is_none()
        {
            *played = Some(list);
        }
        result
    }
}
