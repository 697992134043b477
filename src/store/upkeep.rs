//! Looking after the leaderboards: changing a name everywhere, and starting a season.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::disk::OpenFile;
use super::entry::Entry;
use super::open_save::SaveLine;
use super::scores::Ledger;
use super::{Folder, Store, StoreError};
use crate::games::{GameKind, Name};
use crate::records::archive::PastGame;
use crate::records::{Amended, Amendment, Finding, GameId, GroupRefusal, Groups, NameChange, Record};

/// What holds names, apart from the history and the setups.
struct Holders {
    ledger: Ledger,
    groups: Groups,
    /// With those that are open in other windows.
    saves: Vec<Record>,
}

impl Folder<'_> {
    fn holders_of_names(&mut self) -> Result<Holders, StoreError> {
        // Repairs come first, since a damaged line can't be amended.
        self.recount().whole()?;
        let (ledger, _) = self.count_finished_saves();
        ledger.whole()?;
        if ledger.is_provisional {
            return Err(StoreError::Uncounted);
        }
        let mut saves = Vec::new();
        for id in self.save_ids()? {
            saves.extend(self.peek_at_save(&id)?);
        }
        Ok(Holders { ledger, groups: self.groups_to_change()?, saves })
    }

    /// Whether someone has a game, a score or a place in a group under this name.
    fn knows(&self, name: &Name, Holders { ledger, groups, saves }: &Holders) -> Result<bool, StoreError> {
        let finding = Amendment::finding(name);
        let mut is_known = finding.to_groups(&mut groups.clone())
            || ledger.scores.clone().amend(&finding)
            || saves.iter().any(|save| finding.to_record(&mut save.clone()));
        if !is_known {
            self.history::<Record>().scan(|mut entry| is_known |= entry.amend(&finding))?;
        }
        Ok(is_known)
    }

    /// Everyone who was in one of a class's lessons, though they may have left it since.
    fn taught_in(&self, class: &Name, saves: &[Record]) -> Result<Vec<Name>, StoreError> {
        let mut pupils = BTreeMap::new();
        let mut count = |record: &Record| {
            if record.setup.game == GameKind::Lesson
                && record.setup.group.as_ref().is_some_and(|own| own.is_same(class))
            {
                let people = record.players().into_iter().filter(|player| player.computer.is_none());
                pupils.extend(
                    people.flat_map(|player| player.people().to_vec()).map(|name| (name.key(), name)),
                );
            }
        };
        for save in saves {
            count(save);
        }
        self.history::<Record>().scan(|entry| {
            if let Entry::Game { record, .. } = entry {
                count(&record);
            }
        })?;
        Ok(pupils.into_values().collect())
    }

    /// Returns whether any file had the name.
    fn stage_amendment(
        &mut self,
        amendment: &Amendment,
        Holders { mut ledger, mut groups, saves }: Holders,
        amended: &mut Amended,
    ) -> Result<bool, StoreError> {
        let mut is_found = self.history::<Record>().stage_changed(|entry| entry.amend(amendment))?;
        let is_everywhere = amendment.class.is_none();
        for mut save in saves {
            if amendment.would_seat_twice(&save) {
                amended.saves += 1;
            } else if amendment.to_record(&mut save) {
                is_found = true;
                self.stage_save(save, amendment, amended)?;
            }
        }
        let mut setups = self.load_whole(&self.setups())?;
        if is_everywhere && amendment.to_setups(&mut setups) {
            is_found = true;
            self.setups().stage(setups)?;
        }
        let losing =
            groups.present.iter().filter(|group| group.pupils.iter().any(|it| amendment.concerns(&it.name)));
        amended.groups = losing.map(|group| group.name.clone()).collect();
        is_found |= amendment.to_groups(&mut groups);
        if groups != self.groups()? {
            is_found = true;
            self.stage_groups(groups)?;
        }
        is_found |= is_everywhere && ledger.scores.amend(amendment);
        self.stage_ledger(&ledger)?;
        Ok(is_found)
    }

    fn stage_save(
        &self,
        save: Record,
        amendment: &Amendment,
        amended: &mut Amended,
    ) -> Result<(), StoreError> {
        let is_open = self.is_open_elsewhere(&save.id);
        amended.open_games += usize::from(is_open);
        if is_open {
            self.stage_waiting(&save.id, amendment)
        } else {
            self.save(&save.id).stage([SaveLine::Start(save.into())])
        }
    }

    /// No amendment changes a copy of a damaged file.
    fn copies_that_mention(&self, names: &[Name]) -> Result<Vec<PathBuf>, StoreError> {
        let mut copies = Vec::new();
        for subfolder in ["", "saves"] {
            let is_a_copy = |file: &String| file.contains(".jsonl.") && !file.ends_with(".next");
            for file in self.names_in(subfolder)?.into_iter().filter(is_a_copy) {
                let path = self.folder.join(subfolder).join(file);
                if path.is_file() && mentions(&path, names).map_err(StoreError::io(&path))? {
                    copies.push(path);
                }
            }
        }
        copies.sort();
        Ok(copies)
    }
}

