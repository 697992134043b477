//! Looking after the leaderboards: changing a name everywhere, and starting a season.

use super::entry::Entry;
use super::open_save::SaveLine;
use super::{Store, StoreError};
use crate::records::{Amendment, GameId, Imported, Record};

impl Store {
    /// The name is changed in the files themselves, so that no rebuilding brings it back. Returns
    /// whether it was found. A game that is open in another window keeps it.
    pub fn amend(&mut self, amendment: &Amendment) -> Result<bool, StoreError> {
        let mut folder = self.lock_for_writing()?;
        let (mut ledger, saves) = folder.count_finished_saves();
        // The leaderboards go first, since their scores outlive a count of the history.
        let mut is_found = ledger.scores.amend(amendment);
        folder.write_ledger(&ledger);
        let in_history = folder.history::<Record>().amend(|entry| match entry {
            Entry::Game { outcome, record } => amendment.to_outcome(outcome) | amendment.to_record(record),
            Entry::Imported(Imported(score)) => amendment.to_names([&mut score.name]),
            Entry::Forfeit(forfeit) => amendment.to_names([&mut forfeit.name]),
            Entry::Season { .. } => false,
        });
        folder.recount_rewritten();
        is_found |= in_history?;
        for save in saves {
            is_found |= folder.save(&save.id).amend(|line| match line {
                SaveLine::Start(record) => amendment.to_record(record),
                SaveLine::Move(_, mv) => amendment.to_move(mv),
            })?;
        }
        is_found |= folder.setups().amend(|setup| {
            let is_changed = amendment.to_players(&mut setup.players);
            setup.players.retain(|player| !player.name.is_removed());
            is_changed
        })?;
        is_found |= folder.groups().amend(|group| {
            let is_changed = amendment.to_names(&mut group.members);
            group.members.retain(|member| !member.is_removed());
            is_changed
        })?;
        Ok(is_found)
    }

    pub fn begin_season(&mut self, title: String, id: GameId) -> Result<(), StoreError> {
        let mut folder = self.lock_for_writing()?;
        let (mut ledger, _) = folder.count_finished_saves();
        ledger.scores.begin_season(&title);
        folder.history::<()>().append([Entry::Season { id, title }])?;
        folder.write_ledger(&ledger);
        Ok(())
    }
}
