//! `.xlsx`, `.xls` and `.ods` files as rows, through calamine.

use std::io::{Cursor, Read};

use calamine::{
    Data, DataRef, Ods, OdsError, Reader, SheetType, SheetVisible, Sheets, Style, Xls, XlsError, XlsOptions,
    Xlsx, XlsxError,
};
use jiff::SignedDuration;

use super::ods_scan::{self, Percentages};
use super::row::{MOST_COLUMNS, MOST_ROWS, Row, RowKind, tidy_cell};
use super::{Body, Document};
use crate::reading::markers::{bracketed, has_full_stop, words};
use crate::reading::refusal::MOST_CELLS;
use crate::reading::roles::folded;
use crate::reading::{Recipe, Rejected, Subject};
use crate::text::{is_among, listed, quoted};

const ZIP: &[u8] = b"PK\x03\x04";
const NAMES_OF_INSTRUCTIONS: &str = "readme readmefirst instructions howtouse about help info notes cover contents \
    overview index schedule starthere anleitung hinweise instrucciones consignes";

struct Workbook<'a> {
    sheets: Sheets<Cursor<&'a [u8]>>,
    /// Those of an `.ods` file.
    percentages: Percentages,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// The sheet that is `wanted`, or else the first with words. One of instructions is the last resort.
pub fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Document, Rejected> {
    let mut workbook = open(bytes)?;
    let tabs = workbook.sheets.sheet_names();
    let (name, rows) = match wanted.map(str::trim) {
        None => with_words(&mut workbook, 1, |rows| rows)?.pop().ok_or(Rejected::NoWords)?,
        Some(wanted) => {
            let named = tabs.iter().find(|name| name.trim().to_lowercase() == wanted.to_lowercase());
            let numbered = || tabs.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
            let name = named.or_else(numbered).ok_or_else(|| Rejected::NoSuchSheet(tabs.clone()))?;
            (name.clone(), rows_of(&mut workbook, name)?)
        }
    };
    let others = (tabs.len() > 1)
        .then(|| format!(" (of {})", listed(tabs.iter().take(8).map(|name| quoted(name)), "and")));
    let description = format!("sheet {}{}", quoted(&name), others.unwrap_or_default());
    // calamine tells nothing of how an `.xls` file shows its numbers.
    let is_a_fraction = |cell: &&str| cell.starts_with("0.") && cell.parse::<f64>().is_ok();
    let fraction = rows
        .iter()
        .flat_map(Row::filled)
        .find(is_a_fraction)
        .filter(|_| matches!(workbook.sheets, Sheets::Xls(_)));
    let notes = fraction
        .map(|number| format!("has the number {number}; if that is a percentage, save the file as .xlsx"));
    let settled = Recipe { sheet: Some(name), ..Recipe::default() };
    Ok(Document {
        tabs,
        settled,
        notes: notes.into_iter().collect(),
        ..Document::new(Body::Rows(rows), description)
    })
}

/// The names of the sheets that could be played. It is empty if the file is no workbook.
pub fn sheets_with_words(bytes: &[u8]) -> Result<Vec<String>, Rejected> {
    let sheets =
        if is_workbook(bytes) { with_words(&mut open(bytes)?, usize::MAX, drop)? } else { Vec::new() };
    Ok(sheets.into_iter().map(|(name, _)| name).collect())
}

/// At most `most` of the visible sheets, with what `keep` makes of their rows.
fn with_words<T>(
    workbook: &mut Workbook,
    most: usize,
    keep: fn(Vec<Row>) -> T,
) -> Result<Vec<(String, T)>, Rejected> {
    let (mut lists, mut instructions) = (Vec::new(), None);
    for tab in workbook.sheets.sheets_metadata().to_vec() {
        if tab.visible != SheetVisible::Visible || lists.len() == most {
            continue;
        }
        let rows = rows_of(workbook, &tab.name)?;
        if !rows.iter().flat_map(Row::filled).any(|cell| cell.contains(char::is_alphabetic)) {
            continue;
        }
        let sentences =
            rows.iter().filter(|row| row.filled().all(|cell| has_full_stop(cell) && words(cell) > 3));
        if sentences.count() * 2 >= rows.len()
            || is_among(NAMES_OF_INSTRUCTIONS, &folded(&tab.name).replace(' ', ""))
        {
            instructions.get_or_insert((tab.name, keep(rows)));
        } else {
            lists.push((tab.name, keep(rows)));
        }
    }
    Ok(if lists.is_empty() { instructions.into_iter().collect() } else { lists })
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>, Rejected> {
    let percentages = if bytes.starts_with(ZIP) { scan_parts(bytes)? } else { Percentages::new() };
    Ok(Workbook { sheets: open_sheets(bytes)?, percentages })
}

/// Each format is opened by name, since calamine's own choice drops the cause of a failure.
fn open_sheets(bytes: &[u8]) -> Result<Sheets<Cursor<&[u8]>>, Rejected> {
    match Xlsx::new(Cursor::new(bytes)) {
        Ok(workbook) => return Ok(Sheets::Xlsx(workbook)),
        Err(XlsxError::Password) => return Err(Rejected::Password),
        Err(_) => {}
    }
    if bytes.starts_with(ZIP) {
        let why =
            |error| if matches!(error, OdsError::Password) { Rejected::Password } else { Rejected::NotText };
        return Ods::new(Cursor::new(bytes)).map(Sheets::Ods).map_err(why);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS as usize;
    Xls::new_with_options(Cursor::new(bytes), options).map(Sheets::Xls).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Rejected::TooManyCells,
        XlsError::Password => Rejected::Password,
        _ => Rejected::NotText,
    })
}

