//! Splits text into rows of cells, one row at a time, so memory stays small whatever the file holds.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

const MOST_COLUMNS: usize = 64;
/// Far more than any phrase; the rest of a longer cell is dropped.
const MOST_CELL_BYTES: usize = 4096;
/// A quote still open after this many lines was never meant to open a cell.
const MOST_LINES_IN_A_ROW: usize = 20;

pub struct Row<'a> {
    pub line: usize,
    /// The row's first line as it stands in the file.
    pub raw: &'a str,
    pub cells: Vec<String>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    pub fn is_comment(&self) -> bool {
        is_comment(self.raw) || self.cell(0).starts_with("# ")
    }
}

pub fn is_comment(line: &str) -> bool {
    line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}').starts_with('#')
}

/// The rows that have something in them, comments included.
pub struct Rows<'a> {
    lines: std::iter::Enumerate<std::str::Lines<'a>>,
    delimiter: u8,
    reader: Reader,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { lines: text.lines().enumerate(), delimiter, reader }
    }

    /// Reads a row with quotes in it, which may go on over the next lines.
    fn quoted_cells(&mut self, first: &str) -> Option<Vec<String>> {
        self.reader.reset();
        let mut following = self.lines.clone();
        let mut cells = Vec::new();
        let mut cell = Vec::new();
        let mut line = first;
        for _ in 0..MOST_LINES_IN_A_ROW {
            if self.feed(line, &mut cell, &mut cells) || self.feed("\n", &mut cell, &mut cells) {
                self.lines = following;
                return Some(cells);
            }
            line = following.next()?.1;
        }
        None
    }

    /// Returns whether the row has ended.
    fn feed(&mut self, text: &str, cell: &mut Vec<u8>, cells: &mut Vec<String>) -> bool {
        let mut input = text.as_bytes();
        let mut output = [0; 256];
        while !input.is_empty() {
            // People type a space between the delimiter and an opening quote.
            if cell.is_empty() && input.starts_with(b" \"") {
                input = &input[1..];
            }
            let (result, read, written) = self.reader.read_field(input, &mut output);
            input = &input[read..];
            if cell.len() < MOST_CELL_BYTES {
                cell.extend_from_slice(&output[..written]);
            }
            if let ReadFieldResult::Field { record_end } = result {
                if cells.len() < MOST_COLUMNS {
                    cells.push(String::from_utf8_lossy(cell).into_owned());
                }
                cell.clear();
                if record_end {
                    return true;
                }
            }
        }
        false
    }

    fn bare_cells(&self, line: &str) -> Vec<String> {
        let cells = line.split(char::from(self.delimiter)).take(MOST_COLUMNS);
        cells.map(|cell| cell.trim().chars().take(MOST_CELL_BYTES).collect()).collect()
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let delimiter = char::from(self.delimiter);
        loop {
            let (index, raw) = self.lines.next()?;
            if raw.chars().all(|c| c == delimiter || c.is_whitespace()) {
                continue;
            }
            let has_quotes = raw.contains('"') && !is_comment(raw);
            let quoted = if has_quotes { self.quoted_cells(raw) } else { None };
            let cells = quoted.unwrap_or_else(|| self.bare_cells(raw));
            let row = Row { line: index + 1, raw, cells };
            if row.filled().next().is_some() {
                return Some(row);
            }
        }
    }
}
