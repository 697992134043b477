//! A computer's own game on a lone player's secret. It follows from the deal and the code, so it is never
//! stored, and nothing that the player does can change it.

use std::cmp::{Ordering, Reverse};

use super::dealer::automatic;
use super::{MoveList, Record};
use crate::games::{Event, Game, Level, Player, Seat, SeriesView};

#[derive(Clone, Debug)]
pub struct RivalGame {
    pub level: Level,
    /// As it ended.
    pub game: Game,
    pub events: Vec<Event>,
}

impl RivalGame {
    /// That of the rival on the ladder, and for any other game the expert's.
    pub fn of(record: &Record) -> Option<Self> {
        Self::by(record.setup.rival.unwrap_or(Level::Expert), record)
    }

    /// `None` unless one person played alone, at a game that can be compared.
    pub fn by(level: Level, record: &Record) -> Option<Self> {
        if !record.setup.game.info().can_be_played_apart
            || record.setup.has_a_computer()
            || record.players().len() > 1
        {
            return None;
        }
        let mut own = Record { moves: MoveList::default(), ..record.clone() };
        own.setup.players = vec![Player::new(level.name(0), Some(level))];
        let (mut game, mut events) = (own.opening()?, Vec::new());
        while let Some(mv) = automatic(&own, &game, None) {
            let (next, news) = game.apply(&mv).ok()?;
            game = next;
            events.extend(news);
            own.moves.push(mv);
        }
        Some(Self { level, game, events })
    }

    pub fn effort(&self) -> Effort {
        Effort::of(&self.game)
    }

    /// Its count after as many moves as the player has made in `own`, and whether it had ended by then. Any
    /// more would tell the player something about the secret.
    pub fn in_step_with(&self, own: &Game) -> (u32, bool) {
        let Some((board, own)) = self.game.view().board().zip(own.view().board()) else {
            let [all, made] = [&self.game, own].map(|game| game.series().scores()[0]);
            return (all.min(made), all <= made);
        };
        let misses = board.calls.iter().take(own.calls.len()).filter(|call| call.tiles == 0).count();
        (misses as u32, board.calls.len() <= own.calls.len())
    }
}

/// What it took to find a secret alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Guesses(u32),
    Misses(u32),
    /// Over the parts of a series.
    Total(u32),
    Unsolved,
}

impl Effort {
    pub fn of_the_player(record: &Record, game: &Game) -> Self {
        if record.is_given_up() { Self::Unsolved } else { Self::of(game) }
    }

    fn of(game: &Game) -> Self {
        let series = game.series();
        match game.view().board() {
            _ if series.series_view() != SeriesView::Single => Self::Total(series.scores()[0]),
            Some(board) => Self::Misses(board.misses().count() as u32),
            None if series.has_succeeded(Seat(0)) => Self::Guesses(series.scores()[0]),
            None => Self::Unsolved,
        }
    }

    pub fn count(self) -> Option<u32> {
        match self {
            Self::Guesses(count) | Self::Misses(count) | Self::Total(count) => Some(count),
            Self::Unsolved => None,
        }
    }

    /// `Greater` if this one is the better.
    pub fn against(self, other: Self) -> Ordering {
        self.count().map(Reverse).cmp(&other.count().map(Reverse))
    }
}
