//! Headings and captions.

use jiff::civil::Date;

use crate::app::MenuItem;
use crate::games::Level;
use crate::text::grouped;

pub const TODAY: &str = "Today";
pub const HOW_TO_PLAY: &str = "How to play";
pub const NAME: &str = "Name";
pub const TEAMS: &str = "Teams";
pub const POINTS: &str = "Points";
pub const NEW_NAME: &str = "New name";
pub const PHRASE: &str = "Phrase";
pub const CLUE: &str = "Clue";
pub const CATEGORY: &str = "Category";
pub const DATE: &str = "Date";
pub const PLAYER: &str = "Player";
pub const PLAYERS: &str = "Players";
pub const MOVES: &str = "Moves";
pub const SKILL: &str = "Skill";
pub const LUCK: &str = "Luck";
pub const THINKING: &str = "thinking…";
pub const BEST: &str = "best";
pub const FAMILY_TABLE: &str = "Family table";
pub const WON: &str = "Won";

/// The first computer of that level, as in `Ada`.
pub fn computer(level: Level) -> String {
    level.name(0).without_level().into()
}

pub fn expert() -> String {
    computer(Level::Expert)
}

pub fn more(hidden: usize) -> String {
    format!("{} more", grouped(hidden as i64))
}

/// `at` counts from 0.
pub fn one_of(at: usize, all: usize) -> String {
    out_of(at as i64 + 1, all as i64)
}

pub fn out_of(some: i64, all: i64) -> String {
    format!("{} of {}", grouped(some), grouped(all))
}

pub fn date(date: Date) -> String {
    date.strftime("%-d %b %Y").to_string()
}

pub fn top_ten(leaderboard: &str) -> String {
    if leaderboard == FAMILY_TABLE { leaderboard.into() } else { format!("{leaderboard} top 10") }
}

pub fn menu_label(item: MenuItem) -> &'static str {
    match item {
        MenuItem::Continue => "Continue",
        MenuItem::Game(game) => game.title(),
        MenuItem::Today => TODAY,
        MenuItem::Rivals => "Rivals",
        MenuItem::MoreGames => "More games",
        MenuItem::Words => "Word lists",
        MenuItem::Leaderboards => "Leaderboards",
        MenuItem::Settings => "Settings",
    }
}
