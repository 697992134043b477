//! The kinds of stage in the Gauntlet.

use serde::{Deserialize, Serialize};

use crate::games::{GameKind, Twist};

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
    Word,
}

impl StageKind {
    pub fn game(self) -> GameKind {
        match self {
            Self::Search | Self::Wide | Self::Late => GameKind::Hilo,
            Self::Liar => GameKind::Liar,
            Self::Word => GameKind::Word,
            Self::Codebreaker => GameKind::Codebreaker,
            Self::Phrase | Self::NoClue | Self::NoVowels | Self::NoGaps | Self::Duel => GameKind::Phrase,
        }
    }

    pub fn twist(self) -> Option<Twist> {
        match self {
            Self::Late => Some(Twist::LateAnswers),
            // The lives set the limit.
            Self::Codebreaker | Self::Word => Some(Twist::EndlessTries),
            Self::NoVowels => Some(Twist::NoVowels),
            Self::NoGaps => Some(Twist::NoGaps),
            Self::Search | Self::Wide | Self::Liar | Self::Phrase | Self::NoClue | Self::Duel => None,
        }
    }

    pub fn is_an_honest_search(self) -> bool {
        self.game() == GameKind::Hilo
    }

    pub fn is_a_board(self) -> bool {
        self.game() == GameKind::Phrase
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
    /// Whether it is the harder of two, which gives more for clearing it.
    #[serde(rename = "is_rich")]
    pub is_harder: bool,
}
