//! The words of a match: its rounds, its standings and its report.

use super::directions::short_directions;
use crate::app::PlayView;
use crate::games::series::matches::{MatchView, Scoring};
use crate::games::{Better, Player, Seat, SetupItem, best_first};
use crate::records::report::Word;
use crate::text::{count, grouped, joined, listed};

pub const STANDINGS: &str = "Standings";
pub const REPORT: &str = "The words, hardest first";
pub const MISSES: &str = "Wrong letters";
pub const THIS_ROUND: &str = "Round";
pub const TOTAL: &str = "Total";
pub const TEAMS: &str = "Teams";
pub const LEFT: &str = "left";
pub const TIE: &str = "A tie for first. Play a deciding round?";
pub const NOTHING_WAS_HARD: &str = "No word had a wrong letter, so there is none to go over.";
pub const NO_REPORT: &str = "There is a report after a match with boards.";
pub const HARDEST_AGAIN: &str = "Type h for a match of the hardest words.";

pub fn round_of(scoreboard: &MatchView) -> String {
    match scoreboard {
        MatchView { round, rounds, .. } if round > rounds => "Deciding round".into(),
        MatchView { round, rounds, .. } => format!("Round {round} of {rounds}"),
    }
}

pub fn scoring(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::Places => "A point a round, and one for each player you beat.",
        Scoring::Wins => "A point for each code cracked.",
        _ if scoring.better() == Better::Lower => "The guesses add up, and the fewest wins.",
        Scoring::Sum(_) => "The points add up, and the most wins.",
    }
}

pub(super) fn round_began(round: &PlayView, scoreboard: &MatchView) -> String {
    format!("{}: {}. {}", round_of(scoreboard), round.playing.title(), opens(round))
}

/// What a round's first screen says.
pub fn opens(round: &PlayView) -> String {
    let directions = short_directions(round.playing, round.turns);
    match round.playing.offers(SetupItem::Pace) {
        true => directions.into(),
        false => format!("{} opens. {directions}", round.name(round.view.turn())),
    }
}

pub fn standings(round: &PlayView, scoreboard: &MatchView) -> Vec<String> {
    let row = |seat: Seat| {
        let mut changes = Vec::new();
        if scoreboard.is_between_rounds {
            changes.push(format!("+{}", grouped(scoreboard.gains[seat.0])));
            changes.extend(match scoreboard.climb(seat) {
                0 => None,
                up @ 1.. => Some(format!("up {up}")),
                down => Some(format!("down {}", -down)),
            });
        }
        changes.extend((!scoreboard.seats.has(seat)).then(|| LEFT.into()));
        let changes =
            if changes.is_empty() { String::new() } else { format!(" ({})", joined(changes, ", ")) };
        format!(
            "{}. {}, {}{changes}",
            scoreboard.ranks[seat.0],
            round.name(seat),
            grouped(scoreboard.totals[seat.0])
        )
    };
    [format!("{STANDINGS}, {}:", round_of(scoreboard).to_lowercase())]
        .into_iter()
        .chain(best_first(scoreboard.ranks.clone()).into_iter().map(row))
        .collect()
}

pub fn round_winner(names: &[String]) -> String {
    match names {
        [name] => format!("{name} wins the round"),
        [_, _] => format!("{} share the round", listed(names, "and")),
        _ => "The round is shared".into(),
    }
}

pub fn next_round(round: &PlayView, scoreboard: &MatchView) -> String {
    let game =
        scoreboard.next_game.filter(|&next| next != round.playing).map(|next| format!(": {}", next.title()));
    format!("Press Enter for round {}{}.", scoreboard.round + 1, game.unwrap_or_default())
}

pub fn team(player: &Player) -> Option<String> {
    (!player.members.is_empty()).then(|| format!("{}: {}.", player.name, listed(&player.members, "and")))
}

/// A line for each.
pub fn teams(players: &[Player]) -> Option<String> {
    Some(joined(players.iter().filter_map(team), "\n")).filter(|teams| !teams.is_empty())
}

pub fn word(word: &Word) -> String {
    format!("{}, {}", word.phrase.text(), count(word.misses, "wrong letter"))
}

pub fn hardest(report: &[Word]) -> Option<String> {
    report.first().filter(|hardest| hardest.misses > 0).map(|hardest| format!("Hardest: {}.", word(hardest)))
}
