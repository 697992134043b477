//! What can go wrong with the data folder.

use std::path::{Path, PathBuf};
use std::{fmt, io};

#[derive(Clone, Debug, PartialEq)]
pub enum StoreError {
    NoFolder,
    /// Another copy has held the folder's lock for too long.
    Busy,
    Newer(PathBuf),
    BrokenLink(PathBuf),
    Io(PathBuf, String),
    OpenElsewhere,
    Gone,
}

impl StoreError {
    pub fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Io(path.to_owned(), reason(&error))
    }
}

/// The system's words for an error, without the number that std adds.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoFolder => write!(f, "there is no home folder; name a folder with --data-dir"),
            Self::Busy => write!(f, "another Guesscade is holding the data folder"),
            Self::Newer(path) => {
                write!(f, "{} is from a newer Guesscade, and is left untouched", path.display())
            }
            Self::BrokenLink(path) => {
                write!(f, "{} is a link whose target is missing, and is left untouched", path.display())
            }
            Self::Io(path, reason) => write!(f, "{reason} ({})", path.display()),
            Self::OpenElsewhere => write!(f, "that game is open in another window"),
            Self::Gone => write!(f, "that game is no longer there"),
        }
    }
}

impl std::error::Error for StoreError {}
