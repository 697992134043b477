//! The words of the calendar: the days on which a game of the day was played.

use jiff::civil::Date;

use crate::records::streak::Streak;
use crate::text::joined;

pub const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

pub const DAY_TIP: &str = "/day and a date plays that day for practice.";

pub fn month(day: Date) -> String {
    day.strftime("%B %Y").to_string()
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
        let days = if days.is_empty() { "none".into() } else { joined(days, ", ") };
        format!("{label} in the last {DAYS} days: {days}.")
    };
    vec![listed("Done", done), listed("Missed", missed)]
}
