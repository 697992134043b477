//! A line of the history, and how to count each only once.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::{Folder, StoreError};
use crate::games::{DayGame, Name};
use crate::records::{Amendment, GameId, Imported, Outcome, Record};

/// `R` is the record, or `IgnoredAny` to skip over the moves.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry<R> {
    /// A finished game.
    Game { outcome: Outcome, record: R },
    /// A score from a user's file.
    Imported(Imported),
    /// A discarded game of format 2 or 3. It counts for nothing, but its name must still be found.
    Forfeit { id: GameId, name: Name },
    /// Practice, a computer or a seed has shown the answers of that day's game, so the tries after this are practice.
    Shown {
        id: GameId,
        #[serde(flatten)]
        dealt: DayGame,
    },
    /// The games after it count for new leaderboards.
    Season { id: GameId, title: String },
}

impl<R> Entry<R> {
    pub fn id(&self) -> &GameId {
        match self {
            Self::Game { outcome, .. } => &outcome.id,
            Self::Imported(Imported(score)) => &score.id,
            Self::Season { id, .. } | Self::Shown { id, .. } | Self::Forfeit { id, .. } => id,
        }
    }

    /// Stands for the id in eight bytes.
    pub fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.id().hash(&mut hasher);
        hasher.finish()
    }
}

impl Entry<Record> {
    /// Returns whether it had the name.
    pub fn amend(&mut self, amendment: &Amendment) -> bool {
        match self {
            Self::Game { outcome, record } => amendment.to_outcome(outcome) | amendment.to_record(record),
            _ if amendment.class.is_some() => false,
            Self::Imported(Imported(score)) => amendment.to_names([&mut score.name]),
            Self::Forfeit { name, .. } => amendment.to_names([name]),
            Self::Season { .. } | Self::Shown { .. } => false,
        }
    }
}

/// The keys that occur more than once, sorted.
#[derive(Clone, Default)]
pub struct Repeats(Arc<Vec<u64>>);

impl Repeats {
    pub fn among(mut keys: Vec<u64>) -> Self {
        keys.sort_unstable();
        Self(Arc::new(keys.chunk_by(u64::eq).filter(|same| same.len() > 1).map(|same| same[0]).collect()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A filter for one pass over the history. It passes only the first entry with each id.
    pub fn first_only<R>(&self) -> impl FnMut(&Entry<R>) -> bool + use<R> {
        let (keys, mut seen) = (self.0.clone(), vec![false; self.0.len()]);
        move |entry| {
            keys.is_empty()
                || !keys.binary_search(&entry.key()).is_ok_and(|at| std::mem::replace(&mut seen[at], true))
        }
    }
}

impl Folder<'_> {
    pub(super) fn history<R>(&self) -> Journal<Entry<R>> {
        self.latest(&self.journal("history"))
    }

    /// Reads the whole file, so it is only for games that may have been finished before.
    pub(super) fn is_in_history(&self, id: &GameId) -> Result<bool, StoreError> {
        let mentions = self.history::<IgnoredAny>().containing(&format!("\"{id}\""));
        mentions.map(|entries| entries.iter().any(|entry| entry.id() == id))
    }
}
