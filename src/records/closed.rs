//! Four leaderboards of formats 2 and 3, as they last stood. No game counts for them any more.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::groups::once_each;
use super::{Amendment, PLACES};
use crate::games::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClosedBoard {
    Match,
    Form,
    PhraseForm,
    Rating,
}

impl ClosedBoard {
    pub const ALL: [Self; 4] = [Self::Match, Self::Form, Self::PhraseForm, Self::Rating];

    pub fn id(self) -> &'static str {
        match self {
            Self::Match => "match",
            Self::Form => "form",
            Self::PhraseForm => "phrase-form",
            Self::Rating => "rating",
        }
    }

    /// Whether its scores are means, of which the lowest is best. The others are whole, and the highest is.
    pub fn is_of_means(self) -> bool {
        matches!(self, Self::Form | Self::PhraseForm)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClosedScore {
    pub board: ClosedBoard,
    pub name: Name,
    pub date: Date,
    pub score: f64,
}

/// Those below the tenth place are kept too, and move up if a name is removed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClosedScores(pub Vec<ClosedScore>);

impl ClosedScores {
    /// The best first. Two players who have become one keep their better place.
    pub fn top(&self, board: ClosedBoard) -> Vec<&ClosedScore> {
        let merit = |one: &ClosedScore| if board.is_of_means() { -one.score } else { one.score };
        let mut top: Vec<&ClosedScore> = self.0.iter().filter(|one| one.board == board).collect();
        top.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let mut is_first = once_each();
        top.into_iter().filter(|one| is_first(&one.name)).take(PLACES).collect()
    }

    /// Returns whether anyone had the name.
    pub fn amend(&mut self, amendment: &Amendment) -> bool {
        amendment.to_rows(&mut self.0, |one| &mut one.name)
    }
}
