//! `.xlsx`, `.xls` and `.ods` files as rows, through calamine.

use std::io::{Cursor, Read};

use calamine::{
    Data, DataRef, Ods, OdsError, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsx,
    XlsxError,
};
use jiff::SignedDuration;

use super::{Body, MOST_COLUMNS, MOST_ROWS, RowKind, Sheet, SheetRow, ods_size, tidy_cell};
use crate::reading::markers::bracketed;
use crate::reading::prose::{has_full_stop, is_among, words};
use crate::reading::refusal::MOST_CELLS;
use crate::reading::roles::folded;
use crate::reading::{Rejected, Subject};
use crate::text::{listed, quoted};

const ZIP: &[u8] = b"PK\x03\x04";
const NAMES_OF_INSTRUCTIONS: &str = "readme readmefirst instructions howtouse about help info notes cover contents \
    overview index schedule starthere anleitung hinweise instrucciones consignes";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// The sheet that is `wanted`, or else the first with words. One of instructions is the last resort.
pub fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Sheet, Rejected> {
    let mut workbook = open(bytes)?;
    let tabs = workbook.sheet_names();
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
    Ok(Sheet { tabs, ..Sheet::new(Body::Rows(rows), description) })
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
    keep: fn(Vec<SheetRow>) -> T,
) -> Result<Vec<(String, T)>, Rejected> {
    let (mut lists, mut instructions) = (Vec::new(), None);
    for tab in workbook.sheets_metadata().to_vec() {
        if tab.visible != SheetVisible::Visible || lists.len() == most {
            continue;
        }
        let rows = rows_of(workbook, &tab.name)?;
        if !rows.iter().flat_map(SheetRow::filled).any(|cell| cell.contains(char::is_alphabetic)) {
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

/// Each format is opened by name, since calamine's own choice drops the cause of a failure.
fn open(bytes: &[u8]) -> Result<Workbook<'_>, Rejected> {
    if bytes.starts_with(ZIP) {
        check_parts(bytes)?;
    }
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
fn check_parts(bytes: &[u8]) -> Result<(), Rejected> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Rejected::NotText)?;
    if archive.index_for_name("xl/workbook.bin").is_some() {
        return Err(Rejected::BinaryWorkbook);
    }
    let mut room = Subject::Phrases.most_bytes();
    for index in 0..archive.len() {
        let (part, mut unpacked) = (archive.by_index(index).map_err(|_| Rejected::NotText)?, Vec::new());
        let is_ods_content = part.name_raw().to_ascii_lowercase().ends_with(b"content.xml");
        part.take(room + 1).read_to_end(&mut unpacked).map_err(|_| Rejected::NotText)?;
        room = room.checked_sub(unpacked.len() as u64).ok_or(Rejected::TooLargeUnpacked)?;
        if is_ods_content {
            ods_size::check(&unpacked)?;
        }
    }
    Ok(())
}

fn rows_of(workbook: &mut Workbook, name: &str) -> Result<Vec<SheetRow>, Rejected> {
    let mut rows = Rows { rows: Vec::new(), room: Subject::Phrases.most_bytes() as usize * 2 };
    let is_a_table =
        workbook.sheets_metadata().iter().any(|tab| tab.name == name && tab.typ == SheetType::WorkSheet);
    match workbook {
        _ if !is_a_table => {}
        // Cell by cell, so that one in a far corner costs nothing.
        Sheets::Xlsx(xlsx) => {
            let mut cells = xlsx.worksheet_cells_reader(name).map_err(|_| Rejected::NotText)?;
            while let Some(cell) = cells.next_cell().map_err(|_| Rejected::NotText)? {
                let text = match cell.get_value() {
                    DataRef::SharedString(text) => tidy_cell(text),
                    other => text_of(&other.clone().into()),
                };
                rows.put(cell.get_position(), text)?;
            }
        }
        other => {
            let range = other.worksheet_range(name).map_err(|_| Rejected::NotText)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                rows.put((top + row as u32, left + column as u32), text_of(value))?;
            }
        }
    }
    Ok(rows.rows.into_iter().map(with_kind).collect())
}

struct Rows {
    rows: Vec<SheetRow>,
    /// The bytes that are left. One shared string can fill any number of cells.
    room: usize,
}

impl Rows {
    fn put(&mut self, (row, column): (u32, u32), text: String) -> Result<(), Rejected> {
        let (line, column) = (row as usize + 1, MOST_COLUMNS.min(column as usize));
        if text.is_empty() {
            return Ok(());
        }
        let empty = SheetRow::new::<&str>(line, RowKind::Cells, []);
        let mut last = self.rows.pop_if(|last| last.line == line).unwrap_or(empty);
        let new_cells = (column + 1).saturating_sub(last.cells.len());
        self.room = self.room.checked_sub(text.len() + new_cells * 8).ok_or(Rejected::TooLargeUnpacked)?;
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

fn with_kind(mut row: SheetRow) -> SheetRow {
    if row.cells.len() > MOST_COLUMNS {
        row = SheetRow::new(row.line, row.kind, row.cells);
    }
    let first = row.filled().next().unwrap_or_default();
    if !row.is_wide()
        && let Some(name) = bracketed(first).or(first.strip_suffix(':'))
    {
        SheetRow::new(row.line, RowKind::Heading, [name])
    } else if row.cell(0).starts_with('#') {
        SheetRow { kind: RowKind::Comment, ..row }
    } else {
        row
    }
}
