//! The headings and captions of the full screen.

use jiff::civil::Date;

use crate::text::{grouped, joined};

pub const ARCADE: &str = "Guesscade";

pub const TODAY: &str = "Today";
pub const SAVES: &str = "Unfinished games";
pub const RESULTS: &str = "Results";
pub const AWARDS: &str = "Awards";
pub const COACH: &str = "Coach";
pub const HELP: &str = "Help";
pub const KEYS: &str = "Keys";
pub const SETUP: &str = "Setup";
pub const HOW_TO_PLAY: &str = "How to play";
pub const SEE_HELP: &str = " F1 has it all.";
pub const NOTICES: &str = "Notices";
pub const NOT_SAVING: &str = "NOT SAVING";
pub const NAME: &str = "Name";
pub const TEAMS: &str = "Teams";
pub const GROUP_AND_LIST: &str = "Class and list";
pub const POINTS: &str = "Points";
pub const NEW_NAME: &str = "New name";
pub const TITLE: &str = "Title";
pub const PHRASE: &str = "Phrase";
pub const CLUE: &str = "Clue";
pub const CATEGORY: &str = "Category";
pub const DATE: &str = "Date";
pub const GAME: &str = "Game";
pub const GAMES: &str = "Games";
pub const PLAYER: &str = "Player";
pub const PLAYERS: &str = "Players";
pub const MOVES: &str = "Moves";
pub const RESULT: &str = "Result";
pub const RANK: &str = "Rank";
pub const NO_HOST_PHRASE: &str = "none";
pub const START: &str = "Start";

pub const LEADS: &str = "leads";
pub const THINKING: &str = "thinking…";
pub const GO_ON: &str = "Press Enter to go on.";
pub const NEWS: &str = "So far";

pub const BEST: &str = "best";
pub const CALLED: &str = "called";
pub const SUMMING_UP: &str = "Summing-up";
pub const SHARE: &str = "To share";
pub const WAITING: &str = "WAITING FOR THE DATA FOLDER";
pub const PREVIEW: &str = "Preview";
pub const SAMPLE_PHRASE: &str = "Good luck";
pub const SAMPLE_CALLS: &str = "GOLK";

pub const SPREAD: &str = "Guesses (games)";
pub const AGAINST: &str = "Against";
pub const FAMILY_TABLE: &str = "Family table";
pub const WON: &str = "Won";
pub const TIED: &str = "Tied";
pub const LOST: &str = "Lost";
pub const IMPORTED: &str = "This score has no game behind it.";
pub const YOUR_GUESS: &str = "your guess";

pub fn too_small(needs: (u16, u16), has: (u16, u16)) -> String {
    format!("Too small: needs {}x{}, has {}x{}. The game waits.", needs.0, needs.1, has.0, has.1)
}

pub fn reading(percent: u8) -> String {
    format!("Reading the history… {percent}%")
}

pub fn more(hidden: usize) -> String {
    format!("{} more", grouped(hidden as i64))
}

pub fn more_rows(above: usize, below: usize) -> String {
    let sides = [("↑", above), ("↓", below)].into_iter().filter(|&(_, rows)| rows > 0);
    joined(sides.map(|(arrow, rows)| format!("{arrow} {}", more(rows))), "  ")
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

pub fn is_thinking(name: &str) -> String {
    format!("{name} is {THINKING}")
}

pub fn move_number(at: usize, all: usize) -> String {
    format!("Move {}", one_of(at, all))
}

pub fn within(question: &str, seconds: u32) -> String {
    format!("{question} ({seconds:>2} s)")
}
