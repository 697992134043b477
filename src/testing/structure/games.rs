//! Each game stays in its own files.

use super::{sources, without_comments};
use crate::games::GameKind;

/// Where each floor picks the game or the series, and the JSON of `guesscade history`.
const DISPATCHES: [&str; 8] = [
    "games/mod.rs",
    "games/series/mod.rs",
    "strategy/mod.rs",
    "app/games/mod.rs",
    "app/games/series/mod.rs",
    "tui/games/mod.rs",
    "tui/games/series/mod.rs",
    "cli/history.rs",
];

/// The name of the game's own files and folders.
fn home_of(game: GameKind) -> &'static str {
    match game {
        GameKind::Race | GameKind::Hilo | GameKind::Liar => "numbers",
        GameKind::Phrase => "phrase_board",
        GameKind::Show => "wheel_show",
        GameKind::Tossup => "toss_up",
        GameKind::Word => "word_code",
        GameKind::Match => "matches",
        GameKind::Codebreaker
        | GameKind::Lesson
        | GameKind::Closest
        | GameKind::Party
        | GameKind::Daily
        | GameKind::Gauntlet => game.id(),
    }
}

fn is_in(file: &str, home: &str) -> bool {
    file.trim_end_matches(".rs").split('/').any(|part| part == home)
}

/// Whether the line has a variant of one of the enums that list the games.
fn picks_a_game(line: &str) -> bool {
    let is_a_variant = |(at, name): (usize, &str)| {
        let is_whole_word = !line[..at].ends_with(char::is_alphanumeric);
        is_whole_word && line[at + name.len()..].starts_with(char::is_uppercase)
    };
    ["View::", "SeriesView::", "Game::", "SingleGame::"]
        .iter()
        .flat_map(|name| line.match_indices(name))
        .any(is_a_variant)
}

#[test]
fn only_the_dispatches_and_a_games_own_files_ask_which_game_it_is() {
    for (file, source) in sources() {
        let is_own = GameKind::all().any(|game| is_in(&file, home_of(game)));
        // A single game is the one series that has no file named after it.
        let asks = without_comments(&source).replace("SeriesView::Single", "").lines().any(picks_a_game);
        assert!(!asks || is_own || DISPATCHES.contains(&file.as_str()), "{file}");
    }
}

#[test]
fn no_match_on_a_game_has_a_wildcard_arm() {
    let indent = |line: &str| line.len() - line.trim_start().len();
    for (file, source) in sources() {
        let lines: Vec<&str> = source.lines().collect();
        for (at, line) in lines.iter().enumerate() {
            let Some((pattern, _)) = line.split_once(" => ") else { continue };
            if picks_a_game(pattern) || pattern.contains("GameKind::") || pattern.contains("Deal::") {
                let mut arms = lines[at..].iter().take_while(|arm| indent(arm) >= indent(line));
                assert!(
                    !arms.any(|arm| indent(arm) == indent(line) && arm.trim_start().starts_with("_ ")),
                    "{file}:{}",
                    at + 1
                );
            }
        }
    }
}
