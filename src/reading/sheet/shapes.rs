//! Lists whose shape is in the order and the look of their lines, not in a separator.

use std::collections::HashSet;

use super::lines::{SAMPLE_LINES, TextLine};
use crate::phrases::Phrase;
use crate::reading::markers::unmarked;

/// Fewer than this may have a shape by chance.
const FEWEST_TELLING: usize = 3;

pub fn is_dictionary(sample: &[&str]) -> bool {
    let is_word = |word: &str| !word.is_empty() && !word.contains([' ', ',', ';', '\t']);
    let has_flags = |line: &&&str| line.split_once('/').is_some_and(|(word, _)| is_word(word));
    let has_count = sample.first().is_some_and(|line| line.trim().parse::<u32>().is_ok());
    has_count && sample.iter().filter(has_flags).count() * 5 >= sample.len()
}

/// What parts the items of a line that is too long for one phrase.
pub fn between_phrases(line: &str) -> Option<char> {
    /// A sentence has some of these.
    const JOINING_WORDS: &str =
        "a an the and of to in is it that for with el la de y que en le les et un der die das und o e";
    let words: Vec<String> = line.split_whitespace().take(SAMPLE_LINES).map(str::to_lowercase).collect();
    let joining =
        words.iter().filter(|word| JOINING_WORDS.split(' ').any(|joining| joining == *word)).count();
    let are_single_words = words.len() > 1
        && joining * 20 < words.len()
        && words.iter().collect::<HashSet<_>>().len() * 10 >= words.len() * 9
        && words.iter().all(|word| word.chars().all(|c| c.is_alphabetic() || "-'’".contains(c)));
    // Rows of `word,clue;word,clue` are no phrases, whichever way they are cut.
    let has_cells = |row: &str| row.trim().is_empty() || row.contains([',', '\t']);
    if line.contains(';') && line.split(';').all(has_cells) {
        return None;
    }
    between_items(line).or(are_single_words.then_some(' '))
}

/// What parts the names of a class on one line. Two could be a surname and a first name.
pub fn between_names(line: &str) -> Option<char> {
    between_items(line).filter(|&between| line.split(between).count() >= FEWEST_TELLING)
}

fn between_items(line: &str) -> Option<char> {
    ['\t', ';', ','].into_iter().find(|&between| {
        line.contains(between) && line.split(between).all(|item| item.chars().count() <= Phrase::LONGEST)
    })
}

/// Whether every second line is a sentence about the line above it.
pub fn are_pairs(sample: &[&str]) -> bool {
    let words = |line: &str| unmarked(line).split_whitespace().count();
    let is_sentence = |line: &str| {
        line.split_whitespace().skip(1).any(|word| word.len() > 3 && word.starts_with(char::is_lowercase))
    };
    let is_pair =
        |pair: &[&str]| matches!(pair, [word, clue] if words(clue) > 2 * words(word) && is_sentence(clue));
    sample.len() >= 2 * FEWEST_TELLING && sample.chunks(2).all(is_pair)
}

pub fn is_in_capitals(line: &str) -> bool {
    line.contains(char::is_uppercase) && !line.contains(char::is_lowercase)
}

/// Whether the lines are in blocks, and those in capitals are just the first of each.
pub fn have_capital_headings(sample: &[TextLine]) -> bool {
    let blocks: Vec<&[TextLine]> = sample.chunk_by(|line, next| line.number + 1 == next.number).collect();
    let is_headed = |block: &&[TextLine]| {
        block.len() > 1 && block.iter().enumerate().all(|(at, line)| is_in_capitals(line.text) == (at == 0))
    };
    blocks.len() > 1 && blocks.iter().all(is_headed)
}

/// The category and the items of `Animals: otter, heron`.
pub fn named_list(line: &str) -> Option<(&str, &str)> {
    unmarked(line).split_once(':').filter(|(name, items)| items.contains(',') && !name.contains(','))
}
