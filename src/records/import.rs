//! Reads Hi-Lo scores from a classic high-score file or a CSV table.

use std::collections::HashMap;
use std::fmt;

use jiff::civil::Date;

use super::Score;
use crate::games::{BadName, GameKind, Interval, Name, parse_number};
use crate::phrases::file::rows::{Row, Rows};
use crate::text::unguarded;

pub const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub name: Name,
    pub score: u32,
    pub date: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoScore,
    NoName,
    LongName,
    BadDate,
    OtherBoard,
}

/// Each line that has something on it, by number.
pub fn parse(text: &str) -> Vec<(usize, Result<Found, Fault>)> {
    b",;\t".iter().find_map(|&delimiter| table(text, delimiter)).unwrap_or_else(|| {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        lines.map(|(number, line)| (number, classic(line))).collect()
    })
}

/// `Name With Spaces 4`, or the same with a delimiter before the number.
fn classic(line: &str) -> Result<Found, Fault> {
    let line = line.trim();
    let spaced = line
        .rsplit_once(char::is_whitespace)
        .map(|(name, score)| found(name.trim_end_matches([',', ';']), score, ""));
    match (spaced, line.rsplit_once([',', ';'])) {
        (None | Some(Err(Fault::NoScore)), Some((name, score)))
            if !name.ends_with(|c: char| c.is_ascii_digit()) =>
        {
            found(name, score, "")
        }
        (spaced, _) => spaced.unwrap_or(Err(Fault::NoScore)),
    }
}

fn table(text: &str, delimiter: u8) -> Option<Vec<(usize, Result<Found, Fault>)>> {
    const MOST_TITLE_ROWS: usize = 10;
    let column = |row: &Row, heading: &str| {
        row.cells.iter().position(|cell| cell.trim().eq_ignore_ascii_case(heading))
    };
    let mut rows = Rows::new(text, delimiter);
    let header = rows
        .by_ref()
        .take(MOST_TITLE_ROWS)
        .find(|row| column(row, "name").and(column(row, "score")).is_some())?;
    let columns = ["board", "name", "score", "date"].map(|heading| column(&header, heading));
    let read = |row: &Row| {
        let [board, name, score, date] = columns.map(|column| column.map_or("", |column| row.cell(column)));
        if !board.is_empty() && !board.eq_ignore_ascii_case(GameKind::Hilo.id()) {
            return Err(Fault::OtherBoard);
        }
        found(&unguarded(name), score, date)
    };
    Some(rows.map(|row| (row.line, read(&row))).collect())
}

fn found(name: &str, score: &str, date: &str) -> Result<Found, Fault> {
    let score = score.strip_suffix(".0").or(score.strip_suffix(".00")).unwrap_or(score);
    let score = parse_number(score, Interval::WIDEST).ok().and_then(|score| u32::try_from(score).ok());
    let score = score.filter(|&score| score > 0).ok_or(Fault::NoScore)?;
    let name =
        Name::new(name).map_err(|why| if why == BadName::Blank { Fault::NoName } else { Fault::LongName })?;
    // Only year-first dates are read: 01/02/2027 could be either of two days.
    let day = date.split([' ', 'T']).next().unwrap_or(date).replace('/', "-");
    let date = if date.is_empty() { None } else { Some(day.parse().map_err(|_| Fault::BadDate)?) };
    Ok(Found { name, score, date })
}

/// Those of `found` that are not yet among the Hi-Lo scores. A name may have the same score
/// several times, so each known score accounts for only one line. A line without a date can only be
/// a score that was imported before.
pub fn only_new(found: Vec<Found>, played: &[Score], imported: &[Score]) -> Vec<Found> {
    let mut known: HashMap<(String, u32, Option<Date>), usize> = HashMap::new();
    let dated = played.iter().chain(imported).map(|score| (score, Some(score.date)));
    for (score, date) in dated.chain(imported.iter().map(|score| (score, None))) {
        *known.entry((score.name.key(), score.score, date)).or_default() += 1;
    }
    let mut is_new = |line: &Found| match known.get_mut(&(line.name.key(), line.score, line.date)) {
        Some(left) if *left > 0 => {
            *left -= 1;
            false
        }
        _ => true,
    };
    found.into_iter().filter(|line| is_new(line)).collect()
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoScore => "has no name followed by a number of guesses (1 or more)",
            Self::NoName => "has no name",
            Self::LongName => "has a name over 24 characters long",
            Self::BadDate => "has a date that is not written as YYYY-MM-DD",
            Self::OtherBoard => "is not a score of the hilo board",
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::records::GameId;
    use crate::testing::{DAY, name, seeded};
    use crate::text::guarded;

    fn read(text: &str) -> Vec<String> {
        let shown = |(line, found): (usize, Result<Found, Fault>)| match found {
            Ok(found) => format!("{}={}", found.name, found.score),
            Err(fault) => format!("{line}:{fault:?}"),
        };
        parse(text).into_iter().map(shown).collect()
    }

    #[test]
    fn the_last_number_of_a_classic_line_is_the_score() {
        assert_eq!(
            read("Best ever\n\nRoom 101 6\nKim\t12\nLee,3\nMo, 4\nZero 0\n7\nPi 3,5"),
            ["1:NoScore", "Room 101=6", "Kim=12", "Lee=3", "Mo=4", "7:NoScore", "8:NoScore", "9:NoScore"]
        );
    }

    #[test]
    fn a_table_is_read_by_its_header() {
        let table =
            "Export\nScore;Board;Name;Date\n4;hilo;'=Ann;2027-01-02\n5;race;Bo;\n6;;Cy;1/2/27\n7;hilo;;";
        assert_eq!(read(table), ["=Ann=4", "4:OtherBoard", "5:BadDate", "6:NoName"]);
    }

    #[test]
    fn each_known_score_accounts_for_one_line() {
        let line = |date| Found { name: name("Ann"), score: 4, date };
        let known = [Score {
            name: name("Ann"),
            score: 4,
            date: DAY,
            id: GameId::random(&mut crate::dice::Dice::new(1)),
        }];
        assert_eq!(only_new(vec![line(None), line(None)], &[], &known).len(), 1);
        assert_eq!(only_new(vec![line(None)], &known, &[]).len(), 1);
        assert_eq!(only_new(vec![line(Some(DAY))], &known, &[]).len(), 0);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_guarded_cell_is_no_formula_and_comes_back(cell in "['=+@a-]{0,5}") {
            let guarded = guarded(&cell);
            prop_assert!(!guarded.starts_with(['=', '+', '-', '@']));
            prop_assert_eq!(unguarded(&guarded), cell);
        }

        #[test]
        fn any_text_gives_safe_scores_or_faults(text in prop_oneof![".*", "(name|score|date|[a,;\"\n 09\u{1b}-]){0,40}"]) {
            for found in parse(&text).into_iter().filter_map(|(_, found)| found.ok()) {
                prop_assert!(found.score > 0 && !found.name.as_str().contains(crate::text::is_unsafe));
            }
        }
    }
}
