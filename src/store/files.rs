//! Changing files so that a crash or a full disk leaves the old contents whole.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::disk::{self, OpenFile};

/// What a write must outlast.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SafeFrom {
    Crash,
    /// This waits for the disk.
    PowerCut,
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Renaming onto a symlink would replace the link instead of the file that it points to.
pub fn target_of(path: &Path) -> PathBuf {
    let Ok(link) = fs::read_link(path) else { return path.to_owned() };
    fs::canonicalize(path).unwrap_or_else(|_| path.with_file_name("").join(link))
}

/// Where a batch stages the file's next contents.
pub fn successor_of(path: &Path) -> PathBuf {
    with_suffix(&target_of(path), ".next")
}

/// Writes beside the file, and renames over it. The caller holds a lock on it, so one
/// scratch name is enough and a killed process leaves no growing litter.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let target = target_of(path);
    let scratch = with_suffix(&target, ".tmp");
    write_successor(&target, &scratch, write)
        .and_then(|()| disk::rename(&scratch, &target))
        .inspect_err(|_| drop(disk::remove(&scratch)))
}

/// Writes and syncs the file that is to take the place of `target`.
pub fn write_successor(
    target: &Path,
    successor: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let old = fs::metadata(target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("not a writable file"));
    }
    create_folder(disk::folder_of(target))?;
    let mut writer = BufWriter::new(OpenFile::create(successor)?);
    write(&mut writer)?;
    let file = writer.into_inner().map_err(io::IntoInnerError::into_error)?;
    if let Some(old) = old {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    file.sync()
}

/// Adds a whole line, or nothing. Gives the file's new length.
pub fn append(path: &Path, line: &[u8], safe_from: SafeFrom) -> io::Result<u64> {
    let mut file = OpenFile::existing(path)?;
    let length = file.length()?;
    let separator: &[u8] = if matches!(file.last_byte()?, None | Some(b'\n')) { b"" } else { b"\n" };
    let bytes = [separator, line].concat();
    let written = file
        .write_all(&bytes)
        .and_then(|()| if safe_from == SafeFrom::PowerCut { file.sync() } else { Ok(()) });
    let new_length = length + bytes.len() as u64;
    // A line that can't be taken back counts as written if it reads whole, which it does without its line end.
    let stays = || file.cut_to(length).is_err() && file.length().is_ok_and(|now| now + 1 >= new_length);
    written.or_else(|error| if stays() { Ok(()) } else { Err(error) }).map(|()| new_length)
}

/// Copies a file to the first free `NAME.damaged-N`.
pub fn copy_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    let copy = || {
        let mut copy = OpenFile::create(&aside)?;
        io::copy(&mut OpenFile::to_read(path, 0)?, &mut copy)?;
        copy.sync()
    };
    copy().inspect_err(|_| drop(disk::remove(&aside)))?;
    Ok(aside)
}

/// Only its owner can look into a new folder.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
