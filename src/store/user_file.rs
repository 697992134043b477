//! Reads the files that users point at, which may be anything at all.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use color_eyre::eyre::{Report, Result, eyre};

use super::Store;
use super::error::reason;
use crate::reading::{self, Found, Recipe, Rejected, Subject, Suggestion, Table};
use crate::store::advice::Advise;

/// Never reads more than `limit`, so an endless file is refused as quickly as a large one.
pub fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = path.display();
    if path.is_dir() {
        return Err(eyre!("{name} is a folder, not a file.").suggestion("Name a file in it."));
    }
    let unreadable = |error: io::Error| {
        eyre!("{name} can't be read: {}.", reason(&error))
            .suggestion("Check its name, and that you may read it.")
    };
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_or(0, |file| file.len());
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve_exact(size as usize);
        file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if size.max(bytes.len() as u64) > limit {
        return Err(
            eyre!("{name} is too large: the limit is {} MiB.", limit >> 20).suggestion(reading::SPLIT_IT)
        );
    }
    Ok(bytes)
}

pub fn refusal(path: &Path, why: &Rejected) -> Report {
    eyre!("{} {why}.", path.display()).suggestion(why.suggestion())
}

/// A file, and how it seems to be read.
pub struct UserFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub suggestion: Suggestion,
}

impl UserFile {
    pub fn open(path: &Path, subject: Subject, told: &Recipe) -> Result<Self> {
        Self::of(path, bytes(path, subject.most_bytes())?, |bytes| reading::suggest(bytes, subject, told))
    }

    /// A file of phrases may be read as a kept list was. Its own `name` is that of the file, unless one is given.
    pub fn open_a_list(path: &Path, name: Option<&str>, told: &Recipe, store: &mut Store) -> Result<Self> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let recall = |bytes: &[u8]| reading::recall(bytes, told, name.unwrap_or(&stem), &store.recipes());
        Self::of(path, bytes(path, Subject::Phrases.most_bytes())?, recall)
    }

    pub fn with(self, told: &Recipe) -> Result<Self> {
        Self::of(&self.path, self.bytes, |bytes| reading::suggest(bytes, self.suggestion.table.subject, told))
    }

    fn of(
        path: &Path,
        bytes: Vec<u8>,
        suggest: impl FnOnce(&[u8]) -> Result<Suggestion, Rejected>,
    ) -> Result<Self> {
        let suggestion = suggest(&bytes).map_err(|why| refusal(path, &why))?;
        // They are needed again only if there is a question.
        let bytes = if suggestion.question.is_some() { bytes } else { Vec::new() };
        Ok(Self { path: path.into(), bytes, suggestion })
    }

    /// A question is a refusal here. The notes come back as whole sentences.
    pub fn read<T>(&self, reader: fn(&Table) -> Result<Found<T>, Rejected>) -> Result<Found<T>> {
        let mut found = self.suggestion.sure().and_then(reader).map_err(|why| refusal(&self.path, &why))?;
        for note in &mut found.account.notes {
            *note = format!("{} {note}.", self.path.display());
        }
        Ok(found)
    }
}
