//! Where the phrases of a game come from.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::phrases::Phrase;
use crate::phrases::packs::PackName;
use crate::reading::Recipe;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    #[default]
    AllBundled,
    /// Sorted and without repeats, so that one choice always deals alike.
    Packs(Vec<PackName>),
    File(FileSource),
    Host(Phrase),
    /// The hardest words of a lesson, again.
    Hardest(Vec<Phrase>),
}

/// A file, and how to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredFile")]
pub struct FileSource {
    pub path: String,
    #[serde(rename = "options")]
    pub recipe: Recipe,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredFile {
    WithOptions {
        path: String,
        options: Recipe,
    },
    /// Format 1 had no options.
    Path(String),
}

impl From<StoredFile> for FileSource {
    fn from(stored: StoredFile) -> Self {
        match stored {
            StoredFile::WithOptions { path, options } => Self { path, recipe: options },
            StoredFile::Path(path) => Self::from(path.as_str()),
        }
    }
}

impl FileSource {
    pub fn list_name(&self) -> Option<PackName> {
        PackName::of_a_file(self.path.as_ref(), self.recipe.sheet.as_deref())
    }
}

impl From<&str> for FileSource {
    fn from(path: &str) -> Self {
        Self { path: path.into(), recipe: Recipe::default() }
    }
}

impl Source {
    pub fn packs(mut names: Vec<PackName>) -> Self {
        names.sort();
        names.dedup();
        let is_every_bundled = names.iter().all(PackName::is_bundled)
            && names.len() == crate::phrases::packs::bundled_names().count();
        if names.is_empty() || is_every_bundled { Self::AllBundled } else { Self::Packs(names) }
    }

    /// A short name for a choice other than the default.
    pub fn label(&self) -> Option<String> {
        match self {
            Self::AllBundled => None,
            Self::Packs(names) => Some(crate::text::joined(names, "+")),
            Self::File(file) => {
                file.path.rsplit(['/', '\\']).next().map(|name| crate::text::tidy_chars(name).nfc().collect())
            }
            Self::Host(_) => Some("host".into()),
            Self::Hardest(_) => Some("the hardest words".into()),
        }
    }

    /// Whether the players already know the phrases. Setup does not offer such a source again, and it may
    /// repeat.
    pub fn is_known(&self) -> bool {
        matches!(self, Self::Host(_) | Self::Hardest(_))
    }

    pub fn is_partly_bundled(&self) -> bool {
        *self == Self::AllBundled
            || matches!(self, Self::Packs(names) if names.iter().any(PackName::is_bundled))
    }
}
