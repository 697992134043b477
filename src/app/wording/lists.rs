//! The lines of lists: saved and finished games, boards and statistics.

use crate::games::{Better, GameKind, Measure, Name, Player, SetupItem};
use crate::records::statistics::{Rivalry, Search, Statistics};
use crate::records::{BoardName, Outcome, SavedGame};
use crate::text::{count, grouped, listed};

pub const NO_SAVE: &str = "There is no saved game to continue.";
pub const FIRST_TRY_STAYS: &str = "A daily's first try can't be discarded, only finished.";
pub const NO_GAME_TO_REPLAY: &str = "This score has no game behind it to replay.";
pub const FORM_TITLE: &str = "Hi-Lo form";
pub const FORM_RULE: &str = "The mean of each player's last ten ranked games. It takes ten to be listed.";
pub const NO_GAMES: &str = "No finished games yet. Go and play one!";

/// A score with its unit.
pub fn score(game: GameKind, score: u32) -> String {
    match game.info().measure {
        Measure::Guesses => count(score, "guess"),
        Measure::Points => count(score, "point"),
        Measure::Total => format!("a total of {}", grouped(score)),
    }
}

pub fn score_heading(game: GameKind) -> &'static str {
    match game.info().measure {
        Measure::Guesses => "Guesses",
        Measure::Points => "Points",
        Measure::Total => "Total",
    }
}

pub fn board_rule(game: GameKind) -> &'static str {
    match game.better() {
        Better::Lower => "Lowest score first; the earlier wins a tie.",
        Better::Higher => "Highest score first; the earlier wins a tie.",
    }
}

pub fn board_title(game: GameKind, variant: Option<&str>) -> String {
    variant.map_or(game.title().into(), |variant| format!("{} ({variant})", game.title()))
}

/// A file's name stays as it is, whatever is in it.
pub fn board_variant(game: GameKind, board: &BoardName, is_of_a_file: bool) -> Option<String> {
    let variant = board.variant()?.replace(":per-guess", ", per-guess");
    Some(match is_of_a_file {
        true => variant,
        false if game.offers(SetupItem::Range) => variant.replace("..", " to "),
        false => variant.replace('+', ", "),
    })
}

fn some_of<'a>(names: impl ExactSizeIterator<Item = &'a Name>) -> String {
    if names.len() > 3 { count(names.len(), "player") } else { listed(names, "and") }
}

pub fn players(players: &[Player]) -> String {
    some_of(players.iter().map(|player| &player.name))
}

pub fn saved_game(save: &SavedGame) -> String {
    format!("{}: {}, {} in.", save.game.title(), players(&save.players), count(save.plays, "move"))
}

pub fn finished_game(outcome: &Outcome) -> String {
    let (winners, others): (Vec<_>, Vec<_>) = outcome.players.iter().partition(|standing| standing.rank == 1);
    let best = score(outcome.game, winners.first().map_or(0, |winner| winner.score));
    let [won, lost] = [&winners, &others].map(|side| some_of(side.iter().map(|standing| &standing.name)));
    match (winners.len(), others.len()) {
        (1, 0) => format!("{won}, {best}"),
        (_, 0) => format!("{won} tied, {best}"),
        _ => format!("{won} beat {lost}, {best}"),
    }
}

pub fn statistics(stats: &Statistics) -> Vec<String> {
    let mut lines = vec![match stats.contests {
        0 => format!("{} played.", count(stats.games, "game")),
        contests => format!(
            "{} played. {} in {} against others.",
            count(stats.games, "game"),
            count(stats.wins, "win"),
            grouped(contests as i64)
        ),
    }];
    lines.extend(stats.mean_search().map(|Search { guesses, par }| {
        format!("Finds a number in {guesses:.2} guesses on average; par is {par:.2} ({:+.2}).", guesses - par)
    }));
    lines.extend(stats.trend().map(|(change, games)| match change {
        ..-0.05 => format!("Improving: the last {games} took {:.1} fewer than the {games} before.", -change),
        0.05.. => format!("Slipping: the last {games} took {change:.1} more than the {games} before."),
        _ => format!("Steady: the last {games} were like the {games} before."),
    }));
    lines
}

pub fn rivalry(rivalry: &Rivalry) -> String {
    format!("won {}, tied {}, lost {}", rivalry.won, rivalry.drawn, rivalry.lost)
}
