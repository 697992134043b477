//! The tasks of the Words screen.

use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, WrapErr};

use super::{Pools, Runtime, browsing};
use crate::app::{Reply, WordsReply, WordsTask, wording};
use crate::phrases::packs::PackName;
use crate::records::kept::PackChange;

const UNREAD: &str = "The list can't be read";

impl Runtime {
    pub(super) fn packs(&mut self) -> Reply {
        let previous = self.store.previous_packs();
        let previous = self.store.notices().read(previous).unwrap_or_default();
        Reply::Packs { present: self.store.packs(), previous, recipes: self.store.recipes() }
    }

    pub(super) fn perform_for_words(&mut self, task: WordsTask) -> Result<Vec<Reply>> {
        Ok(match task {
            WordsTask::Browse(path) => vec![self.browse(&path)?],
            WordsTask::OpenBrowser => {
                let folder = self.last_folder();
                vec![self.browse(&folder).or_else(|_| self.browse(".".as_ref()))?]
            }
            WordsTask::OpenPack(name) => {
                let phrases = self.store.pack(&name).wrap_err(UNREAD)?;
                vec![Reply::Words(WordsReply::Pack(name, phrases))]
            }
            WordsTask::ChangePack(name, change) => self.change_pack(name, &change)?,
            WordsTask::KeepSheets(workbook) => {
                let kept = self.store.keep_sheets(&workbook).wrap_err("No list was added")?;
                let can_be_undone = kept.iter().any(|(_, turnover)| turnover.replaces());
                let news = Reply::PacksChanged { news: wording::sheets_kept(&kept), can_be_undone };
                vec![self.packs(), Reply::Words(WordsReply::Kept), news]
            }
        })
    }

    /// The one from which a file was last opened, on whichever day. Its path is absolute.
    pub(super) fn last_folder(&mut self) -> PathBuf {
        let last = self.store.last_folder().filter(|folder| folder.is_dir());
        last.unwrap_or_else(|| std::path::absolute(&self.browsed).unwrap_or_default())
    }

    fn browse(&mut self, path: &Path) -> Result<Reply> {
        let reply = browsing::open(&self.browsed, path)?;
        if let WordsReply::Folder(folder, _) = &reply {
            self.browsed.clone_from(folder);
        }
        if let WordsReply::File(_, file) = &reply {
            // The file may have been edited since a game last read it.
            self.pools = Pools::default();
            self.store.remember_folder(file.parent().unwrap_or(file));
        }
        Ok(Reply::Words(reply))
    }

    fn change_pack(&mut self, name: PackName, change: &PackChange) -> Result<Vec<Reply>> {
        let turnover = self.store.change_pack(&name, change.clone()).wrap_err("The list was not changed")?;
        let news = match change {
            PackChange::Replace(_) if !turnover.is_new() => {
                Some((wording::pack_kept(&name, turnover), turnover.replaces()))
            }
            PackChange::Remove => Some((wording::pack_removed(&name), true)),
            PackChange::Restore => Some((wording::pack_restored(&name, turnover), false)),
            PackChange::Replace(_) | PackChange::Edit { .. } | PackChange::Rename(_) => None,
        };
        let phrases = self.store.pack(&name).wrap_err(UNREAD)?;
        let mut replies = vec![self.packs(), Reply::Words(WordsReply::Changed(name, phrases))];
        replies.extend(news.map(|(news, can_be_undone)| Reply::PacksChanged { news, can_be_undone }));
        Ok(replies)
    }
}
