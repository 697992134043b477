//! The kinds of stage in the Gauntlet, and its perks.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use crate::games::{Aid, GameKind, Twist};

/// A solo game, perhaps with a twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StageKind {
    Search,
    Wide,
    /// Each answer comes after the next guess.
    Late,
    Liar,
    #[serde(rename = "code")]
    Codebreaker,
    #[serde(rename = "board")]
    Phrase,
    NoClue,
    NoVowels,
    NoGaps,
    /// A letter each with the expert. Turning fewer tiles costs a life.
    Duel,
}

impl StageKind {
    pub fn game(self) -> GameKind {
        match self {
            Self::Search | Self::Wide | Self::Late => GameKind::Hilo,
            Self::Liar => GameKind::Liar,
            Self::Codebreaker => GameKind::Codebreaker,
            Self::Phrase | Self::NoClue | Self::NoVowels | Self::NoGaps | Self::Duel => GameKind::Phrase,
        }
    }

    pub fn twist(self) -> Option<Twist> {
        match self {
            Self::Late => Some(Twist::LateAnswers),
            // The lives set the limit.
            Self::Codebreaker => Some(Twist::EndlessTries),
            Self::NoVowels => Some(Twist::NoVowels),
            Self::NoGaps => Some(Twist::NoGaps),
            Self::Search | Self::Wide | Self::Liar | Self::Phrase | Self::NoClue | Self::Duel => None,
        }
    }

    pub fn is_a_board(self) -> bool {
        self.game() == GameKind::Phrase
    }
}

/// Codes shuffle these, so their order never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    Heart,
    Bargain,
    Shield,
    Vowel,
    Initial,
    LastDigit,
    Parity,
    Locksmith,
    Patience,
    Eraser,
    Thrift,
    Trophy,
}

impl Perk {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// What it gives in a stage of that kind.
    pub fn aid(self, kind: StageKind) -> Option<Aid> {
        let is_honest_search = kind.game() == GameKind::Hilo;
        match self {
            Self::Vowel if kind.is_a_board() && kind != StageKind::NoVowels => Some(Aid::Vowel),
            Self::Initial if kind.is_a_board() => Some(Aid::Initial),
            Self::LastDigit if is_honest_search => Some(Aid::Remainder(10)),
            Self::Parity if is_honest_search => Some(Aid::Remainder(2)),
            Self::Locksmith if kind == StageKind::Codebreaker => Some(Aid::FirstDigit),
            _ => None,
        }
    }

    pub fn helps_in(self, kind: StageKind) -> bool {
        match self {
            Self::Heart | Self::Bargain | Self::Shield | Self::Thrift | Self::Trophy => true,
            Self::Patience => !kind.is_a_board(),
            Self::Eraser => kind.is_a_board(),
            Self::Vowel | Self::Initial | Self::LastDigit | Self::Parity | Self::Locksmith => {
                self.aid(kind).is_some()
            }
        }
    }

    /// The lives that it gives at once.
    pub fn lives(self) -> u32 {
        match self {
            Self::Heart => 1,
            Self::Bargain => 2,
            _ => 0,
        }
    }

    /// How many stages it helps in; `None` if it lasts for the run.
    pub fn uses(self) -> Option<usize> {
        match self {
            Self::Heart => Some(0),
            Self::Shield | Self::LastDigit => Some(1),
            Self::Vowel | Self::Initial => Some(2),
            Self::Bargain
            | Self::Parity
            | Self::Locksmith
            | Self::Patience
            | Self::Eraser
            | Self::Thrift
            | Self::Trophy => None,
        }
    }
}

/// What a player knows of a stage before choosing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageRules {
    #[serde(rename = "trial")]
    pub kind: StageKind,
    /// The highest number of a search.
    pub top: Option<i64>,
    /// The guesses or wrong letters that cost nothing.
    pub allowance: u32,
    /// Whether clearing it gives a life.
    pub is_rich: bool,
}
