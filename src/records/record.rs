//! The one record of a game that resume, replay and the coach all read.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{LeaderboardKey, MoveList, Setup, move_list};
use crate::games::{
    Awaiting, DayGame, Deal, Dice, Event, Game, GameCode, GameKind, Move, Name, Occupant, Order, Player,
    Purpose, Rules, Seat,
};

/// Letters, digits and hyphens, so that it also serves as a file name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub fn of_day(DayGame { game, day }: DayGame) -> Self {
        Self(format!("{}-{day}", game.id()))
    }

    pub fn random(dice: &mut Dice) -> Self {
        Self(format!("{:016x}", dice.below(usize::MAX)))
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Self, Self::Error> {
        let is_plain = stored.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if is_plain && (1..=64).contains(&stored.len()) { Ok(Self(stored)) } else { Err("not a game id") }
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
    /// At random, for a tier that the player has not opened.
    Ahead,
}

impl Origin {
    /// The day that a game of the day belongs to.
    pub fn day(self) -> Option<Date> {
        match self {
            Self::FirstTry(day) | Self::Practice(day) => Some(day),
            Self::Random | Self::Seed | Self::Ahead => None,
        }
    }
}

/// It holds what was dealt and every move, computers' included, so no later change to a generator,
/// a pack or a computer player can spoil it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    pub code: GameCode,
    pub origin: Origin,
    #[serde(default)]
    pub rules: Rules,
    pub setup: Setup,
    pub deal: Deal,
    pub moves: MoveList,
    /// The fingerprint of the phrase file, if one was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<u64>,
}

impl Record {
    /// The position before any move.
    pub fn opening(&self) -> Option<Game> {
        if !self.setup.game.info().seats.contains(&self.setup.players.len()) {
            return None;
        }
        Game::new(self.setup.game, &self.deal, &self.setup.options(self.rules))
    }

    /// The moves that have not been taken back.
    pub fn kept_moves(&self) -> Vec<&Move> {
        move_list::kept(&self.moves)
    }

    /// The position after each kept move, with what happened. It ends early at a move that the rules refuse.
    pub fn steps(&self) -> impl Iterator<Item = (Game, Vec<Event>)> {
        self.kept_moves().into_iter().scan(self.opening(), |game, mv| {
            let (next, events) = game.as_ref()?.apply(mv).ok()?;
            *game = Some(next.clone());
            Some((next, events))
        })
    }

    /// One at a time, since each holds two whole games.
    pub fn past_moves(&self) -> impl Iterator<Item = PastMove> {
        let mut game = self.opening();
        self.kept_moves().into_iter().zip(self.steps()).filter_map(move |(mv, (after, events))| {
            let before = game.replace(after.clone())?;
            if !mv.is_a_play() {
                return None;
            }
            Some(PastMove { was_the_lie: before.current().lies_to(mv), before, after, events })
        })
    }

    /// The latest position, or `None` if the record does not follow the rules.
    pub fn replay(&self) -> Option<Game> {
        self.replay_to(self.moves.len())
    }

    pub(super) fn replay_to(&self, moves: usize) -> Option<Game> {
        move_list::kept(&self.moves[..moves])
            .into_iter()
            .try_fold(self.opening()?, |game, mv| Some(game.apply(mv).ok()?.0))
    }

    /// How many of the moves follow the rules.
    pub fn legal_moves(&self) -> usize {
        if self.replay().is_some() {
            return self.moves.len();
        }
        let lengths: Vec<usize> = (1..=self.moves.len()).collect();
        lengths.partition_point(|&moves| self.replay_to(moves).is_some())
    }

