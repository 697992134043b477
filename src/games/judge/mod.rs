//! Judges a typed answer, once. The verdict goes into the move, so a replay never judges again and this
//! judge can change freely.

pub(super) mod frozen;
mod slips;
mod teacher;

use crate::games::board::Board;
use crate::games::{Verdict, View};
use crate::phrases::{Letter, Phrase};

/// Says whether a word in capitals is English.
pub type Dictionary = fn(&str) -> bool;

/// Case, spacing and punctuation don't matter. Accents do if they make another word of the list, and in a lesson.
pub fn verdict(view: View, phrase: &Phrase, typed: &str, dictionary: Dictionary) -> Verdict {
    let Some(board) = view.board() else { return Verdict::Wrong };
    let typed = board.spelled(typed);
    let mut forms: Vec<String> = phrase.forms().map(String::from).collect();
    if board.shows_its_clue() {
        forms.extend(phrase.synonyms().map(String::from));
    }
    if let View::Lesson(_) = view {
        forms.extend(phrase.parts());
    }

    let language = phrase.language();
    let is_spelled_as = |form: &str| language.spelling_of(form) == language.spelling_of(&typed);
    if phrase.lookalikes().any(is_spelled_as) && !forms.iter().any(|form| is_spelled_as(form)) {
        return Verdict::Wrong;
    }
    if let View::Lesson(lesson) = view {
        return teacher::verdict(lesson, phrase, forms, &typed);
    }
    let letters = language.letters_in(&typed);
    Verdict::of(
        forms.iter().any(|form| spells(&letters, &language.letters_in(form)))
            || fills_the_gaps(view, board, phrase, &typed)
            || slips::are_all_that_differs(board, phrase, &typed, dictionary),
    )
}

/// Russian is mostly written with е for ё.
fn spells(typed: &[Letter], form: &[Letter]) -> bool {
    typed.len() == form.len()
        && typed.iter().zip(form).all(|(typed, own)| typed == own || *typed == own.without_dots())
}

/// Where single tiles have turned, a letter can both show and be missing. The missing ones alone count too.
fn fills_the_gaps(view: View, board: &Board, phrase: &Phrase, typed: &str) -> bool {
    let (missing, filling) = (board.missing(phrase), board.filling(typed));
    let turns_single_tiles = matches!(view, View::TossUp(_));
    let was_not_fitted = board.may_be_another_form(typed) || board.may_have_slips(typed);
    (turns_single_tiles && spells(&board.language.letters_in(typed), &missing))
        || (was_not_fitted && !filling.overruns && spells(&filling.letters, &missing))
}
