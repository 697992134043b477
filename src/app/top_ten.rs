//! Any leaderboard, in the one shape that both front ends show.

use jiff::civil::Date;

use super::Data;
use super::wording::{self, labels};
use crate::app::speech::numbered;
use crate::app::wording::lives;
use crate::games::{GameKind, Name};
use crate::records::closed::{ClosedBoard, ClosedScore};
use crate::records::family::FamilyRow;
use crate::records::leaderboard::Scores;
use crate::records::{GameId, LeaderboardKey, LeaderboardName, Record, Score, options};
use crate::text::{count, grouped, joined};

pub struct TopTen {
    pub title: String,
    /// What sets it apart from its game's standard leaderboard.
    pub variant: Option<String>,
    /// What its figures are.
    pub heading: &'static str,
    pub places: Vec<Place>,
}

pub struct Place {
    pub name: Name,
    pub date: Date,
    /// The score as a table shows it, and as a sentence says it.
    pub figure: String,
    pub in_words: String,
    /// Of the one game that it comes from.
    pub id: Option<GameId>,
}

impl Place {
    fn of_score(game: GameKind, score: &Score) -> Self {
        let figure = match (score.points, score.lives) {
            (Some(points), _) => format!("{} · {}", score.score, grouped(points)),
            (None, Some(lives @ 1..)) => format!("{} ♥{lives}", score.score),
            (None, _) => grouped(score.score),
        };
        Self {
            name: score.name.clone(),
            date: score.date,
            figure,
            in_words: listed_score(game, score),
            id: Some(score.id.clone()),
        }
    }

    fn of_many_games(name: &Name, date: Date, figure: String, heading: &str) -> Self {
        let in_words = format!("{figure} {}", heading.to_lowercase());
        Self { name: name.clone(), date, figure, in_words, id: None }
    }
}

impl TopTen {
    pub fn of(game: GameKind, key: &LeaderboardKey, data: &Data) -> Self {
        let scores = &data.overview.scores;
        if game.is_a_party_or_match() {
            return Self::of_the_family(scores);
        }
        Self::named(game, &scores.name_for(key), key.file.is_some(), scores)
    }

    pub fn of_game(record: &Record, data: &Data) -> Self {
        Self::of(record.setup.game, &record.leaderboard(), data)
    }

    pub fn standard(game: GameKind, data: &Data) -> Self {
        Self::of(game, &LeaderboardKey::standard(game), data)
    }

    /// Those of a game that have scores, the standard one first.
    pub fn variants(game: GameKind, scores: &Scores) -> Vec<Self> {
        let own = scores.leaderboards().iter().filter(|kept| kept.game == game);
        let mut variants: Vec<Self> =
            own.map(|kept| Self::named(game, &kept.name, kept.file.is_some(), scores)).collect();
        if game.is_a_party_or_match() {
            variants.push(Self::of_the_family(scores));
        }
        variants.retain(|variant| !variant.places.is_empty());
        variants
    }

    /// Whether [`Self::variants`] has any. Every frame asks this of every game, so it words no table.
    pub fn exists_for(game: GameKind, scores: &Scores) -> bool {
        let has_own = scores.leaderboards().iter().any(|kept| kept.game == game && !kept.scores.is_empty());
        has_own || (game.is_a_party_or_match() && !scores.family.top().is_empty())
    }

    /// Those that have scores.
    pub fn closed(scores: &Scores) -> Vec<Self> {
        let table = |board: ClosedBoard| {
            let [title, heading] = closed_leaderboard(board);
            let place = |one: &ClosedScore| {
                let figure =
                    if board.is_of_means() { format!("{:.1}", one.score) } else { grouped(one.score as i64) };
                Place::of_many_games(&one.name, one.date, figure, heading)
            };
            let places = scores.closed.top(board).into_iter().map(place).collect();
            Self { title: title.into(), variant: Some(title.into()), heading, places }
        };
        ClosedBoard::ALL.into_iter().map(table).filter(|closed| !closed.places.is_empty()).collect()
    }

    /// As plain mode says it.
    pub fn spoken(&self) -> Vec<String> {
        let title = labels::top_ten(&self.title);
        if self.places.is_empty() {
            return vec![format!("{title}: no scores yet.")];
        }
        let line = |place: &Place| format!("{}, {}, {}", place.name, place.in_words, place.date);
        [format!("{title}:")].into_iter().chain(numbered(self.places.iter().map(line))).collect()
    }

    fn named(game: GameKind, leaderboard: &LeaderboardName, is_of_a_file: bool, scores: &Scores) -> Self {
        let variant = leaderboard_variant(game, leaderboard, is_of_a_file);
        let listed = scores.leaderboard(leaderboard).into_iter().flat_map(|kept| &kept.scores);
        Self {
            title: wording::leaderboard_title(game, variant.as_deref()),
            variant,
            heading: wording::score_heading(game),
            places: listed.map(|score| Place::of_score(game, score)).collect(),
        }
    }

    fn of_the_family(scores: &Scores) -> Self {
        let place = |row: &FamilyRow| {
            let figure = labels::out_of(row.wins.into(), row.played.into());
            Place::of_many_games(&row.name, row.date, figure, labels::WON)
        };
        let places = scores.family.top().into_iter().map(place).collect();
        Self { title: labels::FAMILY_TABLE.into(), variant: None, heading: labels::WON, places }
    }
}

/// With the lives and the points that break a tie, in a game that has them.
fn listed_score(game: GameKind, listed: &Score) -> String {
    let lives = listed.lives.map(|left| format!("{} left", lives(left)));
    let points = listed.points.map(|points| count(points, "point"));
    joined([wording::score(game, listed.score)].into_iter().chain(lives).chain(points), ", ")
}

/// Its title, and what its figures count.
fn closed_leaderboard(board: ClosedBoard) -> [&'static str; 2] {
    match board {
        ClosedBoard::Match => ["Match", "Wins"],
        ClosedBoard::Form => ["Hi-Lo form", "Mean guesses"],
        ClosedBoard::PhraseForm => ["Phrase form", "Over the expert"],
        ClosedBoard::Rating => ["Rating", "Points"],
    }
}

/// A file's name stays as it is, whatever is in it.
fn leaderboard_variant(game: GameKind, leaderboard: &LeaderboardName, is_of_a_file: bool) -> Option<String> {
    let variant = leaderboard.variant()?.replace(":per-guess", ", per-guess");
    let variant =
        variant.replace(":level=", ", level=").replace("level=", "level ").replace("tier=", "tier ");
    if is_of_a_file {
        return Some(variant);
    }
    Some(if options::RANGE.is_for(game) { variant.replace("..", " to ") } else { variant.replace('+', ", ") })
}
