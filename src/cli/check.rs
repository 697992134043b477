//! `guesscade phrases check`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use color_eyre::eyre::Result;
use serde::{Serialize, Serializer};

use super::args::Format;
use super::note;
use super::output::{self, number, text};
use crate::phrases::Phrase;
use crate::reading::{self, Found, Line, Options, Subject};
use crate::store::user_file;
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

pub fn print(path: &Path, options: &Options, listing: Listing, format: Format) -> Result<()> {
    let file = user_file::parse(path, Subject::Phrases, options)?;
    let found = user_file::finish(path, reading::phrases::read(&file, options.language))?;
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
        text: line.text,
    };
    let lines = || file.lines(&found.fates).map(line_row);
    let skipped = found.skipped.iter().map(|row| Skipped { line: row.line, reason: row.reason.to_string() });
    let report = Report {
        phrases: Streamed(phrases),
        skipped: skipped.collect(),
        lines: (listing == Listing::Lines).then_some(Streamed(lines)),
    };

    let phrase_cells = |row: PhraseRow| {
        let cells = [text(row.written), text(row.category.unwrap_or_default())];
        cells.into_iter().chain(row.misses.map(number)).chain([text(row.clue.unwrap_or_default())]).collect()
    };
    let line_cells = |row: LineRow| vec![number(row.line), text(row.fate), text(row.text), text(row.remark)];
    let print_phrases = |headings| output::report(format, &report, headings, || phrases().map(phrase_cells));
    match listing {
        Listing::Phrases => print_phrases(&["phrase", "category", "clue"]),
        Listing::Rated => print_phrases(&["phrase", "category", "misses", "clue"]),
        Listing::Lines => {
            output::report(format, &report, &["line", "fate", "text", "remark"], || lines().map(line_cells))
        }
    }?;
    for told in &found.notes {
        note(told);
    }
    if format != Format::Json && listing != Listing::Lines {
        for line in &found.skipped {
            note(line);
        }
    }
    if format == Format::Table { output::say(&summary(&found, listing, &misses)) } else { Ok(()) }
}

fn summary(found: &Found<Phrase>, listing: Listing, misses: &[usize]) -> String {
    let (phrases, rows) = (count(found.items.len(), "phrase"), count(found.skipped.len(), "row"));
    let others = found.others_left_out().map(|others| format!(" Also left out: {others}."));
    let mean = misses.iter().sum::<usize>() as f64 / found.items.len() as f64;
    let more = match listing {
        Listing::Rated => format!(" The expert calls {mean:.2} wrong letters on average."),
        Listing::Phrases if others.is_some() || !found.skipped.is_empty() => {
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
