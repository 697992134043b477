//! A game that is left unfinished, as form and rating count it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::giving_up::score_after_giving_up;
use super::{GameId, Record, counts_for};
use crate::games::{Game, GameKind, Level, Move, Name, Rules};

/// A started game that was discarded, and would have counted for form or rating.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    pub id: GameId,
    pub name: Name,
    pub date: Date,
    pub game: GameKind,
    /// For a form ladder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    /// The computers that a rated game is lost to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lost_to: Vec<Level>,
}

impl Forfeit {
    /// Where several people play, nobody can tell who left the game, so it counts for nothing.
    pub fn of(record: &Record, game: &Game, date: Date) -> Option<Self> {
        // Tiles that turn by themselves show a deal as well as a move does.
        let has_begun = record.moves.iter().any(|mv| mv.is_a_play() || matches!(mv, Move::Elapse(_)));
        let seat = record.setup.lone_person().filter(|_| has_begun)?;
        let counts = counts_for(record, game);
        let is_rated = counts.rating.is_ok() && record.rules > Rules::First;
        let computers = record.setup.players.iter().filter_map(|player| player.computer);
        (counts.form.is_some() || is_rated).then(|| Self {
            id: record.id.clone(),
            name: record.names_at_first_play().swap_remove(seat.0),
            date,
            game: record.setup.game,
            score: counts.form.map(|_| counts.given_up.score.unwrap_or(score_after_giving_up(game))),
            lost_to: computers.collect(),
        })
    }

    /// Whether the two count on one player's same ladder.
    pub fn shares_a_ladder_with(&self, other: &Self) -> bool {
        let is_the_same_form = self.score.is_some() && other.score.is_some() && self.game == other.game;
        self.name.is_same(&other.name) && (is_the_same_form || self.score.or(other.score).is_none())
    }
}
