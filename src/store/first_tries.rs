//! The reads and writes around a game of the day. `records::first_try` has the rules.

use super::entry::Entry;
use super::notices::Kept;
use super::scores::Ledger;
use super::{Folder, StoreError};
use crate::records::{GameId, Record, first_try};

impl Folder<'_> {
    /// Makes a new first try practice if its player can't have one. Gives the one that is under way, if any.
    pub(super) fn check_first_try(&mut self, record: &mut Record) -> Result<Option<GameId>, StoreError> {
        if record.first_try().is_none() {
            return Ok(None);
        }
        let (ledger, _) = self.count_finished_saves();
        if first_try::spoil_if_shown(record, &ledger.scores.streaks) {
            self.tell_of_shown_answers();
            return Ok(None);
        }
        if first_try::spoil_if_tried(record, &ledger.scores.streaks) {
            return Ok(None);
        }
        let saves = self.uncounted_saves(&ledger)?;
        Ok(first_try::under_way(record, &saves).map(|save| save.id.clone()))
    }

    pub(super) fn tell_of_shown_answers(&mut self) {
        self.notices.add("That day's answers have been shown here, so this game is practice.".into());
    }

    /// This is written as soon as the game opens, since one that is left half way has shown enough.
    pub(super) fn count_shown_answers(&mut self, record: &Record) {
        let Some(dealt) = record.day_given_away() else { return };
        let (mut ledger, _) = self.count_finished_saves();
        let shows_answers = first_try::shows_answers_to_all(record, self.today)
            || match self.uncounted_saves(&ledger) {
                Ok(saves) => first_try::shows_answers_to_an_open_try(record, &saves),
                // A save that can't be read may be a first try.
                Err(_) => true,
            };
        if !shows_answers || ledger.scores.streaks.shown.contains(&dealt) {
            return;
        }
        let history = self.history::<()>();
        let shown = Entry::Shown { id: GameId::of_day(dealt), dealt };
        if self.write(Kept::Convenience, || history.append(shown)).is_some() {
            ledger.scores.streaks.shown.insert(dealt);
            self.write_ledger(&ledger);
        }
    }

    /// With those that are open in other windows.
    fn uncounted_saves(&self, ledger: &Ledger) -> Result<Vec<Record>, StoreError> {
        let mut saves = Vec::new();
        for id in self.save_ids()?.into_iter().filter(|id| !ledger.has_counted(id)) {
            match self.peek_at_save(&id) {
                Ok(Some(save)) => saves.push(save),
                Ok(None) | Err(StoreError::Newer(_) | StoreError::BrokenLink(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(saves)
    }
}