/// Unpacks everything that may hold cells, since the sizes that a zip file states can be false.
fn scan_parts(bytes: &[u8]) -> Result<Percentages, Rejected> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Rejected::NotText)?;
    if archive.index_for_name("xl/workbook.bin").is_some() {
        return Err(Rejected::BinaryWorkbook);
    }
    let (mut room, mut percentages) = (Subject::Phrases.most_bytes(), Percentages::new());
    for index in 0..archive.len() {
        let (part, mut unpacked) = (archive.by_index(index).map_err(|_| Rejected::NotText)?, Vec::new());
        let is_ods_content = part.name_raw().to_ascii_lowercase().ends_with(b"content.xml");
        part.take(room + 1).read_to_end(&mut unpacked).map_err(|_| Rejected::NotText)?;
        room = room.checked_sub(unpacked.len() as u64).ok_or(Rejected::TooLargeUnpacked)?;
        if is_ods_content {
            percentages.extend(ods_scan::scan(&unpacked)?);
        }
    }
    Ok(percentages)
}

fn rows_of(workbook: &mut Workbook, name: &str) -> Result<Vec<Row>, Rejected> {
    let mut rows = Rows { rows: Vec::new(), room: Subject::Phrases.most_bytes() as usize * 2 };
    let is_wanted = |tab: &calamine::Sheet| tab.name == name && tab.typ == SheetType::WorkSheet;
    let Some(tab) = workbook.sheets.sheets_metadata().iter().position(is_wanted) else {
        return Ok(Vec::new());
    };
    match &mut workbook.sheets {
        // Cell by cell, so that one in a far corner costs nothing.
        Sheets::Xlsx(xlsx) => {
            let mut cells = xlsx.worksheet_cells_reader(name).map_err(|_| Rejected::NotText)?;
            let decimals: Vec<Option<usize>> = cells.styles().iter().map(decimals_of_percentage).collect();
            while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(|_| Rejected::NotText)? {
                let text = match (cell.get_value(), decimals.get(style)) {
                    (DataRef::SharedString(text), _) => {
                        // What is trimmed off costs time, and may be all of it.
                        let kept = tidy_cell(text);
                        rows.pay(text.len() - kept.len())?;
                        kept
                    }
                    (DataRef::Float(share), Some(&Some(decimals))) => {
                        format!("{:.decimals$}%", share * 100.0)
                    }
                    (other, _) => text_of(&other.clone().into()),
                };
                rows.put(cell.get_position(), text)?;
            }
        }
        other => {
            let range = other.worksheet_range(name).map_err(|_| Rejected::NotText)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                let (row, column) = (top + row as u32, left + column as u32);
                let text = match value {
                    Data::Float(share) if workbook.percentages.contains(&(tab, row, column)) => {
                        format!("{}%", (share * 10_000.0).round() / 100.0)
                    }
                    _ => text_of(value),
                };
                rows.put((row, column), text)?;
            }
        }
    }
    Ok(rows.rows.into_iter().map(with_kind).collect())
}

/// 1 for the format `0.0%`, and `None` for one that is no percentage.
fn decimals_of_percentage(style: &Style) -> Option<usize> {
    let number = style.number_format.as_ref()?.format_code.split(';').next()?.strip_suffix('%')?;
    let is_scaled = !number.ends_with('\\');
    is_scaled.then(|| number.split_once('.').map_or(0, |(_, decimals)| decimals.matches('0').count().min(9)))
}

struct Rows {
    rows: Vec<Row>,
    /// The bytes that are left. One shared string can fill any number of cells.
    room: usize,
}

impl Rows {
    fn pay(&mut self, bytes: usize) -> Result<(), Rejected> {
        self.room = self.room.checked_sub(bytes).ok_or(Rejected::TooLargeUnpacked)?;
        Ok(())
    }

    fn put(&mut self, (row, column): (u32, u32), text: String) -> Result<(), Rejected> {
        let (line, column) = (row as usize + 1, MOST_COLUMNS.min(column as usize));
        if text.is_empty() {
            return Ok(());
        }
        let empty = Row::new::<&str>(line, RowKind::Cells, []);
        let mut last = self.rows.pop_if(|last| last.line == line).unwrap_or(empty);
        let new_cells = (column + 1).saturating_sub(last.cells.len());
        self.pay(text.len() + new_cells * 8)?;
        last.cells.resize(last.cells.len() + new_cells, String::new());
        last.cells[column] = text;
        self.rows.push(last);
        if self.rows.len() > MOST_ROWS { Err(Rejected::TooManyRows) } else { Ok(()) }
    }
}

fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => clock(time.as_f64() * 86_400.0),
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            let hour =
                Some(time.as_f64().fract()).filter(|&part| part > 0.0).map(|part| clock(part * 86_400.0));
            format!("{year:04}-{month:02}-{day:02} {}", hour.unwrap_or_default()).trim_end().into()
        }
        Data::DurationIso(time) => {
            time.parse().map_or(time.clone(), |time: SignedDuration| clock(time.as_secs_f64()))
        }
        Data::Error(_) => String::new(),
        other => tidy_cell(&other.to_string()),
    }
}

/// `3:15`, or `3:15:30`.
fn clock(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    time.strip_suffix(":00").unwrap_or(&time).into()
}

fn with_kind(mut row: Row) -> Row {
    if row.cells.len() > MOST_COLUMNS {
        row = Row::new(row.line, row.kind, row.cells);
    }
    let first = row.filled().next().unwrap_or_default();
    if !row.is_wide()
        && let Some(name) = bracketed(first).or(first.strip_suffix(':'))
    {
        Row::new(row.line, RowKind::Heading, [name])
    } else if row.cell(0).starts_with('#') {
        Row { kind: RowKind::Comment, ..row }
    } else {
        row
    }
}
