//! `guesscade phrases list`, `add` and `check`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use color_eyre::Section;
use color_eyre::eyre::{OptionExt, Result, WrapErr, eyre};
use serde::Serialize;

use super::args::{Format, PhrasesCommand};
use super::note;
use super::output::{self, number, text};
use crate::phrases::Phrase;
use crate::phrases::file::PhraseFile;
use crate::phrases::packs::PackName;
use crate::store::{Patience, Store, user_file};
use crate::strategy::letters::expert_misses;
use crate::text::count;

pub fn run(store: &mut Store, command: PhrasesCommand) -> Result<()> {
    match command {
        PhrasesCommand::List(output) => list(store, output.format),
        PhrasesCommand::Add { file, name } => add(store, &file, name),
        PhrasesCommand::Check { file, rate, output } => check(&file, rate, output.format),
    }
}

fn list(store: &mut Store, format: Format) -> Result<()> {
    #[derive(Serialize)]
    struct Row {
        name: PackName,
        phrases: usize,
        source: &'static str,
    }
    let packs = store.packs().into_iter();
    let rows: Vec<Row> = packs
        .map(|pack| Row {
            source: if pack.name.is_bundled() { "bundled" } else { "added" },
            name: pack.name,
            phrases: pack.phrases,
        })
        .collect();
    let cells = |row: &Row| vec![text(&row.name), number(row.phrases), text(row.source)];
    output::report(format, &rows, &["name", "phrases", "source"], || rows.iter().map(cells))
}

fn read(path: &Path) -> Result<PhraseFile> {
    user_file::phrases(path).inspect(|file| file.notes.iter().for_each(|remark| note(remark)))
}

fn note_skipped(file: &PhraseFile) {
    file.skipped.iter().for_each(|skipped| note(&skipped.to_string()));
}

fn add(store: &mut Store, path: &Path, name: Option<String>) -> Result<()> {
    store.patience = Patience::Command;
    let file = read(path)?;
    let name = name.unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into());
    let name = PackName::new(&name)
        .ok_or_eyre("A pack's name needs a letter or a digit.")
        .suggestion("Choose one with --name.")?;
    if name.is_bundled() {
        return Err(
            eyre!("A bundled pack is called {name} already.").suggestion("Choose another name with --name.")
        );
    }
    note_skipped(&file);
    let phrases = count(file.phrases.len(), "phrase");
    let done = if store.pack_names().contains(&name) { "Updated" } else { "Added" };
    store.write_pack(&name, file.phrases).wrap_err("The pack was not added")?;
    output::say(&format!(
        "{done} the pack {name}, with {phrases}. Play it with: guesscade phrase --phrases {name}"
    ))
}

fn check(path: &Path, rate: bool, format: Format) -> Result<()> {
    #[derive(Serialize)]
    struct Row<'a> {
        #[serde(flatten)]
        phrase: &'a Phrase,
        #[serde(skip_serializing_if = "Option::is_none")]
        misses: Option<usize>,
    }
    #[derive(Serialize)]
    struct Skipped {
        line: usize,
        reason: String,
    }
    #[derive(Serialize)]
    struct Report<'a> {
        phrases: Vec<Row<'a>>,
        skipped: Vec<Skipped>,
    }

    let file = read(path)?;
    let misses = if rate { rate_all(&file.phrases) } else { Vec::new() };
    let report = Report {
        phrases: file
            .phrases
            .iter()
            .enumerate()
            .map(|(at, phrase)| Row { phrase, misses: misses.get(at).copied() })
            .collect(),
        skipped: file
            .skipped
            .iter()
            .map(|skipped| Skipped { line: skipped.line, reason: skipped.reason.to_string() })
            .collect(),
    };
    let cells = |row: &Row| {
        let cells = [text(row.phrase.text()), text(row.phrase.category().unwrap_or(""))];
        cells.into_iter().chain(row.misses.map(number)).collect()
    };
    let headings = &["phrase", "category", "misses"][..if rate { 3 } else { 2 }];
    output::report(format, &report, headings, || report.phrases.iter().map(cells))?;
    if format != Format::Json {
        note_skipped(&file);
    }
    if format == Format::Table {
        let mean = misses.iter().sum::<usize>() as f64 / file.phrases.len() as f64;
        let rating = if rate {
            format!(" The expert calls {mean:.2} wrong letters on average.")
        } else {
            String::new()
        };
        output::say(&format!(
            "{}, {} skipped.{rating}",
            count(file.phrases.len(), "phrase"),
            count(file.skipped.len(), "row")
        ))?;
    }
    Ok(())
}

fn rate_all(phrases: &[Phrase]) -> Vec<usize> {
    const BAR: usize = 25;
    let mut terminal = Some(io::stderr()).filter(IsTerminal::is_terminal);
    let mut show =
        |line: String| terminal.iter_mut().for_each(|terminal| _ = write!(terminal, "\r{line:<40}\r"));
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
