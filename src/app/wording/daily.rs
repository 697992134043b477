//! The words of the daily: the lines to share, and the calendar.

use jiff::civil::Date;

use crate::games::numbers::Response;
use crate::games::series::daily::DailyView;
use crate::games::{Game, Seat, View};
use crate::records::streak::Streak;
use crate::records::{Origin, Record, counts_for};
use crate::strategy::numbers::coach::{
    GuessNote, {self},
};
use crate::text::{count, joined};

pub const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
pub const CALENDAR_LEGEND: &str = "✔ done · others can be practised";
const MOST_MARKS: usize = 26;
/// A guess that gives away less than this counts as a good one.
const SMALL_COST: f64 = 0.1;

/// `#` is a good guess or a right letter, `-` a weak guess, `x` a wrong letter and `*` the find. The ups
/// and downs of a search would give the secret away.
fn shape(part: View) -> String {
    let View::Numbers(view) = part else {
        let calls = part.board().into_iter().flat_map(|board| &board.calls);
        return shortened(calls.map(|call| if call.tiles > 0 { '#' } else { 'x' }).collect());
    };
    let mark = |note| match note {
        GuessNote::Search { guess, .. } | GuessNote::Liar { guess, .. }
            if guess.response == Response::Correct =>
        {
            '*'
        }
        GuessNote::Search { worth, .. } if worth.cost < SMALL_COST => '#',
        GuessNote::Liar { guess, best, .. } if best.contains(&guess.number) => '#',
        GuessNote::Search { .. } | GuessNote::Liar { .. } => '-',
    };
    shortened(coach::notes(view, Seat(0)).map(mark).collect())
}

fn shortened(mut marks: String) -> String {
    if marks.len() > MOST_MARKS {
        marks.replace_range(MOST_MARKS - 3..marks.len() - 1, "..");
    }
    marks
}

pub fn share(record: &Record, game: &Game, daily: &DailyView, streak: Option<&Streak>) -> Vec<String> {
    let tallies = daily.scores.clone();
    let mut lines = vec![match record.origin {
        Origin::FirstTry(day) => format!("Guesscade daily {day}"),
        Origin::Practice(day) => format!("Guesscade daily {day} (practice)"),
        _ => format!("Guesscade daily, code {}", record.code),
    }];
    lines.extend(game.rounds().iter().zip(&tallies).map(|(part, &tally)| {
        let view = part.view();
        let (label, unit) =
            if view.board().is_some() { ("Phrase", "miss") } else { (part.kind.title(), "guess") };
        format!("{label:<7}{:<10} {}", count(tally, unit), shape(view)).trim_end().to_owned()
    }));
    let mut total = vec![format!("Total {}", tallies.iter().sum::<u32>())];
    total.extend((record.hints() > 0).then(|| count(record.hints(), "hint")));
    total.extend(counts_for(record, game).is_steered.then(|| "with the host's help".into()));
    if let (Some(streak), Origin::FirstTry(day)) = (streak, record.origin) {
        total.push(format!("{}-day streak", streak.days_on(day)));
    }
    lines.push(total.join(", "));
    lines
}

pub fn month(day: Date) -> String {
    day.strftime("%B %Y").to_string()
}

pub fn day(day: Option<Date>) -> String {
    day.map_or("today".into(), |day| format!("{}, practice", day.strftime("%-d %b")))
}

pub fn not_a_past_day(today: Date) -> String {
    format!("Give a day up to today, written as {today}.")
}

/// The calendar in words.
pub fn last_days(today: Date, streak: Option<&Streak>) -> Vec<String> {
    const DAYS: usize = 14;
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok()).take(DAYS);
    let (done, mut missed): (Vec<Date>, Vec<Date>) =
        days.partition(|&day| streak.is_some_and(|streak| streak.has_played(day)));
    missed.retain(|&day| day != today);
    let listed = |label: &str, days: Vec<Date>| {
        format!(
            "{label} in the last {DAYS} days: {}.",
            if days.is_empty() { "none".into() } else { joined(days, ", ") }
        )
    };
    vec![
        listed("Done", done),
        listed("Missed", missed),
        "/day and a date plays that day for practice.".into(),
    ]
}
