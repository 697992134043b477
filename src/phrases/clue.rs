//! Keeps a clue short enough to show, and keeps the answer out of it.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::Letter;
use crate::text;

pub const LONGEST_CLUE: usize = 200;
const BLANK: &str = "___";
/// A shorter answer turns up inside other words by chance, as ANT does in "important".
const SHORTEST_BLANKED_INSIDE_WORDS: usize = 4;

/// Makes a clue safe to show. A longer clue is shortened to its last whole word.
pub fn tidied(typed: &str) -> String {
    if typed.len() <= LONGEST_CLUE && text::is_plain(typed) {
        return typed.into();
    }

    let clue: String = text::tidy_chars(typed).nfc().take(LONGEST_CLUE + 1).collect();
    if clue.chars().count() <= LONGEST_CLUE {
        return clue;
    }
    let start: String = clue.chars().take(LONGEST_CLUE - 3).collect();
    format!("{}...", start.rsplit_once(' ').map_or(start.as_str(), |(words, _)| words))
}

/// Blanks the answer out, whatever its case, accents and spacing.
pub fn without_answer(clue: &str, answer: &str) -> String {
    let answer: Vec<Letter> = Letter::all_in(answer).collect();
    let glyphs = clue.grapheme_indices(true);
    let letters: Vec<_> = glyphs
        .flat_map(|(at, glyph)| Letter::all_in(glyph).map(move |letter| (letter, at, at + glyph.len())))
        .collect();
    let (mut blanked, mut done) = (String::new(), 0);
    for run in letters.windows(answer.len().max(1)) {
        let (start, end) = (run[0].1, run[run.len() - 1].2);
        if start < done || !run.iter().map(|(letter, ..)| letter).eq(&answer) {
            continue;
        }
        let ending = clue[end..].split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let is_whole = !clue[..start].ends_with(char::is_alphabetic) && ["", "s", "es"].contains(&ending);
        let is_in_one_word = clue[start..end].chars().all(char::is_alphabetic);
        if is_whole || (is_in_one_word && answer.len() >= SHORTEST_BLANKED_INSIDE_WORDS) {
            blanked.extend([&clue[done..start], BLANK]);
            done = end;
        }
    }
    blanked + &clue[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_blanked_however_it_is_spelled() {
        assert_eq!(without_answer("Kettles boil; a teakettle too", "KETTLE"), "___s boil; a tea___ too");
        assert_eq!(without_answer("a creme-brulee, say", "CRÈME BRÛLÉE"), "a ___, say");
        assert_eq!(
            without_answer("Ants are important, an tiny ant too", "ANT"),
            "___s are important, an tiny ___ too"
        );
    }

    #[test]
    fn a_long_clue_ends_at_a_word() {
        assert_eq!(tidied(&"x".repeat(200)).len(), 200);
        assert_eq!(tidied(&"word ".repeat(50)), format!("{}word...", "word ".repeat(38)));
    }
}
