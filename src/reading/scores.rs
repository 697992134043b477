//! The third step for a list of scores.

use jiff::civil::Date;

use super::dates::{self, DateOrder};
use super::layout::text_of;
use super::markers::{unmarked, without_unit};
use super::roles::is_total;
use super::sheet::SheetRow;
use super::{Fate, Found, ParsedFile, Rejected, Role, SkipReason};
use crate::games::{BadName, GameKind, Interval, Name, parse_number};
use crate::text::unguarded;

#[derive(Clone, Debug, PartialEq)]
pub struct ListedScore {
    pub name: Name,
    pub score: u32,
    pub date: Option<Date>,
}

pub fn read(file: &ParsedFile, order: Option<DateOrder>) -> Result<Found<ListedScore>, Rejected> {
    let date_in = |row: &SheetRow| {
        let typed = text_of(row, file.roles(), Role::Date);
        (dates::parse(&typed).or_else(|| dates::parse_count(&typed)), typed)
    };
    let order = order.or_else(|| dates::order_among(file.entries().filter_map(|row| date_in(&row).0)));
    let found = file.gather(|row, _, scores| {
        let (written, typed) = date_in(row);
        let date = written.and_then(|written| written.read_as(order));
        match name_and_score(file, row) {
            Err(reason) => Ok(Fate::Skipped(reason)),
            Ok(_) if written.is_none() && !typed.is_empty() => Ok(Fate::Skipped(SkipReason::BadDate)),
            Ok(_) if written.is_some() && date.is_none() => {
                Err(Rejected::UnclearDate { line: row.line, date: typed })
            }
            Ok((name, score)) => {
                scores.push(ListedScore { name, score, date });
                Ok(Fate::Used)
            }
        }
    })?;
    file.or_nothing(found)
}

fn name_and_score(file: &ParsedFile, row: &SheetRow) -> Result<(Name, u32), SkipReason> {
    let [name, surname, score, leaderboard] = [Role::Name, Role::Surname, Role::Score, Role::Leaderboard]
        .map(|role| text_of(row, file.roles(), role));
    if is_total(&name) || (name.is_empty() && row.filled().any(is_total)) || is_total(&leaderboard) {
        return Err(SkipReason::Total);
    }
    if !leaderboard.is_empty() && !leaderboard.eq_ignore_ascii_case(GameKind::Hilo.id()) {
        return Err(SkipReason::OtherBoard);
    }
    let number = without_unit(&score);
    let whole =
        [".0", ".00", ",0", ",00"].iter().find_map(|zeros| number.strip_suffix(zeros)).unwrap_or(number);
    let score = parse_number(whole, Interval::WIDEST).ok().and_then(|score| u32::try_from(score).ok());
    let score = score.filter(|&score| score > 0).ok_or(SkipReason::NoScore)?;
    // Under a header, a rank has a column of its own.
    let name = if file.header().is_empty() { unmarked(&name) } else { &name };
    match Name::new(&format!("{} {surname}", unguarded(name))) {
        Ok(name) => Ok((name, score)),
        Err(BadName::Blank) => Err(SkipReason::NoName),
        Err(_) => Err(SkipReason::LongName),
    }
}
