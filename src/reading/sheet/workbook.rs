//! `.xlsx`, `.xls` and `.ods` files as rows, through calamine.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetVisible, Sheets};
use quick_xml::events::Event;

use super::{MOST_COLUMNS, MOST_ROWS, RowKind, Sheet, SheetRow, tidy_cell};
use crate::reading::markers::bracketed;
use crate::reading::{Rejected, Subject};

/// calamine lays a whole `.ods` sheet out in memory, empty cells too.
const MOST_CELLS: u64 = 2_000_000;
const ZIP: &[u8] = b"PK\x03\x04";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// The sheet that is `wanted`, or else the first with words.
pub fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Sheet, Rejected> {
    if bytes.starts_with(ZIP) {
        check_unpacked_size(bytes)?;
    }
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| Rejected::NotText)?;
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

/// Unpacks everything that may hold cells, since the sizes that a zip file states can be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Rejected> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Rejected::NotText)?;
    let mut room = Subject::Phrases.most_bytes();
    for index in 0..archive.len() {
        let (part, mut unpacked) = (archive.by_index(index).map_err(|_| Rejected::NotText)?, Vec::new());
        part.take(room + 1).read_to_end(&mut unpacked).map_err(|_| Rejected::NotText)?;
        room = room.checked_sub(unpacked.len() as u64).ok_or(Rejected::TooLargeUnpacked)?;
        if ods_cells(&unpacked) > MOST_CELLS {
            return Err(Rejected::TooManyRows);
        }
    }
    Ok(())
}

/// The cells up to the last filled row and column of every table, where a few bytes can repeat one a
/// million times. Long text counts as several. It is 0 for anything but the content of an `.ods`.
fn ods_cells(part: &[u8]) -> u64 {
    const BYTES_A_CELL: u64 = 32;
    let mut reader = quick_xml::Reader::from_reader(part);
    let (mut total, mut extent, mut at, mut repeats) = (0u64, (0u64, 0u64), (0u64, 0u64), (1u64, 1u64));
    let area = |(rows, columns): (u64, u64)| rows.saturating_mul(columns);
    while let Ok(event) = reader.read_event() {
        let tag = match event {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Text(text) => {
                total = total.saturating_add(area(repeats).saturating_mul(text.len() as u64 / BYTES_A_CELL));
                continue;
            }
            Event::Eof => break,
            _ => continue,
        };
        let value = |name| tag.try_get_attribute(name).ok().flatten().map(|attribute| attribute.value);
        let repeated = |name| value(name).map_or(1, |times| times.parse().unwrap_or(u64::MAX));
        match tag.name().as_ref() {
            "worksheet" | "sst" => return 0,
            "table:table" => (total, extent, at) = (total.saturating_add(area(extent)), (0, 0), (0, 0)),
            "table:table-row" => {
                repeats.0 = repeated("table:number-rows-repeated");
                at = (at.0.saturating_add(repeats.0), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                repeats.1 = repeated("table:number-columns-repeated");
                at.1 = at.1.saturating_add(repeats.1);
                let fills = |key: &str| key.contains("value") || key.contains("formula");
                if tag.attributes().flatten().any(|attribute| fills(attribute.key.as_ref())) {
                    extent = (at.0, extent.1.max(at.1));
                }
            }
            _ => {}
        }
    }
    total.saturating_add(area(extent))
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
