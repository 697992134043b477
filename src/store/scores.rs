//! `scores.jsonl`: the leaderboards, streaks, tiers and rungs, so that a launch need not read the history.
//!
//! Each file backs up the other. The leaderboards can be counted again from the history, and they
//! keep their scores if the history is damaged.

use std::collections::VecDeque;
use std::path::Path;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Repeats};
use super::folder::DAMAGED;
use super::journal::{Health, Journal};
use super::notices::Kept;
use super::{Folder, StoreError, old_ladders};
use crate::games::DayGame;
use crate::records::archive::Stamp;
use crate::records::closed::{ClosedBoard, ClosedScore};
use crate::records::family::FamilyRow;
use crate::records::leaderboard::{Leaderboard, Scores};
use crate::records::rivals::{Bout, WonRung};
use crate::records::streak::Streak;
use crate::records::tiers::OpenTier;
use crate::records::{GameId, Outcome, Record};
use crate::text;

/// If a process dies just after counting a game, this many ids let its save be cleared without the history.
const RECENT_GAMES: usize = 32;

/// Raise this when the ledger gains a new kind of count, so that the history is counted again.
const METHOD: u32 = 6;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    #[serde(rename = "board")]
    Leaderboard(Leaderboard),
    Streak(Streak),
    /// A game of the day whose answers were shown.
    Shown(DayGame),
    Tier(OpenTier),
    Rung(WonRung),
    Bout(Bout),
    Family(FamilyRow),
    Closed(ClosedScore),
    #[serde(skip_serializing)]
    Form(old_ladders::Form),
    #[serde(skip_serializing)]
    PhraseForm(old_ladders::Form),
    #[serde(skip_serializing)]
    Rating(old_ladders::Rating),
    #[serde(skip_serializing)]
    Wins(old_ladders::Wins),
    /// The lines above are of the season before.
    Season(String),
    /// Always last, so that a file that was cut short lacks it.
    Counted {
        history: Stamp,
        recent: VecDeque<GameId>,
        #[serde(default)]
        method: u32,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        has_old_lessons: bool,
    },
}

#[derive(Clone, Default)]
pub struct Ledger {
    pub scores: Scores,
    recent: VecDeque<GameId>,
    /// Games that the history has twice, and that could not be taken out.
    pub repeats: Repeats,
    method: u32,
    /// Whether format 3 taught any. Their words may need a list.
    pub has_old_lessons: bool,
    /// A file could not be read, repaired or written. Storing this ledger would cover that up.
    pub is_provisional: bool,
    /// Why the history or a save could not be read, so that games may be missing.
    pub unread: Option<StoreError>,
}

impl Ledger {
    /// For whatever must not go on without every game.
    pub fn whole(&self) -> Result<(), StoreError> {
        self.unread.clone().map_or(Ok(()), Err)
    }

    pub fn has_counted(&self, id: &GameId) -> bool {
        self.recent.contains(id)
    }

    pub fn forget(&mut self, id: &GameId) {
        self.recent.retain(|other| other != id);
    }

    pub fn count(&mut self, outcome: &Outcome) {
        self.scores.count(outcome);
        self.has_old_lessons |= outcome.taught.as_ref().is_some_and(|taught| taught.is_of_format_3());
        let id = &outcome.id;
        self.forget(id);
        if self.recent.len() >= RECENT_GAMES {
            self.recent.pop_front();
        }
        self.recent.push_back(id.clone());
    }

    /// This ledger with the whole history counted over it.
    fn counted_over(
        &self,
        history: &Journal<Entry<Record>>,
        mut is_wanted: impl FnMut(&Entry<Record>) -> bool,
    ) -> (Self, Result<Health, StoreError>) {
        let mut ledger = self.clone();
        let (mut later_seasons, streaks) = ledger.scores.rewind();
        let health = history.scan(|entry| {
            if !is_wanted(&entry) {
                return;
            }
            match entry {
                Entry::Game { outcome, record } => ledger.count(&outcome.completed_from(&record)),
                Entry::Forfeit { .. } => {}
                Entry::Shown { dealt, .. } => _ = ledger.scores.streaks.shown.insert(dealt),
                Entry::Imported(score) => ledger.scores.count_imported(&score),
                Entry::Season { title, .. } => {
                    if let Some(at) = later_seasons.iter().position(|old| old.season == title) {
                        for season in later_seasons.drain(..=at) {
                            ledger.scores.go_on_with(season);
                        }
                    } else {
                        ledger.scores.begin_season(&text::tidy(&title));
                    }
                }
            }
        });
        for season in later_seasons {
            ledger.scores.go_on_with(season);
        }
        // The history may have lost some of their days.
        ledger.scores.streaks.absorb(streaks);
        (ledger, health)
    }

    fn lines(&self, history: Stamp) -> Vec<Line> {
        let mut lines = Vec::new();
        for (place, season) in self.scores.past.iter().chain([&self.scores]).enumerate() {
            if place > 0 {
                lines.push(Line::Season(season.season.clone()));
            }
            let kept =
                season.leaderboards().iter().filter(|top| !top.scores.is_empty() || top.file.is_some());
            lines.extend(kept.cloned().map(Line::Leaderboard));
            lines.extend(season.streaks.players.iter().cloned().map(Line::Streak));
            lines.extend(season.streaks.shown.iter().copied().map(Line::Shown));
            lines.extend(season.tiers.all().iter().cloned().map(Line::Tier));
            lines.extend(season.rungs.won().iter().cloned().map(Line::Rung));
            lines.extend(season.rungs.bouts.iter().cloned().map(Line::Bout));
            lines.extend(season.family.0.iter().cloned().map(Line::Family));
            lines.extend(season.closed.0.iter().cloned().map(Line::Closed));
        }
        lines.push(Line::Counted {
            history,
            recent: self.recent.clone(),
            method: METHOD,
            has_old_lessons: self.has_old_lessons,
        });
        lines
    }
}

