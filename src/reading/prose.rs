//! Telling a sentence from a word to learn.

/// A sentence has some of these.
const JOINING_WORDS: &str =
    "a an the and of to in is it that for with el la de y que en le les et un der die das und o e";

pub fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

pub fn is_joining(word: &str) -> bool {
    is_among(JOINING_WORDS, word)
}

/// Whether some later word starts with a small letter, and is no "of" or "the". In a title, none does.
pub fn is_sentence(text: &str) -> bool {
    text.split_whitespace().skip(1).any(|word| word.len() > 3 && word.starts_with(char::is_lowercase))
}

pub fn has_full_stop(text: &str) -> bool {
    text.trim_end_matches(['"', '”', ' ']).ends_with(['.', '!', '?'])
}

pub fn is_meaning_of(term: &str, text: &str) -> bool {
    let is_longer = words(text) > 2 * words(term) || (words(text) > words(term) && has_full_stop(text));
    is_longer && is_sentence(text)
}

/// As in "a pot that boils water".
pub fn is_definition(text: &str) -> bool {
    let mut words = text.split_whitespace();
    words.next().is_some_and(|first| is_among("a an the to it someone something used", first))
        && words.any(|word| is_among("that which who where when used for or something", word))
        && is_sentence(text)
}

pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Whether it has an accent, or a little word of a language that is often taught through English.
pub fn is_foreign(text: &str) -> bool {
    const LITTLE_WORDS: &str =
        "le la les un une des du de se en el los las una der das ein eine sich il lo um uma os";
    let has_an_accent = text.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
    has_an_accent || text.starts_with("die ") || text.split(' ').any(|word| is_among(LITTLE_WORDS, word))
}
