//! How a game ended. It is stored beside the record, so that lists and statistics need no replay.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameId, LeaderboardKey, LeaderboardName, ListFile, Origin, Record, Score};
use crate::games::{Game, GameKind, Interval, Level, Name, Player, Reducer, SetupItem, View};
use crate::strategy::letters::expert_misses;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: GameId,
    pub game: GameKind,
    pub date: Date,
    /// In seat order.
    pub players: Vec<Standing>,
    /// The leaderboard that the scores count for; none for an unranked game.
    #[serde(rename = "board", default, skip_serializing_if = "Option::is_none")]
    pub leaderboard: Option<LeaderboardName>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<ListFile>,
    /// The range of a Number Race or Hi-Lo.
    #[serde(rename = "span", default, skip_serializing_if = "Option::is_none")]
    pub range: Option<Interval>,
    /// The day whose daily this was the first try of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_try: Option<Date>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_rated: bool,
    /// Whether its scores are none for a top 10: a code that was not cracked alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unlisted: bool,
    /// The lives left after a Gauntlet run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
    /// For a ranked solo Phrase Board: its wrong letters, less the expert's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub over_expert: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub name: Name,
    pub rank: usize,
    pub score: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
}

impl Standing {
    /// In seat order.
    pub fn all(players: &[Player], game: &dyn Reducer) -> Vec<Self> {
        let seated = players.iter().zip(game.scores()).zip(game.ranks());
        seated
            .map(|((player, score), rank)| Self {
                name: player.name.clone(),
                rank,
                score,
                computer: player.computer,
            })
            .collect()
    }
}

impl Outcome {
    /// `None` unless the record is of a whole game.
    pub fn of(record: &Record, today: impl Fn() -> Date) -> Option<Self> {
        let game = record.replay().filter(|game| game.is_over())?;
        let setup = &record.setup;
        Some(Self {
            id: record.id.clone(),
            game: setup.game,
            date: today(),
            players: Standing::all(&record.players(), &*game),
            leaderboard: record.unranked().is_none().then(|| LeaderboardName::of(setup)),
            file: record.leaderboard().file,
            // A search that was given up says nothing of how many guesses one takes.
            range: (setup.game.offers(SetupItem::Range) && !record.is_steered()).then_some(setup.range),
            first_try: match record.origin {
                Origin::FirstTry(day) => Some(day),
                _ => None,
            },
            is_rated: record.is_rated(),
            is_unlisted: !game.is_for_top_ten(),
            lives: game.lives(),
            over_expert: over_expert(&game).filter(|_| record.unranked().is_none()),
        })
    }

    /// Format 1 has some of this in the record only.
    pub fn completed_from(mut self, record: &Record) -> Self {
        self.players
            .iter_mut()
            .zip(&record.setup.players)
            .for_each(|(standing, player)| standing.computer = player.computer);
        Self { file: record.leaderboard().file, ..self }
    }

    pub fn leaderboard_key(&self) -> Option<LeaderboardKey> {
        Some(LeaderboardKey { name: self.leaderboard.clone()?, file: self.file.clone() })
    }

    /// As a leaderboard would list them, in seat order.
    pub fn scores(&self) -> impl Iterator<Item = Score> {
        let score = |standing: &Standing| Score {
            name: standing.name.clone(),
            score: standing.score,
            date: self.date,
            id: self.id.clone(),
            lives: self.lives,
        };
        self.players.iter().filter(|_| !self.is_unlisted).map(score)
    }
}

pub fn over_expert(game: &Game) -> Option<i64> {
    let (Game::Single(_), View::PhraseBoard(view)) = (game, game.view()) else { return None };
    (view.seats.count() == 1)
        .then(|| view.board.misses().count() as i64 - expert_misses(&game.phrases()[0]) as i64)
}
