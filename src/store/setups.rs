//! What one game leaves for the next: `setups.jsonl` has the last players and settings, `groups.jsonl`
//! the classes, and `played.jsonl` the phrases that must not come again yet.

use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::notices::Kept;
use super::{Folder, Store, StoreError};

use crate::records::{Group, LastSetup};

/// Not a bare number, which would still be a number when cut short.
#[derive(Serialize, Deserialize)]
struct Played {
    fingerprint: u64,
}

impl Folder<'_> {
    pub(super) fn setups(&self) -> Journal<LastSetup> {
        self.journal("setups")
    }

    pub(super) fn groups(&self) -> Journal<Group> {
        self.journal("groups")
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

    /// Without members, the group is removed.
    pub fn keep_group(&mut self, new: Group) -> Result<(), StoreError> {
        let mut folder = self.lock_for_writing()?;
        let mut groups = folder.load_whole(&folder.groups())?;
        groups.retain(|group| !group.name.is_same(&new.name));
        groups.extend((!new.members.is_empty()).then_some(new));
        groups.sort_by_key(|group| group.name.key());
        folder.groups().replace(groups)
    }

    /// Lets `change` work on the fingerprints of the phrases played. If the file can't be written, the
    /// list is kept in memory.
    pub fn change_played<T>(&mut self, change: impl FnOnce(&mut Vec<u64>) -> T) -> T {
        let in_memory = self.unsaved_played.take();
        let Ok(mut folder) = self.create_and_lock() else {
            return change(self.unsaved_played.insert(in_memory.unwrap_or_default()));
        };
        let journal = folder.journal::<Played>("played");
        let stored = || folder.load(&journal).into_iter().map(|played| played.fingerprint).collect();
        let mut list = in_memory.unwrap_or_else(stored);
        let result = change(&mut list);
        let lines = list.iter().map(|&fingerprint| Played { fingerprint });
        if folder.write(Kept::Convenience, || journal.replace(lines)).is_none() {
            self.unsaved_played = Some(list);
        }
        result
    }
}
