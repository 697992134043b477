//! A change to several files, which happens wholly or not at all.
//!
//! An empty marker is staged as `batch.jsonl.next`, and then each file's new contents beside it as `NAME.next`.
//! Renaming the marker into place is the commit. Until then the staged files are thrown away, and from then
//! on they are renamed into place, by whoever holds the folder's lock next.

use std::path::Path;

use super::files::successor_of;
use super::folder::{FILES, SUBFOLDERS};
use super::journal::Journal;
use super::{Folder, StoreError, disk, files};

/// How far a batch has come that is not cleared away yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Staged,
    Committed,
}

fn exists(path: &Path) -> Result<bool, StoreError> {
    disk::exists(path).map_err(StoreError::io(path))
}

fn put_in_place(path: &Path) -> Result<(), StoreError> {
    disk::rename(&successor_of(path), &files::target_of(path)).map_err(StoreError::io(path))
}

fn throw_away(path: &Path) -> Result<(), StoreError> {
    let successor = successor_of(path);
    disk::remove(&successor).map_err(StoreError::io(&successor))?;
    disk::sync_folder_of(&successor);
    Ok(())
}

impl Folder<'_> {
    /// An error means that nothing has changed.
    pub(super) fn change_together<T>(
        &mut self,
        stage: impl FnOnce(&mut Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.writable()?;
        let marker = self.marker();
        let staged = marker.stage([]).and_then(|()| stage(self));
        let result = staged.and_then(|staged| put_in_place(&marker.path).map(|()| staged));
        self.settle();
        result
    }

    fn marker(&self) -> Journal<()> {
        self.journal("batch")
    }

    pub(super) fn settle(&mut self) {
        let clear = |stage| self.lock.as_ref().map_err(Clone::clone).and_then(|_| self.clear_batch(stage));
        self.unsettled = self.unsettled_batch().and_then(|stage| stage.map_or(Ok(()), clear)).err();
    }

    pub(super) fn settled(&self) -> Result<(), StoreError> {
        self.unsettled.clone().map_or(Ok(()), Err)
    }

    /// Where to read a file. A batch that is committed counts even while its files are not in place.
    pub(super) fn latest<T>(&self, journal: &Journal<T>) -> Journal<T> {
        let successor = journal.successor();
        if self.is_behind() && successor.path.exists() { successor } else { journal.of() }
    }

    /// Whether the files of a committed batch are not all in place.
    pub(super) fn is_behind(&self) -> bool {
        self.unsettled.is_some() && self.unsettled_batch() == Ok(Some(Stage::Committed))
    }

    fn unsettled_batch(&self) -> Result<Option<Stage>, StoreError> {
        let marker = self.marker().path;
        if exists(&successor_of(&marker))? {
            return Ok(Some(Stage::Staged));
        }
        Ok(exists(&marker)?.then_some(Stage::Committed))
    }

    /// Completes or undoes a batch. The marker goes last, since it shows that there is one.
    fn clear_batch(&self, stage: Stage) -> Result<(), StoreError> {
        let mut paths = Vec::new();
        for subfolder in SUBFOLDERS {
            let path = |name: &String| self.folder.join(subfolder).join(name.trim_end_matches(".next"));
            paths.extend(self.names_in(subfolder)?.iter().map(path));
        }
        paths.extend(FILES.map(|name| self.journal::<()>(name).path));
        for path in paths {
            if !exists(&successor_of(&path))? {
                continue;
            }
            match stage {
                Stage::Committed => put_in_place(&path)?,
                Stage::Staged => throw_away(&path)?,
            }
        }
        match stage {
            Stage::Committed => self.marker().remove(),
            Stage::Staged => throw_away(&self.marker().path),
        }
    }
}
