//! The first step: bytes to rows of cells.

mod figures;
mod form;
mod json;
mod lines;
mod ods_size;
mod shapes;
mod split;
mod text;
mod workbook;

use encoding_rs::Encoding;
pub use form::TextForm;
pub use split::Split;
pub use text::decode;

use super::{Options, Rejected, Separator, Subject};

const MOST_COLUMNS: usize = 64;
/// Far more than any phrase or clue; the rest of a longer cell is dropped.
const MOST_CELL_BYTES: usize = 4096;
/// The most phrases plus the most skipped rows that a file may have.
const MOST_ROWS: usize = 400_000;

#[derive(Clone, Debug)]
pub enum Sheet {
    /// The text is split row by row, so that memory stays small however many lines there are.
    Text { text: String, form: TextForm, encoding: &'static Encoding, is_damaged: bool },
    /// The keys of the objects serve as the header.
    Json { keys: Vec<String>, rows: Vec<SheetRow>, encoding: &'static Encoding },
    /// One sheet of a workbook.
    Workbook { name: String, all_names: Vec<String>, rows: Vec<SheetRow> },
}

impl Sheet {
    pub fn read(bytes: &[u8], subject: Subject, options: &Options) -> Result<Self, Rejected> {
        if workbook::is_workbook(bytes) {
            return workbook::read(bytes, options.sheet.as_deref());
        }
        let text::Decoded { text, encoding, is_damaged } = decode(bytes, options)?;
        if options.separator.is_none() && json::is_json(&text) {
            let (keys, rows) = json::read(&text, subject)?;
            return Ok(Self::Json { keys, rows, encoding });
        }
        Ok(Self::Text { form: TextForm::of(&text, subject, options)?, text, encoding, is_damaged })
    }

    /// The rows that have something in them.
    pub fn rows(&self) -> Box<dyn Iterator<Item = SheetRow> + '_> {
        match self {
            Self::Text { text, form, .. } => form.rows(text),
            Self::Json { rows, .. } | Self::Workbook { rows, .. } => Box::new(rows.iter().cloned()),
        }
    }

    pub fn form(&self) -> Option<&TextForm> {
        if let Self::Text { form, .. } = self { Some(form) } else { None }
    }

    /// The separator, if it could as well be the punctuation of a plain list.
    pub fn possible_punctuation(&self) -> Option<&Separator> {
        match self.form()? {
            TextForm::Split(split) if split.may_be_punctuation => Some(&split.separator),
            _ => None,
        }
    }
}

/// A row of cells, whatever file it came from.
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
        let cells = cells.into_iter().take(MOST_COLUMNS).map(|text| tidy_cell(text.as_ref())).collect();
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

/// Trims the text of a cell, and cuts it to length.
fn tidy_cell(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    let end = (0..=MOST_CELL_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    text[..end.unwrap_or(0)].into()
}
