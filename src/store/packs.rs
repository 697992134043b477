//! `packs/NAME.jsonl`: the phrase packs that the user has added.

use std::fs;

use unicode_normalization::UnicodeNormalization;

use super::journal::Journal;
use super::{Folder, Store, StoreError};
use crate::phrases::Phrase;
use crate::phrases::packs::{self, Edition, PackChange, PackInfo, PackName};

impl Folder<'_> {
    fn pack_journal(&self, name: &PackName) -> Journal<Phrase> {
        // Some file systems, and copies made from them, have the name decomposed.
        let [composed, decomposed] = [name.to_string(), name.as_str().nfd().collect()]
            .map(|stem| self.folder.join(format!("packs/{stem}.jsonl")));
        Journal::new(if !composed.exists() && decomposed.exists() { decomposed } else { composed }, "pack")
    }
}

impl Store {
    /// The bundled packs, then the added ones.
    pub fn pack_names(&mut self) -> Vec<PackName> {
        let stems = self.lock().map(|folder| folder.stems_in("packs")).unwrap_or_default();
        let named = |stem: &String| PackName::new(stem).filter(|name| name.as_str().chars().eq(stem.nfc()));
        let mut added: Vec<_> = stems.iter().filter_map(named).filter(|name| !name.is_bundled()).collect();
        added.sort();
        added.dedup();
        packs::bundled_names().chain(added).collect()
    }

    pub fn packs(&mut self) -> Vec<PackInfo> {
        self.pack_names().into_iter().map(|name| PackInfo { phrases: self.pack(&name).len(), name }).collect()
    }

    /// Empty if there is no such pack.
    pub fn pack(&mut self, name: &PackName) -> Vec<Phrase> {
        let added = || self.lock().ok().map(|mut folder| folder.load(&folder.pack_journal(name)));
        packs::bundled(name, Edition::LATEST).or_else(added).unwrap_or_default()
    }

    /// Gives the pack's phrases as they are now.
    pub fn change_pack(&mut self, name: &PackName, change: PackChange) -> Result<Vec<Phrase>, StoreError> {
        let mut folder = self.lock_for_writing()?;
        let journal = folder.pack_journal(name);
        let phrases = match change {
            PackChange::Replace(phrases) => phrases,
            PackChange::Edit { old, new } => packs::edited(folder.load(&journal), old.as_ref(), new),
            PackChange::Rename(new) => {
                fs::rename(&journal.path, folder.pack_journal(&new).path)
                    .map_err(StoreError::io(&journal.path))?;
                return Ok(Vec::new());
            }
            PackChange::Remove => return journal.remove().map(|()| Vec::new()),
        };
        journal.replace(phrases.iter().cloned()).map(|()| phrases)
    }
}
