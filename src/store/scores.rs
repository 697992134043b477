//! `scores.jsonl`: the leaderboards and streaks, so that a launch need not read the history.
//!
//! Each file backs up the other. The boards can be counted again from the history, and they keep
//! their scores if the history is damaged.

use std::collections::VecDeque;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::Folder;
use super::history::Entry;
use super::journal::{Health, Journal};
use crate::records::leaderboard::{Leaderboard, Scores};
use crate::records::streak::Streak;
use crate::records::{GameId, Outcome, Record};

/// A save outlives its counting only if the process dies in between, and the next look clears it
/// before counting anything else. So a few ids are enough.
const RECENT_GAMES: usize = 32;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Board(Leaderboard),
    Streak(Streak),
    /// Always last, so that a file that was cut short lacks it.
    Counted {
        history: Stamp,
        recent: VecDeque<GameId>,
    },
}

/// The history file as it was when it was last counted.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Stamp {
    bytes: u64,
    modified: (u64, u32),
}

#[derive(Default)]
pub struct Ledger {
    pub scores: Scores,
    recent: VecDeque<GameId>,
    /// A file could not be read, repaired or written. Storing this ledger would cover that up.
    pub is_provisional: bool,
}

impl Ledger {
    pub fn has_counted(&self, id: &GameId) -> bool {
        self.recent.contains(id)
    }

    fn count(&mut self, outcome: &Outcome) {
        self.scores.count(outcome);
        if self.recent.len() >= RECENT_GAMES {
            self.recent.pop_front();
        }
        self.recent.push_back(outcome.id.clone());
    }
}

impl Folder<'_> {
    fn scores(&self) -> Journal<Line> {
        Journal::new(self.path("scores.jsonl"), "scores")
    }

    fn stamp(&self) -> Stamp {
        let Ok(file) = self.history::<()>().path.metadata() else { return Stamp::default() };
        let modified =
            file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
        Stamp { bytes: file.len(), modified: (modified.as_secs(), modified.subsec_nanos()) }
    }

    /// The boards, brought up to date if the history has changed behind their back.
    pub(super) fn ledger(&mut self) -> Ledger {
        match self.stored_ledger() {
            (ledger, Some(stamp), Some(Health::Sound)) if stamp == self.stamp() => ledger,
            (ledger, _, Some(Health::Missing)) if !self.history::<()>().path.exists() => ledger,
            _ => self.recount(),
        }
    }

    /// The health is `None` if the file could not be read at all.
    fn stored_ledger(&mut self) -> (Ledger, Option<Stamp>, Option<Health>) {
        let (mut ledger, mut stamp) = (Ledger::default(), None);
        let health = self.scores().scan(|line, _, _| match line {
            Line::Board(board) => ledger.scores.restore(board),
            Line::Streak(streak) => ledger.scores.streaks.0.push(streak),
            Line::Counted { history, recent } => (stamp, ledger.recent) = (Some(history), recent),
        });
        let health = match self.notices.read(health) {
            Some(Health::Sound) if stamp.is_none() => Some(Health::Damaged),
            other => other,
        };
        (ledger, stamp, health)
    }

    /// Counts the whole history over what is stored, and repairs both files.
    pub(super) fn recount(&mut self) -> Ledger {
        let (mut ledger, stamp, health) = self.stored_ledger();
        let history = self.history::<Record>();
        let scanned = history.scan(|entry, _, _| match entry {
            Entry::Game { outcome, .. } => ledger.count(&outcome),
            Entry::Imported(score) => ledger.scores.count_imported(&score),
        });
        let is_counted = match self.notices.read(scanned) {
            Some(Health::Damaged) => {
                self.repair(&history.path, "Every game that could be read was recovered", || {
                    history.drop_damaged_lines()
                })
            }
            Some(_) if stamp.is_some_and(|stamp| stamp.bytes > self.stamp().bytes) => {
                self.notices.add("history.jsonl has lost games since it was last read. The leaderboards keep their scores.".into());
                true
            }
            read => read.is_some(),
        };
        let (scores, lines) = (self.scores(), self.lines(&ledger));
        let is_stored = is_counted
            && match health {
                Some(Health::Damaged) => {
                    self.repair(&scores.path, "The leaderboards were rebuilt", || scores.replace(lines))
                }
                // Only a later launch's speed depends on this, so a read-only folder need not complain.
                Some(_) => self.writable().and_then(|()| scores.replace(lines)).is_ok(),
                None => false,
            };
        ledger.is_provisional = !is_stored;
        ledger
    }

    /// Returns whether the game is in the history now.
    pub(super) fn count(&mut self, ledger: &mut Ledger, outcome: &Outcome, record: &Record) -> bool {
        if ledger.has_counted(&outcome.id) {
            return true;
        }
        let history = self.history();
        let is_written =
            self.write(|| history.append([Entry::Game { outcome: outcome.clone(), record }])).is_some();
        if is_written {
            ledger.count(outcome);
            self.write_ledger(ledger);
        }
        is_written
    }

    pub(super) fn write_ledger(&mut self, ledger: &Ledger) {
        if !ledger.is_provisional {
            let (scores, lines) = (self.scores(), self.lines(ledger));
            self.write(|| scores.replace(lines));
        }
    }

    fn lines(&self, ledger: &Ledger) -> Vec<Line> {
        let boards =
            ledger.scores.boards().iter().filter(|board| !board.scores.is_empty()).cloned().map(Line::Board);
        let streaks = ledger.scores.streaks.0.iter().cloned().map(Line::Streak);
        boards
            .chain(streaks)
            .chain([Line::Counted { history: self.stamp(), recent: ledger.recent.clone() }])
            .collect()
    }
}
