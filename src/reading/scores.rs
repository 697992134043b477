//! A table as a list of scores.

use jiff::civil::Date;

use super::dates;
use super::document::Row;
use super::markers::{unmarked, without_unit};
use super::roles::is_total;
use super::{Fate, Found, Rejected, Role, SkipReason, Table};
use crate::games::{BadName, GameKind, Interval, Name, parse_number};
use crate::text::unguarded;

#[derive(Clone, Debug, PartialEq)]
pub struct ListedScore {
    pub name: Name,
    pub score: u32,
    pub date: Option<Date>,
}

pub fn read(table: &Table) -> Result<Found<ListedScore>, Rejected> {
    let mut scores = Vec::new();
    let account = table.gather(|row, _| {
        let typed = row.text_of(table.roles(), Role::Date);
        let date = dates::parse_any(&typed).and_then(|written| written.read_as(table.recipe().dates));
        Ok(match name_and_score(table, row) {
            Err(reason) => Fate::Skipped(reason),
            Ok(_) if date.is_none() && !typed.is_empty() => Fate::Skipped(SkipReason::BadDate),
            Ok((name, score)) => {
                scores.push(ListedScore { name, score, date });
                Fate::Used
            }
        })
    })?;
    table.found(scores, account)
}

fn name_and_score(table: &Table, row: &Row) -> Result<(Name, u32), SkipReason> {
    let [name, surname, score, leaderboard] = [Role::Name, Role::Surname, Role::Score, Role::Leaderboard]
        .map(|role| row.text_of(table.roles(), role));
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
    let name = if table.header().is_empty() { unmarked(&name) } else { &name };
    match Name::new(&format!("{} {surname}", unguarded(name))) {
        Ok(name) => Ok((name, score)),
        Err(BadName::Blank) => Err(SkipReason::NoName),
        Err(_) => Err(SkipReason::LongName),
    }
}
