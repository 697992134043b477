//! Giving up, as form and rating see it. Otherwise a hint or a discard would hide a bad game.

use super::Record;
use crate::games::{Awaiting, Game, Move, Order, Seat};

/// The guesses or wrong letters that giving up adds.
const PENALTY: i64 = 10;

/// Who gave up in a game that went on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GivenUp {
    /// They lose to everyone who did not.
    pub seats: Vec<Seat>,
    /// What the game counts as on a form ladder, from where it stood at that moment.
    pub score: Option<i64>,
}

/// A hint is given up by whoever is to move. A host's move is only if there is nobody else to make it.
pub fn in_play(record: &Record) -> GivenUp {
    let mut given_up = GivenUp::default();
    let is_help = |mv: &Move| matches!(mv, Move::Hint | Move::Undo(_) | Move::Host(_));
    let until = record.moves.iter().rposition(is_help).map_or(0, |last| last + 1);
    let mut position = record.opening();
    for mv in &record.moves[..until] {
        let Some(game) = position else { break };
        let seat = match (mv, game.awaiting()) {
            (Move::Hint, Awaiting::Player(seat)) => Some(seat),
            (Move::Host(Order::Rename(..)), _) | (Move::Host(Order::End), Awaiting::Decider) => None,
            _ => record.setup.lone_person().filter(|_| is_help(mv)),
        };
        if let Some(seat) = seat.filter(|seat| !given_up.seats.contains(seat)) {
            given_up.seats.push(seat);
            given_up.score.get_or_insert(score_after_giving_up(&game));
        }
        // An undo ends the search. By then a lone person has given up, and a game of several is unrated.
        position = game.apply(mv).ok().map(|(next, _)| next);
    }
    given_up
}

pub fn score_after_giving_up(game: &Game) -> i64 {
    PENALTY + game.view().board().map_or(game.scores()[0].into(), |board| board.misses().count() as i64)
}
