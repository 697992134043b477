//! Any leaderboard, in the one shape that both front ends show.

use jiff::civil::Date;

use super::{Data, wording};
use crate::games::{GameKind, Name};
use crate::records::ladders::Rung;
use crate::records::leaderboard::Scores;
use crate::records::{GameId, Ladder, LeaderboardKey, LeaderboardName, Record, Score};
use crate::text::grouped;

pub struct TopTen {
    pub title: String,
    /// What sets it apart from its game's standard leaderboard.
    pub variant: Option<String>,
    /// How the places are ordered.
    pub rule: &'static str,
    /// What its figures are.
    pub heading: &'static str,
    /// The game and the leaderboard that the scores come from.
    pub game: GameKind,
    pub leaderboard: LeaderboardName,
    /// `None` for a leaderboard on which each place is one game.
    pub ladder: Option<Ladder>,
    pub places: Vec<Place>,
}

pub struct Place {
    pub name: Name,
    pub figure: Figure,
    /// The lives that were left, in a game that has lives.
    pub lives: Option<u32>,
    pub points: Option<u32>,
    pub date: Date,
}

pub enum Figure {
    Score(u32, GameId),
    Mean(f64),
    Whole(i64),
    /// Wins, and games played.
    OutOf(i64, u32),
}

impl Place {
    pub fn id(&self) -> Option<&GameId> {
        match &self.figure {
            Figure::Score(_, id) => Some(id),
            Figure::Mean(_) | Figure::Whole(_) | Figure::OutOf(..) => None,
        }
    }

    pub fn number(&self) -> String {
        if let (Figure::Score(score, _), Some(points)) = (&self.figure, self.points) {
            return format!("{score} · {}", grouped(points));
        }
        match (&self.figure, self.lives) {
            (&Figure::Score(score, _), Some(lives @ 1..)) => format!("{} ♥{lives}", grouped(score)),
            (&Figure::Score(score, _), _) => grouped(score),
            (&Figure::Whole(figure), _) => grouped(figure),
            (&Figure::OutOf(wins, played), _) => wording::labels::out_of(wins, played.into()),
            (Figure::Mean(mean), _) => format!("{mean:.1}"),
        }
    }
}

impl TopTen {
    pub fn of(game: GameKind, key: &LeaderboardKey, data: &Data) -> Self {
        let scores = &data.overview.scores;
        Self::named(game, &scores.name_for(key), key.file.is_some(), scores)
    }

    pub fn of_game(record: &Record, data: &Data) -> Self {
        Self::of(record.setup.game, &record.leaderboard(), data)
    }

    pub fn standard(game: GameKind, data: &Data) -> Self {
        Self::of(game, &LeaderboardKey::standard(game), data)
    }

    fn named(game: GameKind, leaderboard: &LeaderboardName, is_of_a_file: bool, scores: &Scores) -> Self {
        if let Some(ladder) = Ladder::named(leaderboard) {
            return Self::of_ladder(ladder, scores);
        }
        let variant = wording::leaderboard_variant(game, leaderboard, is_of_a_file);
        let place = |score: &Score| Place {
            name: score.name.clone(),
            figure: Figure::Score(score.score, score.id.clone()),
            lives: score.lives,
            points: score.points,
            date: score.date,
        };
        Self {
            title: wording::leaderboard_title(game, variant.as_deref()),
            variant,
            rule: wording::leaderboard_rule(game),
            heading: wording::score_heading(game),
            game,
            leaderboard: leaderboard.clone(),
            ladder: None,
            places: scores.leaderboard(leaderboard).iter().flat_map(|kept| &kept.scores).map(place).collect(),
        }
    }

    pub fn of_ladder(ladder: Ladder, scores: &Scores) -> Self {
        let place = |Rung { name, date, state }| Place {
            figure: match scores.ladders.played(ladder, &name) {
                Some(played) => Figure::OutOf(state as i64, played),
                None if ladder.is_of_means() => Figure::Mean(state),
                None => Figure::Whole(state as i64),
            },
            name,
            date,
            lives: None,
            points: None,
        };
        let [title, heading, rule] = wording::ladder(ladder);
        Self {
            title: title.into(),
            variant: None,
            rule,
            heading,
            game: ladder.game(),
            leaderboard: LeaderboardName::default_of(ladder.game()),
            ladder: Some(ladder),
            places: scores.ladders.top(ladder).into_iter().map(place).collect(),
        }
    }

    /// Those that have scores, and the featured one: each game's together, then the ladders.
    pub fn all(scores: &Scores) -> Vec<Self> {
        let kept = scores.leaderboards().iter();
        let mut leaderboards: Vec<Self> =
            kept.map(|kept| Self::named(kept.game, &kept.name, kept.file.is_some(), scores)).collect();
        leaderboards.sort_by_key(|leaderboard| leaderboard.game);
        leaderboards.extend(Ladder::ALL.map(|ladder| Self::of_ladder(ladder, scores)));
        let featured = LeaderboardName::default_of(GameKind::FEATURED);
        leaderboards
            .retain(|one| !one.places.is_empty() || (one.leaderboard == featured && one.ladder.is_none()));
        leaderboards
    }
}
