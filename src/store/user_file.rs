//! Reads the files that users point at, which may be anything at all.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use color_eyre::eyre::{Report, Result, eyre};

use super::error::reason;
use crate::phrases::Phrase;
use crate::reading::{self, Found, Options, ParsedFile, Rejected, Subject};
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
    let rows = why.first_rows().map(|rows| format!("\nIts first rows:\n{rows}")).unwrap_or_default();
    eyre!("{} {why}.", path.display()).suggestion(why.suggestion() + &rows)
}

/// Runs all three steps of reading. The notes come back as whole sentences.
pub fn read<T>(
    path: &Path,
    subject: Subject,
    options: &Options,
    last_step: impl FnOnce(&ParsedFile) -> Result<Found<T>, Rejected>,
) -> Result<Found<T>> {
    finish(path, last_step(&parse(path, subject, options)?))
}

/// The first two steps.
pub fn parse(path: &Path, subject: Subject, options: &Options) -> Result<ParsedFile> {
    ParsedFile::read(&bytes(path, subject.most_bytes())?, subject, options).map_err(|why| refusal(path, &why))
}

/// Puts the file's name into the notes or the refusal.
pub fn finish<T>(path: &Path, found: Result<Found<T>, Rejected>) -> Result<Found<T>> {
    let mut found = found.map_err(|why| refusal(path, &why))?;
    for note in &mut found.notes {
        *note = format!("{} {note}.", path.display());
    }
    Ok(found)
}

pub fn phrases(path: &Path, options: &Options) -> Result<Found<Phrase>> {
    read(path, Subject::Phrases, options, |table| reading::phrases::read(table, options.language))
}
