//! What is drawn before the first move. Records store these, so a variant never changes its meaning.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::games::closest::about::Question;
use crate::games::closest::puzzle::Puzzle;
use crate::games::codebreaker::Digits;
use crate::games::series::gauntlet::{Perk, StageRules};
use crate::games::teaching::{Flashcard, MOST_TEAMS_AT_ONCE};
use crate::games::{GameKind, Interval};
use crate::phrases::{Letter, Phrase};
use crate::text::count;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    /// There may be secrets to spare, for those who come late to a match.
    Numbers {
        #[serde(rename = "span")]
        range: Interval,
        secrets: Vec<i64>,
    },
    /// `lie` counts guesses from 1.
    Liar {
        secret: i64,
        lie: usize,
    },
    Phrase {
        phrase: Phrase,
        score_per: ScorePer,
    },
    /// One board alone, or three and the bonus board, which starts with `given` called.
    Show {
        phrases: Vec<Phrase>,
        given: Vec<Letter>,
    },
    Daily(Vec<Deal>),
    /// Each phrase comes with the order in which its letters turn, counted from 0.
    TossUp(Vec<(Phrase, Vec<usize>)>),
    /// The spares are for deciding a tie.
    Match {
        rounds: Arc<[RoundDeal]>,
        spares: Vec<RoundDeal>,
        opener: usize,
    },
    #[serde(rename = "code")]
    Codebreaker(Digits),
    Gauntlet(Arc<[StageDeal]>),
    Lesson(Arc<[Flashcard]>),
    Closest(Arc<[Puzzle]>),
    /// `lap` counts the rounds of About You before this one.
    About {
        questions: Arc<[Question]>,
        lap: usize,
    },
    /// One secret after another, as each comes out.
    Hot {
        secrets: Vec<i64>,
        laps: usize,
    },
    /// `own_words` are those of the user's list that the secret could be. There are none for a bundled word.
    Word {
        secret: Phrase,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        own_words: Vec<String>,
    },
}

/// One game of a series.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundDeal {
    pub game: GameKind,
    pub deal: Deal,
}

/// What is dealt for one of the stages of the Gauntlet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageDeal {
    /// The player picks one. The easier comes first. The first stage has only one.
    #[serde(rename = "paths")]
    pub options: Vec<StageOption>,
    /// The perks in a shuffled order. The player is offered the first three that are new and of use.
    pub perks: Vec<Perk>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageOption {
    #[serde(rename = "terms")]
    pub rules: StageRules,
    #[serde(rename = "stage")]
    pub round: RoundDeal,
}

impl Deal {
    /// What was to be guessed, unless that is a long list.
    pub fn answers(&self) -> Vec<String> {
        let text = |phrase: &Phrase| phrase.written().to_owned();
        match self {
            Self::Numbers { secrets, .. } => secrets.iter().map(i64::to_string).collect(),
            Self::Liar { secret, .. } => vec![secret.to_string()],
            Self::Phrase { phrase, .. } | Self::Word { secret: phrase, .. } => vec![text(phrase)],
            Self::Show { phrases, .. } => phrases.iter().map(text).collect(),
            Self::Daily(parts) => parts.iter().flat_map(Self::answers).collect(),
            Self::TossUp(boards) => boards.iter().map(|(phrase, _)| text(phrase)).collect(),
            Self::Codebreaker(secret) => vec![secret.to_string()],
            Self::Closest(puzzles) => puzzles.iter().map(|puzzle| puzzle.answer().to_string()).collect(),
            Self::Match { .. }
            | Self::Gauntlet(_)
            | Self::Lesson(_)
            | Self::About { .. }
            | Self::Hot { .. } => Vec::new(),
        }
    }

    /// The games of a party or a match, each once.
    pub fn games(&self) -> BTreeSet<GameKind> {
        let Self::Match { rounds, .. } = self else { return BTreeSet::new() };
        rounds.iter().map(|round| round.game).collect()
    }

    pub fn is_for(&self, game: GameKind) -> bool {
        match self {
            Self::Numbers { .. } => [GameKind::Race, GameKind::Hilo].contains(&game),
            Self::Liar { .. } => game == GameKind::Liar,
            Self::Phrase { .. } => game == GameKind::Phrase,
            Self::Show { .. } => game == GameKind::Show,
            Self::Daily(_) => game == GameKind::Daily,
            Self::TossUp(_) => game == GameKind::Tossup,
            Self::Match { .. } => game.is_a_party_or_match(),
            Self::Codebreaker(_) => game == GameKind::Codebreaker,
            Self::Gauntlet(_) => game == GameKind::Gauntlet,
            Self::Lesson(_) => game == GameKind::Lesson,
            Self::Word { .. } => game == GameKind::Word,
            Self::Closest(_) => game == GameKind::Closest,
            Self::About { .. } => game == GameKind::About,
            Self::Hot { .. } => game == GameKind::Hot,
        }
    }
}

/// Why a game can't be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undealt {
    NoPhrase,
    NoWord,
    /// The list is too short. This says how many rounds it would be enough for.
    TooFewPhrases {
        needed: usize,
        rounds: usize,
        enough_for: usize,
    },
    TooManyRounds {
        most: usize,
    },
    TooFewPeople,
    /// These two are for a lesson in which every team answers.
    TooManyTeams,
    HasAComputer,
}

impl std::error::Error for Undealt {}

impl fmt::Display for Undealt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NoPhrase => write!(f, "There is no phrase to play, of that list and difficulty."),
            Self::NoWord => write!(f, "The list has no single word of 3 to 9 letters."),
            Self::TooFewPhrases { needed, rounds, enough_for } => write!(
                f,
                "The list is too short: no board repeats in a match, so {} would need {}, and it is enough for {}.",
                count(rounds, "round"),
                count(needed, "phrase"),
                count(enough_for, "round")
            ),
            Self::TooFewPeople => write!(f, "About You needs three people. Computers don't count."),
            Self::TooManyTeams => write!(
                f,
                "At most {MOST_TEAMS_AT_ONCE} teams can answer at once. Deal fewer, or let them take turns."
            ),
            Self::HasAComputer => write!(f, "A computer can't write its answers down. Take turns with it."),
            Self::TooManyRounds { most } => {
                write!(f, "A match has at most {}: choose how many to play.", count(most, "round"))
            }
        }
    }
}

/// Whether a letter scores the turn's value for each tile that it fills, or once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScorePer {
    #[default]
    Tile,
    Guess,
}
