//! `packs/NAME.jsonl`: the phrase packs that the user has added.

use super::journal::Journal;
use super::{Folder, Store, StoreError};
use crate::phrases::Phrase;
use crate::phrases::packs::{self, Edition, PackChange, PackInfo, PackName};

impl Folder<'_> {
    /// A file's own name may be spelled otherwise: some file systems decompose accents, for one.
    fn pack_journal(&self, name: &PackName) -> Journal<Phrase> {
        let path = |stem: &str| self.folder.join(format!("packs/{stem}.jsonl"));
        let mut stems = self.stems_in("packs").unwrap_or_default();
        stems.retain(|stem| PackName::new(stem).as_ref() == Some(name));
        let stem = stems.into_iter().min_by_key(|stem| (*stem != name.file_stem(), stem.clone()));
        Journal::new(path(&stem.unwrap_or_else(|| name.file_stem())), "pack")
    }
}

/// An older release kept no answers with its phrases.
fn judged(phrases: Vec<Phrase>) -> Vec<Phrase> {
    phrases.into_iter().map(Phrase::judged).collect()
}

impl Store {
    /// The bundled packs, then the added ones.
    pub fn pack_names(&mut self) -> Vec<PackName> {
        let stems = self.lock().and_then(|folder| folder.stems_in("packs")).unwrap_or_default();
        let names = stems.iter().filter_map(|stem| PackName::new(stem));
        let mut added: Vec<_> = names.filter(|name| !name.is_bundled()).collect();
        added.sort();
        added.dedup();
        packs::bundled_names().chain(added).collect()
    }

    pub fn packs(&mut self) -> Vec<PackInfo> {
        self.pack_names().into_iter().map(|name| PackInfo { phrases: self.pack(&name).len(), name }).collect()
    }

    /// Empty if there is no such pack.
    pub fn pack(&mut self, name: &PackName) -> Vec<Phrase> {
        let added = || self.lock().ok().map(|mut folder| judged(folder.load(&folder.pack_journal(name))));
        packs::bundled(name, Edition::LATEST).or_else(added).unwrap_or_default()
    }

    /// Adds or replaces them all, or none.
    pub fn keep_packs(&mut self, packs: Vec<(PackName, Vec<Phrase>)>) -> Result<(), StoreError> {
        self.lock_for_writing()?.change_together(|folder| {
            packs.into_iter().try_for_each(|(name, phrases)| folder.pack_journal(&name).stage(phrases))
        })
    }

    /// Gives the pack's phrases as they are now.
    pub fn change_pack(&mut self, name: &PackName, change: PackChange) -> Result<Vec<Phrase>, StoreError> {
        let mut folder = self.lock_for_writing()?;
        let journal = folder.pack_journal(name);
        let phrases = match change {
            PackChange::Replace(phrases) => phrases,
            PackChange::Edit { old, new } => {
                packs::edited(judged(folder.load_whole(&journal)?), old.as_ref(), new)
            }
            PackChange::Rename(new) => {
                return journal.move_to(&folder.pack_journal(&new)).map(|()| Vec::new());
            }
            PackChange::Remove => return journal.remove().map(|()| Vec::new()),
        };
        journal.replace(phrases.iter().cloned()).map(|()| phrases)
    }
}
