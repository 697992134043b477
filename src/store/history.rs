//! `history.jsonl`: every finished game and imported score, oldest first. Only a lesson can be taken out.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::de::{DeserializeOwned, IgnoredAny};

use super::entry::{Entry, Repeats};
use super::journal::{Health, Journal, Lines};
use super::{Folder, Store, StoreError};
use crate::games::GameKind;
use crate::reading::scores::ListedScore;
use crate::records::archive::{Archive, ArchiveBuilder, Offset, PastGame};
use crate::records::leaderboard::Scores;
use crate::records::{GameId, Imported, LeaderboardName, Outcome, Record, Score, only_new};

/// Reads the finished games one at a time. It holds no lock, so that others can go on saving, and it
/// can be sent to another thread.
pub struct HistoryReader {
    journal: Option<Journal<()>>,
    bytes: u64,
    scores: Scores,
    repeats: Repeats,
    /// Asks the store to repair the file.
    found_damage: Arc<AtomicBool>,
}

impl HistoryReader {
    /// Oldest first. `R` is [`Record`], or [`IgnoredAny`] to skip over the moves.
    pub fn games<R: DeserializeOwned>(
        &self,
    ) -> Result<impl Iterator<Item = Result<(Outcome, R, Offset), StoreError>>, StoreError> {
        let mut lines: Option<Lines<Entry<R>>> =
            self.journal.as_ref().map(|journal| journal.of().lines()).transpose()?;
        let mut is_first = self.repeats.first_only();
        Ok(std::iter::from_fn(move || {
            for (entry, offset) in lines.as_mut()?.filter(|(entry, _)| is_first(entry)) {
                if let Entry::Game { outcome, record } = entry {
                    return Some(Ok((outcome, record, offset)));
                }
            }
            let health = lines.take()?.health;
            self.found_damage.fetch_or(health == Ok(Health::Damaged), Ordering::Relaxed);
            health.err().map(Err)
        }))
    }

    /// `go_on` hears of each percent that is done, and can give up the reading.
    pub fn archive(&self, mut go_on: impl FnMut(u8) -> bool) -> Result<Option<Archive>, StoreError> {
        let (mut builder, mut told) = (ArchiveBuilder::new(&self.scores), 0);
        for game in self.games::<IgnoredAny>()? {
            let (outcome, _, offset) = game?;
            builder.add(&outcome, offset);
            let percent = (offset.0 * 100 / self.bytes.max(1)).min(100) as u8;
            if std::mem::replace(&mut told, percent) != percent && !go_on(percent) {
                return Ok(None);
            }
        }
        Ok(Some(builder.finish()))
    }
}

impl Store {
    /// Adds the scores that are new, in order, and returns how many those were.
    pub fn import(
        &mut self,
        found: Vec<ListedScore>,
        mut new_id: impl FnMut() -> GameId,
    ) -> Result<usize, StoreError> {
        let mut folder = self.lock_for_writing()?;
        let (mut ledger, _) = folder.count_finished_saves();
        ledger.whole()?;
        let featured = LeaderboardName::default_of(GameKind::Hilo);
        let (mut played, mut imported) = (Vec::new(), Vec::new());
        folder.history::<IgnoredAny>().scan(|entry| match entry {
            Entry::Imported(Imported(score)) => imported.push(score),
            Entry::Game { outcome, .. } if outcome.leaderboard.as_ref() == Some(&featured) => {
                played.extend(outcome.scores())
            }
            Entry::Game { .. } | Entry::Season { .. } | Entry::Shown { .. } | Entry::Forfeit { .. } => {}
        })?;
        // After damage to the history, a score may live on in the top 10 alone.
        let ids: HashSet<GameId> = played.iter().chain(&imported).map(|score| score.id.clone()).collect();
        let top = ledger.scores.leaderboard(&featured).into_iter().flat_map(|top| &top.scores);
        imported.extend(top.filter(|score| !ids.contains(&score.id)).cloned());

        let today = (folder.today)();
        let dated = |ListedScore { name, score, date }| {
            Imported(Score {
                name,
                score,
                date: date.unwrap_or(today),
                id: new_id(),
                lives: None,
                points: None,
            })
        };
        let new: Vec<Imported> = only_new(found, &played, &imported).into_iter().map(dated).collect();
        if !new.is_empty() {
            folder.history::<()>().extend(new.iter().cloned().map(Entry::Imported))?;
            for score in &new {
                ledger.scores.count_imported(score);
            }
            folder.write_ledger(&ledger);
        }
        Ok(new.len())
    }

    pub fn history(&mut self) -> HistoryReader {
        let found_damage = self.found_damage.clone();
        let read = |mut folder: Folder| {
            let (ledger, _) = folder.count_finished_saves();
            (Some(folder.history::<()>().of()), folder.stamp().bytes, ledger.scores, ledger.repeats)
        };
        let (journal, bytes, scores, repeats) = self.lock().map(read).unwrap_or_default();
        HistoryReader { journal, bytes, scores, repeats, found_damage }
    }

    /// Repairs the history if a reader has found it damaged.
    pub fn repair_history(&mut self) {
        if self.found_damage.swap(false, Ordering::Relaxed)
            && let Ok(mut folder) = self.lock()
        {
            folder.recount();
        }
    }

    pub fn games_at(&mut self, offsets: &[Offset]) -> Vec<(Offset, PastGame)> {
        let Ok(history) = self.lock().map(|folder| folder.history::<Record>()) else { return Vec::new() };
        let game = |&offset: &Offset| match history.line_at(offset)? {
            Entry::Game { outcome, record } => Some((offset, PastGame { outcome, record })),
            Entry::Imported(_) | Entry::Season { .. } | Entry::Shown { .. } | Entry::Forfeit { .. } => None,
        };
        offsets.iter().filter_map(game).collect()
    }
}
