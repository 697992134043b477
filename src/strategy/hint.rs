//! Hints. A hint has no room for a word, so nothing from the word list can show in one.

use super::{Choice, letters, liar, par, show, twists};
use crate::dice::Dice;
use crate::games::board::Board;
use crate::games::numbers::Candidates;
use crate::games::wheel_show::{Phase, WheelShowView};
use crate::games::{Interval, Level, Move, View};
use crate::phrases::Letter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    Halve {
        number: i64,
        open: Interval,
    },
    Corner {
        number: i64,
        guesses: usize,
    },
    Narrow(i64),

    Call(Likely),
    Spin(Likely),
    Buy(Likely),
    /// With the letter likeliest to be in an empty tile.
    Solve(Likely),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likely {
    pub letter: Letter,
    pub chance: f64,
}

pub fn hint(view: View) -> Option<Hint> {
    match view {
        View::Numbers(view) => match view.lane().candidates {
            Candidates::Range(open) if view.is_twisted() => twists::best(view, open).map(Hint::Narrow),
            Candidates::Range(open) => {
                debug_assert!(par::best_guesses(open).contains(open.middle()));
                Some(Hint::Halve { number: open.middle(), open })
            }
            Candidates::Suspects(suspects) => {
                let best = liar::best_guesses(suspects);
                Some(Hint::Corner {
                    number: *best.get(best.len() / 2)?,
                    guesses: liar::guesses_needed(suspects),
                })
            }
        },
        View::PhraseBoard(view) => likeliest(&view.board, |_| true).map(Hint::Call),
        View::WheelShow(view) => show_hint(view),
        View::Codebreaker(_) => None,
        View::TossUp(view) => likeliest(&view.board, |_| true).map(Hint::Solve),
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

fn likeliest(board: &Board, allowed: impl Fn(Letter) -> bool) -> Option<Likely> {
    let (letter, chance) = letters::chances(board).into_iter().find(|&(letter, _)| allowed(letter))?;
    Some(Likely { letter, chance })
}
