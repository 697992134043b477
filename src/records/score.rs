//! One line of a leaderboard.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::GameId;
use crate::games::Name;

/// The length of every leaderboard.
pub const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub name: Name,
    pub score: u32,
    pub date: Date,
    pub id: GameId,
    /// In the Gauntlet they break a tie.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
}

/// A Hi-Lo score that has no game behind it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported(pub Score);
