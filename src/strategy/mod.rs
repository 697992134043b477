//! Best play, computer players, hints and the coach.
//!
//! Everything here works from a game's public [`View`], so none of it can cheat.

mod closest;
pub mod codebreaker;
pub mod difficulty;
mod gauntlet;
mod hot;
pub mod judgement;
mod lesson;
pub mod letters;
mod lexicon;
pub mod numbers;
mod phrase_board;
#[cfg(test)]
mod tests;
mod toss_up;
pub mod wheel_show;
pub mod word_code;

pub use lexicon::has as is_an_english_word;

use crate::games::{Dice, Level, Move, SeriesView, View};

/// What a player decides. A spin becomes a move once its wedge is drawn, and an answer once it is judged.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Move(Move),
    Spin,
    Answer(String),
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

pub fn of(view: View<'_>) -> &dyn Strategy {
    match view {
        View::Numbers(view) => view,
        View::PhraseBoard(view) => view,
        View::WheelShow(view) => view,
        View::TossUp(view) => view,
        View::Codebreaker(view) => view,
        View::Lesson(view) => view,
        View::Closest(view) => view,
        View::Hot(view) => view,
        View::WordCode(view) => view,
    }
}

/// For a series that offers choices between its rounds.
pub fn of_series(view: &SeriesView) -> Option<&dyn Strategy> {
    match view {
        SeriesView::Gauntlet(run) => Some(run),
        SeriesView::Single | SeriesView::Daily(_) | SeriesView::Match(_) => None,
    }
}
