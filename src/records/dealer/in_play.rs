//! What is drawn during play, and the computers' moves.

use crate::games::board::point_values;
use crate::games::toss_up::MILLISECONDS_A_TILE;
use crate::games::wheel_show::WHEEL;
use crate::games::{Awaiting, Game, GameCode, Level, Move, Points, Purpose, Seat};
use crate::records::Record;
use crate::strategy::{self, Choice};

/// The value of the next turn at calling letters.
pub fn worth(record: &Record, last: Option<Points>) -> Move {
    Move::Worth(drawn_worth(&record.code, record.moves.tally().worths, last))
}

pub(super) fn drawn_worth(code: &GameCode, draw: usize, last: Option<Points>) -> Points {
    let values: Vec<Points> = point_values().filter(|&value| Some(value) != last).collect();
    values[code.dice(Purpose::Worth, draw).below(values.len())]
}

pub fn spin(record: &Record) -> Move {
    let draw = record.moves.tally().spins;
    Move::Spin(record.code.dice(Purpose::Spin, draw).below(WHEEL.len()).into())
}

pub fn settle(choice: Choice, record: &Record, game: &Game) -> Move {
    match choice {
        Choice::Move(mv) => mv,
        Choice::Spin => spin(record),
        Choice::Answer(typed) => game.judged(typed, strategy::is_an_english_word),
    }
}

/// What happens next if no person steps in. `stand_in` moves for a person whose turn it is.
pub fn automatic(record: &Record, game: &Game, stand_in: Option<Level>) -> Option<Move> {
    let (players, strategy, dice) =
        (record.players_and_guest(game), strategy::of(game.view()), &mut record.computer_dice());
    let level_of = |seat: Seat| players[seat.0].computer.or(stand_in);
    Some(match game.awaiting() {
        Awaiting::Nothing => return None,
        Awaiting::Next => Move::Next,
        Awaiting::Worth { last } => worth(record, last),
        Awaiting::Decider => {
            Move::Decide(game.series().deciding_round(&record.setup.dealer(&record.code))?.into())
        }
        Awaiting::Buzzers => {
            // No seat is quicker than another.
            let seats = dice.shuffled(game.current().buzzers());
            let buzzes = |&seat: &Seat| level_of(seat).is_some_and(|level| strategy.buzzes(level, dice));
            seats.into_iter().find(buzzes).map_or(Move::Elapse(MILLISECONDS_A_TILE), Move::Buzz)
        }
        Awaiting::Choice => settle(
            strategy::of_series(&game.series().series_view())?.choose(level_of(Seat(0))?, dice)?,
            record,
            game,
        ),
        Awaiting::Player(seat) => settle(strategy.choose(level_of(seat)?, dice)?, record, game),
    })
}
