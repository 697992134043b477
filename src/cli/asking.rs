//! Settles how a file is read: by its flags, or in the preview if there is a question and someone to ask.

use std::io::{self, IsTerminal};
use std::path::Path;

use color_eyre::eyre::{Result, eyre};

use super::note;
use super::play::Arcade;
use crate::app::{Launch, Screen, UnclearFile};
use crate::reading::{Account, Suggestion};
use crate::store::advice::Advise;
use crate::store::user_file::UserFile;

/// What to open the preview with. A script is never asked.
pub fn unclear(file: &UserFile) -> Option<UnclearFile> {
    let Suggestion { told, question, table, .. } = &file.suggestion;
    let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
    (question.is_some() && is_watched).then(|| UnclearFile {
        path: file.path.clone(),
        bytes: file.bytes.clone(),
        subject: table.subject,
        told: told.clone(),
        game: None,
    })
}

pub fn settled(file: UserFile, arcade: &Arcade) -> Result<UserFile> {
    let Some(unclear) = unclear(&file) else { return Ok(file) };
    let app = arcade.run(|_, _| Ok(Launch::Preview(unclear.into())))?;
    let accepted = if let Screen::Preview(preview) = &app.screen { preview.accepted_recipe() } else { None };
    let Some(recipe) = accepted else {
        return Err(left_unread(&file.path));
    };
    note(format!("To read it this way without being asked, add {}", recipe.as_flags()));
    file.with(recipe)
}

fn left_unread(path: &Path) -> color_eyre::Report {
    eyre!("The preview of {} was left, so nothing was kept.", path.display())
        .suggestion("Run the command again, and press Enter once the table is right.")
}

/// How it was read, and what was skipped.
pub fn tell(account: &Account) {
    account.notes.iter().for_each(note);
    account.skipped.iter().for_each(note);
}
