//! The moves that no person makes: what is drawn during play, and the computers' decisions.
//!
//! Each follows from the code and the kept moves, so neither quitting nor undoing rerolls one.

use super::code::Purpose;
use super::{GameCode, Record, dealer};
use crate::games::toss_up::MILLISECONDS_A_TILE;
use crate::games::wheel_show::WHEEL;
use crate::games::{
    Awaiting, Game, Level, Move, Name, Order, Player, Points, Seat, SeriesView, View, phrase_board,
};
use crate::strategy::{self, Choice};

/// The value of the next Phrase Board turn.
pub fn worth(record: &Record, last: Option<Points>) -> Move {
    let draw = record.kept_moves().into_iter().filter(|mv| matches!(mv, Move::Worth(_))).count();
    let values: Vec<Points> = phrase_board::point_values().filter(|&value| Some(value) != last).collect();
    Move::Worth(values[record.code.dice(Purpose::Worth, draw).below(values.len())])
}

pub fn spin(record: &Record) -> Move {
    let draw = record.kept_moves().into_iter().filter(|mv| matches!(mv, Move::Spin(_))).count();
    Move::Spin(record.code.dice(Purpose::Spin, draw).below(WHEEL.len()).into())
}

pub fn arrival(record: &Record, game: &Game, player: Player) -> Order {
    let code = if let Game::Single(_) = game {
        record.code.clone()
    } else {
        record.code.of_round(game.rounds().place())
    };
    Order::Add { player, secret: code.dice(Purpose::Secret, game.seats().count()).within(record.setup.range) }
}

/// `members` in an order that has nothing to do with the alphabet.
pub fn teams(count: usize, members: Vec<Name>, code: &GameCode) -> Vec<Player> {
    Player::teams(count, &code.dice(Purpose::Teams, 0).shuffled(members))
}

/// What happens next if no person steps in. `stand_in` moves for a person whose turn it is.
pub fn automatic(record: &Record, game: &Game, stand_in: Option<Level>) -> Option<Move> {
    let (players, mut dice) = (record.players_and_guest(game), record.computer_dice());
    let level_of = |seat: usize| players[seat].computer.or(stand_in);
    Some(match (game.awaiting(), game.view()) {
        (Awaiting::Nothing, _) => return None,
        (Awaiting::Next, _) => Move::Next,
        (Awaiting::Worth { last }, _) => worth(record, last),
        (Awaiting::Decider, _) => dealer::decider(record, game.rounds().place() + 1)?,
        (Awaiting::Buzzers, View::TossUp(view)) => {
            // No seat is quicker than another.
            let seats = dice.shuffled(view.seats.all().filter(|&seat| view.may_buzz(seat)).collect());
            let buzzes = |seat: &Seat| {
                level_of(seat.0).is_some_and(|level| strategy::toss_up::buzzes(view, level, &mut dice))
            };
            seats.into_iter().find(buzzes).map_or(Move::Elapse(MILLISECONDS_A_TILE), Move::Buzz)
        }
        (Awaiting::Choice, _) => {
            let SeriesView::Gauntlet(run) = game.series_view() else { return None };
            strategy::gauntlet::choose(&run, level_of(0)?, &mut dice)?
        }
        (Awaiting::Buzzers, _) => return None,
        (Awaiting::Player(seat), view) => match strategy::choose(view, level_of(seat.0)?, &mut dice)? {
            Choice::Move(mv) => mv,
            Choice::Spin => spin(record),
        },
    })
}
