//! What a table settles before play, whichever game is dealt.

use serde::{Deserialize, Serialize};

use super::board::ClueTiming;
use super::trial::{Aid, StageKind};
use super::{Points, Seats};

#[derive(Clone, Debug, PartialEq)]
pub struct GameOptions {
    pub seats: Seats,
    /// The first seat from this one on makes the first move.
    pub opener: usize,
    pub clues: ClueTiming,
    pub turns: TurnRule,
    /// In seat order, for a match.
    pub head_starts: Vec<Points>,
    /// For a stage of the Gauntlet: its twist, and what the perks tell of the secret.
    pub trial: Option<StageKind>,
    pub aids: Vec<Aid>,
}

/// When a Phrase Board turn ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnRule {
    #[default]
    UntilMiss,
    OneLetter,
}

impl GameOptions {
    pub fn of(seats: Seats) -> Self {
        Self {
            seats,
            opener: 0,
            clues: ClueTiming::Start,
            turns: TurnRule::UntilMiss,
            head_starts: Vec::new(),
            trial: None,
            aids: Vec::new(),
        }
    }
}
