//! Every call that reads or changes a data file. They are in one place so that the tests can fail each in turn.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

#[cfg(test)]
use super::tests::faults;

/// Only the tests have faults to order.
#[cfg(not(test))]
mod faults {
    use super::{Path, io};

    pub fn may_go_on() -> io::Result<()> {
        Ok(())
    }

    pub fn may_read() -> io::Result<()> {
        Ok(())
    }

    pub fn may_rename(_from: &Path, _to: &Path) -> io::Result<()> {
        Ok(())
    }

    pub fn may_write(bytes: &[u8]) -> io::Result<&[u8]> {
        Ok(bytes)
    }
}

pub struct OpenFile(File);

impl OpenFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        faults::may_go_on()?;
        private().write(true).create(true).truncate(true).open(path).map(Self)
    }

    pub fn to_read(path: &Path, offset: u64) -> io::Result<Self> {
        faults::may_read()?;
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(offset))?;
        Ok(Self(file))
    }

    /// Writes go to its end.
    pub fn existing(path: &Path) -> io::Result<Self> {
        faults::may_go_on()?;
        let mut file = OpenOptions::new().read(true).write(true).open(path)?;
        file.seek(SeekFrom::End(0))?;
        Ok(Self(file))
    }

    pub fn length(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    pub fn last_byte(&mut self) -> io::Result<Option<u8>> {
        if self.length()? == 0 {
            return Ok(None);
        }
        let mut last = [0];
        self.0.seek(SeekFrom::End(-1))?;
        self.read_exact(&mut last)?;
        Ok(Some(last[0]))
    }

    pub fn set_permissions(&self, permissions: Permissions) -> io::Result<()> {
        self.0.set_permissions(permissions)
    }

    pub fn cut_to(&self, length: u64) -> io::Result<()> {
        faults::may_go_on()?;
        self.0.set_len(length)
    }

    /// A file system that can't sync is used all the same.
    pub fn sync(&self) -> io::Result<()> {
        faults::may_go_on()?;
        self.0.sync_all().or_else(|error| if means_no_sync(&error) { Ok(()) } else { Err(error) })
    }
}

impl Read for OpenFile {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        faults::may_read()?;
        self.0.read(bytes)
    }
}

impl Write for OpenFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(faults::may_write(bytes)?)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A file that is made with these can be read by its owner alone, since the data holds children's names.
pub fn private() -> OpenOptions {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// The names in a folder, which need not exist.
pub fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    faults::may_read()?;
    match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
        Ok(entries) => Ok(entries.iter().filter_map(|entry| entry.file_name().into_string().ok()).collect()),
        Err(error) if is_missing(&error) => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

/// Unlike [`Path::exists`], it does not take a failure for a no.
pub fn exists(path: &Path) -> io::Result<bool> {
    faults::may_read()?;
    path.try_exists().or_else(|error| if is_missing(&error) { Ok(false) } else { Err(error) })
}

fn means_no_sync(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        // macOS gives ENOTTY for a full sync on some network drives.
        if let Some(Errno::NOTSUP | Errno::NOTTY) = Errno::from_io_error(error) {
            return true;
        }
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Neither file may be open in this process, or Windows refuses.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    faults::may_rename(from, to)?;
    fs::rename(from, to)?;
    sync_folder_of(to);
    Ok(())
}

/// A file that is not there counts as removed.
pub fn remove(path: &Path) -> io::Result<()> {
    faults::may_go_on()?;
    fs::remove_file(path).or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) })
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Makes a new name, or the lack of an old one, safe from a power cut. Not every system can.
pub fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| OpenFile(folder).sync());
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_file_system_that_cannot_sync_is_told_from_one_that_fails() {
        let cannot = |errno: Errno| means_no_sync(&errno.into());
        assert_eq!([Errno::NOTSUP, Errno::INVAL, Errno::NOSYS].map(cannot), [true; 3]);
        assert_eq!([Errno::IO, Errno::NOSPC].map(cannot), [false; 2]);
        assert!(OpenFile::existing(Path::new("/dev/null")).unwrap().sync().is_ok());
    }
}
