//! Once for each data folder, gives a list to the words that format 3 taught without one.
//!
//! `migrated.jsonl` says that it has been done, so that a word which is deleted later stays deleted.

use std::collections::BTreeMap;

use super::entry::Entry;
use super::lessons::OF_A_LESSON;
use super::packs::Version;
use super::{Folder, Store, StoreError};
use crate::games::{GameKind, Rules};
use crate::records::{Record, lessons};

impl Folder<'_> {
    fn old_lessons(&mut self) -> Result<Vec<Record>, StoreError> {
        let (ledger, mut records) = self.count_finished_saves();
        ledger.whole()?;
        if ledger.has_old_lessons {
            let record = |entry| if let Entry::Game { record, .. } = entry { Some(record) } else { None };
            records.splice(
                ..0,
                self.history::<Record>().containing(OF_A_LESSON)?.into_iter().filter_map(record),
            );
        }
        records.retain(|record| record.rules < Rules::Third && record.setup.game == GameKind::Lesson);
        Ok(records)
    }

    fn adopt(&mut self, old: &[Record]) -> Result<(), StoreError> {
        let mut lists = BTreeMap::new();
        for name in self.pack_names(Version::Present)? {
            lists.insert(name.clone(), self.pack_to_change(&name, Version::Present)?);
        }
        let changed = lessons::adopt(old, &mut lists);
        self.change_together(|folder| {
            for (name, list) in lists.into_iter().filter(|(name, _)| changed.contains(name)) {
                folder.stage_as_it_is(&name, list)?;
            }
            folder.journal::<()>("migrated").stage([])
        })
    }
}

impl Store {
    /// Comes before any list is named or changed, and before a game is continued. If it fails, it is tried again then.
    pub(super) fn adopt_earlier_words(&mut self) {
        let Ok(mut folder) = self.lock() else { return };
        if folder.latest(&folder.journal::<()>("migrated")).path.exists() {
            return;
        }
        let old = folder.old_lessons().unwrap_or_default();
        if !old.is_empty()
            && let Err(why) = folder.adopt(&old)
        {
            folder.notices.add(format!("Words that were taught from files can't be reviewed yet: {why}."));
        }
    }
}
