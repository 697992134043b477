//! The top 10 of each game, and of each setting that changes its scores.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::closed::ClosedScores;
use super::family::FamilyTable;
use super::rivals::Rungs;
use super::streak::{Streaks, TryResult};
use super::tiers::{OpenTier, OpenTiers};
use super::{
    Amendment, GameId, Imported, LeaderboardKey, LeaderboardName, ListFile, Outcome, PLACES, Score, Standing,
};
use crate::games::{Better, DayGame, GameKind, Name, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leaderboard {
    pub name: LeaderboardName,
    pub game: GameKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<ListFile>,
    /// Best first; among equals, earliest first.
    pub scores: Vec<Score>,
}

impl Leaderboard {
    fn enter(&mut self, new: Score) {
        let better = self.game.better();
        let place = self.scores.iter().position(|old| {
            better.beats(new.score, old.score) || (new.score == old.score && new.wins_the_tie(old))
        });
        let place = place.unwrap_or(self.scores.len());
        let is_empty_handed = better == Better::Higher && new.score == 0;
        if place < PLACES
            && !is_empty_handed
            && !new.name.is_removed()
            && self.place_of(&new.id, &new.name).is_none()
        {
            self.scores.insert(place, new);
            self.scores.truncate(PLACES);
        }
    }

    /// Counted from 1.
    pub fn place_of(&self, id: &GameId, name: &Name) -> Option<usize> {
        self.scores.iter().position(|score| score.id == *id && score.name == *name).map(|at| at + 1)
    }
}

/// A score that entered a top 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub seat: Seat,
    pub place: usize,
}

/// Everything that is kept up to date game by game. After [`Self::rewind`], the whole history can be
/// counted over whatever survives of a damaged file.
#[derive(Clone, Debug, PartialEq)]
pub struct Scores {
    /// The default leaderboards first, in the order of the games.
    leaderboards: Vec<Leaderboard>,
    pub family: FamilyTable,
    pub closed: ClosedScores,
    pub season: String,
    /// These three go on from season to season, so only the present one has them.
    pub streaks: Streaks,
    pub tiers: OpenTiers,
    pub rungs: Rungs,
    /// Oldest first.
    pub past: Vec<Scores>,
}

impl Default for Scores {
    fn default() -> Self {
        let empty = |game| Leaderboard {
            name: LeaderboardName::default_of(game),
            game,
            file: None,
            scores: Vec::new(),
        };
        Self {
            leaderboards: GameKind::all().filter(|game| game.has_a_top_ten()).map(empty).collect(),
            family: FamilyTable::default(),
            closed: ClosedScores::default(),
            season: numbered_season(1),
            streaks: Streaks::default(),
            tiers: OpenTiers::default(),
            rungs: Rungs::default(),
            past: Vec::new(),
        }
    }
}

impl Scores {
    pub fn leaderboards(&self) -> &[Leaderboard] {
        &self.leaderboards
    }

    pub fn leaderboard(&self, name: &LeaderboardName) -> Option<&Leaderboard> {
        self.leaderboards.iter().find(|leaderboard| leaderboard.name == *name)
    }

    /// The leaderboard's name for `key`. A name that another list's scores have taken is passed over.
    pub fn name_for(&self, key: &LeaderboardKey) -> LeaderboardName {
        let suits = |name: &LeaderboardName| match (self.leaderboard(name), &key.file) {
            (None, _) => true,
            (Some(leaderboard), Some(file)) => {
                leaderboard.file.as_ref().is_some_and(|own| own.is_same_list(file))
            }
            (Some(leaderboard), None) => leaderboard.file.as_ref().is_none_or(|own| own.contents.is_none()),
        };
        key.names().find(suits).unwrap_or_else(|| key.name.clone())
    }

    /// `None` for an unranked game. A game of format 1 stays on the leaderboard that it was put on.
    pub fn name_of(&self, outcome: &Outcome) -> Option<LeaderboardName> {
        let key = outcome.leaderboard_key()?;
        let is_format_1 = key.file.as_ref().is_some_and(|file| file.contents.is_none());
        Some(if is_format_1 { key.name } else { self.name_for(&key) })
    }

