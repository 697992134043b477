//! Changing files so that a crash or a full disk leaves the old contents whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Writes beside the file, syncs, and renames over it. The caller holds a lock on it, so one
/// scratch name is enough and a killed process leaves no growing litter.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Renaming onto a symlink would replace the link instead of the file that it points to.
    let target = fs::canonicalize(path)
        .or_else(|_| fs::read_link(path).map(|link| path.with_file_name("").join(link)));
    let target = target.unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("not a writable file"));
    }
    let folder = target.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    create_folder(folder)?;

    let scratch = with_suffix(&target, ".tmp");
    let attempt = || {
        let mut writer = BufWriter::new(File::create(&scratch)?);
        write(&mut writer)?;
        let file = writer.into_inner()?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()?;
        fs::rename(&scratch, &target)
    };
    attempt().inspect_err(|_| drop(fs::remove_file(&scratch)))?;
    // Not every system can sync a folder, and the file itself is safe by now.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Adds whole lines, or nothing.
pub fn append(path: &Path, lines: &[u8]) -> io::Result<File> {
    let mut file = OpenOptions::new().read(true).write(true).open(path)?;
    let length = file.seek(SeekFrom::End(0))?;
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let separator: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    file.write_all(&[separator, lines].concat()).inspect_err(|_| drop(file.set_len(length)))?;
    Ok(file)
}

/// Copies a file to the first free `NAME.damaged-N`.
pub fn copy_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    let copy = || {
        let mut copy = File::create_new(&aside)?;
        io::copy(&mut File::open(path)?, &mut copy)?;
        copy.sync_all()
    };
    copy().inspect_err(|_| drop(fs::remove_file(&aside)))?;
    Ok(aside)
}

/// Only its owner can look into a new folder, since the data holds children's names.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
