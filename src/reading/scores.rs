//! The third step for a list of scores.

use jiff::civil::Date;

use super::dates::{self, DateOrder};
use super::markers::{unmarked, without_unit};
use super::roles::folded;
use super::sheet::SheetRow;
use super::{Found, ParsedFile, Rejected, Role, SkipReason, Subject};
use crate::games::{BadName, GameKind, Interval, Name, parse_number};
use crate::text::unguarded;

const TOTALS: &str = "total,totals,grand total,subtotal,sum,average,mean,gesamt,summe,durchschnitt,somme,moyenne,\
    suma,promedio,soma,media";

#[derive(Clone, Debug, PartialEq)]
pub struct ListedScore {
    pub name: Name,
    pub score: u32,
    pub date: Option<Date>,
}

pub fn read(table: &ParsedFile, order: Option<DateOrder>) -> Result<Found<ListedScore>, Rejected> {
    let mut found = table.begin()?;
    let date_in = |row: &SheetRow| {
        let typed = table.layout.text(row, Role::Date);
        (dates::parse(&typed).or_else(|| dates::parse_count(&typed)), typed)
    };
    let order = order.or_else(|| dates::order_among(table.entries().filter_map(|row| date_in(&row).0)));
    table.titles().try_for_each(|line| found.add(line, Err(SkipReason::Title)))?;
    for row in table.entries() {
        let (score, (written, typed)) = (name_and_score(table, &row), date_in(&row));
        let date = written.and_then(|written| written.read_as(order));
        let score = match score {
            Ok(_) if written.is_none() && !typed.is_empty() => Err(SkipReason::BadDate),
            Ok(_) if written.is_some() && date.is_none() => {
                return Err(Rejected::UnclearDate { line: row.line, date: typed });
            }
            score => score.map(|(name, score)| ListedScore { name, score, date }),
        };
        found.add(row.line, score)?;
    }
    found.or_nothing(Subject::Scores)
}

fn name_and_score(table: &ParsedFile, row: &SheetRow) -> Result<(Name, u32), SkipReason> {
    let [name, surname, score, leaderboard] =
        [Role::Name, Role::Surname, Role::Score, Role::Leaderboard].map(|role| table.layout.text(row, role));
    let is_total = |cell: &str| TOTALS.split(',').any(|total| total == folded(cell));
    if is_total(&name) || (name.is_empty() && row.filled().any(is_total)) || is_total(&leaderboard) {
        return Err(SkipReason::Total);
    }
    if !leaderboard.is_empty() && !leaderboard.eq_ignore_ascii_case(GameKind::FEATURED.id()) {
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
