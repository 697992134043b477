//! Best play, computer players, hints and the coach.
//!
//! Everything here works from a game's public [`View`], so none of it can cheat.

pub mod codebreaker;
pub mod difficulty;
pub mod gauntlet;
pub mod hint;
pub mod letters;
mod lexicon;

pub mod numbers;

mod phrase_board;
mod show;
pub mod swings;
#[cfg(test)]
mod tests;
mod toss_up;

use crate::dice::Dice;
use crate::games::{Level, Move, View};

/// What a player decides. A spin becomes a move once the dealer has drawn its wedge.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Move(Move),
    Spin,
}

/// How a computer plays a game, from its public view.
pub trait Strategy {
    /// The decision of the player to move. `None` only if nobody is to move.
    fn choose(&self, level: Level, dice: &mut Dice) -> Option<Choice>;

    /// Whether it buzzes now, in a game that has buzzers.
    fn buzzes(&self, _: Level, _: &mut Dice) -> bool {
        false
    }
}

/// A computer player's decision. `None` only if nobody is to move.
pub fn choose(view: View, level: Level, dice: &mut Dice) -> Option<Choice> {
    match view {
        View::Numbers(view) => view.choose(level, dice),
        View::PhraseBoard(view) => view.choose(level, dice),
        View::WheelShow(view) => show::choose(view, level, dice),
        View::Codebreaker(view) => view.choose(level, dice),
        View::TossUp(view) => view.choose(level, dice),
    }
}
