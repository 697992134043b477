//! The lines of lists: saved and finished games, boards, statistics and settings.

use crate::config::{Config, Named, Setting};
use crate::games::{GameKind, Name};
use crate::records::BoardName;
use crate::records::statistics::{Rivalry, Statistics};
use crate::records::{Outcome, Record, Source};
use crate::text::{count, grouped, listed};

pub const FORM_TITLE: &str = "Hi-Lo form";
pub const FORM_RULE: &str = "The mean of each player's last ten ranked games. It takes ten to be listed.";
pub const NO_GAMES: &str = "No finished games yet. Go and play one!";

/// A score with its unit.
pub fn score(game: GameKind, score: u32) -> String {
    match game {
        GameKind::Race | GameKind::Hilo | GameKind::Liar => count(score, "guess"),
        GameKind::Phrase | GameKind::Show => count(score, "point"),
        GameKind::Daily => format!("a total of {}", grouped(score)),
    }
}

pub fn board_title(game: GameKind, board: &BoardName) -> String {
    match board.variant() {
        None => game.title().into(),
        Some(variant) => format!("{} ({})", game.title(), variant.replace("..", " to ").replace(':', ", ")),
    }
}

pub fn source(source: &Source) -> String {
    source.label().map_or("all packs".into(), |label| label.replace('+', ", "))
}

fn some_of<'a>(names: impl ExactSizeIterator<Item = &'a Name>) -> String {
    if names.len() > 3 { count(names.len(), "player") } else { listed(names, "and") }
}

pub fn saved_game(record: &Record) -> String {
    let moves = record.moves.iter().filter(|mv| mv.is_a_play()).count();
    let players = some_of(record.setup.players.iter().map(|player| &player.name));
    format!("{}: {players}, {} in.", record.setup.game.title(), count(moves, "move"))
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
    lines.extend(stats.means().map(|(guesses, par)| {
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

/// The label, the value and what it does.
pub fn setting(setting: Setting, config: &Config) -> [&'static str; 3] {
    let switch = |is_on| if is_on { "on" } else { "off" };
    match setting {
        Setting::Theme => ["Theme", config.theme.name(), "The colours of every screen."],
        Setting::Ascii => ["ASCII only", switch(config.ascii), "For fonts without box drawing."],
        Setting::Animations => {
            ["Animations", switch(config.animations), "Flipping tiles, the wheel and confetti."]
        }
        Setting::ComputerPace => {
            ["Computer pace", config.computer_pace.name(), "How long a computer seems to think."]
        }
        Setting::ScorePer => {
            ["Score per", config.score_per.name(), "Phrase Board pays for each tile, or once a guess."]
        }
    }
}
