//! What is settled before words are taught, and what comes of asking one.

use serde::{Deserialize, Serialize};

use crate::games::{Seat, read_count};
use crate::phrases::{Language, Phrase, with_their_kin};
use crate::text::count;

/// The most words of the user's own that are asked in one sitting.
pub const MOST_WORDS: usize = 200;
/// A bundled pack is too long to be asked whole.
pub const BUNDLED_WORDS: usize = 24;
pub const REVIEW_WORDS: usize = 12;
pub const WARM_UP_WORDS: usize = 5;
pub const MOST_MINUTES: u32 = 600;
pub const USUAL_MINUTES: &[Option<u32>] = &[None, Some(5), Some(10), Some(15), Some(20), Some(30), Some(45)];
/// Each has a digit key.
pub const MOST_TEAMS_AT_ONCE: usize = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Teaching {
    pub answering: Answering,
    pub direction: Direction,
    pub words: WordChoice,
    /// Without it, a list and a review each have their usual limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most_words: Option<usize>,
    pub minutes: Option<u32>,
    pub turns: Turns,
    /// The seat that opens the first word. It moves on from week to week.
    pub opener: usize,
    /// The class's term, counted from 0.
    pub term: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answering {
    #[default]
    InTurn,
    /// Every team writes down every word.
    Everyone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// The meaning shows, and the word is asked for.
    #[default]
    Usual,
    Reversed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WordChoice {
    #[default]
    List,
    /// The words that are due, from all the lists that were taught.
    Review,
    /// A few of those, and then the list.
    WarmUp,
}

/// Only the second rules had this choice. Since then, turns are always even.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turns {
    /// The lesson ends with its words, even if some teams have opened one more than others.
    #[default]
    AsTheWordsAllow,
    /// Words come again to fill the last round of turns, and all in a round are worth the same.
    Even,
}

impl Direction {
    pub fn other(self) -> Self {
        if self == Self::Usual { Self::Reversed } else { Self::Usual }
    }
}

pub fn length(minutes: Option<u32>) -> String {
    minutes.map_or("no limit".into(), |minutes| count(minutes, "minute"))
}

/// Nothing, or 0, is no limit. The error is a warning for the player.
pub fn read_minutes(typed: &str) -> Result<Option<u32>, String> {
    let minutes = if typed.is_empty() { 0 } else { read_count(typed, 0, MOST_MINUTES)? };
    Ok((minutes > 0).then_some(minutes))
}

/// How a word went, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grasp {
    /// By the team that opened it, or by two thirds of the teams if all answered.
    Known,
    /// With a letter given, or with the wrong accents.
    Helped,
    Stolen,
    Missed,
}

pub struct Asked {
    /// Each with how it went the first time.
    pub words: Vec<(Phrase, Grasp)>,
    pub attempts: Vec<Attempt>,
    /// For each team, whether each member is there.
    pub present: Vec<Vec<bool>>,
}

/// One pupil's go at a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub seat: Seat,
    /// Their place among the team's members.
    pub pupil: usize,
    pub is_right: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flashcard {
    /// As the list has it.
    pub word: Phrase,
    /// Its meaning, with the word as the clue, if that is what is asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reversed: Option<Phrase>,
}

impl Flashcard {
    /// A card for each of `words`, which come from `list`. A word whose meaning can't go on a board is asked
    /// for in the usual direction.
    pub fn for_each_of(words: &[Phrase], list: &[Phrase], direction: Direction) -> Vec<Self> {
        let reversed = |word: &Phrase| {
            let meaning = word.clue().filter(|_| direction == Direction::Reversed)?;
            let meaning = Phrase::entry(meaning, word.category().unwrap_or_default(), Language::Unstated);
            Some(meaning.ok()?.with_clue(word.written()))
        };
        let [dealt, all] = [words, list].map(|words| words.iter().filter_map(reversed).collect::<Vec<_>>());
        let mut meanings = with_their_kin(&dealt, &all).into_iter();
        let card = |word: &Phrase| Self {
            word: word.clone(),
            reversed: reversed(word).and_then(|_| meanings.next()),
        };
        words.iter().map(card).collect()
    }

    pub fn is_reversed(&self) -> bool {
        self.reversed.is_some()
    }

    pub fn asked(&self) -> &Phrase {
        self.reversed.as_ref().unwrap_or(&self.word)
    }
}
