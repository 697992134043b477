//! `packs/NAME.jsonl`: the phrase packs that the user has added.

use super::journal::Journal;
use super::{Folder, StoreError};
use crate::phrases::Phrase;
use crate::phrases::packs::{self, PackInfo, PackName};

impl Folder<'_> {
    fn pack_journal(&self, name: &PackName) -> Journal<Phrase> {
        Journal::new(self.path(&format!("packs/{name}.jsonl")), "pack")
    }

    /// The bundled packs, then the added ones.
    pub fn pack_names(&self) -> Vec<PackName> {
        let stems = self.stems_in("packs");
        let mut added: Vec<PackName> = stems
            .iter()
            .filter_map(|stem| PackName::new(stem).filter(|name| name.as_str() == stem && !name.is_bundled()))
            .collect();
        added.sort();
        packs::bundled_names().chain(added).collect()
    }

    pub fn packs(&mut self) -> Vec<PackInfo> {
        self.pack_names().into_iter().map(|name| PackInfo { phrases: self.pack(&name).len(), name }).collect()
    }

    /// Empty if there is no such pack.
    pub fn pack(&mut self, name: &PackName) -> Vec<Phrase> {
        packs::bundled(name).unwrap_or_else(|| self.load(&self.pack_journal(name)))
    }

    pub fn write_pack(&mut self, name: &PackName, phrases: Vec<Phrase>) -> Result<(), StoreError> {
        self.writable()?;
        self.pack_journal(name).replace(phrases)
    }
}
