//! `saves/ID.names.jsonl`: the changes of name that wait for a game that is open in another window.
//!
//! Only that window may write its save, and it has the old names in memory. So the changes wait beside the
//! save, and are made as the game is counted or once it is closed.

use super::journal::Journal;
use super::{Folder, StoreError};
use crate::records::{Amendment, GameId, Record};

impl Folder<'_> {
    pub(super) fn waiting_names(&self, id: &GameId) -> Journal<Amendment> {
        Journal::new(self.folder.join(format!("saves/{id}.names.jsonl")), "names")
    }

    fn waiting_for(&self, id: &GameId) -> Result<Vec<Amendment>, StoreError> {
        let mut amendments = Vec::new();
        self.latest(&self.waiting_names(id)).scan(|amendment| amendments.push(amendment))?;
        Ok(amendments)
    }

    /// Returns whether any change was waiting.
    pub(super) fn catch_up_on_names(&self, record: &mut Record) -> Result<bool, StoreError> {
        let amendments = self.waiting_for(&record.id)?;
        for amendment in &amendments {
            amendment.to_record(record);
        }
        Ok(!amendments.is_empty())
    }

    pub(super) fn stage_waiting(&self, id: &GameId, amendment: &Amendment) -> Result<(), StoreError> {
        self.waiting_names(id).stage(self.waiting_for(id)?.into_iter().chain([amendment.clone()]))
    }
}
