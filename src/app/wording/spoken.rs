//! Sentences for what the full screen shows as pictures and tables.

use std::fmt::Display;

use super::{labels, score};
use crate::app::{Award, Place, TopTen};
use crate::games::{GameKind, Name};
use crate::records::Standing;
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

pub fn history_title(game: &str, games: usize) -> String {
    format!("{game} history: {}, the latest first", count(games, "game"))
}

pub fn packs(names: impl IntoIterator<Item = impl Display>) -> String {
    format!("The lists are: {}.", joined(names, ", "))
}

pub fn coached_move(number: usize, sentences: &[String]) -> String {
    format!("Move {number}. {}", sentences.join("\n  "))
}

pub fn top_ten(leaderboard: &TopTen) -> Vec<String> {
    let line = |place: &Place| format!("{}, {}, {}", place.name, place.in_words, place.date);
    let places = leaderboard.places.iter().map(line);
    let none = if leaderboard.places.is_empty() { " no scores yet." } else { "" };
    let title = format!("{}:{none}", labels::top_ten(&leaderboard.title));
    [title].into_iter().chain(numbered(places)).collect()
}

pub fn award(name: &Name, Award { title, deed }: &Award) -> String {
    format!("{title}: {name} {deed}.")
}

pub fn standing(game: GameKind, standing: &Standing, details: Option<&String>) -> String {
    let details = details.map(|details| format!(" {details}")).unwrap_or_default();
    format!("Rank {}: {}, {}.{details}", standing.rank, standing.name, score(game, standing.score))
}
