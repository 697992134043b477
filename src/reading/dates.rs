//! Dates as people write them.

use derive_more::Display;
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[display(rename_all = "kebab-case")]
#[serde(rename_all = "snake_case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// A date that can be read in only one way.
    Plain(Date),
    /// A date such as 25/03/2026, which tells how the file's other dates are written.
    Telling(Date, DateOrder),
    /// A date such as 01/04/2027, which can be read both ways.
    Either { day_first: Date, month_first: Date },
}

impl Written {
    pub fn read_as(self, order: Option<DateOrder>) -> Option<Date> {
        match (self, order) {
            (Self::Plain(date) | Self::Telling(date, _), _) => Some(date),
            (Self::Either { day_first, .. }, Some(DateOrder::DayFirst)) => Some(day_first),
            (Self::Either { month_first, .. }, Some(DateOrder::MonthFirst)) => Some(month_first),
            (Self::Either { .. }, None) => None,
        }
    }
}

/// The order that the telling dates agree on.
pub fn order_among(dates: impl Iterator<Item = Written>) -> Option<DateOrder> {
    let mut orders =
        dates.filter_map(|date| if let Written::Telling(_, order) = date { Some(order) } else { None });
    orders.next().filter(|&first| orders.all(|order| order == first))
}

/// How the months begin in English, Spanish, French, German and Portuguese.
const MONTHS: [&str; 12] = [
    "jan ene",
    "feb fev",
    "mar",
    "apr abr avr",
    "may mai",
    "jun juin",
    "jul juil",
    "aug ago aou",
    "sep set",
    "oct okt out",
    "nov",
    "dec dic dez",
];

/// A time of day, a weekday and endings such as "th" are passed over.
pub fn parse(typed: &str) -> Option<Written> {
    let without_time = match typed.split_once(':') {
        Some((start, _)) => start.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('T'),
        None => typed,
    };
    let words = Some(without_time).filter(|text| text.len() <= 40).map(text::plain_words)?;
    let digits = |word: &str| word.trim_end_matches(char::is_alphabetic).to_owned();
    let numbers: Vec<String> = words.split(' ').map(digits).filter(|word| !word.is_empty()).collect();
    let month_of =
        |word: &str| MONTHS.iter().position(|starts| starts.split(' ').any(|start| word.starts_with(start)));
    // "Mardi" and "martes" come before the month.
    let month = words.rsplit(' ').find_map(month_of).map(|at| (at + 1).to_string());
    match (&numbers[..], month) {
        ([year, day], Some(month)) if year.len() == 4 => date(year, &month, day).map(Written::Plain),
        ([day, year], Some(month)) => date(year, &month, day).map(Written::Plain),
        ([year, month, day], None) if year.len() == 4 => date(year, month, day).map(Written::Plain),
        ([first, second, year], None) => match (date(year, second, first), date(year, first, second)) {
            (Some(date), _) if first.parse::<u8>() == second.parse() => Some(Written::Plain(date)),
            (Some(day_first), Some(month_first)) => Some(Written::Either { day_first, month_first }),
            (Some(date), None) => Some(Written::Telling(date, DateOrder::DayFirst)),
            (None, date) => date.map(|date| Written::Telling(date, DateOrder::MonthFirst)),
        },
        _ => None,
    }
}

/// For a column that is known to hold dates.
pub fn parse_any(typed: &str) -> Option<Written> {
    parse(typed).or_else(|| parse_count(typed))
}

/// 20260325, a spreadsheet's day number, or a Unix time.
fn parse_count(typed: &str) -> Option<Written> {
    let whole = typed.split(['.', ',']).next()?;
    if !whole.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let number: i64 = whole.parse().ok()?;
    let of_time = |time: Result<Timestamp, _>| Some(Offset::UTC.to_datetime(time.ok()?).date());
    let date = match whole.len() {
        5 => jiff::civil::date(1899, 12, 30).checked_add(SignedDuration::from_hours(24 * number)).ok(),
        8 => date(&whole[..4], &whole[4..6], &whole[6..]),
        10 => of_time(Timestamp::from_second(number)),
        13 => of_time(Timestamp::from_millisecond(number)),
        _ => None,
    };
    date.map(Written::Plain)
}

fn date(year: &str, month: &str, day: &str) -> Option<Date> {
    let year = match (year.len(), year.parse::<i16>().ok()?) {
        (2, year @ ..70) => 2000 + year,
        (2, year) => 1900 + year,
        (4, year) => year,
        _ => return None,
    };
    Date::new(year, month.parse().ok()?, day.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_day() {
        let spellings = "2026-03-25|2026/3/25|2026-03-25T09:30:00Z|25.03.2026|3/25/26 9:30 PM|25 March 2026|\
            Wed, Mar 25th, 2026|25-Mar-26|25 de marzo de 2026|25. März 2026|20260325|46106|1774432800";
        for typed in spellings.split('|') {
            let written = parse_any(typed);
            assert_eq!(
                written.and_then(|date| date.read_as(None)),
                Some(jiff::civil::date(2026, 3, 25)),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_date_that_could_be_either_is_settled_by_the_others() {
        let order = |dates: &[&str]| order_among(dates.iter().filter_map(|date| parse(date)));
        assert_eq!(order(&["1/4/26", "3/25/26"]), Some(DateOrder::MonthFirst));
        assert_eq!([order(&["1/4/26", "2/2/26"]), order(&["25/3/26", "3/25/26"])], [None; 2]);
    }
}