    /// The name, if the game was played as a first try but its player has had one that day. Renaming can
    /// bring that about.
    pub fn second_try_by<'a>(&self, outcome: &'a Outcome) -> Option<&'a Name> {
        let (day, name) = (outcome.first_try?, &outcome.players.first()?.name);
        self.streaks.has_tried(name, DayGame { game: outcome.game, day }).then_some(name)
    }

    pub fn count(&mut self, outcome: &Outcome) {
        if self.second_try_by(outcome).is_some() {
            for top in &mut self.leaderboards {
                top.scores.retain(|score| score.id != outcome.id);
            }
            return;
        }
        if outcome.is_for_family {
            self.family.count(outcome);
        }
        self.rungs.count(outcome);
        if let Some((tier, standing)) = outcome.opens.zip(outcome.players.first()) {
            self.tiers.add(OpenTier { name: standing.name.clone(), tier });
        }
        if let Some((day, Standing { name, .. })) = outcome.first_try.zip(outcome.players.first())
            && !name.is_removed()
        {
            self.streaks.count(name, DayGame { game: outcome.game, day }, TryResult::of(outcome));
        }
        if outcome.game.has_a_top_ten()
            && let Some(name) = self.name_of(outcome)
        {
            let leaderboard = self.leaderboard_mut(&name, outcome.game);
            if outcome.file.as_ref().is_some_and(|file| file.contents.is_some() || leaderboard.file.is_none())
            {
                leaderboard.file.clone_from(&outcome.file);
            }
            for score in outcome.scores() {
                leaderboard.enter(score);
            }
        }
    }

    pub fn count_imported(&mut self, Imported(score): &Imported) {
        self.leaderboard_mut(&LeaderboardName::default_of(GameKind::Hilo), GameKind::Hilo)
            .enter(score.clone());
    }

    /// Takes over the scores of a stored leaderboard.
    pub fn restore(&mut self, stored: Leaderboard) {
        let leaderboard = self.leaderboard_mut(&stored.name, stored.game);
        leaderboard.file = stored.file;
        for score in stored.scores {
            leaderboard.enter(score);
        }
    }

    /// The present one first.
    pub fn seasons(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.past.iter().rev())
    }

    pub fn season_called(&self, title: &str) -> Option<&Self> {
        self.seasons().find(|season| season.season.to_lowercase() == title.trim().to_lowercase())
    }

    /// A title that no season has.
    pub fn next_season(&self) -> String {
        (self.past.len() + 2..)
            .map(numbered_season)
            .find(|title| self.season_called(title).is_none())
            .unwrap_or_default()
    }

    /// Starts empty leaderboards, unless there has been a season of that title.
    pub fn begin_season(&mut self, title: &str) {
        if self.season_called(title).is_none() {
            self.go_on_with(Self { season: title.into(), ..Self::default() });
        }
    }

    pub fn go_on_with(&mut self, next: Self) {
        let mut old = std::mem::replace(self, next);
        self.streaks = take(&mut old.streaks);
        self.tiers = take(&mut old.tiers);
        self.rungs = take(&mut old.rungs);
        self.past = take(&mut old.past);
        self.past.push(old);
    }

    /// For counting the history again: goes back to the first season, and gives the later ones and
    /// the streaks. The family table and the bouts can't be counted twice, and are cleared.
    pub fn rewind(&mut self) -> (Vec<Self>, Streaks) {
        self.rungs.bouts.clear();
        let (streaks, tiers, rungs) = (take(&mut self.streaks), take(&mut self.tiers), take(&mut self.rungs));
        let mut seasons = take(&mut self.past);
        seasons.push(take(self));
        for season in &mut seasons {
            season.family = FamilyTable::default();
        }
        *self = Self { tiers, rungs, ..seasons.remove(0) };
        (seasons, streaks)
    }

    /// Returns whether it had the name. Streaks and the family table follow when the history is counted again.
    pub fn amend(&mut self, amendment: &Amendment) -> bool {
        self.streaks.players.retain(|streak| !amendment.concerns(&streak.name));
        let mut is_found =
            self.closed.amend(amendment) | self.tiers.amend(amendment) | self.rungs.amend(amendment);
        for leaderboard in &mut self.leaderboards {
            is_found |= amendment.to_rows(&mut leaderboard.scores, |score| &mut score.name);
        }
        self.past.iter_mut().fold(is_found, |is_found, season| season.amend(amendment) | is_found)
    }

    pub fn placed(&self, outcome: &Outcome) -> Vec<Placed> {
        let leaderboard = self.name_of(outcome).and_then(|name| self.leaderboard(&name));
        let placed = |(seat, standing): (usize, &Standing)| {
            Some(Placed { seat: Seat(seat), place: leaderboard?.place_of(&outcome.id, &standing.name)? })
        };
        outcome.players.iter().enumerate().filter_map(placed).collect()
    }

    fn leaderboard_mut(&mut self, name: &LeaderboardName, game: GameKind) -> &mut Leaderboard {
        let at =
            self.leaderboards.iter().position(|leaderboard| leaderboard.name == *name).unwrap_or_else(|| {
                self.leaderboards.push(Leaderboard {
                    name: name.clone(),
                    game,
                    file: None,
                    scores: Vec::new(),
                });
                self.leaderboards.len() - 1
            });
        &mut self.leaderboards[at]
    }
}

