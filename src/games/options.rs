//! What is settled before a game is played. Each game reads the options that concern it.

use serde::{Deserialize, Serialize};

use crate::games::teaching::Teaching;
use crate::games::{Occasion, PartyGames, Tier};

/// The options that travel from setup to the deal and the reducers. A new one gets a field here, and an entry
/// in `records/setup/options.rs`. A record that lacks a field was played with that field's `Default`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    #[serde(skip_serializing_if = "is_default")]
    pub teaching: Teaching,
    #[serde(skip_serializing_if = "is_default")]
    pub occasion: Occasion,
    #[serde(skip_serializing_if = "is_default")]
    pub party_games: PartyGames,
    #[serde(skip_serializing_if = "is_default")]
    pub guesses: GuessRule,
    #[serde(skip_serializing_if = "is_default")]
    pub tier: Tier,
}

/// Files leave out what is usual.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The rules that a game is played by. Its record says which, so that it replays with the same result for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    /// Those of formats 1 and 2.
    #[default]
    First,
    /// Those of format 3. A player who has left ranks below all who stayed. A miss lowers a lone player's
    /// value. Codebreaker refuses a repeated guess. Toss-Up follows the `clues` setting, and times its answers.
    Second,
    /// Those of format 4. A lesson's turns are always even, and a team without pupils is passed over. Every
    /// Toss-Up forgives slips, and at a party a board's winner may buzz late in place of sitting out. The
    /// Gauntlet offers no perk twice running, and in tier 1 too only those that can still help.
    Third,
}

impl Rules {
    pub const LATEST: Self = Self::Third;
}

/// The [`HouseRules`](super::HouseRules) of a game, as its record names them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnRule {
    #[default]
    UntilMiss,
    OneLetter,
    /// All the house rules of a party.
    Party,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GuessRule {
    #[default]
    Any,
    /// Hard mode: a guess must fit all the answers so far.
    Fitting,
}

/// What a called letter is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterValues {
    /// A value is drawn for each turn.
    Drawn,
    /// Values are drawn and stored, but the game is scored in another way.
    Ignored,
    /// Nothing is drawn, and each tile is a point.
    OnePoint,
}

/// A change to a game's usual rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// Each answer comes after the next guess.
    LateAnswers,
    EndlessTries,
    NoVowels,
    NoGaps,
}

/// Something of the secret that is told before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Vowel,
    Initial,
    /// What is left of the secret after dividing by this.
    Remainder(i64),
    FirstDigit,
}

/// When a phrase's clue shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClueTiming {
    /// Whichever suits the table and the list. Setup settles that before a board is laid.
    Auto,
    /// Records that lack the setting were played this way.
    #[default]
    Start,
    Misses,
    Never,
}
