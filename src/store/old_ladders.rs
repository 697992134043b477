//! The lines of `scores.jsonl` that only formats 2 and 3 have. Each becomes a score on a closed leaderboard.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Deserialize;

use crate::games::{GameKind, Level, Name};
use crate::records::closed::{ClosedBoard, ClosedScore};
use crate::records::rivals::{Rival, WonRung};

/// A player's form was listed once it had this many games.
const FORM_GAMES: usize = 10;

#[derive(Deserialize)]
pub struct Form {
    name: Name,
    date: Date,
    latest: Vec<f64>,
}

impl Form {
    pub fn closed(self, board: ClosedBoard) -> Option<ClosedScore> {
        let Self { name, date, latest } = self;
        let score = latest.iter().sum::<f64>() / FORM_GAMES as f64;
        (latest.len() == FORM_GAMES).then_some(ClosedScore { board, name, date, score })
    }
}

#[derive(Deserialize)]
pub struct Wins {
    name: Name,
    date: Date,
    wins: f64,
}

impl Wins {
    pub fn closed(self) -> ClosedScore {
        ClosedScore { board: ClosedBoard::Match, name: self.name, date: self.date, score: self.wins }
    }
}

#[derive(Deserialize)]
pub struct Rating {
    name: Name,
    date: Date,
    rating: f64,
    /// Format 2 lacks it. Its rungs are found in the history.
    #[serde(default)]
    beaten_in: BTreeMap<GameKind, Level>,
}

impl Rating {
    pub fn rungs(&self) -> impl Iterator<Item = WonRung> {
        let won = |(&game, &level)| WonRung { name: self.name.clone(), rival: Rival { game, level } };
        self.beaten_in.iter().map(won)
    }

    pub fn closed(self) -> ClosedScore {
        ClosedScore {
            board: ClosedBoard::Rating,
            name: self.name,
            date: self.date,
            score: self.rating.round(),
        }
    }
}
