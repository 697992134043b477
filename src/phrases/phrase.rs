//! One phrase, in the form in which it goes on the board.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::Arc;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::answer::{self, Answer, Kin};
use super::{Language, Letter, clue};
use crate::text;

pub const LONGEST_CATEGORY: usize = 40;
/// Stacked accents make one character out of any number of code points, so those have a limit too.
const MOST_CODE_POINTS: usize = Phrase::LONGEST * 4;

/// Upper-case text of at most 80 characters with a letter in it, and what goes with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Phrase {
    text: Arc<str>,
    /// As the list has it, if that is not in capitals. Formats 1 to 3 did not keep it.
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<Arc<str>>,
    category: Option<Arc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<Arc<str>>,
    #[serde(skip_serializing_if = "Language::is_unstated")]
    language: Language,
    /// Without one, the tiles spell the text. Formats 1 and 2 never have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Arc<Answer>>,
    /// A phrase gets them as it is dealt.
    #[serde(skip_serializing_if = "Option::is_none")]
    kin: Option<Arc<Kin>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum Unusable {
    #[display("has no letters (Latin, Greek or Cyrillic)")]
    NoLetters,
    #[display("is over {} characters long", Phrase::LONGEST)]
    TooLong,
}

impl Phrase {
    pub const LONGEST: usize = 80;

    /// In capitals, as a game show has it.
    pub fn new(typed: &str, category: &str) -> Result<Self, Unusable> {
        Self::in_capitals(&tidied(typed), category, Language::Unstated).map(Self::judged)
    }

    /// An entry of a user's list, which keeps its case.
    pub fn entry(typed: &str, category: &str, language: Language) -> Result<Self, Unusable> {
        let tidy = tidied(typed);
        Ok(Self::in_capitals(&tidy, category, language)?.judged().written_as(tidy))
    }

    fn written_as(self, tidy: Cow<str>) -> Self {
        let written = text::composed(tidy);
        Self { written: (*written != *self.text).then(|| written.into()), ..self }
    }

    pub(super) fn with_kin(self, kin: Kin) -> Self {
        Self { kin: Some(kin.into()), ..self }
    }

    /// With the tiles and the other forms that a new game gives it.
    pub fn judged(self) -> Self {
        Self { answer: Answer::of(&self.text, self.language).map(Arc::new), ..self }
    }

    fn in_capitals(tidy: &str, category: &str, language: Language) -> Result<Self, Unusable> {
        let too_many = tidy.len() > MOST_CODE_POINTS && tidy.chars().count() > MOST_CODE_POINTS;
        let upper = language.upper(tidy);
        if too_many || (upper.len() > Self::LONGEST && upper.graphemes(true).count() > Self::LONGEST) {
            return Err(Unusable::TooLong);
        }
        let category = text::composed(straightened(category, LONGEST_CATEGORY));
        let category = (!category.is_empty()).then(|| category.trim_end().into());
        let phrase = Self {
            text: upper.into(),
            written: None,
            category,
            clue: None,
            language,
            answer: None,
            kin: None,
        };
        if !phrase.text.starts_with(|c: char| c.is_ascii_alphabetic()) && phrase.letters().next().is_none() {
            return Err(Unusable::NoLetters);
        }
        Ok(phrase)
    }

    pub fn with_clue(self, typed: &str) -> Self {
        let clue = clue::tidied(typed);
        Self { clue: if clue.is_empty() { None } else { Some(clue.into()) }, ..self }
    }

    pub fn without_gaps(&self) -> Self {
        Self { text: self.tiles().replace(' ', "").into(), written: None, answer: None, ..self.clone() }
    }

