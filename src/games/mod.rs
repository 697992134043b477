//! The rules, as pure reducers: `apply(state, move)` gives a new state and what happened, or a
//! refusal.
//!
//! Chance is an input. What is dealt before play comes in as a [`Deal`], and what is drawn during
//! play comes in as a [`Move`]. Each game keeps its secrets apart from its public [`View`], which
//! is all that screens, hints and computer players ever get.

pub mod board;
pub mod daily;
pub mod guess;
mod house;
mod interval;
mod kind;
mod moves;
pub mod number;
pub mod phrase;
mod player;
pub mod show;
pub mod suspects;
#[cfg(test)]
mod tests;
pub mod wheel;

use serde::{Deserialize, Serialize};

use crate::phrases::{Letter, Phrase};
use daily::DailyGame;
pub use house::House;
pub use interval::{BadNumber, Interval, parse_number};
pub use kind::{Better, GameKind, Measure, Rules, SetupItem};
pub use moves::{Awaiting, Event, Move, Refusal};
use number::{NumberGame, NumberView};
use phrase::{PhraseGame, PhraseView, ScorePer};
pub use player::{BadName, Level, Name, Occupant, Player, Seat};
use show::{ShowGame, ShowView};

pub type Points = u32;

/// What a reducer returns.
pub type Applied<G> = Result<(G, Vec<Event>), Refusal>;

/// Everything that is drawn before the first move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    Numbers {
        #[serde(rename = "span")]
        range: Interval,
        secrets: Vec<i64>,
    },
    /// `lie` counts guesses from 1.
    Liar {
        secret: i64,
        lie: usize,
    },
    Phrase {
        phrase: Phrase,
        score_per: ScorePer,
    },
    /// The last phrase is the bonus board, which starts with `given` called.
    Show {
        phrases: Vec<Phrase>,
        given: Vec<Letter>,
    },
    Daily(Vec<Deal>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Number(NumberGame),
    Phrase(PhraseGame),
    Show(ShowGame),
    Daily(DailyGame),
}

/// What a person at the table can see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View<'a> {
    Number(&'a NumberView),
    Phrase(&'a PhraseView),
    Show(&'a ShowView),
}

impl Game {
    /// `None` if the deal does not fit this game and table, as in a damaged save.
    pub fn new(kind: GameKind, deal: &Deal, house: &House) -> Option<Self> {
        let seats = house.seats;
        if !kind.info().seats.contains(&seats) {
            return None;
        }
        let (rules, game) = match deal {
            Deal::Numbers { secrets, .. } if secrets.len() != seats => return None,
            Deal::Numbers { range, secrets } => {
                (Rules::Search, Self::Number(NumberGame::honest(*range, secrets)?))
            }
            Deal::Liar { secret, lie } => (Rules::Liar, Self::Number(NumberGame::lying(*secret, *lie)?)),
            Deal::Phrase { phrase, score_per } => {
                (Rules::Board, Self::Phrase(PhraseGame::new(phrase, *score_per, house)))
            }
            Deal::Show { phrases, given } => {
                (Rules::Wheel, Self::Show(ShowGame::new(phrases, given, house)?))
            }
            Deal::Daily(parts) => (Rules::Daily, Self::Daily(DailyGame::new(parts)?)),
        };
        (rules == kind.info().rules).then_some(game)
    }

    pub fn apply(&self, mv: &Move) -> Applied<Self> {
        fn wrap<G>(applied: Applied<G>, variant: fn(G) -> Game) -> Applied<Game> {
            applied.map(|(game, events)| (variant(game), events))
        }
        match (self, mv) {
            // A hint is on the record, but changes nothing on the table.
            (_, Move::Hint) if matches!(self.awaiting(), Awaiting::Player(_)) => {
                Ok((self.clone(), Vec::new()))
            }
            (Self::Number(game), _) => wrap(game.apply(mv), Self::Number),
            (Self::Phrase(game), _) => wrap(game.apply(mv), Self::Phrase),
            (Self::Show(game), _) => wrap(game.apply(mv), Self::Show),
            (Self::Daily(game), _) => wrap(game.apply(mv), Self::Daily),
        }
    }

    pub fn awaiting(&self) -> Awaiting {
        match self {
            Self::Number(game) => game.awaiting(),
            Self::Phrase(game) => game.awaiting(),
            Self::Show(game) => game.awaiting(),
            Self::Daily(game) => game.awaiting(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.awaiting() == Awaiting::Nothing
    }

    pub fn view(&self) -> View<'_> {
        match self {
            Self::Number(game) => View::Number(game.view()),
            Self::Phrase(game) => View::Phrase(game.view()),
            Self::Show(game) => View::Show(game.view()),
            Self::Daily(game) => game.current().view(),
        }
    }

    /// In seat order. [`GameKind::better`] says which end wins.
    pub fn scores(&self) -> Vec<u32> {
        match self {
            Self::Number(game) => game.view().lanes.iter().map(|lane| lane.guesses.len() as u32).collect(),
            Self::Phrase(game) => game.view().scores.clone(),
            Self::Show(game) => game.view().banked.clone(),
            Self::Daily(game) => vec![game.tallies().iter().sum()],
        }
    }

    /// The phrase in play. It is for looking back, and no part of the public view.
    pub fn phrase(&self) -> Option<Phrase> {
        match self {
            Self::Number(_) => None,
            Self::Phrase(game) => Some(game.phrase()),
            Self::Show(game) => Some(game.phrase()),
            Self::Daily(game) => game.current().phrase(),
        }
    }

    /// The game in play: for the daily, its current part.
    pub fn current(&self) -> &Self {
        match self {
            Self::Daily(game) => game.current(),
            other => other,
        }
    }
}

impl<'a> View<'a> {
    pub fn board(self) -> Option<&'a board::Board> {
        match self {
            Self::Number(_) => None,
            Self::Phrase(view) => Some(&view.board),
            Self::Show(view) => Some(&view.board),
        }
    }

    /// The player who has more points than any other.
    pub fn leader(self) -> Option<Seat> {
        let points = match self {
            Self::Number(_) => return None,
            Self::Phrase(view) => &view.scores,
            Self::Show(view) => &view.banked,
        };
        let most = points.iter().max().filter(|&&most| most > 0 && points.len() > 1)?;
        let mut leaders = points.iter().enumerate().filter(|(_, own)| *own == most);
        leaders.next().filter(|_| leaders.next().is_none()).map(|(seat, _)| Seat(seat))
    }

    /// The player to move, or the one who moved last if nobody is to.
    pub fn turn(self) -> Seat {
        match self {
            Self::Number(view) => view.turn,
            Self::Phrase(view) => view.turn,
            Self::Show(view) => view.turn,
        }
    }
}

/// Each score's rank. Equal scores share one: 1, 1, 3.
pub fn ranks(scores: &[u32], better: Better) -> Vec<usize> {
    let rank = |own: &u32| 1 + scores.iter().filter(|&&other| better.beats(other, *own)).count();
    scores.iter().map(rank).collect()
}
