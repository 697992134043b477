//! The games of the arcade, and the facts about each that the rest of the program asks for.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Race,
    Hilo,
    Phrase,
    Show,
    Liar,
    Daily,
}

/// Which end of the scores wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Lower,
    Higher,
}

impl Better {
    pub fn beats(self, score: u32, other: u32) -> bool {
        match self {
            Self::Lower => score < other,
            Self::Higher => score > other,
        }
    }
}

impl GameKind {
    pub const ALL: [Self; 6] = [Self::Race, Self::Hilo, Self::Phrase, Self::Show, Self::Liar, Self::Daily];

    /// The name on the command line and in data.
    pub fn id(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Hilo => "hilo",
            Self::Phrase => "phrase",
            Self::Show => "show",
            Self::Liar => "liar",
            Self::Daily => "daily",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Race => "Number Race",
            Self::Hilo => "Hi-Lo",
            Self::Phrase => "Phrase Board",
            Self::Show => "Wheel Show",
            Self::Liar => "Liar",
            Self::Daily => "Daily",
        }
    }

    /// How many can play.
    pub fn seats(self) -> RangeInclusive<usize> {
        match self {
            Self::Race => 1..=100,
            Self::Phrase | Self::Show => 1..=6,
            Self::Hilo | Self::Liar | Self::Daily => 1..=1,
        }
    }

    pub fn better(self) -> Better {
        if self.has_choice_of_phrases() { Better::Higher } else { Better::Lower }
    }

    pub fn has_choice_of_range(self) -> bool {
        matches!(self, Self::Race | Self::Hilo)
    }

    pub fn has_choice_of_phrases(self) -> bool {
        matches!(self, Self::Phrase | Self::Show)
    }
}
