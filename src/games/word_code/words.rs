//! The words that can be the secret, and those that are accepted as guesses.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use crate::phrases::{Language, Letter, Phrase};

/// What a game code deals depends on this file, so it never changes.
const ANSWERS: &str = include_str!("../../../assets/words/five/answers.txt");
const OTHER_GUESSES: &str = include_str!("../../../assets/words/five/guesses.txt");
/// A player may try these, but no computer or hint ever does.
const UNSPOKEN: &str = include_str!("../../../assets/words/five/unspoken.txt");

pub const LENGTHS: RangeInclusive<usize> = 3..=9;

/// In capitals. Words are equal if their letters are, whatever their accents.
#[derive(Clone, Debug)]
pub struct Word {
    text: Box<str>,
    letters: Box<[Letter]>,
}

impl Word {
    /// `None` unless it is all letters.
    pub fn new(typed: &str, language: Language) -> Option<Self> {
        let text = language.without_ligatures(typed.trim());
        let letters = text.chars().map(|c| language.letter(c)).collect::<Option<_>>()?;
        Some(Self { text: text.into(), letters })
    }

    /// `None` unless the phrase is one word of a length that can be played.
    pub fn of(phrase: &Phrase) -> Option<Self> {
        Self::new(phrase.tiles(), phrase.language()).filter(|word| LENGTHS.contains(&word.letters.len()))
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.letters == other.letters
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum WordList {
    Bundled,
    /// The user's words that are as long as the secret.
    Own(Arc<[Word]>),
}

impl WordList {
    pub fn answers(&self) -> &[Word] {
        static BUNDLED: LazyLock<Vec<Word>> = LazyLock::new(|| parsed(ANSWERS));
        match self {
            Self::Bundled => &BUNDLED,
            Self::Own(words) => words,
        }
    }

    pub fn accepts(&self, word: &Word) -> bool {
        let mut bundled = [ANSWERS, OTHER_GUESSES, UNSPOKEN].into_iter().flat_map(str::lines);
        let letters: String =
            word.letters.iter().map(|letter| letter.as_char().to_ascii_lowercase()).collect();
        matches!(self, Self::Own(_)) || bundled.any(|line| line == letters)
    }

    /// The bundled words that are no answers, and are fit to say.
    pub fn other_guesses() -> &'static [Word] {
        static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| parsed(OTHER_GUESSES));
        &WORDS
    }
}

fn parsed(lines: &str) -> Vec<Word> {
    lines.lines().filter_map(|line| Word::new(line, Language::English)).collect()
}

pub fn bundled_answers() -> Vec<&'static str> {
    ANSWERS.lines().collect()
}
