//! A row of cells, whatever file it came from.

use crate::reading::Role;

pub const MOST_COLUMNS: usize = 64;
/// Far more than any phrase or clue; the rest of a longer cell is dropped.
pub const MOST_CELL_BYTES: usize = 4096;
/// The most phrases plus the most skipped rows that a file may have.
pub const MOST_ROWS: usize = 400_000;
pub const MOST_LINES_IN_A_ROW: usize = 20;
/// How many rows stand for the whole file.
pub const SAMPLE_ROWS: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// In JSON, the number of the item.
    pub line: usize,
    /// It is a later one if a cell in quotes has a line break.
    pub last_line: usize,
    pub kind: RowKind,
    pub cells: Vec<String>,
    /// Its text that is in no cell, such as a comment at its end.
    pub rest: Box<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    Cells,
    /// Its last two cells are the answer and the clue, whatever the columns are.
    Cloze,
    /// It names the category of the rows under it.
    Heading,
    /// It starts with `#`, as a header or a rank may too.
    Comment,
    Header,
    Title,
    /// Its text is in the cells of a row above.
    Clue,
    /// It stands beside the list, as a paragraph under a table does.
    Aside,
    /// A flashcard that hides a part of a picture.
    Picture,
}

impl Row {
    pub fn new<T: AsRef<str>>(line: usize, kind: RowKind, cells: impl IntoIterator<Item = T>) -> Self {
        let mut all = cells.into_iter();
        let cells = all.by_ref().take(MOST_COLUMNS).map(|text| tidy_cell(text.as_ref())).collect();
        let rest = all.find(|text| text.as_ref().contains(char::is_alphanumeric));
        Self { line, last_line: line, kind, cells, rest: Box::default() }
            .with_rest(rest.as_ref().map_or("", T::as_ref))
    }

    pub fn with_rest(self, rest: &str) -> Self {
        if rest.is_empty() {
            self
        } else {
            Self { rest: tidy_cell(&format!("{} {rest}", self.rest)).into(), ..self }
        }
    }

    pub fn add_to(&mut self, column: usize, text: &str) {
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = tidy_cell(&format!("{} {text}", self.cells[column]));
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

    /// Up to its last filled cell.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// Its cells of that role, joined.
    pub fn text_of(&self, roles: &[Role], role: Role) -> String {
        let cells = self.cells.iter().zip(roles).filter(|(cell, own)| **own == role && !cell.is_empty());
        cells.map(|(cell, _)| cell.clone()).reduce(|text, cell| text + " " + &cell).unwrap_or_default()
    }

    /// Its cells that have no role, with their columns.
    pub fn unused<'a>(&'a self, roles: &'a [Role]) -> impl Iterator<Item = (usize, &'a str)> {
        let cells = self.cells.iter().map(String::as_str).enumerate();
        cells.filter(|(column, _)| roles.get(*column).is_none_or(|&role| role == Role::Skip))
    }
}

/// Trims the text of a cell, and cuts it to length.
pub fn tidy_cell(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    if text.len() <= MOST_CELL_BYTES {
        return text.into();
    }
    let end = (0..=MOST_CELL_BYTES).rfind(|&end| text.is_char_boundary(end));
    text[..end.unwrap_or(0)].into()
}
