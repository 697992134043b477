//! Tells a slip in spelling from a wrong word. PARDY HAT is PARTY HAT, but JELLY BUTTON is not BELLY BUTTON.

use super::Dictionary;
use crate::games::board::Board;
use crate::phrases::{Language, Letter, Phrase};
use crate::text::joined;

/// One way to share the typed letters out among the words of the phrase. The likeliest is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Reading {
    slips: usize,
    makes_no_other_word: bool,
}

pub fn are_all_that_differs(board: &Board, phrase: &Phrase, typed: &str, is_a_word: Dictionary) -> bool {
    if !board.may_have_slips(typed) {
        return false;
    }
    let words = phrase.text().split([' ', '-']).map(|word| board.language.letters_in(word));
    let words: Vec<Vec<Letter>> = words.filter(|word| !word.is_empty()).collect();
    let is_a_word = |letters: &[Letter]| is_a_word(&joined(letters, ""));
    let reading = likeliest(&words, &board.language.letters_in(typed), board.slips_forgiven(), &is_a_word);
    reading.is_some_and(|reading| reading.makes_no_other_word) && is_english(phrase, &words, &is_a_word)
}

/// In any other language, the dictionary can't tell a slip from a word. It has short ones such as LE and LA.
fn is_english(phrase: &Phrase, words: &[Vec<Letter>], is_a_word: &impl Fn(&[Letter]) -> bool) -> bool {
    let longer = words.iter().filter(|word| word.len() > 2);
    matches!(phrase.language(), Language::Unstated | Language::English)
        && phrase.text().is_ascii()
        && 2 * longer.clone().filter(|word| is_a_word(word)).count() >= longer.count()
}

/// Spacing doesn't count in an answer, so each word tries every length that `most_slips` allows.
fn likeliest(
    words: &[Vec<Letter>],
    typed: &[Letter],
    most_slips: usize,
    is_a_word: &impl Fn(&[Letter]) -> bool,
) -> Option<Reading> {
    let Some((word, later_words)) = words.split_first() else {
        return typed.is_empty().then_some(Reading { slips: 0, makes_no_other_word: true });
    };
    let with_length = |length: usize| {
        let (own, rest) = typed.split_at_checked(length)?;
        let slips = strsim::generic_damerau_levenshtein(word, own);
        let later = likeliest(later_words, rest, most_slips.checked_sub(slips)?, is_a_word)?;
        let is_another_word = slips > 0 && is_a_word(own);
        Some(Reading {
            slips: slips + later.slips,
            makes_no_other_word: later.makes_no_other_word && !is_another_word,
        })
    };
    (word.len().saturating_sub(most_slips).max(1)..=word.len() + most_slips).filter_map(with_length).min()
}
