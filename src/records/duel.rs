//! One game against a rival, as its outcome keeps it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Effort, Record, RivalGame, has_help};
use crate::games::{Game, Level};

/// How one game against a rival ended for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelResult {
    Won,
    Drawn,
    Lost,
    /// Lost by taking help, or by giving it up.
    Forfeited,
}

impl DuelResult {
    pub fn of(record: &Record, game: &Game) -> Self {
        if has_help(record) {
            return Self::Forfeited;
        }
        let ranks = game.series().ranks();
        let standing = match RivalGame::of(record) {
            Some(rival) => Effort::of_the_player(record, game).against(rival.effort()),
            None => ranks.last().cmp(&ranks.first()),
        };
        match standing {
            Ordering::Greater => Self::Won,
            Ordering::Equal => Self::Drawn,
            Ordering::Less => Self::Lost,
        }
    }

    /// In half points.
    pub(super) fn halves(self) -> usize {
        match self {
            Self::Won => 2,
            Self::Drawn => 1,
            Self::Lost | Self::Forfeited => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub level: Level,
    pub result: DuelResult,
}
