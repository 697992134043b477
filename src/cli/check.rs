//! `guesscade phrases check`.

use std::io::{self, IsTerminal, Write};

use color_eyre::eyre::Result;
use serde::{Serialize, Serializer};

use super::args::Format;
use super::note;
use super::output::{self, number, text};
use crate::phrases::Phrase;
use crate::reading::{self, Found, Line};
use crate::store::user_file::UserFile;
use crate::strategy::letters::expert_misses;
use crate::text::count;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Phrases,
    Rated,
    Lines,
}

#[derive(Serialize)]
struct Report<Phrases, Lines> {
    phrases: Phrases,
    skipped: Vec<Skipped>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Lines>,
}

#[derive(Serialize)]
struct PhraseRow<'a> {
    text: &'a str,
    #[serde(skip)]
    written: &'a str,
    category: Option<&'a str>,
    clue: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    misses: Option<usize>,
}

#[derive(Serialize)]
struct Skipped {
    line: usize,
    reason: String,
}

#[derive(Serialize)]
struct LineRow {
    line: usize,
    fate: String,
    text: String,
    remark: String,
}

/// A list that is written as it is made.
struct Streamed<Make>(Make);

impl<Make: Fn() -> Rows, Rows: Iterator<Item: Serialize>> Serialize for Streamed<Make> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub fn print(file: &UserFile, listing: Listing, format: Format) -> Result<()> {
    let found = file.read(reading::phrases::read)?;
    let misses = if listing == Listing::Rated { rate_all(&found.items) } else { Vec::new() };
    let phrases = || {
        found.items.iter().enumerate().map(|(at, phrase)| PhraseRow {
            text: phrase.text(),
            written: phrase.written(),
            category: phrase.category(),
            clue: phrase.clue(),
            tiles: if phrase.tiles() == phrase.text() { None } else { Some(phrase.tiles()) },
            misses: misses.get(at).copied(),
        })
    };
    let line_row = |line: Line| LineRow {
        line: line.number,
        fate: line.fate.to_string(),
        remark: line.remark(),
        text: line.text(),
    };
    let lines = || file.suggestion.table.lines(&found.account.fates).map(line_row);
    let skipped =
        found.account.skipped.iter().map(|row| Skipped { line: row.line, reason: row.reason.to_string() });
    let report = Report {
        phrases: Streamed(phrases),
        skipped: skipped.collect(),
        lines: (listing == Listing::Lines).then_some(Streamed(lines)),
    };

    // The table has room for an entry both in capitals and as it was written.
    let has_both = format == Format::Table && found.items.iter().any(|it| it.written() != it.text());
    let phrase_cells = |row: PhraseRow| {
        let mut cells: Vec<_> = has_both.then(|| text(row.text)).into_iter().collect();
        cells.extend([text(row.written), text(row.category.unwrap_or_default())]);
        cells.into_iter().chain(row.misses.map(number)).chain([text(row.clue.unwrap_or_default())]).collect()
    };
    let line_cells = |row: LineRow| vec![number(row.line), text(row.fate), text(row.text), text(row.remark)];
    let print_phrases = |others: &[&str]| {
        let headings = [&["phrase", "written"][..1 + usize::from(has_both)], others].concat();
        output::report(format, &report, &headings, || phrases().map(phrase_cells))
    };
    match listing {
        Listing::Phrases => print_phrases(&["category", "clue"]),
        Listing::Rated => print_phrases(&["category", "misses", "clue"]),
        Listing::Lines => {
            output::report(format, &report, &["line", "fate", "text", "remark"], || lines().map(line_cells))
        }
    }?;
    for told in &found.account.notes {
        note(told);
    }
    if format != Format::Json && listing != Listing::Lines {
        for line in &found.account.skipped {
            note(line);
        }
    }
    if format == Format::Table { output::say(&summary(&found, listing, &misses)) } else { Ok(()) }
}

fn summary(found: &Found<Phrase>, listing: Listing, misses: &[usize]) -> String {
    let (phrases, rows) = (count(found.items.len(), "phrase"), count(found.account.skipped.len(), "row"));
    let others = found.account.others_left_out().map(|others| format!(" Also left out: {others}."));
    let mean = misses.iter().sum::<usize>() as f64 / found.items.len() as f64;
    let more = match listing {
        Listing::Rated => format!(" The expert calls {mean:.2} wrong letters on average."),
        Listing::Phrases if others.is_some() || !found.account.skipped.is_empty() => {
            " --lines shows each line.".into()
        }
        Listing::Phrases | Listing::Lines => String::new(),
    };
    format!("{phrases}, {rows} skipped.{}{more}", others.unwrap_or_default())
}

fn rate_all(phrases: &[Phrase]) -> Vec<usize> {
    const BAR: usize = 25;
    let is_watched = io::stderr().is_terminal();
    let show = |line: String| {
        if is_watched {
            let _ = write!(io::stderr(), "\r{line:<40}\r");
        }
    };
    let mut shown = None;
    let rate = |(done, phrase): (usize, &Phrase)| {
        let percent = done * 100 / phrases.len();
        if shown.replace(percent) != Some(percent) {
            show(format!("Rating [{:<BAR$}] {percent}%", "#".repeat(percent * BAR / 100)));
        }
        expert_misses(phrase)
    };
    let misses = phrases.iter().enumerate().map(rate).collect();
    show(String::new());
    misses
}
