//! The lock files, which keep copies of the program out of each other's way.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

#[cfg(unix)]
use rustix::io::Errno;

use super::disk;

const RETRY: Duration = Duration::from_millis(3);

/// Lasts until it is dropped or the process dies.
pub struct Lock {
    file: File,
    path: PathBuf,
    /// False on a file system without locks.
    pub is_enforced: bool,
}

impl Lock {
    /// `None` if someone else has it.
    pub fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let file = disk::private().write(true).read(true).create(true).truncate(false).open(path)?;
        Ok(enforcement(file.try_lock())?.map(|is_enforced| Self { file, path: path.into(), is_enforced }))
    }

    /// Waits while the lock keeps changing hands, and gives up once one holder has kept it for
    /// `patience`. Each holder sets the file's time, which is how that shows.
    pub fn take(path: &Path, patience: Duration) -> io::Result<Option<Self>> {
        let holder = || path.metadata().and_then(|file| file.modified()).ok();
        let mut seen = None;
        loop {
            if let Some(lock) = Self::try_take(path)? {
                let _ = lock.file.set_modified(SystemTime::now());
                return Ok(Some(lock));
            }
            seen = seen.filter(|(last, _)| *last == holder()).or_else(|| Some((holder(), Instant::now())));
            if seen.is_some_and(|(_, since)| since.elapsed() >= patience) {
                return Ok(None);
            }
            std::thread::sleep(RETRY);
        }
    }

    /// Whether the locked file is still the one at its path. A sync may have swapped the folder.
    pub fn is_in_place(&self) -> bool {
        #[cfg(unix)]
        let identity = |file: std::fs::Metadata| std::os::unix::fs::MetadataExt::ino(&file);
        #[cfg(not(unix))]
        let identity = |file: std::fs::Metadata| file.created().ok();
        let own = self.file.metadata().map(identity);
        self.path.metadata().is_ok_and(|there| own.is_ok_and(|own| own == identity(there)))
    }
}

/// Whether the lock is enforced, or `None` if someone else has it.
fn enforcement(attempt: Result<(), TryLockError>) -> io::Result<Option<bool>> {
    match attempt {
        Ok(()) => Ok(Some(true)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) if means_no_locks(&error) => Ok(Some(false)),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn means_no_locks(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(Errno::NOLCK | Errno::NOTSUP) = Errno::from_io_error(error) {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_file_system_without_locks_is_used_all_the_same() {
        let outcome = |errno: Errno| enforcement(Err(TryLockError::Error(errno.into()))).ok();
        assert_eq!([Errno::NOLCK, Errno::NOSYS, Errno::NOTSUP].map(outcome), [Some(Some(false)); 3]);
        assert_eq!(outcome(Errno::IO), None);
    }
}
