//! The parts that a Gauntlet run is made of: its kinds of stage, its perks, and what is dealt for it.

use serde::{Deserialize, Serialize};

use super::{GameKind, RoundDeal};

/// A solo game, perhaps with a twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StageKind {
    Search,
    Wide,
    /// Each answer comes after the next guess.
    Late,
    Liar,
    Code,
    Board,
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
            Self::Code => GameKind::Codebreaker,
            Self::Board | Self::NoClue | Self::NoVowels | Self::NoGaps | Self::Duel => GameKind::Phrase,
        }
    }

    pub fn is_a_board(self) -> bool {
        self.game() == GameKind::Phrase
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub const ALL: [Self; 12] = [
        Self::Heart,
        Self::Bargain,
        Self::Shield,
        Self::Vowel,
        Self::Initial,
        Self::LastDigit,
        Self::Parity,
        Self::Locksmith,
        Self::Patience,
        Self::Eraser,
        Self::Thrift,
        Self::Trophy,
    ];

    /// What it gives in a stage of that kind.
    pub fn aid(self, trial: StageKind) -> Option<Aid> {
        let is_honest_search = trial.game() == GameKind::Hilo;
        match self {
            Self::Vowel if trial.is_a_board() && trial != StageKind::NoVowels => Some(Aid::Vowel),
            Self::Initial if trial.is_a_board() => Some(Aid::Initial),
            Self::LastDigit if is_honest_search => Some(Aid::Remainder(10)),
            Self::Parity if is_honest_search => Some(Aid::Remainder(2)),
            Self::Locksmith if trial == StageKind::Code => Some(Aid::FirstDigit),
            _ => None,
        }
    }

    pub fn helps_in(self, trial: StageKind) -> bool {
        match self {
            Self::Heart | Self::Bargain | Self::Shield | Self::Thrift | Self::Trophy => true,
            Self::Patience => !trial.is_a_board(),
            Self::Eraser => trial.is_a_board(),
            Self::Vowel | Self::Initial | Self::LastDigit | Self::Parity | Self::Locksmith => {
                self.aid(trial).is_some()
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

/// Something of the secret that is told before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Vowel,
    Initial,
    /// What is left of the secret after dividing by this.
    Remainder(i64),
    FirstDigit,
}

/// What is dealt for one of the twelve stages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageDeal {
    /// The easier first. The first stage has only one.
    pub paths: Vec<StageOption>,
    /// The first three that the player lacks and has a use for are offered.
    pub perks: Vec<Perk>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageOption {
    pub terms: StageRules,
    pub stage: RoundDeal,
}

/// What a player knows of a stage before choosing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageRules {
    pub trial: StageKind,
    /// The highest number of a search.
    pub top: Option<i64>,
    /// The guesses or wrong letters that cost nothing.
    pub allowance: u32,
    /// Whether clearing it gives a life.
    pub is_rich: bool,
}
