//! `guesscade report`: the words of the whole history, hardest first.

use color_eyre::eyre::{Result, WrapErr};
use jiff::civil::Date;
use serde::Serialize;

use super::args::Format;
use super::groups;
use super::output::{self, number, text};
use crate::records::Record;
use crate::records::report::Report;
use crate::store::Store;
use crate::text::joined;

#[derive(Serialize)]
struct Row<'a> {
    phrase: &'a str,
    #[serde(skip)]
    written: &'a str,
    plays: usize,
    misses: usize,
    asked: usize,
    known: usize,
    due: Option<Date>,
}

pub fn print(store: &mut Store, group: Option<&str>, format: Format) -> Result<()> {
    const FAILURE: &str = "The history can't be read";
    let (group, mut report) = (group.map(|name| groups::find(store, name)).transpose()?, Report::default());
    let (history, today) = (store.history(), store.today());
    for game in history.games::<Record>().wrap_err(FAILURE)? {
        let (outcome, record, _) = game.wrap_err(FAILURE)?;
        let is_secret = record.code.is_secret_on(today);
        if !is_secret && group.as_ref().is_none_or(|group| group.played(&record.setup)) {
            report.count(&record, outcome.date);
        }
    }
    let words = report.hardest_first();
    if words.is_empty() && format == Format::Table {
        return output::say("No words have been played yet.");
    }
    let rows = words.iter().map(|it| Row {
        phrase: it.phrase.text(),
        written: it.phrase.written(),
        plays: it.plays,
        misses: it.misses,
        asked: it.askings.len(),
        known: it.memory().map_or(0, |memory| memory.known()),
        due: it.memory().map(|memory| memory.due()),
    });
    let rows: Vec<Row> = rows.collect();
    let cells = |row: &Row| {
        vec![
            text(row.written),
            number(row.plays),
            number(row.misses),
            number(row.asked),
            number(row.known),
            text(joined(row.due, "")),
        ]
    };
    output::report(format, &rows, &["phrase", "plays", "misses", "asked", "known", "due"], || {
        rows.iter().map(cells)
    })
}
