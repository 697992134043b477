//! `.xlsx`, `.xls` and `.ods` files as rows, through calamine.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetVisible, Sheets, Xls, XlsError, XlsOptions};

use super::{MOST_COLUMNS, MOST_ROWS, RowKind, Sheet, SheetRow, ods_size, tidy_cell};
use crate::reading::markers::bracketed;
use crate::reading::refusal::MOST_CELLS;
use crate::reading::{Rejected, Subject};

const ZIP: &[u8] = b"PK\x03\x04";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// The sheet that is `wanted`, or else the first with words.
pub fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Sheet, Rejected> {
    let mut workbook = open(bytes)?;
    let all_names = workbook.sheet_names();
    let candidates: Vec<String> = match wanted.map(str::trim) {
        None => {
            let visible =
                workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
            visible.map(|sheet| sheet.name.clone()).collect()
        }
        Some(wanted) => {
            let named = all_names.iter().find(|name| name.trim().to_lowercase() == wanted.to_lowercase());
            let numbered = || all_names.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
            vec![named.or_else(numbered).ok_or_else(|| Rejected::NoSuchSheet(all_names.clone()))?.clone()]
        }
    };
    for name in candidates {
        let rows = rows_of(&mut workbook, &name)?;
        let is_word = |cell: &str| cell.contains(char::is_alphabetic);
        if wanted.is_some() || rows.iter().flat_map(SheetRow::filled).any(is_word) {
            return Ok(Sheet::Workbook { name, all_names, rows });
        }
    }
    Err(Rejected::NoWords)
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>, Rejected> {
    if bytes.starts_with(ZIP) {
        check_unpacked_size(bytes)?;
        return calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| Rejected::NotText);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS as usize;
    Xls::new_with_options(Cursor::new(bytes), options).map(Sheets::Xls).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Rejected::TooManyCells,
        _ => Rejected::NotText,
    })
}

/// Unpacks everything that may hold cells, since the sizes that a zip file states can be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Rejected> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Rejected::NotText)?;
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
    match workbook {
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
        Sheets::Xlsb(_) => return Err(Rejected::NotText),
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
        let (line, column) = (row as usize + 1, column as usize);
        if text.is_empty() || column >= MOST_COLUMNS {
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
        Data::DateTime(time) if time.is_datetime() => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        Data::Error(_) => String::new(),
        other => tidy_cell(&other.to_string()),
    }
}

fn with_kind(row: SheetRow) -> SheetRow {
    let first = row.filled().next().unwrap_or_default();
    match bracketed(first).or(first.strip_suffix(':')).filter(|_| !row.is_wide()) {
        Some(name) => SheetRow::new(row.line, RowKind::Heading, [name]),
        None if row.cell(0).starts_with('#') => SheetRow { kind: RowKind::Comment, ..row },
        None => row,
    }
}
