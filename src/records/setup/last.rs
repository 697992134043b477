//! The choices that one game leaves for the next of its kind.

use serde::{Deserialize, Serialize};

use super::{Setup, Source, TilePace};
use crate::games::plan::Plan;
use crate::games::{Choices, ClueTiming, GameKind, Interval, Name, Player, is_default};
use crate::records::options;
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
    #[serde(flatten)]
    pub choices: Choices,
}

impl LastSetup {
    pub fn new(chosen: &Setup, configured: &Setup) -> Self {
        let mut kept = chosen.clone();
        for option in options::ALL.iter().filter(|option| !option.is_remembered) {
            option.value.copy(configured, &mut kept);
        }
        let is_worth_keeping = kept.phrases != configured.phrases && !kept.phrases.is_known();
        Self {
            game: kept.game,
            players: kept.players,
            range: (kept.range != configured.range).then_some(kept.range),
            phrases: is_worth_keeping.then_some(kept.phrases),
            clues: (kept.clues != configured.clues).then_some(kept.clues),
            plan: kept.plan,
            pace: kept.pace,
            group: kept.group,
            difficulty: kept.difficulty,
            choices: kept.choices,
        }
    }

    /// Only what has a row comes back, since nothing else could be seen or changed.
    pub fn laid_over(&self, configured: Setup) -> Setup {
        let Self { game, players, range, phrases, clues, plan, pace, group, difficulty, choices } =
            self.clone();
        let mut setup = Setup { players, ..configured.clone() };
        let last = Setup {
            range: range.unwrap_or(configured.range),
            phrases: phrases.unwrap_or(configured.phrases),
            clues: clues.unwrap_or(configured.clues),
            plan,
            pace,
            group,
            difficulty,
            choices,
            ..configured
        };
        for option in options::ALL.iter().filter(|option| option.is_remembered && option.has_a_row_in(game)) {
            option.value.copy(&last, &mut setup);
        }
        setup
    }
}
