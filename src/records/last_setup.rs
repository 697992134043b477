//! The choices that one game leaves for the next of its kind.

use serde::{Deserialize, Serialize};

use super::setup::is_default;
use super::{Setup, Source, TilePace};
use crate::games::plan::Plan;
use crate::games::teaching::{Teaching, WordChoice};
use crate::games::{
    ClueTiming, GameKind, GuessRule, Interval, Name, Occasion, PartyGames, Player, SetupItem,
};
use crate::strategy::difficulty::Difficulty;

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
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan: Plan,
    #[serde(default)]
    pub pace: TilePace,
    pub group: Option<Name>,
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "is_default")]
    pub teaching: Teaching,
    #[serde(default, skip_serializing_if = "is_default")]
    pub occasion: Occasion,
    #[serde(default, skip_serializing_if = "is_default")]
    pub party_games: PartyGames,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guesses: GuessRule,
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
            teaching: Teaching { words: WordChoice::List, ..chosen.teaching },
            occasion: chosen.occasion,
            party_games: chosen.party_games.clone(),
            guesses: chosen.guesses,
        }
    }

    /// Only what has a row comes back, since nothing else could be seen or changed.
    pub fn laid_over(&self, mut setup: Setup) -> Setup {
        setup.players.clone_from(&self.players);
        for item in self.game.info().setup {
            match item {
                SetupItem::Range => setup.range = self.range.unwrap_or(setup.range),
                SetupItem::Packs => setup.phrases = self.phrases.clone().unwrap_or(setup.phrases),
                SetupItem::Clues => setup.clues = self.clues.unwrap_or(setup.clues),
                SetupItem::Class => setup.group.clone_from(&self.group),
                SetupItem::Games => setup.party_games = self.party_games.clone(),
                SetupItem::Pace => setup.pace = self.pace,
                SetupItem::Difficulty => setup.difficulty = self.difficulty,
                SetupItem::Teaching => (setup.teaching, setup.plan.order) = (self.teaching, self.plan.order),
                SetupItem::Length => setup.occasion.minutes = self.occasion.minutes,
                SetupItem::Audience => setup.occasion.audience = self.occasion.audience,
                SetupItem::Hard => setup.guesses = self.guesses,
                SetupItem::HostPhrase
                | SetupItem::Plan
                | SetupItem::Day
                | SetupItem::Tier
                | SetupItem::OfTheDay
                | SetupItem::Start => {}
            }
        }
        setup
    }
}