fn mentions(path: &Path, names: &[Name]) -> std::io::Result<bool> {
    let quoted = names.iter().map(|name| serde_json::Value::from(name.key()).to_string());
    let values: Vec<String> =
        quoted.flat_map(|name| [":", "[", ","].map(|before| format!("{before}{name}"))).collect();
    for line in BufReader::new(OpenFile::to_read(path, 0)?).split(b'\n') {
        let lower: String = String::from_utf8_lossy(&line?).chars().flat_map(char::to_lowercase).collect();
        if values.iter().any(|value| lower.contains(value)) {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Store {
    /// The name is changed in the files themselves, so that no rebuilding brings it back.
    pub fn amend(&mut self, change: &NameChange) -> Result<Amended, StoreError> {
        let mut folder = self.lock_for_writing()?;
        let (mut holders, mut amended) = (folder.holders_of_names()?, Amended::default());
        let amendment = match change.clone() {
            NameChange::Remove(name) => Amendment::removing(vec![name]),
            NameChange::Rename { old, new, .. } => Amendment { old: vec![old], new, class: None },
            NameChange::RenamePupil { class, old, new } => {
                if !new.is_same(&old) && holders.groups.with_id(class).is_some_and(|class| class.has(&new)) {
                    return Err(StoreError::Group(GroupRefusal::HereAlready(new)));
                }
                Amendment { old: vec![old], new, class: Some(class) }
            }
            NameChange::RemoveGroup(group) => {
                let taught = folder.taught_in(&group, &holders.saves)?;
                let (leaving, spared) = holders.groups.forget(&group, taught).map_err(StoreError::Group)?;
                amended.spared = spared;
                Amendment::removing(leaving)
            }
        };
        amended.names.clone_from(&amendment.old);
        // All who were removed share one name, and nobody may claim their scores.
        if amendment.concerns(&Name::removed()) {
            return Ok(amended);
        }
        if !amendment.only_changes_case() {
            if let NameChange::Rename { old, new, may_merge: false } = change
                && folder.knows(new, &holders)?
                && folder.knows(old, &holders)?
            {
                return Ok(Amended { finding: Finding::WouldMerge, ..amended });
            }
            amended.copies = folder.copies_that_mention(&amendment.old)?;
        }

        let mut is_found =
            folder.change_together(|folder| folder.stage_amendment(&amendment, holders, &mut amended))?;
        drop(folder);
        for PastGame { outcome, record } in &mut self.unsaved {
            is_found |= amendment.to_outcome(outcome) | amendment.to_record(record);
        }
        Ok(Amended { finding: if is_found { Finding::Changed } else { Finding::Nobody }, ..amended })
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
