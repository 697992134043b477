//! Which game of the day is a first try, and which is practice.

use super::entry::Entry;
use super::notices::Kept;
use super::scores::Ledger;
use super::{Folder, StoreError};
use crate::games::{DayGame, Name};
use crate::records::{GameId, Origin, Record};

impl Folder<'_> {
    /// Makes a new first try practice if its player can't have one. Gives the one that is under way, if any.
    pub(super) fn check_first_try(&mut self, record: &mut Record) -> Result<Option<GameId>, StoreError> {
        let Some((dealt, name)) = record.first_try() else { return Ok(None) };
        let (ledger, _) = self.count_finished_saves();
        if !ledger.scores.streaks.has_tried(&name, dealt) {
            let under_way = self.open_first_tries(&ledger, dealt)?;
            return Ok(under_way.into_iter().find(|(_, player)| player.is_same(&name)).map(|(id, _)| id));
        }
        if ledger.scores.streaks.shown.contains(&dealt) {
            self.tell_of_shown_answers();
        }
        record.origin = Origin::Practice(dealt.day);
        Ok(None)
    }

    pub(super) fn tell_of_shown_answers(&mut self) {
        self.notices.add("That day's answers have been shown here, so this game is practice.".into());
    }

    /// A computer or a seed shows a day's answers to all who could still try them. Practice counts only while
    /// a first try is open, so that playing again does not cost the rest of the family theirs.
    ///
    /// This is written as soon as the game opens, since one that is left half way has shown enough.
    pub(super) fn count_shown_answers(&mut self, record: &Record) {
        let Some(dealt) = record.day_given_away() else { return };
        let (mut ledger, _) = self.count_finished_saves();
        let is_for_all = record.origin == Origin::Seed || record.setup.has_a_computer();
        let spoils_a_try = (is_for_all && dealt.day >= (self.today)())
            || !self.open_first_tries(&ledger, dealt).is_ok_and(|tries| tries.is_empty());
        let (history, shown) = (self.history::<()>(), Entry::Shown { id: GameId::of_day(dealt), dealt });
        if spoils_a_try
            && !ledger.scores.streaks.shown.contains(&dealt)
            && self.write(Kept::Convenience, || history.append(shown)).is_some()
        {
            ledger.scores.streaks.shown.insert(dealt);
            self.write_ledger(&ledger);
        }
    }

    /// With those that are open in other windows.
    fn open_first_tries(&self, ledger: &Ledger, dealt: DayGame) -> Result<Vec<(GameId, Name)>, StoreError> {
        let mut tries = Vec::new();
        for id in self.save_ids()?.into_iter().filter(|id| !ledger.has_counted(id)) {
            let record = match self.peek_at_save(&id) {
                Err(StoreError::Newer(_) | StoreError::BrokenLink(_)) => None,
                read => read?,
            };
            let first_try = record.and_then(|record| record.first_try()).filter(|(own, _)| *own == dealt);
            tries.extend(first_try.map(|(_, name)| (id, name)));
        }
        Ok(tries)
    }
}

/// Returns whether a first try has become practice, now that its answers have been shown.
pub(super) fn spoil_if_shown(record: &mut Record, ledger: &Ledger) -> bool {
    let shown = record.first_try().filter(|(dealt, _)| ledger.scores.streaks.shown.contains(dealt));
    let Some((dealt, _)) = shown else { return false };
    record.origin = Origin::Practice(dealt.day);
    true
}
