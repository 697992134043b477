//! Hints. A hint has no room for a word, so nothing from the word list can show in one.

use super::letters::{Likely, likeliest};
use super::{Choice, show};
use crate::dice::Dice;
use crate::games::wheel_show::{Phase, WheelShowView};
use crate::games::{Level, Move, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    Call(Likely),
    Spin(Likely),
    Buy(Likely),
    /// With the letter likeliest to be in an empty tile.
    Solve(Likely),
}

pub fn hint(view: View) -> Option<Hint> {
    match view {
        View::Numbers(_) => None,
        View::PhraseBoard(_) => None,
        View::WheelShow(view) => show_hint(view),
        View::Codebreaker(_) => None,
        View::TossUp(_) => None,
    }
}

fn show_hint(view: &WheelShowView) -> Option<Hint> {
    let board = &view.board;
    let consonant = || likeliest(board, |letter| !board.is_vowel(letter));
    match view.phase {
        Phase::Picking => likeliest(board, |letter| show::may_pick(view, letter)).map(Hint::Call),
        Phase::Calling { .. } => consonant().map(Hint::Call),
        _ => match show::choose(view, Level::Expert, &mut Dice::new(0))? {
            Choice::Spin => consonant().map(Hint::Spin),
            Choice::Move(Move::Buy(_)) => likeliest(board, |letter| board.is_vowel(letter)).map(Hint::Buy),
            Choice::Move(_) => likeliest(board, |_| true).map(Hint::Solve),
        },
    }
}
