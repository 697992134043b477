//! `guesscade scores` and `guesscade scores import`.

use std::path::Path;

use color_eyre::eyre::{Result, WrapErr};
use jiff::civil::Date;
use serde::Serialize;

use super::args::Format;
use super::output::{self, number, text};
use super::{note, wrong_usage};
use crate::games::Name;
use crate::reading::{self, DateOrder, Found, Options, Subject};
use crate::records::GameId;
use crate::records::form::FORM_BOARD;
use crate::runtime;
use crate::store::{Patience, Store, user_file};
use crate::text::{count, listed};

const MOST_SKIPPED_NAMED: usize = 100;

#[derive(Serialize)]
struct Row {
    board: String,
    rank: usize,
    name: Name,
    /// Whole, except on the form board.
    score: serde_json::Value,
    date: Date,
}

pub fn print(store: &mut Store, wanted: Option<&str>, format: Format) -> Result<()> {
    let scores = store.overview().scores;
    let is_wanted = |name: &str| wanted.is_none_or(|wanted| wanted.to_lowercase() == name.to_lowercase());
    let names = || scores.boards().iter().map(|board| board.name.as_str()).chain([FORM_BOARD]);
    if let (Some(wanted), false) = (wanted, names().any(is_wanted)) {
        return Err(wrong_usage(format!(
            "There is no board called \"{wanted}\". The boards are {}.",
            listed(names(), "and")
        )));
    }

    let mut rows = Vec::new();
    for board in scores.boards().iter().filter(|board| is_wanted(board.name.as_str())) {
        rows.extend((1..).zip(board.scores.clone()).map(|(rank, score)| Row {
            board: board.name.to_string(),
            rank,
            name: score.name,
            score: score.score.into(),
            date: score.date,
        }));
    }
    if is_wanted(FORM_BOARD) {
        rows.extend((1..).zip(scores.forms.board()).map(|(rank, form)| Row {
            board: FORM_BOARD.into(),
            rank,
            score: form.mean().into(),
            name: form.name.clone(),
            date: form.date,
        }));
    }
    if rows.is_empty() && format == Format::Table {
        return output::say("No scores yet.");
    }
    let cells = |row: &Row| {
        vec![text(&row.board), number(row.rank), text(&row.name), number(&row.score), text(row.date)]
    };
    output::report(format, &rows, &["board", "rank", "name", "score", "date"], || rows.iter().map(cells))
}

pub fn import(store: &mut Store, path: &Path, options: &Options, dates: Option<DateOrder>) -> Result<()> {
    let Found { items: found, skipped, notes } =
        user_file::read(path, Subject::Scores, options, |table| reading::scores::read(table, dates))?;
    notes.iter().for_each(|remark| note(remark));
    skipped.iter().take(MOST_SKIPPED_NAMED).for_each(|skipped| note(&skipped.to_string()));
    let (total, mut entropy) = (found.len(), runtime::system_entropy());
    store.patience = Patience::Command;
    let added = store.import(found, || GameId::random(&mut entropy));
    let added = added.wrap_err("Nothing was imported")?;
    output::say(&format!(
        "Imported {}; {} already there; {} skipped.",
        count(added, "score"),
        total - added,
        count(skipped.len(), "line")
    ))
}
