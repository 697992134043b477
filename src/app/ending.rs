//! A game that is over, with all that its results tell.

use crate::games::{Event, Game, Seat};
use crate::records::leaderboard::Placed;
use crate::records::{Record, Standing};

#[derive(Clone, Debug)]
pub struct Ending {
    pub record: Record,
    pub game: Game,
    /// In seat order.
    pub standings: Vec<Standing>,
    pub placed: Vec<Placed>,
    pub last_event: Option<Event>,
    /// For a daily: lines to paste to friends.
    pub share: Vec<String>,
}

impl Ending {
    pub fn new(record: Record, game: Game, last_event: Option<Event>) -> Self {
        let standings = Standing::all(&record, &game);
        Self { record, game, standings, placed: Vec::new(), last_event, share: Vec::new() }
    }

    /// The seats, best first.
    pub fn ranking(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = (0..self.standings.len()).map(Seat).collect();
        seats.sort_by_key(|seat| self.standings[seat.0].rank);
        seats
    }
}
