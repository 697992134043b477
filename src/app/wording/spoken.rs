//! Sentences for what the full screen shows as pictures and tables.

use std::fmt::Display;

use super::{finished_game, game_statistics, game_with_group_and_list, rivalry, score};
use crate::app::{Award, Figure, TopTen};
use crate::games::{GameKind, Name};
use crate::records::Standing;
use crate::records::archive::PastGame;
use crate::records::statistics::{LAST_BAR, Statistics};
use crate::text::{count, joined};

/// Longer lists are cut to their first items; any item can still be chosen by its number.
pub const MOST_LISTED: usize = 20;

pub fn setup_tip(game: GameKind) -> String {
    let computers = " For a computer, the name is cpu:easy, cpu:normal or cpu:expert.";
    format!(
        "An empty answer takes what is in brackets.{}",
        if game.offers_computers() { computers } else { "" }
    )
}

pub fn numbered(items: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    (1..).zip(items.take(MOST_LISTED)).map(|(number, item)| format!("{number}. {item}"))
}

pub fn setup_title(game: GameKind) -> String {
    format!("{} setup", game.title())
}

pub fn history_title(games: usize) -> String {
    format!("History: {}, the latest first", count(games, "game"))
}

pub fn statistics_title(stats: &Statistics) -> String {
    format!("Statistics for {}", stats.name)
}

pub fn packs(names: impl IntoIterator<Item = impl Display>) -> String {
    format!("The packs are: {}.", joined(names, ", "))
}

pub fn past_game(PastGame { outcome, record }: &PastGame) -> String {
    format!("{}, {}: {}", outcome.date, game_with_group_and_list(&record.setup), finished_game(outcome))
}

pub fn coached_move(number: usize, sentences: &[String]) -> String {
    format!("Move {number}. {}", sentences.join("\n  "))
}

pub fn top_ten(leaderboard: &TopTen) -> Vec<String> {
    let places = leaderboard.places.iter().map(|place| match place.figure {
        Figure::Score(figure, _) => {
            let lives =
                place.lives.map(|lives| format!(", {} left", super::lives(lives))).unwrap_or_default();
            let points =
                place.points.map(|points| format!(", {}", count(points, "point"))).unwrap_or_default();
            format!("{}, {}{lives}{points}, {}", place.name, score(leaderboard.game, figure), place.date)
        }
        Figure::Mean(_) | Figure::Whole(_) | Figure::OutOf(..) => {
            format!("{}, {} {}", place.name, place.number(), leaderboard.heading.to_lowercase())
        }
    });
    let title = match (leaderboard.ladder.is_some(), leaderboard.places.is_empty()) {
        (true, _) => format!("{}: {}", leaderboard.title, leaderboard.rule),
        (false, true) => format!("{} top 10: no scores yet.", leaderboard.title),
        (false, false) => format!("{} top 10:", leaderboard.title),
    };
    [title].into_iter().chain(numbered(places)).collect()
}

/// The histogram, the rivals and each game, then who else there is.
pub fn charts(stats: &Statistics, everyone: &[&Statistics]) -> Vec<String> {
    let bars = (1..).zip(stats.histogram).filter(|&(_, games)| games > 0).map(|(guesses, games)| {
        let or_more = if guesses == LAST_BAR { " or more" } else { "" };
        format!("{}{or_more}: {}", count(guesses, "guess"), count(games, "game"))
    });
    let rivals = stats.overall.rivals.iter().take(MOST_LISTED);
    let rivals = rivals.map(|rival| format!("Against {}: {}", rival.name, rivalry(rival)));
    let players = joined(numbered(everyone.iter().map(|player| player.name.to_string())), ", ");
    let games = stats
        .by_game
        .iter()
        .map(|(&game, own)| format!("{}: {}", game.title(), game_statistics(game, own).join(" ")));
    bars.chain(rivals).chain(games).chain([format!("Players: {players}")]).collect()
}

pub fn award(name: &Name, Award { title, deed }: &Award) -> String {
    format!("{title}: {name} {deed}.")
}

pub fn standing(game: GameKind, standing: &Standing, details: Option<&String>) -> String {
    let details = details.map(|details| format!(" {details}")).unwrap_or_default();
    format!("Rank {}: {}, {}.{details}", standing.rank, standing.name, score(game, standing.score))
}
