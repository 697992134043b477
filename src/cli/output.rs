//! Printing tables, CSV and JSON.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use color_eyre::eyre::Result;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::args::Format;
use crate::runtime::stdio;
use crate::text::{capitalised, guarded, joined, tidy};

/// Unlike `println!`, this gives an error on a closed pipe instead of a panic.
pub fn print(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(stdio::output());
    write(&mut out)?;
    Ok(out.flush()?)
}

pub fn write(text: impl Display) -> Result<()> {
    print(|out| Ok(write!(out, "{text}")?))
}

pub fn say(sentence: &str) -> Result<()> {
    write(tidy(sentence) + "\n")
}

/// Tells of a change that has been made. The exit status must say so even if stdout can't be written.
pub fn done(sentence: &str) -> Result<()> {
    say(sentence).unwrap_or_else(|_| super::note(sentence));
    Ok(())
}

/// For a command that the user may copy into a shell.
pub fn as_argument(text: &str) -> Cow<'_, str> {
    shlex::try_quote(text).unwrap_or(text.into())
}

pub enum Cell {
    Text(String),
    /// Right-aligned in a table, and never guarded in CSV.
    Number(String),
}

pub fn text(value: impl ToString) -> Cell {
    Cell::Text(value.to_string())
}

pub fn number(value: impl ToString) -> Cell {
    Cell::Number(value.to_string())
}

/// A JSON list whose items are made as they are written.
pub struct Streamed<F>(pub F);

impl<F: Fn() -> Items, Items: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Prints `json`, or else the same facts as `rows`, which are gone through twice for a table.
pub fn report<Rows: Iterator<Item = Vec<Cell>>>(
    format: Format,
    json: &impl Serialize,
    headings: &[&str],
    rows: impl Fn() -> Rows,
) -> Result<()> {
    let safe = |cell| match cell {
        Cell::Text(text) => guarded(&text),
        Cell::Number(number) => number,
    };
    print(|out| match format {
        Format::Json => {
            serde_json::to_writer(&mut *out, json).map_err(io::Error::from)?;
            Ok(writeln!(out)?)
        }
        Format::Csv => {
            let header = headings.iter().map(ToString::to_string).collect();
            csv(out, [header].into_iter().chain(rows().map(|row| row.into_iter().map(safe).collect())))
        }
        Format::Table => table(out, headings, rows),
    })
}

/// The cells must be guarded already.
pub fn csv(out: &mut dyn Write, rows: impl Iterator<Item = Vec<String>>) -> Result<()> {
    // The csv crate's own conversion would hide a closed pipe.
    let unwrapped = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    let mut writer = csv::Writer::from_writer(out);
    for row in rows {
        writer.write_record(row).map_err(unwrapped)?;
    }
    Ok(writer.flush()?)
}

fn table<Rows: Iterator<Item = Vec<Cell>>>(
    out: &mut dyn Write,
    headings: &[&str],
    rows: impl Fn() -> Rows,
) -> Result<()> {
    /// One long cell may stick out, so that it can't pad every other row.
    const WIDEST: usize = 80;
    let mut columns: Vec<(usize, bool)> = headings.iter().map(|heading| (heading.len(), false)).collect();
    for row in rows() {
        for ((width, is_numeric), cell) in columns.iter_mut().zip(&row) {
            let (Cell::Text(text) | Cell::Number(text)) = cell;
            *width = text.width().clamp(*width, WIDEST);
            *is_numeric = matches!(cell, Cell::Number(_));
        }
    }
    let heading: Vec<Cell> = headings.iter().map(|heading| text(capitalised(heading))).collect();
    for row in std::iter::once(heading).chain(rows()) {
        let cells =
            row.iter().zip(&columns).map(|(Cell::Text(text) | Cell::Number(text), &(width, is_numeric))| {
                let padding = " ".repeat(width.saturating_sub(text.width()));
                if is_numeric { padding + text } else { format!("{text}{padding}") }
            });
        writeln!(out, "{}", joined(cells, "  ").trim_end())?;
    }
    Ok(())
}
