//! Finding the file or folder that a player has named, or has dropped on the window.

use std::fs::DirEntry;
use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, eyre};

use super::export;
use crate::app::{FolderEntry, WordsReply};
use crate::reading::Subject;
use crate::store::{reason, user_file};

/// Lists a folder or reads a file. `named` starts from `folder`, or with `~` from the home folder.
pub fn open(folder: &Path, named: &Path) -> Result<WordsReply> {
    let resolved = |path: &Path| match path.strip_prefix("~").ok().zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => folder.join(path),
    };
    let paths: Vec<PathBuf> = spellings(named).iter().map(|path| resolved(path)).collect();
    let path = paths
        .into_iter()
        .reduce(|found, other| if found.exists() { found } else { other })
        .unwrap_or_default();
    if !path.is_dir() {
        let bytes = user_file::bytes(&path, Subject::Phrases.most_bytes())?;
        // Setup remembers the path, and may next be opened from another folder.
        return Ok(WordsReply::File(bytes, std::path::absolute(path)?));
    }
    // On Windows a canonical path begins with `\\?\`, and an absolute one has no `..` either.
    let full = if cfg!(windows) { std::path::absolute(&path) } else { path.canonicalize() }.unwrap_or(path);
    let mut entries = listing(&full)?;
    if cfg!(windows) && full.parent().is_none() {
        entries.splice(..0, drives().filter(|drive| drive.name != full));
    }
    Ok(WordsReply::Folder(full, entries))
}

/// Terminals write the path of a dropped file as a shell would want it, each in its own way.
fn spellings(named: &Path) -> Vec<PathBuf> {
    let text = named.to_str().map(str::trim);
    let in_quotes = |quote| text?.strip_prefix(quote)?.strip_suffix(quote);
    let one_word = text.and_then(shlex::split).and_then(|words| <[String; 1]>::try_from(words).ok());
    // The last is the one that an error names. A backslash parts the folders on Windows, so it must stay.
    let unescaped = if cfg!(windows) { None } else { one_word.map(|[word]| word.into()) };
    let unquoted = [text, in_quotes('"').or(in_quotes('\''))].into_iter().flatten().map(PathBuf::from);
    [named.into()].into_iter().chain(unquoted).chain(unescaped).collect()
}

fn drives() -> impl Iterator<Item = FolderEntry> {
    let roots = ('A'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
    roots.filter(|root| root.is_dir()).map(|name| FolderEntry { name, is_folder: true, saved_at: None })
}

/// Lists a folder's subfolders and then its files, without the hidden ones.
fn listing(folder: &Path) -> Result<Vec<FolderEntry>> {
    let unreadable = |error| eyre!("{} can't be opened: {}.", folder.display(), reason(&error));
    let entries = folder.read_dir().map_err(unreadable)?;
    let named = |entry: DirEntry| {
        let (name, is_folder) = (entry.file_name(), entry.path().is_dir());
        let may_be_a_list = !is_folder && !export::is_an_export(&name.to_string_lossy());
        let modified = entry.metadata().and_then(|file| file.modified()).ok().filter(|_| may_be_a_list);
        FolderEntry { name: name.into(), is_folder, saved_at: modified.and_then(|time| time.try_into().ok()) }
    };
    let mut entries: Vec<FolderEntry> =
        entries.flatten().map(named).filter(|entry| !entry.label().starts_with('.')).collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.label().to_lowercase()));
    Ok(entries)
}
