//! Looking after the leaderboards: changing a name everywhere, and starting a season.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::entry::Entry;
use super::open_save::SaveLine;
use super::{Folder, Store, StoreError};
use crate::games::Name;
use crate::records::{Amended, Amendment, GameId, Imported, Record};

impl Folder<'_> {
    fn stage_amendment(&mut self, amendment: &Amendment) -> Result<bool, StoreError> {
        // Repairs come first, since a damaged line can't be amended.
        self.recount();
        let (mut ledger, mut saves) = self.count_finished_saves();
        if ledger.is_provisional {
            return Err(StoreError::Uncounted);
        }
        let (mut setups, mut groups) = (self.load_whole(&self.setups())?, self.load_whole(&self.groups())?);

        let mut is_found = self.history::<Record>().stage_changed(|entry| match entry {
            Entry::Game { outcome, record } => amendment.to_outcome(outcome) | amendment.to_record(record),
            Entry::Imported(Imported(score)) => amendment.to_names([&mut score.name]),
            Entry::Forfeit(forfeit) => amendment.to_names([&mut forfeit.name]),
            Entry::Season { .. } | Entry::Shown { .. } => false,
        })?;
        saves.retain(|save| !amendment.would_seat_twice(save));
        for mut save in saves {
            if amendment.to_record(&mut save) {
                is_found = true;
                self.save(&save.id).stage([SaveLine::Start(save.into())])?;
            }
        }
        if amendment.to_setups(&mut setups) {
            is_found = true;
            self.setups().stage(setups)?;
        }
        if amendment.to_groups(&mut groups) {
            is_found = true;
            self.groups().stage(groups)?;
        }
        is_found |= ledger.scores.amend(amendment);
        self.stage_ledger(&ledger)?;
        Ok(is_found)
    }

    /// The saves and the copies of damaged files that have the name. No amendment changes a copy.
    fn files_that_mention(&self, name: &Name) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let files_in = |subfolder| {
            let names = self.names_in(subfolder).unwrap_or_default();
            names.into_iter().map(move |name| self.folder.join(subfolder).join(name))
        };
        let is_a_copy =
            |path: &PathBuf| path.extension().is_some_and(|ending| ending != "jsonl" && ending != "next");
        let saves =
            self.save_ids().unwrap_or_default().into_iter().map(|id| self.latest(&self.save(&id)).path);
        let copies = files_in("").chain(files_in("saves")).filter(is_a_copy);
        let mut found: Vec<PathBuf> = saves.chain(copies).filter(|path| mentions(path, name)).collect();
        found.sort();
        found.into_iter().partition(|path| !is_a_copy(path))
    }
}

fn mentions(path: &Path, name: &Name) -> bool {
    let quoted = serde_json::Value::from(name.key()).to_string();
    let has_it = |line: Vec<u8>| {
        let lower: String = String::from_utf8_lossy(&line).chars().flat_map(char::to_lowercase).collect();
        [":", "[", ","].iter().any(|before| lower.contains(&format!("{before}{quoted}")))
    };
    File::open(path).is_ok_and(|file| BufReader::new(file).split(b'\n').map_while(Result::ok).any(has_it))
}

impl Store {
    /// The name is changed in the files themselves, so that no rebuilding brings it back.
    pub fn amend(&mut self, amendment: &Amendment) -> Result<Amended, StoreError> {
        // All who were removed share one name, and nobody may claim their scores.
        if amendment.old.is_same(&Name::removed()) {
            return Ok(Amended::default());
        }
        let mut folder = self.lock_for_writing()?;
        let mut is_found = folder.change_together(|folder| folder.stage_amendment(amendment))?;
        let (saves, copies) = match amendment.only_changes_case() {
            true => Default::default(),
            false => folder.files_that_mention(&amendment.old),
        };
        drop(folder);
        for (outcome, record) in &mut self.unsaved {
            is_found |= amendment.to_outcome(outcome) | amendment.to_record(record);
        }
        Ok(Amended { is_found, saves: saves.len(), copies })
    }

    pub fn begin_season(&mut self, title: String, id: GameId) -> Result<(), StoreError> {
        let mut folder = self.lock_for_writing()?;
        let (mut ledger, _) = folder.count_finished_saves();
        ledger.scores.begin_season(&title);
        folder.history::<()>().append(Entry::Season { id, title })?;
        folder.write_ledger(&ledger);
        Ok(())
    }
}
