//! What can go wrong with the data folder.

use std::io;
use std::path::{Path, PathBuf};

use derive_more::Display;

use crate::phrases::packs::PackName;
use crate::records::GroupRefusal;

#[derive(Clone, Debug, PartialEq, Display)]
pub enum StoreError {
    #[display("there is no home folder, and no --data-dir")]
    NoFolder,
    /// Another copy has held the folder's lock for too long.
    #[display("another Guesscade is holding the data folder")]
    Busy,
    #[display("{} is from a newer Guesscade, and is left untouched", _0.display())]
    Newer(PathBuf),
    #[display("{} is a link whose target is missing, and is left untouched", _0.display())]
    BrokenLink(PathBuf),
    #[display("{_1} ({})", _0.display())]
    Io(PathBuf, String),
    #[display("that game is open in another window")]
    OpenElsewhere,
    #[display("that game is no longer there")]
    Gone,
    /// A notice has said what is wrong with which file.
    #[display("the scores can't be brought up to date")]
    Uncounted,
    #[display("{_0}")]
    Group(GroupRefusal),
    #[display("there is no list called {_0}")]
    NoPack(PackName),
    #[display("there is a list called {_0} already")]
    PackIsTaken(PackName),
    #[display("no previous version of {_0} is kept")]
    NoPreviousPack(PackName),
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

impl std::error::Error for StoreError {}
