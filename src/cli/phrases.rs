//! `guesscade phrases list`, `add`, `export`, `remove` and `restore`.

use std::path::Path;

use color_eyre::eyre::{OptionExt, Result, WrapErr, eyre};
use serde::Serialize;

use super::args::{Format, PhrasesCommand};
use super::check::{self, Listing};
use super::output::{self, number, text};
use super::play::Arcade;
use super::{asking, note};
use crate::app::wording;
use crate::phrases::Phrase;
use crate::phrases::packs::{PackInfo, PackName};
use crate::reading::tabs::Tab;
use crate::reading::{self, Found, Recipe, Subject};
use crate::records::kept::{Pack, PackChange, Workbook};
use crate::store::advice::Advise;
use crate::store::user_file::UserFile;
use crate::store::{Patience, Store, user_file};
use crate::text::listed;

const UNREAD: &str = "The lists can't be read";

pub fn run(store: &mut Store, command: PhrasesCommand, arcade: &Arcade) -> Result<()> {
    match command {
        PhrasesCommand::List(output) => list(store, output.format),
        PhrasesCommand::Add { file, name, all_sheets: true, reading } => {
            add_sheets(store, &file, name, &reading.into())
        }
        PhrasesCommand::Add { file, name, reading, .. } => add(store, &file, name, &reading.into(), arcade),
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
            check::print(&UserFile::open_a_list(&file, None, &reading.into(), store)?, listing, output.format)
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
        rows.push(row(PackInfo { phrases: store.pack(&name).wrap_err(UNREAD)?.len(), name, sides: None }));
    }
    let cells = |row: &Row| vec![text(&row.name), number(row.phrases), text(row.source)];
    output::report(format, &rows, &["name", "phrases", "source"], || rows.iter().map(cells))
}

fn add(store: &mut Store, path: &Path, name: Option<String>, told: &Recipe, arcade: &Arcade) -> Result<()> {
    store.patience = Patience::Command;
    let name = name.unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into());
    let name =
        PackName::new(&name).ok_or_eyre(wording::BAD_PACK_NAME).suggestion("Choose one with --name.")?;
    if name.is_bundled() {
        let taken = eyre!("A bundled list is called {name} already.");
        return Err(taken.suggestion("Choose another name with --name."));
    }
    let kept = store.pack(&name).wrap_err("The list was not added")?;
    let language =
        Recipe { language: kept.first().map(Phrase::language).unwrap_or_default(), ..Recipe::default() };
    let with_it = told.clone().over(&language);
    let file = asking::settled(UserFile::open_a_list(path, Some(name.as_str()), &with_it, store)?, arcade)?;
    let Found { items, account } = file.read(reading::phrases::read)?;
    asking::tell(&account);
    if with_it != *told && file.suggestion.told.language == with_it.language {
        note(format!("The list stays in {}. --language gives it another.", with_it.language));
    }
    let pack = Pack::read_by(&file.suggestion, items);
    let turnover = store.change_pack(&name, PackChange::Replace(pack)).wrap_err("The list was not added")?;
    output::done(&format!(
        "{} Play it with: guesscade phrase --phrases {name}",
        wording::pack_kept(&name, turnover)
    ))?;
    if turnover.replaces() { how_to_restore(&name) } else { Ok(()) }
}

fn add_sheets(store: &mut Store, path: &Path, prefix: Option<String>, told: &Recipe) -> Result<()> {
    store.patience = Patience::Command;
    let bytes = user_file::bytes(path, Subject::Phrases.most_bytes())?;
    let tabs =
        reading::tabs::read(&bytes, told, &store.recipes()).map_err(|why| user_file::refusal(path, &why))?;
    for Tab { name, found, .. } in &tabs {
        found.account.notes.iter().for_each(|told| note(format!("{name} {told}.")));
        found.account.skipped.iter().for_each(note);
    }
    let kept = store.keep_sheets(&Workbook::of(path.into(), prefix, tabs)).wrap_err("No list was added")?;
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
