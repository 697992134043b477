//! The data folder while it is locked. Every change re-reads what it builds on under the same lock,
//! so copies of the program can't overwrite each other's work.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use jiff::civil::Date;
use serde::de::DeserializeOwned;

use super::journal::{Health, Journal};
use super::lock::Lock;
use super::notices::Kept;
use super::{Notices, StoreError, disk, files};

pub(super) const DAMAGED: &str = "was damaged";
/// The names, without the ending, of the files in the folder itself.
pub(super) const FILES: [&str; 8] =
    ["history", "setups", "groups", "played", "menu", "scores", "folder", "migrated"];
pub(super) const SUBFOLDERS: [&str; 3] = ["saves", "packs", "previous"];

pub struct Folder<'a> {
    pub(super) folder: &'a Path,
    /// Reading works without the lock.
    pub(super) lock: Result<Lock, StoreError>,
    /// Why a batch that was cut short could not be cleared away. Nothing is written until it can be.
    pub(super) unsettled: Option<StoreError>,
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
        let mut locked = Self { folder, lock, unsettled: None, notices, today };
        locked.settle();
        locked
    }

    /// The file `NAME.jsonl`, whose header says `name` too.
    pub(super) fn journal<T>(&self, name: &'static str) -> Journal<T> {
        Journal::new(self.folder.join(format!("{name}.jsonl")), name)
    }

    pub(super) fn writable(&self) -> Result<(), StoreError> {
        self.lock.as_ref().map_err(Clone::clone).and_then(|_| self.settled())
    }

    /// Makes a change if the lock is held, and tells the player if it fails.
    pub fn write<T>(&mut self, kept: Kept, change: impl FnOnce() -> Result<T, StoreError>) -> Option<T> {
        self.notices.wrote(kept, self.writable().and_then(|()| change()))
    }

    /// Every readable line of a small file, which is repaired if need be.
    pub(super) fn load<T: DeserializeOwned>(&mut self, journal: &Journal<T>) -> Result<Vec<T>, StoreError> {
        self.salvage(journal).map(|(lines, _)| lines)
    }

    /// Like [`Self::load`], for a change that writes the lines back. A damaged file must be set aside first.
    pub(super) fn load_whole<T: DeserializeOwned>(
        &mut self,
        journal: &Journal<T>,
    ) -> Result<Vec<T>, StoreError> {
        let (lines, repaired) = self.salvage(journal)?;
        repaired.map(|()| lines)
    }

    fn salvage<T: DeserializeOwned>(
        &mut self,
        journal: &Journal<T>,
    ) -> Result<(Vec<T>, Result<(), StoreError>), StoreError> {
        let mut lines = Vec::new();
        let mend = || journal.retain(|_| true);
        let repaired = match self.latest(journal).scan(|line| lines.push(line))? {
            Health::Damaged => self.repair(&journal.path, DAMAGED, "What could be read was recovered", mend),
            Health::Missing | Health::Sound => Ok(()),
        };
        Ok((lines, repaired))
    }

    /// For what is only shown. If it can't be read, the player is told, and nothing shows.
    pub(super) fn or_notice<T: Default>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, StoreError>,
    ) -> T {
        let result = read(self);
        self.notices.read(result).unwrap_or_default()
    }

    /// Sets a faulty file aside and then mends it. After an error the file is as it was.
    pub(super) fn repair(
        &mut self,
        path: &Path,
        fault: &str,
        result: &str,
        mend: impl FnOnce() -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let repaired = self.writable().and_then(|()| {
            let aside = files::copy_aside(path).map_err(StoreError::io(path))?;
            mend().inspect_err(|_| drop(disk::remove(&aside)))?;
            Ok(aside)
        });
        let name = path.file_name().unwrap_or_default().display();
        self.notices.add(match &repaired {
            Ok(aside) => {
                format!("{name} {fault}. {result}, and the old file is kept as {}.", aside.display())
            }
            Err(error) => format!("{name} {fault}, and could not be repaired: {error}."),
        });
        repaired.map(drop)
    }

    /// The names of the files in a subfolder, which need not exist.
    pub(super) fn names_in(&self, subfolder: &str) -> Result<Vec<String>, StoreError> {
        let path = self.folder.join(subfolder);
        disk::names_in(&path).map_err(StoreError::io(&path))
    }

    /// The names, without the ending, of the data files in a subfolder.
    pub(super) fn stems_in(&self, subfolder: &str) -> Result<Vec<String>, StoreError> {
        let names = self.names_in(subfolder)?;
        let endings: &[&str] = if self.is_behind() { &[".jsonl", ".jsonl.next"] } else { &[".jsonl"] };
        let stems =
            names.iter().filter_map(|name| endings.iter().find_map(|ending| name.strip_suffix(ending)));
        Ok(stems.map(String::from).collect::<BTreeSet<_>>().into_iter().collect())
    }
}
