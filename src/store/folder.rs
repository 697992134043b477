//! The data folder while it is locked. Every change re-reads what it builds on under the same lock,
//! so copies of the program can't overwrite each other's work.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::civil::Date;
use serde::de::DeserializeOwned;

use super::journal::{Health, Journal};
use super::{Notices, StoreError, files};

/// A copy that was stopped while it held the lock must not freeze the others for good.
const PATIENCE: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_millis(3);

pub struct Folder<'a> {
    folder: &'a Path,
    /// Reading works without the lock.
    lock: Result<File, StoreError>,
    pub(super) notices: &'a mut Notices,
    pub(super) today: fn() -> Date,
}

impl<'a> Folder<'a> {
    pub(super) fn lock(folder: &'a Path, notices: &'a mut Notices, today: fn() -> Date) -> Self {
        Self { folder, lock: lock(folder), notices, today }
    }

    pub(super) fn create_and_lock(folder: &'a Path, notices: &'a mut Notices, today: fn() -> Date) -> Self {
        let lock = fs::create_dir_all(folder).map_err(StoreError::io(folder)).and_then(|()| lock(folder));
        Self { folder, lock, notices, today }
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub(super) fn writable(&self) -> Result<(), StoreError> {
        self.lock.as_ref().map(|_| ()).map_err(Clone::clone)
    }

    /// Makes a change if the lock is held, and tells the player if it fails.
    pub(super) fn write<T>(&mut self, change: impl FnOnce() -> Result<T, StoreError>) -> Option<T> {
        self.notices.wrote(self.writable().and_then(|()| change()))
    }

    /// Every readable line of a small file, which is repaired if need be.
    pub(super) fn load<T: DeserializeOwned>(&mut self, journal: &Journal<T>) -> Vec<T> {
        let mut lines = Vec::new();
        if self.notices.read(journal.scan(|line, _, _| lines.push(line))) == Some(Health::Damaged) {
            self.repair(&journal.path, "What could be read was recovered", || journal.drop_damaged_lines());
        }
        lines
    }

    /// Sets a damaged file aside and then mends it. Returns whether that worked; if not, the file
    /// is as it was.
    pub(super) fn repair(
        &mut self,
        path: &Path,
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
                format!("{name} was damaged. {result}, and the damaged file is kept as {}.", aside.display())
            }
            Err(error) => format!("{name} is damaged and could not be repaired: {error}."),
        });
        repaired.is_ok()
    }

    /// The names, without the ending, of the data files in a subfolder.
    pub(super) fn stems_in(&self, subfolder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(subfolder)).into_iter().flatten().flatten();
        entries
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".jsonl")?.to_owned()))
            .collect()
    }
}

fn lock(folder: &Path) -> Result<File, StoreError> {
    let started = Instant::now();
    loop {
        match files::try_lock(&folder.join("lock")).map_err(StoreError::io(folder))? {
            Some(lock) => return Ok(lock),
            None if started.elapsed() > PATIENCE => return Err(StoreError::Busy),
            None => std::thread::sleep(RETRY),
        }
    }
}
