//! The judge of formats 1 to 3, which stored an answer without its verdict. It must never change.

use crate::games::board::{Board, Filling};
use crate::games::{Verdict, View};
use crate::phrases::{Letter, Phrase};

pub fn verdict(view: View, board: &Board, phrase: &Phrase, typed: &str) -> Verdict {
    let (whole, missing): (Vec<Letter>, _) = (phrase.letters().collect(), board.missing(phrase));
    let letters = board.language.letters_in(typed);
    let slips = if board.forgives_slips { 2.min(board.hidden() / 3) } else { 0 };
    let turns_single_tiles = matches!(view, View::TossUp(_) | View::Lesson(_));
    Verdict::of(
        phrase.forms().any(|form| board.language.letters_in(form) == letters)
            || (turns_single_tiles && letters == missing)
            || (board.may_be_another_form(typed)
                && board.filling(typed) == Filling { letters: missing, overruns: false })
            || (slips > 0 && strsim::generic_damerau_levenshtein(&whole, &letters) <= slips),
    )
}
