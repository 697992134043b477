//! `history.jsonl`: every finished game and imported score, oldest first. It only ever grows.

use std::collections::HashSet;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::journal::{Health, Journal};
use super::{Folder, Store, StoreError};
use crate::games::GameKind;
use crate::records::archive::{Archive, ArchiveBuilder, Offset, PastGame};
use crate::records::import::{self, Found};
use crate::records::leaderboard::Scores;
use crate::records::{BoardName, Imported, Score};
use crate::records::{GameId, Outcome, Record};

/// `R` is [`Record`], or [`IgnoredAny`] to skip over the moves.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry<R> {
    Game { outcome: Outcome, record: R },
    Imported(Imported),
}

impl Folder<'_> {
    pub(super) fn history<R>(&self) -> Journal<Entry<R>> {
        Journal::new(self.path("history.jsonl"), "history")
    }

    /// Adds the scores that are new, in order, and returns how many those were.
    fn import(&mut self, found: Vec<Found>, mut new_id: impl FnMut() -> GameId) -> Result<usize, StoreError> {
        self.writable()?;
        let (mut ledger, _) = self.count_finished_saves();
        let hilo = BoardName::default_of(GameKind::Hilo);
        let (mut played, mut imported) = (Vec::new(), Vec::new());
        self.history::<IgnoredAny>().scan(|entry, _, _| match entry {
            Entry::Imported(Imported(score)) => imported.push(score),
            Entry::Game { outcome, .. } if outcome.board.as_ref() == Some(&hilo) => {
                played.extend(outcome.scores())
            }
            Entry::Game { .. } => {}
        })?;
        // After damage to the history, a score may live on in the top 10 alone.
        let ids: HashSet<GameId> = played.iter().chain(&imported).map(|score| score.id.clone()).collect();
        let top = ledger.scores.board(&hilo).into_iter().flat_map(|board| &board.scores);
        imported.extend(top.filter(|score| !ids.contains(&score.id)).cloned());

        let today = (self.today)();
        let dated = |Found { name, score, date }| {
            Imported(Score { name, score, date: date.unwrap_or(today), id: new_id() })
        };
        let new: Vec<Imported> = import::only_new(found, &played, &imported).into_iter().map(dated).collect();
        if !new.is_empty() {
            self.history::<()>().append(new.iter().cloned().map(Entry::Imported))?;
            new.iter().for_each(|score| ledger.scores.count_imported(score));
            self.write_ledger(&ledger);
        }
        Ok(new.len())
    }
}

impl Store {
    pub fn import(&mut self, found: Vec<Found>, new_id: impl FnMut() -> GameId) -> Result<usize, StoreError> {
        self.create_and_lock()?.import(found, new_id)
    }

    /// Folds every finished game into what `start` gives. The long read happens outside the lock, so
    /// that others can go on saving.
    pub fn fold_games<R: DeserializeOwned, T>(
        &mut self,
        start: impl Fn(&Scores) -> T,
        add: impl Fn(&mut T, Outcome, R, Offset),
    ) -> Result<T, StoreError> {
        let Ok((scores, journal)) =
            self.lock().map(|mut folder| (folder.count_finished_saves().0.scores, folder.history::<R>()))
        else {
            return Ok(start(&Scores::default()));
        };
        let read = || {
            let mut folded = start(&scores);
            let health = journal.scan(|entry, offset, _| {
                if let Entry::Game { outcome, record } = entry {
                    add(&mut folded, outcome, record, offset);
                }
            });
            health.map(|health| (folded, health))
        };
        let (folded, health) = read()?;
        if health != Health::Damaged {
            return Ok(folded);
        }
        self.lock()?.recount();
        Ok(read()?.0)
    }

    pub fn archive(&mut self) -> Archive {
        let read = self.fold_games(ArchiveBuilder::new, |archive, outcome, _: IgnoredAny, offset| {
            archive.add(&outcome, offset)
        });
        self.notices.read(read).map(ArchiveBuilder::finish).unwrap_or_default()
    }

    pub fn games_at(&mut self, offsets: &[Offset]) -> Vec<(Offset, PastGame)> {
        let Ok(history) = self.lock().map(|folder| folder.history::<Record>()) else { return Vec::new() };
        let game = |&offset: &Offset| match history.line_at(offset)? {
            Entry::Game { outcome, record } => Some((offset, PastGame { outcome, record })),
            Entry::Imported(_) => None,
        };
        offsets.iter().filter_map(game).collect()
    }
}
