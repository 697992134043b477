//! A change to several files, which happens wholly or not at all.
//!
//! An empty marker is staged as `batch.jsonl.next`, and then each file's new contents beside it as `NAME.next`.
//! Renaming the marker into place is the commit. Until then the staged files are thrown away, and from then
//! on they are renamed into place, by whoever holds the folder's lock next.

use std::path::Path;

use super::files::successor_of;
use super::journal::Journal;
use super::{Folder, StoreError, disk, files};

/// How far a batch has come that is not cleared away yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Staged,
    Committed,
}

fn is_staged(path: &Path) -> bool {
    successor_of(path).exists()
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
        self.unsettled = self.unsettled_batch().and_then(|stage| clear(stage).err());
    }

    pub(super) fn settled(&self) -> Result<(), StoreError> {
        self.unsettled.clone().map_or(Ok(()), Err)
    }

    /// Where to read a file. A batch that is committed counts even while its files are not in place.
    pub(super) fn latest<T>(&self, journal: &Journal<T>) -> Journal<T> {
        let successor =
            self.is_behind().then(|| journal.successor()).filter(|successor| successor.path.exists());
        successor.unwrap_or_else(|| journal.of())
    }

    /// Whether the files of a committed batch are not all in place.
    pub(super) fn is_behind(&self) -> bool {
        self.unsettled.is_some() && self.unsettled_batch() == Some(Stage::Committed)
    }

    fn unsettled_batch(&self) -> Option<Stage> {
        let marker = self.marker().path;
        if is_staged(&marker) { Some(Stage::Staged) } else { marker.exists().then_some(Stage::Committed) }
    }

    /// Completes or undoes a batch. The marker goes last, since it shows that there is one.
    fn clear_batch(&self, stage: Stage) -> Result<(), StoreError> {
        let saves = self.save_ids()?.into_iter().map(|id| self.save(&id).path);
        let packs = self.names_in("packs")?.into_iter();
        let packs = packs.map(|name| self.folder.join("packs").join(name.trim_end_matches(".next")));
        let others = ["history", "setups", "groups", "scores"].map(|name| self.journal::<()>(name).path);
        let mut staged = saves.chain(packs).chain(others).filter(|path| is_staged(path));
        match stage {
            Stage::Committed => {
                staged.try_for_each(|path| put_in_place(&path)).and_then(|()| self.marker().remove())
            }
            Stage::Staged => staged.chain([self.marker().path]).try_for_each(|path| throw_away(&path)),
        }
    }
}
