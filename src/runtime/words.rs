//! The work of the Words screen: folders, files and packs.

use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, WrapErr};

use super::Runtime;
use crate::app::{Reply, WordsReply, WordsTask};
use crate::reading::Subject;
use crate::store::user_file;

impl Runtime {
    pub(super) fn for_words(&mut self, task: WordsTask) -> Result<Vec<Reply>> {
        Ok(match task {
            WordsTask::Browse(path) => vec![Reply::Words(self.browse(&path)?)],
            WordsTask::OpenPack(name) => {
                vec![Reply::Words(WordsReply::Pack(name.clone(), self.store.pack(&name)))]
            }
            WordsTask::ChangePack(name, change) => {
                let phrases = self.store.change_pack(&name, change).wrap_err("The pack was not changed")?;

                vec![Reply::Packs(self.store.packs()), Reply::Words(WordsReply::Changed(name, phrases))]
            }
        })
    }

    /// `path` starts from the folder that is open, or with `~` from the home folder.
    fn browse(&mut self, path: &Path) -> Result<WordsReply> {
        let from_home =
            path.strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let path: PathBuf = from_home.unwrap_or_else(|| self.browsed.join(path));
        if !path.is_dir() {
            return Ok(WordsReply::File(user_file::bytes(&path, Subject::Phrases.most_bytes())?, path));
        }
        let entries = user_file::listing(&path)?;
        self.browsed = path.canonicalize().unwrap_or(path);
        Ok(WordsReply::Folder(self.browsed.clone(), entries))
    }
}
