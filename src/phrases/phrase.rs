//! One phrase, in the form in which it goes on the board.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::Letter;
use crate::text;

const LONGEST: usize = 80;
const LONGEST_CATEGORY: usize = 40;
/// Stacked accents make one character out of any number of code points, so those have a limit too.
const MOST_CODE_POINTS: usize = LONGEST * 4;

/// Upper-case text of at most 80 characters with a letter in it, and perhaps a clue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Phrase {
    text: Arc<str>,
    category: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    NoLetters,
    TooLong,
}

impl Phrase {
    pub fn new(typed: &str, category: &str) -> Result<Self, Unusable> {
        let tidy: String = text::tidy_chars(typed).take(MOST_CODE_POINTS + 1).map(straighten).collect();
        let too_many = tidy.chars().count() > MOST_CODE_POINTS;
        let upper =
            if tidy.is_ascii() { tidy.to_ascii_uppercase() } else { tidy.to_uppercase().nfc().collect() };
        if too_many || (upper.len() > LONGEST && upper.graphemes(true).count() > LONGEST) {
            return Err(Unusable::TooLong);
        }
        let category: String =
            text::tidy_chars(category).map(straighten).take(LONGEST_CATEGORY).nfc().collect();
        let phrase =
            Self { text: upper.into(), category: (!category.is_empty()).then(|| category.trim_end().into()) };
        if phrase.letters().next().is_none() {
            return Err(Unusable::NoLetters);
        }
        Ok(phrase)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// Each character as a reader would count it, with the letter that reveals it.
    pub fn characters(&self) -> impl Iterator<Item = (&str, Option<Letter>)> {
        self.text.graphemes(true).map(|glyph| (glyph, glyph.chars().next().and_then(Letter::of)))
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.characters().filter_map(|(_, letter)| letter)
    }

    /// Stands for the text in the list of phrases already played.
    pub fn fingerprint(&self) -> u64 {
        text::stable_hash(&self.text)
    }
}

fn straighten(c: char) -> char {
    match c {
        '‘' | '’' | '‚' | '‛' | 'ʼ' => '\'',
        '“' | '”' | '„' | '‟' => '"',
        other => other,
    }
}

#[derive(Deserialize)]
struct Unchecked {
    text: String,
    category: Option<String>,
}

impl TryFrom<Unchecked> for Phrase {
    type Error = Unusable;

    fn try_from(stored: Unchecked) -> Result<Self, Unusable> {
        Self::new(&stored.text, &stored.category.unwrap_or_default())
    }
}

impl fmt::Display for Unusable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoLetters => write!(f, "has no letters (Latin, Greek or Cyrillic)"),
            Self::TooLong => write!(f, "is over {LONGEST} characters long"),
        }
    }
}