    /// What takes back the last move of a person, with all that followed from it.
    pub fn undo(&self) -> Option<Move> {
        let (moves, players) = (self.kept_moves(), self.players());
        let befores = self.opening().into_iter().chain(self.steps().map(|(game, _)| game));
        let is_a_person = |seat: Seat| players.get(seat.0).is_some_and(|player| player.computer.is_none());
        let is_a_persons = |(mv, before): (&&Move, Game)| match (mv, before.awaiting()) {
            (Move::Host(_), _) => true,
            (_, Awaiting::Choice) => is_a_person(Seat(0)),
            (&&Move::Buzz(seat), _) | (_, Awaiting::Player(seat)) => mv.is_a_play() && is_a_person(seat),
            _ => false,
        };
        let by_a_person: Vec<bool> = moves.iter().zip(befores).map(is_a_persons).collect();
        Some(Move::Undo(moves.len() - by_a_person.iter().rposition(|&is| is)?))
    }

    /// Until a person has moved, there is nothing worth continuing. Against a rival, any start that has been seen
    /// is kept, so that a bad one can't be dealt again.
    pub fn is_worth_saving(&self) -> bool {
        self.moves.iter().any(|mv| matches!(mv, Move::Hint | Move::Strike(_) | Move::Undo(_)))
            || (self.setup.rival.is_some() && !self.moves.is_empty())
            || self.undo().is_some()
    }

    /// Those who came late too, under the names that they have now.
    pub fn players(&self) -> Vec<Player> {
        let mut players = self.setup.players.clone();
        for order in &self.moves.tally().namings {
            match order {
                Order::Add { player, .. } => players.push(player.clone()),
                Order::Join(seat, name) => {
                    if let Some(team) = players.get_mut(seat.0) {
                        team.members.push(name.clone());
                    }
                }
                Order::Rename(seat, name) => {
                    if let Some(player) = players.get_mut(seat.0) {
                        player.name = name.clone();
                    }
                }
                _ => {}
            }
        }
        players
    }

    /// The players, and then any computer that takes a seat in some rounds of `game`.
    pub fn players_and_guest(&self, game: &Game) -> Vec<Player> {
        let mut players = self.players();
        players.extend(
            game.series().guest().and_then(|level| Player::joining(&players, Occupant::Computer(level)).ok()),
        );
        players
    }

    pub fn leaderboard(&self) -> LeaderboardKey {
        LeaderboardKey::of(&self.setup, self.list)
    }

    pub fn hints(&self) -> usize {
        self.moves.iter().filter(|mv| **mv == Move::Hint).count()
    }

    /// Whether someone who played alone asked for an answer or ended the game, even if they took that back.
    pub fn is_given_up(&self) -> bool {
        let gives_up = |mv: &Move| matches!(mv, Move::Host(Order::Reveal | Order::End));
        self.setup.game != GameKind::Lesson && self.players().len() == 1 && self.moves.iter().any(gives_up)
    }

    /// The game of the day, and the name, whose first try this is.
    pub fn first_try(&self) -> Option<(DayGame, Name)> {
        let Origin::FirstTry(day) = self.origin else { return None };
        Some((DayGame { game: self.setup.game, day }, self.players().pop()?.name))
    }

    /// The game of the day whose answers this one shows, without being a first try at it.
    pub fn day_given_away(&self) -> Option<DayGame> {
        if matches!(self.origin, Origin::FirstTry(_)) { None } else { self.code.day() }
    }

    /// The dice for a computer player's next decision.
    pub fn computer_dice(&self) -> Dice {
        self.code.dice(Purpose::Computer, self.moves.tally().moves)
    }

    /// The dice for choosing among ways to say something.
    pub fn wording_dice(&self) -> Dice {
        self.code.dice(Purpose::Wording, 0)
    }
}

/// A player's move, with the game on each side of it.
#[derive(Clone, Debug)]
pub struct PastMove {
    pub before: Game,
    pub after: Game,
    pub events: Vec<Event>,
    pub was_the_lie: bool,
}

impl PastMove {
    pub fn seat(&self) -> Seat {
        self.events.first().and_then(|event| event.seat).unwrap_or(self.before.view().turn())
    }
}
