//! A game that is over, with all that its results tell.

use crate::games::{Event, Game, Name, Player, Seat, best_first};
use crate::records::leaderboard::Placed;
use crate::records::rating::Rating;
use crate::records::report::{Report, Word};
use crate::records::{Record, Setup, Standing};

#[derive(Clone, Debug)]
pub struct Ending {
    pub record: Record,
    pub game: Game,
    /// In seat order.
    /// With any guest.
    pub players: Vec<Player>,
    pub standings: Vec<Standing>,
    /// For a match: its words, the hardest first.
    pub report: Vec<Word>,
    pub placed: Vec<Placed>,
    pub last_event: Option<Event>,
    /// Each person's rating, if the game moved it.
    pub ratings: Vec<(Seat, Rating)>,
    /// For a daily or a run: lines to paste to friends.
    pub share: Vec<String>,
}

impl Ending {
    pub fn new(record: Record, game: Game, last_event: Option<Event>) -> Self {
        let players = record.players_and_guest(&game);
        let standings = Standing::all(&players, &*game);
        let report = if matches!(game, Game::Match(_)) { Report::of(&record) } else { Vec::new() };
        Self {
            record,
            game,
            players,
            standings,
            report,
            placed: Vec::new(),
            ratings: Vec::new(),
            last_event,
            share: Vec::new(),
        }
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.players[seat.0].name
    }

    /// The same again, for whoever is at the table now.
    pub fn next_setup(&self) -> Setup {
        let (setup, staying) = (self.record.setup.clone(), self.game.seats().present());
        let players: Vec<Player> = staying.map(|seat| self.players[seat.0].clone()).collect();
        Setup {
            players: if setup.game.info().seats.contains(&players.len()) {
                players
            } else {
                self.record.players()
            },
            ..setup
        }
    }

    /// The seats, best first.
    pub fn ranking(&self) -> Vec<Seat> {
        best_first(self.game.ranks())
    }
}
