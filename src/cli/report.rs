//! `guesscade report`: the words of the whole history, hardest first, or the pupils of a class.

use color_eyre::eyre::{Result, WrapErr};
use jiff::civil::Date;
use serde::Serialize;

use super::args::Format;
use super::groups;
use super::output::{self, number, text};
use crate::records::Record;
use crate::records::lessons::{Learner, PupilRow};
use crate::records::report::Report;
use crate::store::Store;
use crate::text::joined;

const FAILURE: &str = "The history can't be read";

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
    #[serde(skip)]
    missed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
}

pub fn print(store: &mut Store, group: Option<&str>, format: Format) -> Result<()> {
    let (group, mut report) = (group.map(|name| groups::find(store, name)).transpose()?, Report::default());
    let memories = store.memories(|taught| group.as_ref().is_none_or(|class| taught.is_of(class)));
    for (_, memory) in memories.wrap_err(FAILURE)? {
        report.count_lessons(&memory);
    }
    let (history, today) = (store.history(), store.today());
    for game in history.games::<Record>().wrap_err(FAILURE)? {
        let (_, record, _) = game.wrap_err(FAILURE)?;
        if !record.code.is_secret_on(today) && group.as_ref().is_none_or(|group| record.setup.is_of(group)) {
            report.count(&record);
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
        known: it.known(),
        due: it.due,
        missed: it.missed(),
        clue: it.phrase.clue(),
    });
    let rows: Vec<Row> = rows.collect();
    let cells = |row: &Row| {
        let [plays, misses, asked, known, missed] =
            [row.plays, row.misses, row.asked, row.known, row.missed].map(number);
        let (word, due, clue) =
            (text(row.written), text(joined(row.due, "")), text(row.clue.unwrap_or_default()));
        match format {
            Format::Table => vec![word, plays, missed, misses, asked, known, due, clue],
            Format::Csv | Format::Json => vec![word, plays, misses, asked, known, due, clue],
        }
    };
    // A reader would take "misses" for the times that the word was missed.
    let headings: &[&str] = match format {
        Format::Table => &["phrase", "plays", "missed", "wrong letters", "asked", "known", "due", "clue"],
        Format::Csv | Format::Json => &["phrase", "plays", "misses", "asked", "known", "due", "clue"],
    };
    output::report(format, &rows, headings, || rows.iter().map(cells))
}

/// Over all terms, in the order of the roster.
pub fn print_pupils(store: &mut Store, class: &str, format: Format) -> Result<()> {
    let class = groups::find(store, class)?;
    let memory = store.memory_of(Learner::Class(class.id)).wrap_err(FAILURE)?;
    let rows: Vec<PupilRow> = class.pupils.iter().map(|pupil| PupilRow::of(pupil, &memory.lessons)).collect();
    let cells =
        |row: &PupilRow| vec![text(&row.name), number(row.lessons), number(row.turns), number(row.right)];
    output::report(format, &rows, &["name", "lessons", "turns", "right"], || rows.iter().map(cells))
}
