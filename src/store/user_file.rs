//! Reads the files that users point at, which may be anything at all.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use color_eyre::eyre::{Result, bail, eyre};

use super::error::reason;
use crate::phrases::encoding::{self, Decoded};
use crate::phrases::file::{self, PhraseFile};

/// Never reads more than `limit`, so an endless file is refused as quickly as a large one.
pub fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = path.display();
    if path.is_dir() {
        bail!("{name} is a folder, not a file.");
    }
    let unreadable = |error: io::Error| eyre!(reason(&error)).wrap_err(format!("{name} can't be read"));
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_or(0, |file| file.len());
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve_exact(size as usize);
        file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if size.max(bytes.len() as u64) > limit {
        bail!("{name} is too large: the limit is {} MiB.", limit >> 20);
    }
    Ok(bytes)
}

pub fn decode(path: &Path, bytes: Vec<u8>) -> Result<Decoded> {
    encoding::decode(bytes).map_err(|_| eyre!("{} is not a text file.", path.display()))
}

/// The file's notes come back as whole sentences.
pub fn phrases(path: &Path) -> Result<PhraseFile> {
    let name = path.display();
    let mut file = file::parse(bytes(path, file::MOST_BYTES)?).map_err(|why| eyre!("{name} {why}."))?;
    file.notes.iter_mut().for_each(|note| *note = format!("{name} {note}."));
    Ok(file)
}
