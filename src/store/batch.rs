//! A change to several files, which happens wholly or not at all.
//!
//! Each file's new contents are staged beside it as `NAME.next`: the history's first, and the scores'
//! last. Renaming the history's into place is the commit. Until then the staged files are thrown away, and
//! from then on they are renamed into place, by whoever holds the folder's lock next.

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
    /// `stage` must stage the history first and the scores last. An error means that nothing has changed.
    pub(super) fn change_together<T>(
        &mut self,
        stage: impl FnOnce(&mut Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.writable()?;
        let result = stage(self).and_then(|staged| put_in_place(&self.history::<()>().path).map(|()| staged));
        self.settle();
        result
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
        let is_committed = self.unsettled.is_some() && self.unsettled_batch() == Some(Stage::Committed);
        let successor = is_committed.then(|| journal.successor()).filter(|successor| successor.path.exists());
        successor.unwrap_or_else(|| journal.of())
    }

    fn unsettled_batch(&self) -> Option<Stage> {
        if is_staged(&self.history::<()>().path) {
            Some(Stage::Staged)
        } else {
            is_staged(&self.scores().path).then_some(Stage::Committed)
        }
    }

    /// Completes or undoes a batch. The scores and the history go last, since they show that there is one.
    fn clear_batch(&self, stage: Stage) -> Result<(), StoreError> {
        let saves = self.save_ids()?.into_iter().map(|id| self.save(&id).path);
        let others = [self.setups().path, self.groups().path, self.scores().path, self.history::<()>().path];
        let clear = if stage == Stage::Committed { put_in_place } else { throw_away };
        saves.chain(others).filter(|path| is_staged(path)).try_for_each(|path| clear(&path))
    }
}
