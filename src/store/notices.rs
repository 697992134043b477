//! What the player is told about the data folder.

use std::collections::HashSet;

use super::StoreError;
use crate::records::Saving;
use crate::text;

/// What a write was meant to keep.
#[derive(Clone, Copy)]
pub enum Kept {
    Moves,
    FinishedGame,
    /// Something that can be rebuilt or done without, such as the last setup.
    Convenience,
}

#[derive(Default)]
pub struct Notices {
    new: Vec<String>,
    told: HashSet<String>,
    are_moves_failing: bool,
    are_games_failing: bool,
    pub(super) is_folder_held: bool,
    /// This is told only while nothing worse is going wrong.
    minor_failure: Option<StoreError>,
}

impl Notices {
    /// Each notice is told once, however often it comes up.
    pub fn add(&mut self, notice: String) {
        let notice = text::tidy(&notice);
        if self.told.insert(notice.clone()) {
            self.new.push(notice);
        }
    }

    pub fn take_new(&mut self) -> Vec<String> {
        if let Some(error) = self.minor_failure.take()
            && self.saving() == Saving::Yes
        {
            self.add(format!("Could not write a data file: {error}."));
        }
        std::mem::take(&mut self.new)
    }

    pub fn saving(&self) -> Saving {
        if self.are_moves_failing || self.are_games_failing {
            Saving::No
        } else if self.is_folder_held {
            Saving::Waiting
        } else {
            Saving::Yes
        }
    }

    pub(super) fn set_folder_held(&mut self, is_held: bool) {
        if std::mem::replace(&mut self.is_folder_held, is_held) != is_held {
            let notice = if is_held {
                "Waiting for another Guesscade, which holds the data folder. Games are saved, and count once it is free."
            } else {
                "The data folder is free again."
            };
            self.new.push(notice.into());
        }
    }

    /// Announces each change between saving and not saving, and passes on what the write gave.
    pub(super) fn wrote<T>(&mut self, kept: Kept, result: Result<T, StoreError>) -> Option<T> {
        let was_failing = self.saving() == Saving::No;
        match (kept, &result) {
            (_, Err(StoreError::Busy)) => return None,
            (Kept::Moves, _) => self.are_moves_failing = result.is_err(),
            (Kept::FinishedGame, _) => self.are_games_failing = result.is_err(),
            (Kept::Convenience, Err(error)) => self.minor_failure = Some(error.clone()),
            (Kept::Convenience, Ok(_)) => {}
        }
        match (was_failing, self.saving() == Saving::No, &result) {
            (false, true, Err(error)) => self.new.push(text::tidy(&format!("Not saving: {error}."))),
            (true, false, _) => self.new.push("Saving again.".into()),
            _ => {}
        }
        result.ok()
    }

    /// Tells of a read that failed, and passes on what it gave.
    pub fn read<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        match &result {
            Err(error @ (StoreError::Newer(_) | StoreError::BrokenLink(_))) => self.add(format!("{error}.")),
            Err(error) => self.add(format!("Could not read a data file: {error}.")),
            Ok(_) => {}
        }
        result.ok()
    }
}
