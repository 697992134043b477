//! `guesscade phrases list`, `add`, `export`, `remove` and `restore`.

use std::path::Path;

use color_eyre::eyre::{OptionExt, Result, WrapErr, eyre};
use serde::Serialize;

use super::args::{Format, PhrasesCommand};
use super::check::{self, Listing};
use super::note;
use super::output::{self, number, text};
use crate::app::wording;
use crate::phrases::Phrase;
use crate::phrases::kept::Workbook;
use crate::phrases::packs::{PackChange, PackInfo, PackName};
use crate::reading::{self, Options, Subject};
use crate::store::advice::Advise;
use crate::store::{Patience, Store, user_file};
use crate::text::listed;

const UNREAD: &str = "The lists can't be read";

pub fn run(store: &mut Store, command: PhrasesCommand) -> Result<()> {
    match command {
        PhrasesCommand::List(output) => list(store, output.format),
        PhrasesCommand::Add { file, name, all_sheets: true, reading } => {
            add_sheets(store, &file, name, &reading.into())
        }
        PhrasesCommand::Add { file, name, reading, .. } => add(store, &file, name, &reading.into()),
        PhrasesCommand::Remove { name } => remove(store, &name),
        PhrasesCommand::Restore { name } => restore(store, &name),
        PhrasesCommand::Export { name } => {
            let name = known_pack(store, &name)?;
            let phrases = store.pack(&name).wrap_err(UNREAD)?;
            output::print(|out| output::csv(out, reading::phrases::exported(&phrases)))
        }
        PhrasesCommand::Check { file, rate, lines, output, reading } => {
            let listing = if lines {
                Listing::Lines
            } else if rate {
                Listing::Rated
            } else {
                Listing::Phrases
            };
            check::print(&file, &reading.into(), listing, output.format)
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
    let row = |pack: PackInfo| Row { source: wording::origin(&pack), name: pack.name, phrases: pack.phrases };
    let mut rows = Vec::new();
    for name in store.pack_names().wrap_err(UNREAD)? {
        rows.push(row(PackInfo { phrases: store.pack(&name).wrap_err(UNREAD)?.len(), name }));
    }
    let cells = |row: &Row| vec![text(&row.name), number(row.phrases), text(row.source)];
    output::report(format, &rows, &["name", "phrases", "source"], || rows.iter().map(cells))
}

fn add(store: &mut Store, path: &Path, name: Option<String>, options: &Options) -> Result<()> {
    store.patience = Patience::Command;
    let name = name.unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into());
    let name =
        PackName::new(&name).ok_or_eyre(wording::BAD_PACK_NAME).suggestion("Choose one with --name.")?;
    if name.is_bundled() {
        let taken = eyre!("A bundled list is called {name} already.");
        return Err(taken.suggestion("Choose another name with --name."));
    }
    let language = if options.language.is_unstated() {
        let kept = store.pack(&name).wrap_err("The list was not added")?;
        kept.first().map_or(options.language, Phrase::language)
    } else {
        options.language
    };
    let file = user_file::phrases(path, &Options { language, ..options.clone() })?;
    for told in &file.notes {
        note(told);
    }
    if language != options.language {
        note(format!("The list stays in {language}. --language gives it another."));
    }
    for line in &file.skipped {
        note(line);
    }
    let turnover =
        store.change_pack(&name, PackChange::Replace(file.items)).wrap_err("The list was not added")?;
    output::done(&format!(
        "{} Play it with: guesscade phrase --phrases {name}",
        wording::pack_kept(&name, turnover)
    ))?;
    if turnover.replaces() { how_to_restore(&name) } else { Ok(()) }
}

fn add_sheets(store: &mut Store, path: &Path, prefix: Option<String>, options: &Options) -> Result<()> {
    store.patience = Patience::Command;
    let bytes = user_file::bytes(path, Subject::Phrases.most_bytes())?;
    let mut sheets = Vec::new();
    for (name, found) in reading::tabs::read(&bytes, options).map_err(|why| user_file::refusal(path, &why))? {
        for told in &found.notes {
            note(format!("{name} {told}."));
        }
        for line in &found.skipped {
            note(line);
        }
        sheets.push((name, found.items));
    }
    let kept =
        store.keep_sheets(&Workbook { path: path.into(), prefix, sheets }).wrap_err("No list was added")?;
    output::done(&wording::sheets_kept(&kept))?;
    for (name, turnover) in &kept {
        if turnover.replaces() {
            how_to_restore(name)?;
        }
    }
    Ok(())
}

fn how_to_restore(name: &PackName) -> Result<()> {
    output::done(&format!("To undo that: guesscade phrases restore {name}"))
}

fn restore(store: &mut Store, typed: &str) -> Result<()> {
    store.patience = Patience::Command;
    let previous = store.previous_packs().wrap_err(UNREAD)?;
    let Some(name) = PackName::new(typed).filter(|name| previous.contains(name)) else {
        let suggestion = if previous.is_empty() {
            "A version is kept when a list is updated or removed.".into()
        } else {
            format!("These can be brought back: {}.", listed(&previous, "and"))
        };
        return Err(eyre!("No previous version of \"{typed}\" is kept.").suggestion(suggestion));
    };
    let turnover = store.change_pack(&name, PackChange::Restore).wrap_err("Nothing was brought back")?;
    output::done(&wording::pack_restored(&name, turnover))
}

fn known_pack(store: &mut Store, typed: &str) -> Result<PackName> {
    let known = store.pack_names().wrap_err(UNREAD)?;
    let choices = format!("The lists are {}.", listed(&known, "and"));
    let unknown = || eyre!("There is no list called \"{typed}\".").suggestion(choices);
    PackName::new(typed).filter(|name| known.contains(name)).ok_or_else(unknown)
}

fn remove(store: &mut Store, typed: &str) -> Result<()> {
    store.patience = Patience::Command;
    let name = known_pack(store, typed)?;
    if name.is_bundled() {
        return Err(eyre!("{name} is bundled, so it can't be removed.")
            .suggestion("The `packs` setting chooses which play."));
    }
    store.change_pack(&name, PackChange::Remove).wrap_err("The list was not removed")?;
    output::done(&wording::pack_removed(&name))?;
    how_to_restore(&name)
}
