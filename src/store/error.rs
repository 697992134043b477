//! What can go wrong with the data folder, and how the player gets to hear of it.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub enum StoreError {
    NoFolder,
    /// Another copy has held the folder's lock for too long.
    Busy,
    Newer(PathBuf),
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
            Self::Io(path, reason) => write!(f, "{reason} ({})", path.display()),
            Self::OpenElsewhere => write!(f, "that game is open in another window"),
            Self::Gone => write!(f, "that game is no longer there"),
        }
    }
}

impl std::error::Error for StoreError {}

/// Sentences for the player, each told once however often it comes up.
#[derive(Default)]
pub struct Notices {
    all: Vec<String>,
    told: usize,
    last_write_failed: bool,
}

impl Notices {
    pub fn add(&mut self, notice: String) {
        let notice = text::tidy(&notice);
        if !self.all.contains(&notice) {
            self.all.push(notice);
        }
    }

    pub fn take_new(&mut self) -> Vec<String> {
        let told = std::mem::replace(&mut self.told, self.all.len());
        self.all[told..].to_vec()
    }

    pub fn is_saving(&self) -> bool {
        !self.last_write_failed
    }

    /// Takes note of how a write went, and passes on what it gave.
    pub(super) fn wrote<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        let was_saving = !std::mem::replace(&mut self.last_write_failed, result.is_err());
        if was_saving && let Err(error) = &result {
            self.add(format!("Not saving: {error}."));
        }
        result.ok()
    }

    pub(super) fn read<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        match &result {
            Err(error @ StoreError::Newer(_)) => self.add(format!("{error}.")),
            Err(error) => self.add(format!("Could not read a data file: {error}.")),
            Ok(_) => {}
        }
        result.ok()
    }
}
