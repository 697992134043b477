//! The words of the games of the day.

use jiff::civil::Date;

use super::labels::TODAY;
use super::{GIVEN_UP, score};
use crate::app::{DayState, Ending};
use crate::games::{GameKind, Measure, Name};
use crate::records::streak::{Streaks, TryResult};
use crate::records::{Origin, counts_for, is_steered};
use crate::text::count;

pub const TIP: &str = "Type t for today's other games.";
pub const WHO_PLAYS: &str = "Who is playing? Your streak goes by your name.";
pub const HELP: &str = "There are three games each day, the same for everyone. Only the first try at each counts, and \
    finishing any one keeps your streak going. The left arrow goes back to a past day, to play it for practice.";

pub fn title(past_day: Option<Date>, today: Option<Date>) -> String {
    let day = past_day.or(today).map(|day| day.strftime("%-d %B").to_string()).unwrap_or_default();
    if past_day.is_some() { format!("Practice, {day}") } else { format!("{TODAY}, {day}") }
}

pub fn state(game: GameKind, state: DayState) -> String {
    match state {
        DayState::Waiting => "to play".into(),
        DayState::UnderWay => "under way".into(),
        DayState::Practice => "practice".into(),
        DayState::Tried(None) => "done".into(),
        DayState::Tried(Some(TryResult::GivenUp)) => GIVEN_UP.to_lowercase(),
        DayState::Tried(Some(TryResult::Lost)) => "not cracked".into(),
        DayState::Tried(Some(TryResult::Scored(total))) if game.info().measure == Measure::Total => {
            format!("total {total}")
        }
        DayState::Tried(Some(TryResult::Scored(figure))) => score(game, figure),
    }
}

/// `to_go` is how many of today's games the person has yet to try.
pub fn streak(person: Option<&Name>, days: u32, to_go: usize) -> String {
    match person {
        Some(name) if days > 0 && to_go == 0 => format!("All done, {name}! {} in a row.", count(days, "day")),
        Some(name) if days > 0 => format!("{name}: {} in a row.", count(days, "day")),
        Some(name) => format!("{name}: finish any one to start a streak."),
        None => "Finish any one to start a streak.".into(),
    }
}

/// Lines to paste to friends. A game of the day says which it is, and adds any help and the streak.
pub fn share(
    mut lines: Vec<String>,
    Ending { record, game, players, .. }: &Ending,
    streaks: &Streaks,
) -> Vec<String> {
    let id = record.setup.game.id();
    let heading = match record.origin {
        Origin::FirstTry(day) => format!("Guesscade {id} {day}"),
        Origin::Practice(day) => format!("Guesscade {id} {day} (practice)"),
        _ if record.setup.is_dealt_by_the_day() => format!("Guesscade {id}, code {}", record.code),
        _ => return lines,
    };
    lines.insert(0, heading);
    if record.is_given_up() {
        lines.push(GIVEN_UP.into());
        return lines;
    }
    let counts = counts_for(record, game);
    let mut total = Vec::from_iter(lines.pop());
    total.extend((record.hints() > 0).then(|| count(record.hints(), "hint")));
    total.extend(is_steered(record).then(|| "with the host's help".into()));
    let streak = streaks.of(&players[0].name).zip(counts.streak);
    total.extend(streak.map(|(streak, day)| format!("{}-day streak", streak.days_on(day))));
    lines.push(total.join(", "));
    lines
}
