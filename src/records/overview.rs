//! The little that the menu needs to know of the data folder.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::archive::Stamp;
use super::ladders::Forfeit;
use super::leaderboard::Scores;
use super::{GameId, Group, Origin, Record, Setup, Source, TilePace};
use crate::games::plan::Plan;
use crate::games::{ClueTiming, Game, GameKind, Interval, Name, Player, View};
use crate::strategy::difficulty::Difficulty;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    pub scores: Scores,
    pub history: Stamp,
    /// Unfinished games that no window has open, the latest first.
    pub saves: Vec<SavedGame>,
    /// One for each game that has been played, the latest last.
    pub setups: Vec<LastSetup>,
    pub groups: Vec<Group>,
    /// The longest streak that is still alive.
    pub streak: Option<(Name, u32)>,
    /// Whether the player of that streak has finished today's.
    pub is_today_done: bool,
}

impl Overview {
    /// Asks for the date only if there is a streak, since time zones take a while to load.
    pub fn with_streak(self, today: impl Fn() -> Date) -> Self {
        let today = (!self.scores.streaks.0.is_empty()).then(today);
        let alive = self
            .scores
            .streaks
            .0
            .iter()
            .filter_map(|streak| Some((&streak.name, streak.days_on(today?), streak.has_played(today?))));
        let longest =
            alive.filter(|&(_, days, _)| days > 0).max_by_key(|&(_, days, is_done)| (days, is_done));
        Self {
            streak: longest.map(|(name, days, _)| (name.clone(), days)),
            is_today_done: longest.is_some_and(|(.., is_done)| is_done),
            ..self
        }
    }

    /// The first person of the last game that had one.
    pub fn last_person(&self) -> Option<&Name> {
        let mut players = self.setups.iter().rev().flat_map(|setup| &setup.players);
        players
            .find(|player| player.computer.is_none() && player.members.is_empty())
            .map(|player| &player.name)
    }
}

/// Whether what is played is being kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Yes,
    /// Moves are saved, but another copy holds the folder, so finished games can't be counted yet.
    Waiting,
    No,
}

/// An unfinished game, as far as anyone may see it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub id: GameId,
    pub game: GameKind,
    pub players: Vec<Player>,
    pub origin: Origin,
    /// The players' own moves.
    pub plays: usize,
    /// The day of the last move.
    pub date: Date,
    position: Game,
    /// Whether discarding it would count on a form leaderboard.
    pub is_at_stake: bool,
}

impl SavedGame {
    pub fn new(record: Record, date: Date) -> Option<Self> {
        let position = record.replay()?;
        Some(Self {
            is_at_stake: Forfeit::of(&record, &position, date).is_some(),
            position,
            plays: record.kept_moves().iter().filter(|mv| mv.is_a_play()).count(),
            players: record.players(),
            id: record.id,
            game: record.setup.game,
            origin: record.origin,
            date,
        })
    }

    pub fn view(&self) -> View<'_> {
        self.position.view()
    }
}

/// What setup offers again. A choice that matched the config is left out, so that a later change
/// to the config shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastSetup {
    pub game: GameKind,
    pub players: Vec<Player>,
    #[serde(rename = "span")]
    pub range: Option<Interval>,
    pub phrases: Option<Source>,
    pub clues: Option<ClueTiming>,
    #[serde(default, skip_serializing_if = "Plan::is_default")]
    pub plan: Plan,
    #[serde(default)]
    pub pace: TilePace,
    pub group: Option<Name>,
    #[serde(default)]
    pub difficulty: Difficulty,
}

impl LastSetup {
    pub fn new(chosen: &Setup, configured: &Setup) -> Self {
        let is_worth_keeping = chosen.phrases != configured.phrases && !chosen.phrases.is_known();
        Self {
            game: chosen.game,
            players: chosen.players.clone(),
            range: (chosen.range != configured.range).then_some(chosen.range),
            phrases: is_worth_keeping.then(|| chosen.phrases.clone()),
            clues: (chosen.clues != configured.clues).then_some(chosen.clues),
            plan: chosen.plan.clone(),
            pace: chosen.pace,
            group: chosen.group.clone(),
            difficulty: chosen.difficulty,
        }
    }

    pub fn laid_over(&self, configured: Setup) -> Setup {
        Setup {
            players: self.players.clone(),
            range: self.range.unwrap_or(configured.range),
            phrases: self.phrases.clone().unwrap_or(configured.phrases),
            clues: self.clues.unwrap_or(configured.clues),
            plan: self.plan.clone(),
            pace: self.pace,
            group: self.group.clone(),
            difficulty: self.difficulty,
            ..configured
        }
    }
}
