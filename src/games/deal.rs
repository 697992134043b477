//! What is drawn before the first move. Records store these, so a variant never changes its meaning.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::digits::Digits;
use super::phrase::ScorePer;
use super::trial::StageDeal;
use super::{GameKind, Interval, Rules};
use crate::phrases::{Letter, Phrase};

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
    Code(Digits),
    Gauntlet(Arc<[StageDeal]>),
}

/// One game of a series.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundDeal {
    pub game: GameKind,
    pub deal: Deal,
}

impl Deal {
    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::Numbers { .. } => Rules::Search,
            Self::Liar { .. } => Rules::Liar,
            Self::Phrase { .. } => Rules::Board,
            Self::Show { .. } => Rules::Wheel,
            Self::Daily(_) => Rules::Daily,
            Self::TossUp(_) => Rules::TossUp,
            Self::Match { .. } => Rules::Match,
            Self::Code(_) => Rules::Code,
            Self::Gauntlet(_) => Rules::Gauntlet,
        }
    }
}
