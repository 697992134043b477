//! Closes the files that older releases left open to the machine's other users.
//!
//! The folder itself stays as it is, and so does any other file in it: `--data-dir` can name any folder.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use super::folder::{FILES, SUBFOLDERS};

const OWNER: u32 = 0o700;
const OTHERS: u32 = 0o077;

/// It does what it can. Some file systems have no permissions, and a file may be someone else's.
pub fn close_to_others(folder: &Path) {
    close_in(folder, |stem| FILES.contains(&stem));
    for subfolder in SUBFOLDERS {
        close_in(&folder.join(subfolder), |_| true);
    }
}

/// With each file go its staged and damaged copies.
fn close_in(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().split_once(".jsonl").is_some_and(|(stem, _)| is_ours(stem))
            && let Ok(mode) = fs::metadata(entry.path()).map(|file| file.permissions().mode())
            && mode & OTHERS != 0
        {
            let _ = fs::set_permissions(entry.path(), Permissions::from_mode(mode & OWNER));
        }
    }
}
