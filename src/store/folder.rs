//! The data folder while it is locked. Every change re-reads what it builds on under the same lock,
//! so copies of the program can't overwrite each other's work.

use std::fs;
use std::path::Path;
use std::time::Duration;

use jiff::civil::Date;
use serde::de::DeserializeOwned;

use super::journal::{Health, Journal};
use super::lock::Lock;
use super::notices::Kept;
use super::{Notices, StoreError, files};

pub(super) const DAMAGED: &str = "was damaged";

pub struct Folder<'a> {
    pub(super) folder: &'a Path,
    /// Reading works without the lock.
    lock: Result<Lock, StoreError>,
    pub(super) notices: &'a mut Notices,
    pub(super) today: fn() -> Date,
}

impl<'a> Folder<'a> {
    pub fn lock(folder: &'a Path, patience: Duration, notices: &'a mut Notices, today: fn() -> Date) -> Self {
        // A holder that has been waited for once is not waited for again.
        let patience = if notices.is_folder_held { Duration::ZERO } else { patience };
        let lock = Lock::take(&folder.join("lock"), patience)
            .map_err(StoreError::io(folder))
            .and_then(|lock| lock.ok_or(StoreError::Busy));
        notices.set_folder_held(matches!(lock, Err(StoreError::Busy)));
        if lock.as_ref().is_ok_and(|lock| !lock.is_enforced) {
            notices.add(format!(
                "The file system of {} has no locks. Games are saved, but running two copies at once is unsafe there.",
                folder.display()
            ));
        }
        Self { folder, lock, notices, today }
    }

    /// The file `NAME.jsonl`, whose header says `name` too.
    pub(super) fn journal<T>(&self, name: &'static str) -> Journal<T> {
        Journal::new(self.folder.join(format!("{name}.jsonl")), name)
    }

    pub(super) fn writable(&self) -> Result<(), StoreError> {
        self.lock.as_ref().map(|_| ()).map_err(Clone::clone)
    }

    /// Makes a change if the lock is held, and tells the player if it fails.
    pub fn write<T>(&mut self, kept: Kept, change: impl FnOnce() -> Result<T, StoreError>) -> Option<T> {
        self.notices.wrote(kept, self.writable().and_then(|()| change()))
    }

    /// Every readable line of a small file, which is repaired if need be.
    pub(super) fn load<T: DeserializeOwned>(&mut self, journal: &Journal<T>) -> Vec<T> {
        let mut lines = Vec::new();
        if self.notices.read(journal.scan(|line| lines.push(line))) == Some(Health::Damaged) {
            let mend = || journal.retain(|_| true);
            self.repair(&journal.path, DAMAGED, "What could be read was recovered", mend);
        }
        lines
    }

    /// Sets a faulty file aside and then mends it. Returns whether that worked; if not, the file
    /// is as it was.
    pub(super) fn repair(
        &mut self,
        path: &Path,
        fault: &str,
        result: &str,
        mend: impl FnOnce() -> Result<(), StoreError>,
    ) -> bool {
        let repaired = self.writable().and_then(|()| {
            let aside = files::copy_aside(path).map_err(StoreError::io(path))?;
            mend().inspect_err(|_| drop(fs::remove_file(&aside)))?;
            Ok(aside)
        });
        let name = path.file_name().unwrap_or_default().display();
        self.notices.add(match &repaired {
            Ok(aside) => {
                format!("{name} {fault}. {result}, and the old file is kept as {}.", aside.display())
            }
            Err(error) => format!("{name} {fault}, and could not be repaired: {error}."),
        });
        repaired.is_ok()
    }

    /// The names, without the ending, of the data files in a subfolder.
    pub(super) fn stems_in(&self, subfolder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.folder.join(subfolder)).into_iter().flatten().flatten();
        let stem = |entry: fs::DirEntry| Some(entry.file_name().to_str()?.strip_suffix(".jsonl")?.to_owned());
        entries.filter_map(stem).collect()
    }
}
