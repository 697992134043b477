//! The one record of a game that resume, replay and the coach all read.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::code::Purpose;
use super::{BoardKey, Code, Setup, Source};
use crate::dice::Dice;
use crate::games::{Deal, Event, Game, Move, Name, Seat};
use crate::text::stable_hash;

/// Letters, digits and hyphens, so that it also serves as a file name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub fn random(dice: &mut Dice) -> Self {
        Self(format!("{:016x}", dice.below(usize::MAX)))
    }

    /// A player's first try of a day has one possible id, so there can't be a second.
    pub fn of_daily(date: Date, player: &Name) -> Self {
        Self(format!("daily-{date}-{:016x}", stable_hash(&player.key())))
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        let is_plain = stored.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        (is_plain && (1..=64).contains(&stored.len())).then_some(Self(stored)).ok_or("not a game id")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where a game's code came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Random,
    Seed,
    FirstTry(Date),
    Practice(Date),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Computer,
    Hint,
    HostPhrase,
    Seed,
    Practice,
}

/// It holds what was dealt and every move, computers' included, so no later change to a generator,
/// a pack or a computer player can spoil it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    pub code: Code,
    pub origin: Origin,
    pub setup: Setup,
    pub deal: Deal,
    pub moves: Vec<Move>,
    /// The fingerprint of the phrase file, if one was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<u64>,
}

impl Record {
    /// The position before any move.
    pub fn opening(&self) -> Option<Game> {
        Game::new(self.setup.game, &self.deal, &self.setup.house())
    }

    /// The position after each move, with what happened. It ends early at a move that the rules refuse.
    pub fn steps(&self) -> impl Iterator<Item = (Game, Vec<Event>)> {
        self.moves.iter().scan(self.opening(), |game, mv| {
            let (next, events) = game.as_ref()?.apply(mv).ok()?;
            *game = Some(next.clone());
            Some((next, events))
        })
    }

    /// The latest position, or `None` if the record does not follow the rules.
    pub fn replay(&self) -> Option<Game> {
        self.moves.iter().try_fold(self.opening()?, |game, mv| Some(game.apply(mv).ok()?.0))
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.setup.players[seat.0].name
    }

    pub fn board(&self) -> BoardKey {
        BoardKey::of(&self.setup, self.list)
    }

    pub fn hints(&self) -> usize {
        self.moves.iter().filter(|mv| **mv == Move::Hint).count()
    }

    /// Why the scores stay off the leaderboards, if they do.
    pub fn unranked(&self) -> Option<Unranked> {
        if self.setup.players.iter().any(|player| player.computer.is_some()) {
            return Some(Unranked::Computer);
        }
        match self.origin {
            Origin::Seed => Some(Unranked::Seed),
            Origin::Practice(_) => Some(Unranked::Practice),
            _ if matches!(self.setup.phrases, Source::Host(_)) => Some(Unranked::HostPhrase),
            _ => (self.hints() > 0).then_some(Unranked::Hint),
        }
    }

    /// The dice for a computer player's next decision.
    pub fn computer_dice(&self) -> Dice {
        self.code.dice(Purpose::Computer, self.moves.len())
    }

    /// The dice for choosing among ways to say something.
    pub fn wording_dice(&self) -> Dice {
        self.code.dice(Purpose::Wording, 0)
    }
}