impl Folder<'_> {
    pub(super) fn scores(&self) -> Journal<Line> {
        self.journal("scores")
    }

    pub(super) fn stamp(&self) -> Stamp {
        stamp_of(&self.history::<()>().path)
    }

    /// The leaderboards, brought up to date if the history has changed behind their back.
    pub(super) fn ledger(&mut self) -> Ledger {
        let (history, (ledger, stamp, health)) = (self.history::<()>(), self.stored_ledger());
        let is_up_to_date = stamp == Some(self.stamp()) && ledger.method == METHOD;
        match health {
            Some(Health::Sound) if is_up_to_date && !history.is_broken_link() => ledger,
            Some(Health::Missing) if history.path.symlink_metadata().is_err() => ledger,
            _ => self.recount(),
        }
    }

    /// The health is `None` if the file could not be read at all.
    fn stored_ledger(&mut self) -> (Ledger, Option<Stamp>, Option<Health>) {
        let (mut ledger, mut stamp) = (Ledger::default(), None);
        let health = self.latest(&self.scores()).scan(|line| match line {
            Line::Leaderboard(leaderboard) => ledger.scores.restore(leaderboard),
            Line::Streak(streak) => ledger.scores.streaks.players.push(streak),
            Line::Shown(dealt) => _ = ledger.scores.streaks.shown.insert(dealt),
            Line::Tier(open) => ledger.scores.tiers.add(open),
            Line::Rung(won) => ledger.scores.rungs.add(won),
            Line::Bout(bout) => ledger.scores.rungs.bouts.push(bout),
            Line::Family(row) => ledger.scores.family.0.push(row),
            Line::Closed(score) => ledger.scores.closed.0.push(score),
            Line::Form(old) => ledger.scores.closed.0.extend(old.closed(ClosedBoard::Form)),
            Line::PhraseForm(old) => ledger.scores.closed.0.extend(old.closed(ClosedBoard::PhraseForm)),
            Line::Wins(old) => ledger.scores.closed.0.push(old.closed()),
            Line::Rating(old) => {
                for won in old.rungs() {
                    ledger.scores.rungs.add(won);
                }
                ledger.scores.closed.0.push(old.closed());
            }
            Line::Season(title) => ledger.scores.begin_season(&text::tidy(&title)),
            Line::Counted { history, recent, method, has_old_lessons } => {
                ledger.has_old_lessons = has_old_lessons;
                stamp = Some(history);
                ledger.recent = recent;
                ledger.method = method;
            }
        });
        let health = match self.notices.read(health) {
            Some(Health::Sound) if stamp.is_none() => Some(Health::Damaged),
            other => other,
        };
        (ledger, stamp, health)
    }

    /// Counts the whole history over what is stored, and repairs both files.
    pub(super) fn recount(&mut self) -> Ledger {
        let (stored, stamp, health) = self.stored_ledger();
        let history = self.history::<Record>();
        let mut keys = Vec::new();
        let (mut ledger, mut scanned) = stored.counted_over(&history, |entry| {
            keys.push(entry.key());
            true
        });
        let repeats = Repeats::among(keys);
        if !repeats.is_empty() && scanned.is_ok() {
            (ledger, scanned) = stored.counted_over(&history, repeats.first_only());
        }
        ledger.unread = scanned.clone().err();
        let mut is_first = repeats.first_only();
        let mend = || history.retain(|entry| is_first(&entry));
        let is_counted = match self.notices.read(scanned) {
            Some(Health::Damaged) => self
                .repair(&history.path, DAMAGED, "Every game that could be read was recovered", mend)
                .is_ok(),
            Some(_) if !repeats.is_empty() => {
                self.repair(&history.path, "held some games twice", "Each counts once", mend).is_ok()
            }
            Some(_) if stamp.is_some_and(|stamp| stamp.bytes > self.stamp().bytes) => {
                self.notices.add("history.jsonl has lost games since it was last read. The leaderboards keep their scores.".into());
                true
            }
            read => read.is_some(),
        };
        let (scores, lines) = (self.scores(), ledger.lines(self.stamp()));
        let store = || scores.replace(lines);
        let is_stored = is_counted
            && match health {
                Some(Health::Damaged) => {
                    self.repair(&scores.path, DAMAGED, "The leaderboards were rebuilt", store).is_ok()
                }
                // Only a later launch's speed depends on this, so a read-only folder need not complain.
                Some(_) => self.writable().and_then(|()| store()).is_ok(),
                None => false,
            };
        ledger.is_provisional = !is_stored;
        if !is_counted {
            ledger.repeats = repeats;
        }
        ledger
    }

    pub(super) fn write_ledger(&mut self, ledger: &Ledger) {
        if !ledger.is_provisional {
            let (scores, lines) = (self.scores(), ledger.lines(self.stamp()));
            self.write(Kept::Convenience, || scores.replace(lines));
        }
    }

    /// Stages the scores that go with the staged history. A rename keeps a file's stamp.
    pub(super) fn stage_ledger(&self, ledger: &Ledger) -> Result<(), StoreError> {
        let history = self.history().successor();
        let (ledger, health) = ledger.counted_over(&history, |_| true);
        health.and_then(|_| self.scores().stage(ledger.lines(stamp_of(&history.path))))
    }
}

fn stamp_of(history: &Path) -> Stamp {
    let Ok(file) = history.metadata() else { return Stamp::default() };
    let modified =
        file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    Stamp { bytes: file.len(), modified: (modified.as_secs(), modified.subsec_nanos()) }
}