    /// The clue as it was written, which may have the answer in it.
    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    pub fn clue_for_players(&self) -> Option<String> {
        let mut forms: Vec<&str> = self.forms().chain([self.text()]).collect();
        forms.sort_by_key(|form| Reverse(form.len()));
        forms.dedup();
        self.clue().map(|clue| {
            forms.iter().fold(clue.into(), |clue: String, form| clue::without_answer(&clue, form))
        })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The whole entry in capitals, with any notes and other forms.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The whole entry as it is shown.
    pub fn written(&self) -> &str {
        self.written.as_ref().unwrap_or(&self.text)
    }

    pub fn tiles(&self) -> &str {
        self.answer.as_ref().map_or(&self.text, |answer| &answer.tiles)
    }

    /// What solves it. The first is on the tiles.
    pub fn forms(&self) -> impl Iterator<Item = &str> {
        let others = self.answer.iter().flat_map(|answer| &answer.others).map(String::as_str);
        [self.tiles()].into_iter().chain(others)
    }

    /// The forms of each part of an entry such as `Zaun; Gatter`.
    pub fn parts(&self) -> Vec<String> {
        answer::parts(&self.text, self.language)
    }

    pub fn synonyms(&self) -> impl Iterator<Item = &str> {
        self.kin.iter().flat_map(|kin| &kin.synonyms).map(String::as_str)
    }

    pub fn lookalikes(&self) -> impl Iterator<Item = &str> {
        self.kin.iter().flat_map(|kin| &kin.lookalikes).map(String::as_str)
    }

    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// Each character of the tiles as a reader would count it, with the letter that reveals it.
    pub fn characters(&self) -> impl Iterator<Item = (&str, Option<Letter>)> {
        let letter_of = |glyph: &str| self.language.letter(glyph.chars().next()?);
        self.tiles().graphemes(true).map(move |glyph| (glyph, letter_of(glyph)))
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.characters().filter_map(|(_, letter)| letter)
    }

    /// Stands for the text in the list of phrases already played.
    pub fn fingerprint(&self) -> u64 {
        text::stable_hash(&self.text)
    }

    /// One word with two clues is two entries.
    pub fn entry_key(&self) -> u64 {
        self.clue().map_or(0, text::stable_hash).rotate_left(1) ^ self.fingerprint()
    }
}

/// It keeps enough to tell that a phrase is too long.
fn tidied(typed: &str) -> Cow<'_, str> {
    straightened(typed, MOST_CODE_POINTS + 1)
}

/// At most `most` characters, tidy and with straight quotes.
fn straightened(typed: &str, most: usize) -> Cow<'_, str> {
    if typed.len() <= most && text::is_plain(typed) {
        return typed.into();
    }
    let straight = |c| match c {
        '‘' | '’' | '‚' | '‛' | 'ʼ' => '\'',
        '“' | '”' | '„' | '‟' => '"',
        other => other,
    };
    text::tidy_chars(typed).map(straight).take(most).collect()
}

#[derive(Deserialize)]
struct Unchecked {
    text: String,
    written: Option<String>,
    category: Option<String>,
    clue: Option<String>,
    #[serde(default)]
    language: Language,
    answer: Option<Answer>,
    kin: Option<Arc<Kin>>,
}

impl TryFrom<Unchecked> for Phrase {
    type Error = Unusable;

    fn try_from(stored: Unchecked) -> Result<Self, Unusable> {
        let phrase =
            Self::in_capitals(&tidied(&stored.text), &stored.category.unwrap_or_default(), stored.language)?;
        let checked = |answer: Answer| {
            let tiles = straightened(&answer.tiles, 2 * MOST_CODE_POINTS).into_owned();
            if stored.language.letters_in(&tiles).is_empty() {
                return Err(Unusable::NoLetters);
            }
            Ok(Arc::new(Answer { tiles, ..answer }))
        };
        let answer = stored.answer.map(checked).transpose()?;
        let phrase = Self { answer, kin: stored.kin, ..phrase }.with_clue(&stored.clue.unwrap_or_default());
        Ok(match stored.written {
            Some(written) => phrase.written_as(tidied(&written)),
            None => phrase,
        })
    }
}