fn numbered_season(number: usize) -> String {
    format!("Season {number}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Interval, ScorePer};
    use crate::records::{Setup, Source};
    use crate::testing::{outcome, setup};

    fn full_board() -> Scores {
        let mut scores = Scores::default();
        for (id, guesses) in [4, 4, 5, 6, 7, 7, 9, 12, 20, 53].into_iter().enumerate() {
            scores.count(&outcome(id, GameKind::Hilo, &[("Old", guesses)]));
        }
        scores
    }

    /// The place that a new score takes, and the leaderboard after it.
    fn enter(guesses: u32) -> (Option<usize>, Vec<u32>) {
        let (mut scores, new) = (full_board(), outcome(99, GameKind::Hilo, &[("New", guesses)]));
        scores.count(&new);
        let leaderboard = scores.leaderboard(&LeaderboardName::default_of(GameKind::Hilo)).unwrap();
        (
            scores.placed(&new).first().map(|placed| placed.place),
            leaderboard.scores.iter().map(|score| score.score).collect(),
        )
    }

    #[test]
    fn a_ten_enters_eighth_and_the_eleventh_drops() {
        assert_eq!(enter(10), (Some(8), vec![4, 4, 5, 6, 7, 7, 9, 10, 12, 20]));
    }

    #[test]
    fn among_equals_the_earlier_stays_ahead() {
        assert_eq!(enter(7), (Some(7), vec![4, 4, 5, 6, 7, 7, 7, 9, 12, 20]));
        assert_eq!(enter(53), (None, vec![4, 4, 5, 6, 7, 7, 9, 12, 20, 53]));
    }

    #[test]
    fn counting_a_game_again_changes_no_board() {
        let mut scores = full_board();
        scores.count(&outcome(0, GameKind::Hilo, &[("Old", 4)]));
        assert_eq!(scores.leaderboards(), full_board().leaderboards());
    }

    #[test]
    fn points_rank_highest_first_and_none_is_no_score() {
        let (mut scores, game) =
            (Scores::default(), outcome(0, GameKind::Phrase, &[("A", 100), ("B", 0), ("C", 900)]));
        scores.count(&game);
        assert_eq!(
            scores.placed(&game),
            [Placed { seat: Seat(0), place: 2 }, Placed { seat: Seat(2), place: 1 }]
        );
    }

    #[test]
    fn each_setting_that_changes_scores_has_its_own_board() {
        let name = |game| {
            let (range, phrases) = (Interval::new(-5, 5).unwrap(), Source::File("/lists/week3.txt".into()));
            LeaderboardName::of(&Setup { range, phrases, score_per: ScorePer::Guess, ..setup(game, &[""]) })
                .to_string()
        };
        assert_eq!(
            GameKind::all().filter(|&game| game != GameKind::Lesson).map(name).collect::<Vec<_>>(),
            [
                "race:-5..5",
                "hilo:-5..5",
                "phrase:week3.txt:per-guess",
                "show:week3.txt",
                "liar",
                "daily",
                "party",
                "tossup:week3.txt",
                "codebreaker",
                "gauntlet",
                "closest",
                "party",
                "word:week3.txt"
            ]
        );
    }

    #[test]
    fn a_board_holds_the_scores_of_one_list() {
        let mut scores = Scores::default();
        let mut board_of = |path: &str, contents| {
            let setup = Setup { phrases: Source::File(path.into()), ..setup(GameKind::Phrase, &["Ann"]) };
            let LeaderboardKey { name, file } = LeaderboardKey::of(&setup, contents);
            let game =
                Outcome { leaderboard: Some(name), file, ..outcome(0, GameKind::Phrase, &[("Ann", 100)]) };
            scores.count(&game);
            scores.name_of(&game).unwrap().to_string()
        };
        assert_eq!(board_of("a/w.txt", None), "phrase:w.txt");
        assert_eq!(board_of("b/w.txt", Some(2)), "phrase:w.txt#2");
        assert_eq!(board_of("a/w.txt", Some(1)), "phrase:w.txt", "the old board goes on");
        assert_eq!(board_of("moved/w.txt", Some(2)), "phrase:w.txt#2");
        assert_eq!(board_of("a/w.txt", Some(3)), "phrase:w.txt#3");
        assert_eq!(board_of("food", Some(4)), "phrase:food#2");
        assert_eq!(board_of("per-guess", Some(4)), "phrase:per-guess#2");
        assert_eq!(board_of("mine", Some(4)), "phrase:mine");
        let pack = LeaderboardKey { name: "phrase:mine".to_owned().into(), file: None };
        assert_eq!(scores.name_for(&pack).as_str(), "phrase:mine#2");
    }
}
