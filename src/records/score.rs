//! One line of a leaderboard, whether it was played or imported.

use std::collections::HashMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::GameId;
use crate::games::Name;
use crate::reading::scores::ListedScore;

/// The length of every leaderboard.
pub const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub name: Name,
    pub score: u32,
    pub date: Date,
    pub id: GameId,
    /// These two break a tie, in a game that has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
}

impl Score {
    /// Between equal scores. A run from before there were points is judged by its lives.
    pub fn wins_the_tie(&self, earlier: &Self) -> bool {
        match self.points.zip(earlier.points) {
            Some((own, other)) => (own, self.lives) > (other, earlier.lives),
            None => self.lives > earlier.lives,
        }
    }
}

/// A score of the featured game that has no game behind it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported(pub Score);

/// Those of `found` that are not yet among the known scores. A name may have the same score
/// several times, so each known score accounts for only one line. A line without a date can only be
/// a score that was imported before.
pub fn only_new(found: Vec<ListedScore>, played: &[Score], imported: &[Score]) -> Vec<ListedScore> {
    let mut known: HashMap<(String, u32, Option<Date>), usize> = HashMap::new();
    let dated = played.iter().chain(imported).map(|score| (score, Some(score.date)));
    for (score, date) in dated.chain(imported.iter().map(|score| (score, None))) {
        *known.entry((score.name.key(), score.score, date)).or_default() += 1;
    }
    let mut is_new = |line: &ListedScore| match known.get_mut(&(line.name.key(), line.score, line.date)) {
        Some(left) if *left > 0 => {
            *left -= 1;
            false
        }
        _ => true,
    };
    found.into_iter().filter(|line| is_new(line)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::scores::ListedScore;
    use crate::records::GameId;
    use crate::testing::{DAY, name};

    #[test]
    fn each_known_score_accounts_for_one_line() {
        let line = |date| ListedScore { name: name("Ann"), score: 4, date };
        let known = [Score {
            name: name("Ann"),
            score: 4,
            date: DAY,
            id: GameId::random(&mut crate::games::Dice::new(1)),
            lives: None,
            points: None,
        }];
        assert_eq!(only_new(vec![line(None), line(None)], &[], &known).len(), 1);
        assert_eq!(only_new(vec![line(None)], &known, &[]).len(), 1);
        assert_eq!(only_new(vec![line(Some(DAY))], &known, &[]).len(), 0);
    }
}
