//! Scores and games in words, for the results, the lists and the leaderboards.

use jiff::civil::Date;

use crate::games::teaching::{Direction, Grasp};
use crate::games::{GameCode, GameKind, Measure, Name, Player};
use crate::phrases::packs::Sides;
use crate::records::lessons::{self, Memory};
use crate::records::streak::Streak;
use crate::records::{Effort, SavedGame, Setup, Source};
use crate::text::{count, grouped, joined, listed};

pub const LOSS: &str = "X";
pub const TIE: &str = "A tie";
pub const GIVEN_UP: &str = "Given up";

/// The calendar in words.
pub fn last_days(today: Date, streak: Option<&Streak>) -> Vec<String> {
    const DAYS: usize = 14;
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok()).take(DAYS);
    let (done, mut missed): (Vec<Date>, Vec<Date>) =
        days.partition(|&day| streak.is_some_and(|streak| streak.has_played(day)));
    missed.retain(|&day| day != today);
    let listed = |label: &str, days: Vec<Date>| {
        let days = if days.is_empty() { "none".into() } else { joined(days, ", ") };
        format!("{label} in the last {DAYS} days: {days}.")
    };
    vec![listed("Done", done), listed("Missed", missed)]
}

pub fn grasp(grasp: Grasp) -> &'static str {
    match grasp {
        Grasp::Known => "known",
        Grasp::Helped => "known with help",
        Grasp::Stolen => "stolen",
        Grasp::Missed => "missed",
    }
}

/// From what shows to what is asked for, as in `English → French`.
pub fn direction(Sides { word, clue }: &Sides, direction: Direction) -> String {
    match direction {
        Direction::Usual => format!("{clue} → {word}"),
        Direction::Reversed => format!("{word} → {clue}"),
    }
}

pub fn nothing_due(memory: &Memory) -> String {
    match memory.next_due() {
        Some(day) => format!("No word is due for review until {day}."),
        None if memory.deleted.is_empty() => {
            "No word is due for review, since none has been taught yet.".into()
        }
        None => "No word is due for review, since those that were taught have been deleted.".into(),
    }
}

/// A score with its unit.
pub fn score(game: GameKind, score: u32) -> String {
    match game.info().measure {
        Measure::Guesses => count(score, "guess"),
        Measure::Points => count(score, "point"),
        Measure::Stages => count(score, "stage"),
        Measure::Total => format!("a total of {}", grouped(score)),
    }
}

/// A bare figure, for where the unit stands nearby.
pub fn effort(effort: Effort) -> String {
    effort.count().map_or(LOSS.into(), grouped)
}

pub fn score_heading(game: GameKind) -> &'static str {
    match game.info().measure {
        Measure::Guesses => "Guesses",
        Measure::Points => "Points",
        Measure::Total => "Total",
        Measure::Stages => "Stages",
    }
}

pub fn leaderboard_title(game: GameKind, variant: Option<&str>) -> String {
    variant.map_or(game.title().into(), |variant| format!("{} ({variant})", game.title()))
}

pub fn some_of<'a>(names: impl ExactSizeIterator<Item = &'a Name>) -> String {
    if names.len() > 3 { count(names.len(), "player") } else { listed(names, "and") }
}

pub fn players(players: &[Player]) -> String {
    some_of(players.iter().map(|player| &player.name))
}

/// The group that played and its list, if the game had either.
pub fn group_and_list(setup: &Setup) -> String {
    let list = if !setup.needs_phrases() || matches!(setup.phrases, Source::Host(_)) {
        None
    } else {
        lessons::topic(setup)
    };
    joined(setup.group.iter().map(Name::to_string).chain(list), ", ")
}

pub fn game_with_group_and_list(setup: &Setup) -> String {
    leaderboard_title(setup.game, Some(group_and_list(setup).as_str()).filter(|both| !both.is_empty()))
}

pub fn saved_game(save: &SavedGame) -> String {
    let game = game_with_group_and_list(&save.setup);
    format!("{game}: {}, {} in.", players(&save.players), count(save.plays, "move"))
}

pub fn lives(lives: u32) -> String {
    format!("{lives} {}", if lives == 1 { "life" } else { "lives" })
}

pub fn team(player: &Player) -> Option<String> {
    (!player.members.is_empty()).then(|| format!("{}: {}.", player.name, listed(&player.members, "and")))
}

/// A line for each.
pub fn teams(players: &[Player]) -> Option<String> {
    Some(joined(players.iter().filter_map(team), "\n")).filter(|teams| !teams.is_empty())
}

pub fn game_code(code: &GameCode) -> String {
    format!("Game code: {code}")
}

pub fn takes_the_lead(name: &str) -> String {
    format!("{name} takes the lead!")
}
