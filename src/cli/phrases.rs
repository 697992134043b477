//! `guesscade phrases list`, `add`, `check`, `export` and `remove`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use color_eyre::eyre::{OptionExt, Result, WrapErr, eyre};
use serde::Serialize;

use super::args::{Format, PhrasesCommand};
use super::note;
use super::output::{self, number, text};
use crate::advice::Advise;
use crate::app::wording::words;
use crate::phrases::Phrase;
use crate::phrases::packs::{PackChange, PackInfo, PackName};
use crate::reading::{self, Options};
use crate::store::{Patience, Store, user_file};
use crate::strategy::letters::expert_misses;
use crate::text::{count, listed};

pub fn run(store: &mut Store, command: PhrasesCommand) -> Result<()> {
    match command {
        PhrasesCommand::List(output) => list(store, output.format),
        PhrasesCommand::Add { file, name, reading } => add(store, &file, name, &reading.into()),
        PhrasesCommand::Remove { name } => remove(store, &name),
        PhrasesCommand::Export { name } => {
            let name = known_pack(store, &name)?;
            output::print(|out| output::csv(out, reading::phrases::exported(&store.pack(&name))))
        }
        PhrasesCommand::Check { file, rate, output, reading } => {
            check(&file, &reading.into(), rate, output.format)
        }
    }
}

fn list(store: &mut Store, format: Format) -> Result<()> {
    #[derive(Serialize)]
    struct Row {
        name: PackName,
        phrases: usize,
        source: &'static str,
    }
    let row = |pack: PackInfo| Row { source: words::origin(&pack), name: pack.name, phrases: pack.phrases };
    let rows: Vec<Row> = store.packs().into_iter().map(row).collect();
    let cells = |row: &Row| vec![text(&row.name), number(row.phrases), text(row.source)];
    output::report(format, &rows, &["name", "phrases", "source"], || rows.iter().map(cells))
}

fn add(store: &mut Store, path: &Path, name: Option<String>, options: &Options) -> Result<()> {
    store.patience = Patience::Command;
    let name = name.unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into());
    let name = PackName::new(&name).ok_or_eyre(words::BAD_PACK_NAME).suggestion("Choose one with --name.")?;
    if name.is_bundled() {
        let taken = eyre!("A bundled pack is called {name} already.");
        return Err(taken.suggestion("Choose another name with --name."));
    }
    let is_known = store.pack_names().contains(&name);
    let kept =
        (is_known && options.language.is_unstated()).then(|| store.pack(&name).first().map(Phrase::language));
    let language = kept.flatten().unwrap_or(options.language);
    let file = user_file::phrases(path, &Options { language, ..options.clone() })?;
    file.notes.iter().for_each(note);
    if language != options.language {
        note(format!("The pack stays in {language}. --language gives it another."));
    }
    file.skipped.iter().for_each(note);
    let phrases = count(file.items.len(), "phrase");
    let done = if is_known { "Updated" } else { "Added" };
    store.change_pack(&name, PackChange::Replace(file.items)).wrap_err("The pack was not added")?;
    output::done(&format!(
        "{done} the pack {name}, with {phrases}. Play it with: guesscade phrase --phrases {name}"
    ))
}

fn known_pack(store: &mut Store, typed: &str) -> Result<PackName> {
    let known = store.pack_names();
    let choices = format!("The packs are {}.", listed(&known, "and"));
    let unknown = || eyre!("There is no pack called \"{typed}\".").suggestion(choices);
    PackName::new(typed).filter(|name| known.contains(name)).ok_or_else(unknown)
}

fn remove(store: &mut Store, typed: &str) -> Result<()> {
    store.patience = Patience::Command;
    let name = known_pack(store, typed)?;
    if name.is_bundled() {
        return Err(eyre!("{name} is bundled, so it can't be removed.")
            .suggestion("The `packs` setting chooses which play."));
    }
    store.change_pack(&name, PackChange::Remove).wrap_err("The pack was not removed")?;
    output::done(&format!("Removed the pack {name}."))
}

fn check(path: &Path, options: &Options, rate: bool, format: Format) -> Result<()> {
    #[derive(Serialize)]
    struct Row<'a> {
        text: &'a str,
        category: Option<&'a str>,
        clue: Option<&'a str>,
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

    let file = user_file::phrases(path, options)?;
    let misses = if rate { rate_all(&file.items) } else { Vec::new() };
    let rows = file.items.iter().enumerate().map(|(at, phrase)| Row {
        text: phrase.text(),
        category: phrase.category(),
        clue: phrase.clue(),
        misses: misses.get(at).copied(),
    });
    let skipped = file.skipped.iter().map(|row| Skipped { line: row.line, reason: row.reason.to_string() });
    let report = Report { phrases: rows.collect(), skipped: skipped.collect() };
    let cells = |row: &Row| {
        let cells = [text(row.text), text(row.category.unwrap_or_default())];
        cells.into_iter().chain(row.misses.map(number)).chain([text(row.clue.unwrap_or_default())]).collect()
    };
    let headings: &[&str] =
        if rate { &["phrase", "category", "misses", "clue"] } else { &["phrase", "category", "clue"] };
    output::report(format, &report, headings, || report.phrases.iter().map(cells))?;
    file.notes.iter().for_each(note);
    if format != Format::Json {
        file.skipped.iter().for_each(note);
    }
    if format == Format::Table {
        let mean = misses.iter().sum::<usize>() as f64 / file.items.len() as f64;
        let rating = rate.then(|| format!(" The expert calls {mean:.2} wrong letters on average."));
        let (phrases, rows) = (count(file.items.len(), "phrase"), count(file.skipped.len(), "row"));
        output::say(&format!("{phrases}, {rows} skipped.{}", rating.unwrap_or_default()))?;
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
