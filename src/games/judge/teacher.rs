//! How a teacher marks a typed answer: kindly about "to" and "the", and with an eye on the accents.

use crate::games::Verdict;
use crate::games::board::{Board, Tile};
use crate::games::lesson::LessonView;
use crate::phrases::{Letter, Phrase};

const SMALL_WORDS: [&str; 4] = ["TO", "THE", "A", "AN"];

/// `forms` are all that would be right. They and `typed` are in capitals.
pub fn verdict(lesson: &LessonView, phrase: &Phrase, mut forms: Vec<String>, typed: &str) -> Verdict {
    // "A" and "an" are words of other languages too, so only a meaning may lack them.
    let small_words = match (lesson.is_reversed, phrase.language().may_be_english()) {
        (true, _) => &SMALL_WORDS[..],
        (false, true) => &SMALL_WORDS[..2],
        (false, false) => &[],
    };
    forms.extend(only_the_gaps(&lesson.board, phrase));
    let is_right_by = |spelling: &dyn Fn(&str) -> String| {
        let is_a_form = |typed: &str| {
            let [whole, bare] = [typed, without_first(small_words, typed)].map(spelling);
            // "To book" is not "the book", so the small word may go from one side only.
            let is_it = |form: &String| {
                [&whole, &bare].contains(&&spelling(form))
                    || whole == spelling(without_first(small_words, form))
            };
            !whole.is_empty() && forms.iter().any(is_it)
        };
        is_a_form(typed) || typed.split([',', ';']).all(is_a_form)
    };
    let with_accents = |text: &str| {
        // Russian is mostly written with е for ё.
        phrase.language().spelling_of(text).replace('Ё', "Е").replace(|c| Letter::of(c).is_none(), "")
    };
    if is_right_by(&with_accents) {
        Verdict::Right
    } else if is_right_by(&Letter::bare_spelling) {
        Verdict::Accents
    } else {
        Verdict::Wrong
    }
}

/// Once tiles have turned, it is enough to type the rest.
fn only_the_gaps(board: &Board, phrase: &Phrase) -> Option<String> {
    let tiles = board.tiles.iter().zip(phrase.characters());
    let hidden = tiles.filter(|(tile, _)| **tile == Tile::Hidden).map(|(_, (glyph, _))| glyph);
    (board.hidden() < board.letters()).then(|| hidden.collect())
}

fn without_first<'a>(small_words: &[&str], text: &'a str) -> &'a str {
    match text.trim().split_once(' ') {
        Some((first, rest)) if small_words.contains(&first) => rest,
        _ => text,
    }
}
