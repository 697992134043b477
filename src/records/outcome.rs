//! How a game ended. It is stored beside the record, so that lists and statistics need no replay.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{BoardKey, BoardName, GameId, ListFile, Origin, Record, Score};
use crate::games::{Game, GameKind, Interval, Name, Player, SetupItem};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: GameId,
    pub game: GameKind,
    pub date: Date,
    /// In seat order.
    pub players: Vec<Standing>,
    /// The leaderboard that the scores count for; none for an unranked game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<BoardName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<ListFile>,
    /// The range of a Number Race or Hi-Lo.
    #[serde(rename = "span", default, skip_serializing_if = "Option::is_none")]
    pub range: Option<Interval>,
    /// The day whose daily this was the first try of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_try: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub name: Name,
    pub rank: usize,
    pub score: u32,
}

impl Standing {
    /// In seat order.
    pub fn all(players: &[Player], game: &Game) -> Vec<Self> {
        let seated = players.iter().zip(game.scores()).zip(game.ranks());
        seated.map(|((player, score), rank)| Self { name: player.name.clone(), rank, score }).collect()
    }
}

impl Outcome {
    /// `None` unless the record is of a whole game.
    pub fn of(record: &Record, today: impl Fn() -> Date) -> Option<Self> {
        let game = record.replay().filter(Game::is_over)?;
        let setup = &record.setup;
        Some(Self {
            id: record.id.clone(),
            game: setup.game,
            date: today(),
            players: Standing::all(&record.players(), &game),
            board: record.unranked().is_none().then(|| BoardName::of(setup)),
            file: record.board().file,
            // A search that was given up says nothing of how many guesses one takes.
            range: (setup.game.offers(SetupItem::Range) && !record.is_steered()).then_some(setup.range),
            first_try: match record.origin {
                Origin::FirstTry(day) => Some(day),
                _ => None,
            },
        })
    }

    pub fn board_key(&self) -> Option<BoardKey> {
        Some(BoardKey { name: self.board.clone()?, file: self.file.clone() })
    }

    /// As a leaderboard would list them, in seat order.
    pub fn scores(&self) -> impl Iterator<Item = Score> {
        let score = |standing: &Standing| Score {
            name: standing.name.clone(),
            score: standing.score,
            date: self.date,
            id: self.id.clone(),
        };
        self.players.iter().map(score)
    }
}
