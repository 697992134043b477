//! A row of cells, whatever file it came from.

pub const MOST_COLUMNS: usize = 64;
/// Far more than any phrase or clue; the rest of a longer cell is dropped.
pub const MOST_CELL_BYTES: usize = 4096;
/// The most phrases plus the most skipped rows that a file may have.
pub const MOST_ROWS: usize = 400_000;

#[derive(Clone, Debug, PartialEq)]
pub struct SheetRow {
    /// In JSON, the number of the item.
    pub line: usize,
    pub kind: RowKind,
    pub cells: Vec<String>,
    /// Its number or bullet had to go before the line could be split.
    pub lost_mark: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    Cells,
    /// It names the category of the rows under it.
    Heading,
    /// It starts with `#`, as a header or a rank may too.
    Comment,
}

impl SheetRow {
    pub fn new<T: AsRef<str>>(line: usize, kind: RowKind, cells: impl IntoIterator<Item = T>) -> Self {
        let cells = cells.into_iter().take(MOST_COLUMNS).map(|text| cell(text.as_ref())).collect();
        Self { line, kind, cells, lost_mark: false }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }
}

pub fn cell(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    let end = (0..=MOST_CELL_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    text[..end.unwrap_or(0)].into()
}
